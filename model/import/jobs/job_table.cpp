#include "model/import/jobs/job_table.h"

#include "model/base/text.h"
#include "model/import/tables/row_cells.h"
#include "model/import/vocabulary/gpu_names.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

/// "0,1", "[0, 1]" and "0-1" each list two.
std::optional<double> listedGpus(std::string_view cell)
{
    static const QRegularExpression between(R"([\s,;|+\[\]()]+)");
    static const QRegularExpression range(R"(^(\d{1,4})-(\d{1,4})$)");
    const QString text = textOf(cell);
    double count = 0;
    for (const QString& entry : text.split(between, Qt::SkipEmptyParts)) {
        const auto match = range.match(entry);
        count += match.hasMatch() ? std::abs(match.capturedView(2).toInt() - match.capturedView(1).toInt()) + 1 : 1;
    }
    return count == 0 || hasLook(text, Look::IndexList) ? std::optional(count) : std::nullopt;
}

/// Two columns that should give the same GPU-hours.
struct CrossCheck {
    double all = 0;
    double apart = 0;
    qint64 firstLine = 0;

    void add(double first, double second, double rounding, qint64 line)
    {
        all += first;
        if (std::abs(first - second) <= rounding)
            return;
        apart += std::abs(first - second);
        firstLine = firstLine > 0 ? firstLine : line;
    }
    bool fails() const { return apart > 0.01 * all; }
};

class JobRows {
public:
    JobRows(DataTable& table, const ColumnRoles& roles, Notation& notation, Collector& collector, JobLog& log)
        : m_table(table), m_roles(roles), m_notation(notation), m_collector(collector), m_log(log)
    {
    }

    void read()
    {
        m_endsOnLastDay = endsOnLastDay();
        for (const int last = lastNeeded(m_roles); m_table.next();) {
            if (m_collector.admit(m_table, last) == Collector::Row::New)
                take();
        }
        const auto require = [this](const CrossCheck& check, int first, int second) {
            if (check.fails())
                throw Question(
                    Setting::Columns,
                    Text::tr("“%1” and “%2” give different GPU-hours, first in line %3. Choose the one that counts.")
                        .arg(oneLine(m_table.heading(first)), oneLine(m_table.heading(second)),
                             QString::number(check.firstLine)));
        };
        require(m_lengths, m_duration, m_ends.value(m_ends.size() - 1, absent));
        require(m_amounts, m_values.front(), m_hours);
        if (m_wholeDayHours > m_allHours / 2)
            m_collector.usage().rowSeconds = secondsPerDay;
    }

private:
    struct Times {
        std::optional<double> start;
        std::optional<double> end;
    };

    bool isBlankIn(const QList<int>& columns) const
    {
        return columns.isEmpty() ||
               std::ranges::any_of(columns, [this](int column) { return isBlank(m_table[column]); });
    }

    std::optional<double> valueIn(int column)
    {
        if (isBlank(m_table[column]))
            return 0;
        if (m_valueRole == Role::GpuList)
            return listedGpus(m_table[column]);
        if (m_valueRole == Role::GpuHours)
            return gpuHoursIn(column);
        if (const std::optional<double> count = m_notation.number(m_table[column]))
            return count;
        m_countedType = textOf(m_table[column]);
        const double count = takeGpuCount(m_countedType);
        return count > 0 ? std::optional(count) : std::nullopt;
    }

    std::optional<double> gpuHoursIn(int column)
    {
        const TimeUnit unit = m_roles.unit(Role::GpuHours).value_or(TimeUnit::Hours);
        const std::optional<double> number = m_notation.number(m_table[column]);
        const std::optional<double> seconds =
            number ? *number * secondsIn(unit) : m_notation.duration(m_table[column], unit);
        return seconds ? std::optional(m_hoursScale * *seconds / secondsPerHour) : std::nullopt;
    }

    /// The sum of the row's values, times its nodes. Nothing once the row has been skipped.
    std::optional<double> amount()
    {
        double sum = 0;
        for (const int column : m_values) {
            const std::optional<double> value = valueIn(column);
            if (!value || *value < 0) {
                m_collector.reject(m_table, column);
                return std::nullopt;
            }
            sum += *value;
        }
        const std::optional<double> nodes = m_nodes == absent ? 1 : m_notation.number(m_table[m_nodes]);
        if (sum == 0)
            m_collector.skip(isBlankIn(m_values) && m_valueRole != Role::GpuList ? Skip::NoValue : Skip::NoGpus);
        else if (!nodes || *nodes <= 0)
            m_collector.reject(m_table, m_nodes);
        else
            return sum * *nodes * m_nodesScale;
        return std::nullopt;
    }

