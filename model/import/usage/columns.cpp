#include "model/import/usage/columns.h"

#include "model/base/conventions.h"
#include "model/base/text.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

QRegularExpression wholeKey(const char* pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromUtf8(pattern)));
}

const QRegularExpression submitKey = wholeKey(
    "(job)?(submit(ted)?|submission|queued?|created?|creation|arrival)(time(stamp)?|date|at|ts)?(utc|s|sec|seconds)?");

class Guesser {
public:
    explicit Guesser(const DataTable& table) : m_table(table) {}

    QList<int> keyed(const QRegularExpression& pattern) const
    {
        return where([&](int column) { return m_table.keys()[column].contains(pattern); });
    }

    /// Where most of the first rows' values look so.
    QList<int> holding(const QRegularExpression& pattern) const
    {
        return where([&](int column) { return holds(column, pattern); });
    }

    QList<int> start() const
    {
        static const QRegularExpression named = wholeKey(
            "(job|run|period|usage)?(start(ed|zeit)?|beginn?|from)(time(stamp)?|date(time)?|at|on|ts)?(utc|local|s|sec|seconds|ms|epoch)?|timestart");
        static const QRegularExpression timed = wholeKey(
            "(sample)?(time(stamp)?|date(time)?|day|hour|week|month|ts|epoch|datum|zeit(punkt|stempel)?|uhrzeit|heure)(utc|local|s|ms|seconds)?");
        static const QRegularExpression dated(
            R"(\d[-/.]\d\d?[-/.]\d|\d[ -]\p{L}{3,9}[ -]\d\d|^\p{L}{3,9} \d\d?, \d{4})");
        static const QRegularExpression ofDay(R"(^\d\d?(:\d\d(:\d\d)?)?( ?[AP]M)?$)");
        static const QRegularExpression clocked(R"(\d:\d\d)");
        for (const QList<int>& found : {keyed(named), keyed(timed)}) {
            // A date, and its time of day beside it.
            for (const auto& [date, time] : {std::pair(0, 1), {1, 0}}) {
                if (found.size() == 2 && holds(found[date], dated) && !holds(found[date], clocked) &&
                    holds(found[time], ofDay))
                    return {found[date], found[time]};
            }
            const auto withDate = std::ranges::find_if(found, [&](int column) { return holds(column, dated); });
            if (!found.isEmpty())
                return {withDate == found.end() ? found.front() : *withDate};
        }
        if (!keyed(submitKey).isEmpty())
            return end().isEmpty() || duration().isEmpty() ? keyed(submitKey).first(1) : QList<int>();
        const QList<int> dates = holding(dated);
        return dates.size() == 1 && dates != end() ? dates : QList<int>();
    }

    QList<int> end() const
    {
        static const QRegularExpression named = wholeKey(
            "(job|run|period|usage)?(end(ed|e|zeit)?|finish(ed)?|stop(ped)?|complet(ed|ion)|until|to)(time(stamp)?|date(time)?|at|on|ts)?(utc|local|s|sec|seconds|ms|epoch)?|timeend");
        return keyed(named).mid(0, 1);
    }

    QList<int> duration() const
    {
        static const QRegularExpression named = wholeKey(
            "(job)?(duration|dauer|durée|laufzeit|elapsed(raw|time)?|run(ning)?time|wall(clock)?(time)?|length)(in)?(s|secs?|seconds|m|mins?|minutes|h|hrs?|hours|d|days|hhmm(ss)?)?|(run|wall)?(hours|minutes|seconds)");
        return keyed(named).mid(0, 1);
    }

    QList<int> gpuHours() const
    {
        static const QRegularExpression named = wholeKey("(total|used|allocated)?gpus?(hours|hrs|h|stunden)(used)?");
        return keyed(named).mid(0, 1);
    }

    QList<int> busy() const
    {
        static const QRegularExpression named(
            "utili[sz]ationgpu|gpus?\\d*(util|busy|load)|dcgmfiprof(grengine|sm)active|^(util|utili[sz]ation|busy)(pct|percent)?$");
        static const QRegularExpression perDevice("gpu\\d+$|^gpu\\d|uuid|^\\d+$");
        static const QRegularExpression percent(R"(^[\d.,]+\s*%$)");
        if (QList<int> byName = keyed(named); !byName.isEmpty())
            return byName;
        if (m_table.layout().headings.isEmpty())
            return holding(percent).mid(0, 1);
        return where([&](int column) {
            return !isOtherMetric(column) &&
                   (holds(column, percent) || (m_table.keys()[column].contains(perDevice) && isNumber(column)));
        });
    }

