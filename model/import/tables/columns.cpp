#include "model/import/tables/columns.h"

#include "model/base/conventions.h"
#include "model/base/text.h"

#include <QRegularExpression>
#include <QSet>

namespace rackoner::importing {
namespace {

constexpr std::array valueRoles{Role::Gpus, Role::GpuList, Role::GpuHours, Role::Busy};

class UsageColumns {
public:
    UsageColumns(const DataTable& table, const ImportOptions& options)
        : m_choice(table, options, RowKind::Jobs, Setting::Columns), m_options(options)
    {
    }

    ColumnChoice choose()
    {
        takeTime(Role::End);
        takeDuration();
        m_choice.setRows(hasLength() ? RowKind::Jobs : RowKind::Samples);
        takeStart();
        if (std::ranges::none_of(valueRoles, [this](Role role) { return m_choice.isChosen(role); }))
            takeValues();
        takeNodes();
        if (roles().has(Role::GpuHours) && !hasLength())
            m_choice.takeBest(Role::Cost, m_choice.candidates(Role::Cost));
        takeLabels();
        requireEnough();
        return m_choice;
    }

private:
    const ColumnRoles& roles() const { return m_choice.roles(); }
    bool hasLength() const { return roles().has(Role::End) || roles().has(Role::Duration); }
    bool hasHeadings() const { return !m_choice.table().layout().headings.isEmpty(); }
    int rowCount() const { return countOf(m_choice.table().layout().sample); }

    QList<Candidate> holding(QList<Candidate> candidates, Look look) const
    {
        candidates.removeIf([&](const Candidate& each) { return !m_choice.holds(each.column, look); });
        return candidates;
    }

    /// A full time says more than a date beside its time of day, that more than a number, and that more than a date.
    void takeTime(Role role)
    {
        QList<Candidate> all = m_choice.candidates(role);
        if (all.isEmpty())
            return;
        QList<Candidate> best = all;
        best.removeIf([&](const Candidate& each) { return each.fit != all.front().fit; });
        const QList<Candidate> dates = holding(best, Look::Date);
        QList<Candidate> clocks = holding(best, Look::TimeOfDay);
        // Whole numbers under 24 are hours only beside a date.
        const bool areClocks =
            !clocks.isEmpty() && (!dates.isEmpty() || !m_choice.holds(clocks.front().column, Look::Number));
        if (const QList<Candidate> full = holding(best, Look::DateAndTime); !full.isEmpty()) {
            m_choice.takeBest(role, full);
        } else if (areClocks) {
            takeClock(role, dates, clocks);
        } else {
            if (best.size() > dates.size())
                best.removeIf([&](const Candidate& each) {
                    return columnsOf(dates).contains(each.column) || isCalendarPart(each);
                });
            m_choice.takeBest(role, best.isEmpty() ? dates : best);
        }
    }

    /// Such as the number of a week.
    bool isCalendarPart(const Candidate& each) const
    {
        return m_choice.values(each.column).isEmpty() || m_choice.holds(each.column, Look::TimeOfDay);
    }

    void takeClock(Role role, const QList<Candidate>& dates, const QList<Candidate>& clocks)
    {
        // One date may serve both the start and the end.
        QList<int> days = columnsOf(dates);
        for (int column = 0; days.isEmpty() && column < m_choice.table().width(); ++column) {
            if (meaningOf(m_choice.words(column), Role::Start, RowKind::Jobs) && m_choice.holds(column, Look::Date))
                days << column;
        }
        if (days.size() == 1 && clocks.size() == 1)
            m_choice.give(role, {days.front(), clocks.front().column});
        else
            m_choice.ask(Text::tr("A time of day needs one column with its date. Choose both among: %1.")
                             .arg(m_choice.namesOf(days + columnsOf(clocks))));
    }

