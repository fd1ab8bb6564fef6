#include "model/import/usage/job_table.h"

#include "model/base/text.h"

namespace rackoner::importing {
namespace {

class JobRows {
public:
    JobRows(DataTable& table, const ColumnRoles& roles, Notation& notation, Collector& collector)
        : m_table(table), m_roles(roles), m_notation(notation), m_collector(collector)
    {
    }

    void read()
    {
        for (const int last = m_roles.last(); m_table.next();) {
            if (m_collector.admit(m_table, last))
                take();
        }
    }

private:
    /// The sum of the row's values, times its nodes. Nothing once the row has been skipped.
    std::optional<double> amount()
    {
        double sum = 0;
        for (const int column : m_values) {
            const std::optional<double> value = isBlank(m_table[column]) ? 0 : m_notation.number(m_table[column]);
            if (!value || *value < 0) {
                m_collector.reject(m_table, column);
                return std::nullopt;
            }
            sum += *value;
        }
        const std::optional<double> nodes = m_nodes == absent ? 1 : m_notation.number(m_table[m_nodes]);
        if (sum == 0)
            m_collector.skip(std::ranges::all_of(m_values, [&](int column) { return isBlank(m_table[column]); })
                                 ? Skip::NoValue
                                 : Skip::NoGpus);
        else if (!nodes || *nodes <= 0)
            m_collector.reject(m_table, m_nodes);
        else
            return sum * *nodes;
        return std::nullopt;
    }

    void take()
    {
        const bool hasEnd = !isBlank(m_table[m_end]);
        const std::optional<double> start = startIn(m_table, m_roles, m_notation);
        const std::optional<double> end = m_notation.time(m_table[m_end]);
        learnFromDates(m_table, m_notation);
        const std::optional<double> held = amount();
        if (!held)
            return;
        if (m_start != absent && isBlank(m_table[m_start]))
            return m_collector.skip(Skip::NotStarted);
        if (m_start != absent && !start)
            return m_collector.reject(m_table, m_start);
        if (hasEnd && !end)
            return m_collector.reject(m_table, m_end);
        if ((start ? 1 : 0) + (end ? 1 : 0) + (isBlank(m_table[m_duration]) ? 0 : 1) < 2)
            return m_collector.skip(Skip::NoEnd);

        // Dates with no time of day say less than a duration does.
        const bool byEnd =
            start && end &&
            (isBlank(m_table[m_duration]) || std::fmod(*start, secondsPerDay) + std::fmod(*end, secondsPerDay) > 0);
        const double seconds = byEnd ? *end - *start : m_notation.duration(m_table[m_duration], m_unit).value_or(-1);
        const double gpus = m_roles.has(Role::Gpus) ? *held : seconds > 0 ? *held * secondsPerHour / seconds : -1;
        const int group = m_collector.groupOf(m_table[m_partition], m_table[m_account], m_table[m_type]);
        if (const auto interval = jobInterval(start.value_or(end.value_or(0) - seconds), seconds, gpus, group))
            m_collector.add(*interval);
        else
            m_collector.reject(m_table, gpus > maxPeakGpus ? m_values.front() : byEnd ? m_end : m_duration);
    }

    DataTable& m_table;
    const ColumnRoles& m_roles;
    Notation& m_notation;
    Collector& m_collector;
    const int m_start = m_roles.one(Role::Start);
    const int m_end = m_roles.one(Role::End);
    const int m_duration = m_roles.one(Role::Duration);
    const int m_nodes = m_roles.one(Role::Nodes);
    const int m_partition = m_roles.one(Role::Partition);
    const int m_account = m_roles.one(Role::Account);
    const int m_type = m_roles.one(Role::GpuType);
    const QList<int> m_values = m_roles.columns.value(m_roles.has(Role::Gpus) ? Role::Gpus : Role::GpuHours);
    const std::optional<DurationUnit> m_unit =
        m_collector.options().durationUnit ? m_collector.options().durationUnit : durationUnitOf(m_table, m_duration);
};

} // namespace

void readJobTable(const DataSource& source, DataTable& table, const ColumnRoles& roles, Notation& notation,
                  Collector& collector)
{
    collector.begin(source, DataFormat::JobTable, Family::Jobs, &table);
    if (isSubmitTime(table, roles.one(Role::Start)))
        collector.remark(
            Text::tr("Each job is taken to start when it was submitted. That shows demand as if nothing had queued."),
            Setting::Columns);
    JobRows(table, roles, notation, collector).read();
}

} // namespace rackoner::importing