    /// Those that could be the number of GPUs. Only one if its name leaves no doubt.
    QList<int> counts() const
    {
        static const QRegularExpression certain = wholeKey(
            "(n|nb|num|number|numberof|anzahl|alloc|allocated|used|active)?gpus?(count|num|number|used|inuse|alloc|allocated|anzahl)?");
        static const QRegularExpression other(
            "util|busy|load|index|id$|type|model|name|hours|hrs|pct|percent|ratio|price|cost");
        const QList<int> busyOnes = busy();
        // Beside how busy it is, "gpu" numbers the device.
        const auto isCount = [&](int column) {
            const QString& key = m_table.keys()[column];
            return key.contains(u"gpu") && !key.contains(other) && !isOtherMetric(column) && isNumber(column) &&
                   !busyOnes.contains(column) && (key != u"gpu" || busyOnes.isEmpty());
        };
        const QList<int> sure =
            where([&](int column) { return isCount(column) && m_table.keys()[column].contains(certain); });
        return sure.size() == 1 ? sure : where(isCount);
    }

    /// It counts GPUs, but perhaps not those in use.
    bool isOtherCount(int column) const
    {
        static const QRegularExpression other(
            "total|capacity|avail|idle|free|pending|queue|wait|limit|quota|install|unused");
        return m_table.keys()[column].contains(other);
    }

    QList<int> numbers() const
    {
        return where([&](int column) { return isNumber(column); });
    }

    bool isNumber(int column) const
    {
        static const QRegularExpression number(R"(^[\d.,' eE+-]*\d[\s%]*(GPUs?)?$)",
                                               QRegularExpression::UseUnicodePropertiesOption);
        return holds(column, number);
    }

private:
    bool isOtherMetric(int column) const
    {
        static const QRegularExpression other("mem|temp|power|fan|clock|encod|decod|fbused|fbfree");
        return m_table.keys()[column].contains(other) && !m_table.heading(column).contains(u'{');
    }

    template <typename Predicate>
    QList<int> where(Predicate fits) const
    {
        QList<int> found;
        for (int column = 0; column < m_table.width(); ++column) {
            if (fits(column))
                found << column;
        }
        return found;
    }

    bool holds(int column, const QRegularExpression& pattern) const
    {
        int balance = 0;
        for (const QStringList& row : m_table.layout().sample) {
            if (const QString cell = row.value(column); !isBlank(cell.toStdString()))
                balance += cell.contains(pattern) ? 1 : -1;
        }
        // A column that begins empty is judged by its name alone.
        return balance > 0 || (balance == 0 && !m_table.keys()[column].isEmpty() && pattern.match("1").hasMatch() &&
                               pattern.match("1e1").hasMatch());
    }

    const DataTable& m_table;
};

int columnNamed(const DataTable& table, const QString& name)
{
    for (const bool exact : {true, false}) {
        for (int column = 0; column < table.width(); ++column) {
            if (exact ? table.heading(column) == name
                      : !headingKey(name).isEmpty() && table.keys()[column] == headingKey(name))
                return column;
        }
    }
    if (const int place = name.mid(name.startsWith(u'#') ? 1 : 0).toInt(); place >= 1 && place <= table.width())
        return place - 1;
    throw Question(Setting::Columns,
                   table.layout().headings.isEmpty()
                       ? Text::tr("The table has no headings, so “%1” has to be a column’s number.").arg(oneLine(name))
                       : Text::tr("There is no column “%1”. Did you mean “%2”?")
                             .arg(oneLine(name), oneLine(nearest(name, table.layout().headings.mid(0, 200)))));
}

QString namesOf(const DataTable& table, const QList<int>& columns)
{
    constexpr int mostNames = 16;
    QStringList names;
    for (const int column : columns.mid(0, mostNames))
        names << oneLine(table.heading(column));
    return names.join(u", ") + (columns.size() > mostNames ? ", …" : "");
}