    void takeStart()
    {
        takeTime(Role::Start);
        if (const QList<Candidate> submitted = m_choice.candidates(Role::Submit); !submitted.isEmpty()) {
            const bool standsIn = !roles().has(Role::Start) && !m_choice.isChosen(Role::Start) &&
                                  !(roles().has(Role::End) && roles().has(Role::Duration));
            m_choice.takeBest(standsIn ? Role::Start : Role::Submit, standsIn ? submitted : submitted.first(1));
        }
        if (roles().has(Role::Start) || m_choice.isChosen(Role::Start) ||
            (roles().has(Role::End) && roles().has(Role::Duration)))
            return;
        const QList<int> dated = m_choice.freeColumns([this](int column) {
            return m_choice.holds(column, Look::Date) || m_choice.holds(column, Look::DateAndTime);
        });
        if (dated.size() == 1)
            m_choice.give(Role::Start, dated);
    }

    /// Round lengths that many jobs share are what they asked for.
    bool looksLikeLimit(const Candidate& length) const
    {
        QSet<double> seen;
        for (int row = 0; row < rowCount(); ++row)
            seen << m_choice
                        .valueIn(row, Role::Duration,
                                 {{length.fit, length.unit.value_or(TimeUnit::Minutes)}, length.column})
                        .value_or(0);
        return hints(m_choice.words(length.column), Hint::IsTimeLimit) && 2 * seen.size() <= rowCount() &&
               std::ranges::all_of(seen, [](double seconds) { return std::fmod(seconds, 300) == 0; });
    }

    void takeDuration()
    {
        QList<Candidate> lengths = m_choice.candidates(Role::Duration);
        if (roles().has(Role::End))
            lengths.removeIf([this](const Candidate& each) {
                return hints(m_choice.words(each.column), Hint::IsTimeLimit) &&
                       (looksLikeLimit(each) || m_choice.holds(roles().one(Role::End), Look::DateAndTime));
            });
        if (!lengths.isEmpty() && looksLikeLimit(lengths.front()))
            m_choice.ask(
                Text::tr(
                    "“%1” looks like the time that jobs asked for, and not the time that they ran. Export their run time or their end. If it is the time that they ran, choose it as the duration.")
                    .arg(m_choice.namesOf({lengths.front().column})));
        m_choice.takeBest(Role::Duration, lengths);
        m_choice.takeFirst(Role::Suspended);
    }