    Times times()
    {
        Times read{isBlankIn(m_starts) ? std::nullopt : timeIn(m_table, m_starts, m_notation),
                   isBlankIn(m_ends) ? std::nullopt : timeIn(m_table, m_ends, m_notation)};
        learnFromDates(m_table, m_notation);
        // With one date for both, a job that ends before it starts ran past midnight.
        if (m_ends.size() > 1 && m_starts.contains(m_ends.front()) && read.start && read.end && *read.end < *read.start)
            *read.end += secondsPerDay;
        if (m_endsOnLastDay && read.end)
            *read.end += secondsPerDay;
        return read;
    }

    /// People end a booking on its last day, and programs on the day after. Where rows meet shows which.
    bool endsOnLastDay()
    {
        QList<QDate> starts;
        QList<QDate> ends;
        for (const QStringList& row : m_table.layout().sample) {
            const QString from = row.value(m_starts.value(0, absent));
            const QString to = row.value(m_ends.value(0, absent));
            if (m_duration != absent || m_ends.size() != 1 || to.contains(u':') || from.contains(u':'))
                return false;
            if (hasLook(from, Look::Date) && hasLook(to, Look::Date)) {
                starts << dateAt(m_notation.time(from.toStdString()).value_or(0));
                ends << dateAt(m_notation.time(to.toStdString()).value_or(0));
            }
        }
        int votes = 0;
        for (int i = 0; i < ends.size(); ++i) {
            const QDate next = ends[i].addDays(1);
            if (ends[i] == starts[i])
                return true;
            votes += (starts.contains(next) || next.day() == 1 ? 1 : 0) -
                     (starts.contains(ends[i]) || ends[i].day() == 1 ? 1 : 0);
        }
        if (votes == 0 && !ends.isEmpty())
            m_collector.remark({Text::tr("Rows end on a date with no time of day. That day counts, to its end.")});
        return votes >= 0 && !ends.isEmpty();
    }

    /// A bare number with no unit has the one in which it agrees with the first job's start and end.
    void learnUnit(double between)
    {
        const std::optional<double> bare =
            m_unit || between <= 0 ? std::nullopt : m_notation.number(m_table[m_duration]);
        for (const TimeUnit unit :
             {TimeUnit::Milliseconds, TimeUnit::Seconds, TimeUnit::Minutes, TimeUnit::Hours, TimeUnit::Days}) {
            if (bare && std::abs(*bare * secondsIn(unit) / between - 1) < 0.2)
                m_unit = unit;
        }
    }

    /// Negative if it cannot be read.
    double secondsOf(const Times& read, double weight)
    {
        if (!read.start || !read.end)
            return m_notation.duration(m_table[m_duration], m_unit).value_or(-1);
        const double between = *read.end - *read.start;
        // Dates with no time of day say less than a duration does.
        const bool hasClock = std::fmod(*read.start, secondsPerDay) + std::fmod(*read.end, secondsPerDay) > 0;
        if (isBlank(m_table[m_duration]) || (m_isEndChosen && !m_isDurationChosen))
            return between;
        if (hasClock)
            learnUnit(between);
        const std::optional<double> stated = m_notation.duration(m_table[m_duration], m_unit);
        if (!stated || !hasClock || (m_isDurationChosen && !m_isEndChosen))
            return stated.value_or(hasClock ? between : -1);
        const double held =
            *stated + m_notation
                          .duration(m_table[m_suspended],
                                    m_roles.unit(Role::Suspended).value_or(m_unit.value_or(TimeUnit::Seconds)))
                          .value_or(0);
        if (differsByClockChange(*read.start, *read.end, held))
            return held;
        const bool isBare = m_table[m_duration].find(':') == std::string_view::npos;
        const double step = isBare ? secondsIn(m_unit.value_or(TimeUnit::Seconds)) : 0;
        const double rounding =
            std::max(60.0, m_table[m_duration].find_first_of(".,") == std::string_view::npos ? step : step / 10);
        m_lengths.add(weight * std::abs(between), weight * held, weight * rounding, m_table.line());
        return between;
    }

    /// For a row with an end and no start.
    void takeUnstarted(double end, double held, int group)
    {
        const bool isEarlier = m_submit != absent && isBlank(m_table[m_submit]) && m_valueRole != Role::GpuHours;
        if (!isEarlier)
            m_collector.skip(m_submit == absent ? Skip::NoStart : Skip::NotStarted);
        else if (!m_log.addEarlier(end, held, group))
            m_collector.reject(m_table, m_values.front());
    }