void guessValues(ColumnRoles& roles, const Guesser& guess, const ImportOptions& options)
{
    const QList<int> counts = guess.counts();
    const bool hasLength = roles.has(Role::End) || roles.has(Role::Duration);
    if (options.reading && !hasLength) {
        QList<int> values = guess.numbers();
        for (const QList<int>& taken : std::as_const(roles.columns))
            values.removeIf([&](int column) { return taken.contains(column); });
        roles.columns[options.reading == SampleKind::Gpus   ? Role::Gpus
                      : options.reading == SampleKind::Busy ? Role::Busy
                                                            : Role::GpuHours] = values;
    } else if (counts.size() == 1 && (hasLength || !guess.isOtherCount(counts.front()))) {
        roles.columns[Role::Gpus] = counts;
    } else if (!guess.gpuHours().isEmpty()) {
        roles.columns[Role::GpuHours] = guess.gpuHours();
    } else if (counts.isEmpty() && !hasLength) {
        roles.columns[Role::Busy] = guess.busy();
    }
}

} // namespace

int ColumnRoles::last() const
{
    int found = 0;
    for (const Role role :
         {Role::Start, Role::End, Role::Duration, Role::Gpus, Role::Busy, Role::GpuHours, Role::Nodes})
        found = std::max(
            found, columns.value(role).size() > 2 ? 0 : columns.value(role).value(columns.value(role).size() - 1));
    return found;
}

ColumnRoles rolesIn(const DataTable& table, const ImportOptions& options)
{
    static const QRegularExpression device = wholeKey(
        "(gpu)?(uuid|index|idx|id|serial|(pci)?busid)|gpu|host(name)?|node(name)?|instance|server|machine|device");
    static const QRegularExpression deviceValue(
        R"(^(GPU-[0-9a-f-]{8,}|[0-9A-Fa-f]{4,8}:[0-9A-Fa-f]{2}:[0-9A-Fa-f]{2}\.\d)$)");
    static const QRegularExpression partition = wholeKey("partition|queue|cluster|pool|vc");
    static const QRegularExpression account =
        wholeKey("account(id|name)?|project(id|name)?|team|group|namespace|department");
    static const QRegularExpression type =
        wholeKey("gpu(type|typ|model|name|kind)|model(name)?|accelerator(type|name)?");
    static const QRegularExpression nodes = wholeKey("(n|num|alloc)?nodes|node(count|num)");

    ColumnRoles roles;
    QList<int> taken;
    for (const auto& [role, names] : options.columns.asKeyValueRange()) {
        for (const QString& name : names)
            roles.columns[role] << columnNamed(table, name);
        taken << roles.columns[role];
    }
    const auto offer = [&](Role role, QList<int> columns, bool onlyFirst = true) {
        columns.removeIf([&](int column) { return taken.contains(column); });
        if (!options.columns.contains(role))
            taken << (roles.columns[role] = onlyFirst ? columns.mid(0, 1) : columns);
    };
    const Guesser guess(table);
    offer(Role::Start, guess.start(), false);
    offer(Role::End, guess.end());
    offer(Role::Duration, guess.duration());
    if (!options.columns.contains(Role::Gpus) && !options.columns.contains(Role::Busy) &&
        !options.columns.contains(Role::GpuHours))
        guessValues(roles, guess, options);
    taken << roles.columns[Role::Gpus] << roles.columns[Role::Busy] << roles.columns[Role::GpuHours];
    if (roles.has(Role::Gpus) && table.keys()[roles.one(Role::Gpus)].contains(u"pernode"))
        offer(Role::Nodes, guess.keyed(nodes));
    if (!roles.areJobs()) {
        QList<int> devices =
            guess.keyed(device) + (table.layout().headings.isEmpty() ? guess.holding(deviceValue) : QList<int>());
        // These number the rows, unless they are a GPU's.
        devices.removeIf([&](int column) {
            return table.keys()[column] == u"id" || (table.keys()[column] == u"index" && !roles.has(Role::Busy));
        });
        offer(Role::Device, devices, false);
    }
    offer(Role::Partition, guess.keyed(partition));
    offer(Role::Account, guess.keyed(account));
    offer(Role::GpuType,
          guess.keyed(type) + (roles.has(Role::Busy) ? guess.keyed(wholeKey("name")) : guess.keyed(wholeKey("gpu"))));
    return roles;
}