    /// A heading such as "gpus" may stand over counts or over lists. "0,1" is either, where a comma may be decimal.
    bool isList(const Candidate& each) const
    {
        static const QRegularExpression surely(
            R"(^[\[(]|\d\s*[,;|+]\s*\d+\s*[,;|+]\s*\d|\d[;|+-]\d|\d, \d|[a-z][-:\d])",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression perhaps(R"(^\d,\d$)");
        const QStringList cells = m_choice.values(each.column);
        return each.fit == Fit::Sure || !cells.filter(surely).isEmpty() ||
               (m_choice.table().layout().dialect.delimiter == "," && cells.contains("0,1") &&
                !cells.filter(perhaps).isEmpty());
    }

    QList<int> busyColumns()
    {
        const auto isOfUse = [this](int column) {
            return !hints(m_choice.words(column), Hint::IsOtherMetric) ||
                   m_choice.table().heading(column).contains(u'{');
        };
        const auto namesDevice = [this](int column) { return hints(m_choice.words(column), Hint::NamesDevice); };
        const QList<int> percents =
            m_choice.freeColumns([&](int column) { return isOfUse(column) && m_choice.holds(column, Look::Percent); });
        if (!hasHeadings())
            return percents.mid(0, 1);
        QList<int> found = columnsOf(m_choice.candidates(Role::Busy));
        found.removeIf(std::not_fn(isOfUse));
        QSet<QString> metrics;
        for (const int column : std::as_const(found))
            metrics << QString(m_choice.words(column)).removeIf([](QChar letter) { return letter.isDigit(); });
        if (found.isEmpty())
            found = m_choice.freeColumns([&](int column) {
                return isOfUse(column) && namesDevice(column) &&
                       (percents.contains(column) || m_choice.holds(column, Look::Number));
            });
        else if (metrics.size() > 1 && !std::ranges::all_of(found, namesDevice))
            m_choice.ask(Text::tr("Several columns could be “%1”. Choose one of: %2.")
                             .arg(labelOf(choiceOf(Role::Busy)), m_choice.namesOf(found)));
        if (found.isEmpty() && !percents.isEmpty())
            m_choice.ask(
                Setting::Reading,
                Text::tr(
                    "These columns hold percentages, and do not name a GPU: %1. Say so if each is how busy one GPU was.")
                    .arg(m_choice.namesOf(percents)));
        return found;
    }

    QList<int> numbers() const
    {
        return m_choice.freeColumns([this](int column) {
            return (m_choice.holds(column, Look::Number) || m_choice.holds(column, Look::Percent)) &&
                   !hinted(column, Hint::IsRunningTotal);
        });
    }

    bool hinted(int column, Hint hint) const { return hints(m_choice.words(column), hint); }
    double numberIn(int row, int column) const { return m_choice.valueIn(row, Role::Gpus, {{}, column}).value_or(0); }

    /// A total beside what is idle or free is the capacity.
    QList<int> heldNumbers() const
    {
        QList<int> held = numbers();
        if (held.removeIf([this](int column) { return hinted(column, Hint::IsUnheld); }) > 0)
            held.removeIf([this](int column) { return hinted(column, Hint::IsTotal); });
        return held;
    }

    /// Whether two columns keep one proportion, as GPUs and GPU-hours do in rows of one length.
    bool areInProportion(const Candidate& gpus, const Candidate& hours) const
    {
        std::optional<double> first;
        for (int row = 0; row < rowCount(); ++row) {
            const double count = m_choice.valueIn(row, Role::Gpus, gpus).value_or(0);
            const double length = count > 0 ? m_choice.valueIn(row, Role::GpuHours, hours).value_or(0) / count : 0;
            first = count > 0 ? first.value_or(length) : first;
            if (count > 0 && std::abs(length - first.value_or(0)) > 0.12 * length)
                return false;
        }
        return true;
    }

    void takeValues()
    {
        if (m_options.reading && !hasLength())
            return m_choice.give(m_options.reading == SampleKind::Gpus   ? Role::Gpus
                                 : m_options.reading == SampleKind::Busy ? Role::Busy
                                                                         : Role::GpuHours,
                                 heldNumbers());
        QList<Candidate> lists = m_choice.candidates(Role::GpuList);
        lists.removeIf([this](const Candidate& each) { return !isList(each); });
        const QList<Candidate> hours = m_choice.candidates(Role::GpuHours);
        const bool mayBeBusy = !m_choice.candidates(Role::Busy).isEmpty();
        QList<Candidate> counts = m_choice.candidates(Role::Gpus);
        counts.removeIf([&](const Candidate& each) {
            // Beside how busy it is, "gpu" numbers the device.
            return columnsOf(lists + hours).contains(each.column) ||
                   (mayBeBusy && m_choice.words(each.column) == u"gpu") ||
                   (!hasLength() && hints(m_choice.words(each.column), Hint::NamesDevice));
        });
        // Beside a host, a column "gpu" that has a 0 may number its GPUs.
        const bool hasHosts = !m_choice
                                   .freeColumns([this](int column) {
                                       return hinted(column, Hint::NamesHost) && !m_choice.holds(column, Look::Number);
                                   })
                                   .isEmpty();
        for (Candidate& each : counts) {
            if (hasHosts && m_choice.words(each.column) == u"gpu" && m_choice.values(each.column).contains("0"))
                each.fit = Fit::Doubtful;
        }
        const auto isFirm = [](const QList<Candidate>& all) {
            return !all.isEmpty() && all.front().fit != Fit::Doubtful;
        };
        if (isFirm(hours) && isFirm(counts) && !hasLength() && !areInProportion(counts.front(), hours.front()))
            m_choice.ask(Text::tr("“%1” and “%2” do not agree. Choose the one that counts.")
                             .arg(m_choice.namesOf({counts.front().column}), m_choice.namesOf({hours.front().column})));
        // For jobs, the reader compares the two.
        if (!hours.isEmpty() && (isFirm(hours) || (!isFirm(counts) && lists.isEmpty())))
            m_choice.takeBest(Role::GpuHours, hours);
        if (roles().has(Role::GpuHours) && (!isFirm(counts) || !hasLength()))
            return;
        if (!lists.isEmpty() && !isFirm(counts))
            m_choice.takeBest(Role::GpuList, lists);
        else if (!counts.isEmpty())
            m_choice.takeBest(Role::Gpus, counts);
        else if (!hasLength() && hours.isEmpty())
            m_choice.give(Role::Busy, busyColumns());
    }

    /// Whether the GPUs can only be those of all of a job's nodes or workers, or it makes no difference.
    bool areOfWholeJobs(int gpus, int things) const
    {
        bool anySeveral = false;
        bool anyLarge = false;
        for (int row = 0; row < rowCount(); ++row) {
            const double count = numberIn(row, gpus);
            if (const double several = numberIn(row, things); several > 1 && count > 0) {
                if (std::fmod(count, several) != 0 && count <= Option().gpusPerNode)
                    return false;
                anySeveral = true;
                anyLarge = anyLarge || count > Option().gpusPerNode;
            }
        }
        return anyLarge || !anySeveral;
    }

    void takeNodes()
    {
        const int gpus = roles().one(Role::Gpus);
        if (gpus == absent || m_choice.isChosen(Role::Nodes))
            return;
        const QString per = meaningOf(m_choice.words(gpus), Role::Gpus, RowKind::Jobs).value_or(HeadingMeaning()).per;
        QList<Candidate> counts;
        QList<Candidate> shares;
        for (const int column : numbers()) {
            if (countsThing(m_choice.words(column), per))
                counts.append({{}, column});
            else if (hinted(column, Hint::IsGpuShare) && m_choice.values(gpus).filter(".").isEmpty())
                shares.append({{}, column});
        }
        if (!per.isEmpty() && !m_choice.takeBest(Role::Nodes, counts))
            m_choice.ask(
                Text::tr(
                    "“%1” is for each of several things, and no column is named like their number. Choose the one to multiply by, or none.")
                    .arg(m_choice.namesOf({gpus})));
        if (!per.isEmpty() || !hasLength())
            return;
        m_choice.takeBest(Role::Nodes, shares);
        for (const Candidate& things : std::as_const(counts)) {
            if (!hinted(gpus, Hint::IsTotal) && !areOfWholeJobs(gpus, things.column))
                m_choice.ask(
                    Text::tr(
                        "“%1” could be a whole job’s, or for each of its “%2”. Choose “%2” as the nodes to multiply by, or none.")
                        .arg(m_choice.namesOf({gpus}), m_choice.namesOf({things.column})));
        }
    }

    void takeLabels()
    {
        m_choice.takeFirst(Role::GpuType);
        if (!areJobs(roles()) && !m_choice.isChosen(Role::Device)) {
            QList<int> devices =
                hasHeadings()
                    ? columnsOf(m_choice.candidates(Role::Device))
                    : m_choice.freeColumns([this](int column) { return m_choice.holds(column, Look::DeviceId); });
            // It numbers the rows, unless it is a GPU's.
            devices.removeIf(
                [this](int column) { return m_choice.words(column) == u"index" && !roles().has(Role::Busy); });
            m_choice.give(Role::Device, devices);
        }
        for (const Role role : {Role::Partition, Role::Account, Role::Provider, Role::State})
            m_choice.takeFirst(role);
        if (roles().has(Role::Cost))
            m_choice.takeFirst(Role::Currency);
    }

    void requireEnough()
    {
        const auto values = std::ranges::count_if(valueRoles, [this](Role role) { return roles().has(role); });
        const bool hasTime = roles().has(Role::Start) || (roles().has(Role::End) && roles().has(Role::Duration));
        const QList<int> money = columnsOf(m_choice.candidates(Role::Cost)) + m_choice.freeColumns([this](int column) {
            return m_choice.words(column).contains(u"gpu") &&
                   (m_choice.holds(column, Look::Money) ||
                    !currencyIn(m_choice.table().heading(column)).codes.isEmpty());
        });
        if (values == 0 && !money.isEmpty() && !m_choice.hasQuestion())
            m_choice.ask(
                Text::tr(
                    "“%1” holds money, and no column is named like GPUs or their hours. Export the usage too, or the detailed bill.")
                    .arg(m_choice.namesOf(money.first(1))));
        if (!hasTime && values == 0 && !m_choice.hasQuestion() && m_options.columns.isEmpty())
            throw Unrecognized(Text::tr(
                "It is no Slurm log, bill or monitoring export, and none of its columns is named like a time or a number of GPUs."));
        if (!hasTime)
            m_choice.ask(
                roles().has(Role::Busy)
                    ? Text::tr(
                          "No column is named like a start or a time. Choose it. For nvidia-smi, add timestamp to --query-gpu.")
                    : Text::tr("No column is named like a start or a time. Choose it."));
        if (const QList<int> running =
                m_choice.freeColumns([this](int column) { return hinted(column, Hint::IsRunningTotal); });
            values == 0 && !running.isEmpty())
            m_choice.ask(Text::tr("“%1” is a running total. Add a column with what was used in each row’s own period.")
                             .arg(m_choice.namesOf(running)));
        if (values == 0 && numbers().isEmpty())
            m_choice.ask(Text::tr("No column holds a number of GPUs. Add one."));
        if (values > 1 && std::ranges::any_of(valueRoles, [this](Role role) { return m_choice.isChosen(role); }))
            m_choice.ask(Text::tr("Choose only one of GPUs, GPU-hours and the busy share."));
        if (values == 0)
            m_choice.ask(
                Text::tr("No column is named like a number of GPUs, or like how busy one was. Choose it among: %1.")
                    .arg(m_choice.namesOf(numbers())));
        const int start = roles().one(Role::Start);
        const bool looksLikeJobs = roles().has(Role::GpuList) ||
                                   (start != absent && meaningOf(m_choice.words(start), Role::Submit, RowKind::Jobs)) ||
                                   (!m_choice.candidates(Role::JobId).isEmpty() && !roles().has(Role::Busy));
        if (!areJobs(roles()) && (!m_choice.isChosen(Role::Start) || roles().has(Role::GpuList)) && looksLikeJobs)
            m_choice.ask(
                Text::tr("The rows seem to be jobs, but no column is named like an end or a duration. Choose it."));
    }

    ColumnChoice m_choice;
    const ImportOptions& m_options;
};

} // namespace

ColumnChoice usageColumnsIn(const DataTable& table, const ImportOptions& options)
{
    return UsageColumns(table, options).choose();
}

bool areJobs(const ColumnRoles& roles)
{
    return !roles.has(Role::Busy) && (roles.has(Role::End) || roles.has(Role::Duration));
}

int lastNeeded(const ColumnRoles& roles)
{
    int found = 0;
    for (const Role role :
         {Role::Start, Role::End, Role::Duration, Role::Gpus, Role::GpuList, Role::Busy, Role::GpuHours, Role::Nodes}) {
        // A row of many series may end early.
        if (const QList<int> columns = roles.columns.value(role); !columns.isEmpty() && columns.size() <= 2)
            found = std::max(found, std::ranges::max(columns));
    }
    return found;
}

} // namespace rackoner::importing