    void take()
    {
        const Times read = times();
        if (holdsNothing(m_table[m_state]))
            return m_collector.skip(Skip::NotStarted);
        const std::optional<double> held = amount();
        if (!held)
            return;
        const bool hasDuration = !isBlank(m_table[m_duration]);
        if (!isBlankIn(m_starts) && !read.start)
            return m_collector.reject(m_table, m_starts.front());
        if (!isBlankIn(m_ends) && !read.end)
            return m_collector.reject(m_table, m_ends.front());
        const std::string counted = std::exchange(m_countedType, {}).trimmed().toStdString();
        const int group = m_collector.groupOf({m_table[m_partition], m_table[m_account],
                                               counted.empty() ? m_table[m_type] : counted, m_table[m_provider]});
        if (!m_starts.isEmpty() && !read.start && !(read.end && hasDuration))
            return read.end ? takeUnstarted(*read.end, *held, group) : m_collector.skip(Skip::NotStarted);
        if ((read.start ? 1 : 0) + (read.end ? 1 : 0) + (hasDuration ? 1 : 0) < 2)
            return m_collector.skip(Skip::NoEnd);

        const bool isAmount = m_valueRole == Role::GpuHours;
        double seconds = secondsOf(read, isAmount ? 1 : *held);
        const double start = read.start.value_or(read.end.value_or(0) - seconds);
        if (isAmount && std::fmod(start, secondsPerDay) == 0)
            seconds = periodLength(start, seconds, *held);
        const double gpus = !isAmount ? *held : seconds > 0 ? *held * secondsPerHour / seconds : -1;
        if (!m_log.add({0, start, seconds, gpus, group}))
            return m_collector.reject(m_table, gpus > maxPeakGpus ? m_values.front()
                                               : hasDuration      ? m_duration
                                                                  : m_ends.front());
        m_allHours += gpus * seconds / secondsPerHour;
        if (!isAmount && !isBlank(m_table[m_hours])) {
            const double hours = gpus * seconds / secondsPerHour;
            m_amounts.add(hours, gpuHoursIn(m_hours).value_or(hours), std::max(0.05 * hours, 0.1), m_table.line());
        }
    }

    /// GPU-hours from midnight over whole days are a period's, whose end may be its last day.
    double periodLength(double start, double seconds, double hours)
    {
        if (seconds < 0 || (std::fmod(seconds, secondsPerDay) != 0 && std::fmod(seconds + 1, secondsPerDay) != 0))
            return seconds;
        m_wholeDayHours += hours;
        const bool endsOnLastDay =
            seconds == 0 || (dateAt(start).day() == 1 && monthsAfter(start, 1) == start + seconds + secondsPerDay);
        return endsOnLastDay ? seconds + secondsPerDay : std::ceil(seconds / secondsPerDay) * secondsPerDay;
    }

    DataTable& m_table;
    const ColumnRoles& m_roles;
    Notation& m_notation;
    Collector& m_collector;
    JobLog& m_log;
    const QList<int> m_starts = m_roles.columns.value(Role::Start);
    const QList<int> m_ends = m_roles.columns.value(Role::End);
    const int m_submit = m_roles.one(Role::Submit);
    const int m_duration = m_roles.one(Role::Duration);
    const int m_suspended = m_roles.one(Role::Suspended);
    const int m_hours = m_roles.one(Role::GpuHours);
    const int m_nodes = m_roles.one(Role::Nodes);
    const int m_partition = m_roles.one(Role::Partition);
    const int m_account = m_roles.one(Role::Account);
    const int m_type = m_roles.one(Role::GpuType);
    const int m_provider = m_roles.one(Role::Provider);
    const Role m_valueRole = m_roles.has(Role::Gpus)      ? Role::Gpus
                             : m_roles.has(Role::GpuList) ? Role::GpuList
                                                          : Role::GpuHours;
    const QList<int> m_values = m_roles.columns.value(m_valueRole);
    const bool m_isEndChosen = m_collector.options().columns.contains(Role::End);
    const bool m_isDurationChosen = m_collector.options().columns.contains(Role::Duration);
    std::optional<TimeUnit> m_unit =
        m_collector.options().durationUnit ? m_collector.options().durationUnit : m_roles.unit(Role::Duration);
    const int m_state = m_roles.one(Role::State);
    const double m_hoursScale = m_hours == absent ? 1 : scaleIn(m_table.heading(m_hours));
    const double m_nodesScale = m_nodes == absent ? 1 : scaleIn(m_table.heading(m_nodes));
    bool m_endsOnLastDay = false;
    /// What is left of the row's "8x H100".
    QString m_countedType;
    CrossCheck m_lengths;
    CrossCheck m_amounts;
    double m_allHours = 0;
    double m_wholeDayHours = 0;
};

} // namespace

void readJobTable(const DataSource& source, DataTable& table, const ColumnRoles& roles, Notation& notation,
                  Collector& collector, JobLog& log)
{
    collector.begin(source, DataFormat::JobTable, Family::Jobs, &table);
    if (meaningOf(headingWords(table.layout().headings.value(roles.one(Role::Start))), Role::Submit, RowKind::Jobs))
        collector.remark(
            roles.has(Role::Duration)
                ? Remark{Text::tr(
                             "Each job is taken to start when it was submitted. That shows demand as if nothing had queued."),
                         Setting::Columns}
                : Remark{
                      Text::tr(
                          "Jobs have no start and no run time, so each counts from its submission. Time in the queue counts as use."),
                      Setting::Columns,
                      Text::tr("It includes time that jobs spent in the queue, so it may be too high.")});
    JobRows(table, roles, notation, collector, log).read();
}

} // namespace rackoner::importing