void requireEnough(const ColumnRoles& roles, const DataTable& table, const ImportOptions& options)
{
    const Guesser guess(table);
    const int values =
        (roles.has(Role::Gpus) ? 1 : 0) + (roles.has(Role::Busy) ? 1 : 0) + (roles.has(Role::GpuHours) ? 1 : 0);
    const bool hasTime = roles.has(Role::Start) || (roles.has(Role::End) && roles.has(Role::Duration));
    if (!hasTime && values == 0 && guess.counts().isEmpty() && options.columns.isEmpty())
        throw Unrecognized(Text::tr(
            "It is no Slurm log, bill or monitoring export, and none of its columns is named like a time or a number of GPUs."));
    if (!hasTime)
        throw Question(
            Setting::Columns,
            Text::tr(
                "No column is named like a start or a time. Choose it. For nvidia-smi, add timestamp to --query-gpu."));
    if (values > 1)
        throw Question(Setting::Columns, Text::tr("Choose only one of GPUs, GPU-hours and the busy share."));
    if (values == 0 && guess.counts().size() > 1)
        throw Question(Setting::Columns, Text::tr("Several columns could be the GPUs in use. Choose one of: %1.")
                                             .arg(namesOf(table, guess.counts())));
    if (values == 0 && guess.counts().size() == 1)
        throw Question(Setting::Columns,
                       Text::tr("“%1” may not be the GPUs in use. Choose it if it is, or else another column.")
                           .arg(namesOf(table, guess.counts())));
    if (values == 0)
        throw Question(
            Setting::Columns,
            Text::tr("No column is named like a number of GPUs, or like how busy one was. Choose it among: %1.")
                .arg(namesOf(table, guess.numbers())));
    if (roles.has(Role::Gpus) && table.keys()[roles.one(Role::Gpus)].contains(u"pernode") && !roles.has(Role::Nodes) &&
        !options.columns.contains(Role::Gpus))
        throw Question(Setting::Columns,
                       Text::tr("The GPUs are for each node. Choose the column with the number of nodes."));
    const bool looksLikeJobs = table.find({"jobid", "job", "jobname", "runid"}) != absent && !roles.has(Role::Busy);
    if (!roles.areJobs() && !options.columns.contains(Role::Start) &&
        (looksLikeJobs || isSubmitTime(table, roles.one(Role::Start))))
        throw Question(
            Setting::Columns,
            Text::tr("The rows seem to be jobs, but no column is named like an end or a duration. Choose it."));
}

std::optional<DurationUnit> durationUnitOf(const DataTable& table, int column)
{
    static const QRegularExpression unit(
        R"((?:duration|time|dauer|durée|zeit|elapsed|length|clock|wall|run|in|^)(?:(s|secs?|seconds|raw)|(m|mins?|minutes)|(h|hrs?|hours|hhmm)|(d|days))$)");
    const auto match = unit.match(table.keys().value(column));
    return match.hasMatch() ? std::optional(static_cast<DurationUnit>(match.lastCapturedIndex() - 1)) : std::nullopt;
}

bool isSubmitTime(const DataTable& table, int column)
{
    return table.keys().value(column).contains(submitKey);
}

std::optional<double> startIn(const DataTable& table, const ColumnRoles& roles, Notation& notation)
{
    const QList<int> columns = roles.columns.value(Role::Start);
    if (columns.size() < 2)
        return notation.time(table[columns.value(0, absent)]);
    const bool isDateFirst = table[columns[0]].find(':') == std::string_view::npos && table[columns[0]].size() > 2;
    const std::string_view clock = table[columns[isDateFirst ? 1 : 0]];
    return notation.time(std::string(table[columns[isDateFirst ? 0 : 1]])
                             .append(" ")
                             .append(clock)
                             .append(clock.size() <= 2 ? ":00" : ""));
}

void learnFromDates(const DataTable& table, Notation& notation)
{
    for (int column = 0; notation.isOrderOpen() && column < std::min(table.width(), 200); ++column) {
        const QString& key = table.keys()[column];
        if (key.contains(u"date") || key.contains(u"time") || key.contains(u"start") || key.endsWith(u"end") ||
            key.startsWith(u"submi"))
            notation.learnFrom(table[column]);
    }
}

} // namespace rackoner::importing
