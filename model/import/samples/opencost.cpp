#include "model/import/samples/opencost.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/import/io/json_objects.h"

namespace rackoner::importing {
namespace {

/// The JSON has each allocation's GPU-hours and its times. The CSV has a day, the GPUs that a pod held while it ran,
/// and their cost, which is all that shows how long that was.
class Allocations {
public:
    Allocations(DataTable& table, Notation& notation, Collector& collector)
        : m_table(table), m_notation(notation), m_collector(collector)
    {
    }

    void read()
    {
        while (m_table.next()) {
            if (m_collector.admit(m_table, m_amount) == Collector::Row::New)
                take();
        }
        if (m_hours > 0)
            m_collector.usage().rowSeconds = m_hourSeconds / m_hours;
        if (m_isCsv && !m_collector.options().gpuRate && m_costs < 0.99 * m_highestRate * m_hours)
            throw Question(
                Setting::GpuRate,
                Text::tr(
                    "OpenCost’s CSV does not say how long each pod ran, and its costs show that not all ran the whole day. Import the JSON of its allocation API, or give the price that it charged for a GPU-hour. That is %1 if the dearest pod ran all day.")
                    .arg(Format({}).number(m_highestRate, 4)));
        if (m_isCsv && !m_collector.options().gpuRate && m_costs == 0 && m_hours > 0)
            throw Error(Text::tr(
                "OpenCost’s CSV does not say how long each pod ran, and this one has no GPU costs to tell it by. Import the JSON of its allocation API."));
    }

private:
    void take()
    {
        const std::optional<double> amount = isBlank(m_table[m_amount]) ? 0 : m_notation.number(m_table[m_amount]);
        const std::optional<double> cost = isBlank(m_table[m_cost]) ? 0 : m_notation.number(m_table[m_cost]);
        const std::optional<double> from = m_notation.time(m_table[m_start]);
        const std::optional<double> to = m_isCsv ? from.value_or(0) + secondsPerDay : m_notation.time(m_table[m_end]);
        if (!amount || !cost || *amount < 0 || *cost < 0)
            return m_collector.reject(m_table, amount >= 0 ? m_cost : m_amount);
        if (m_table[m_name].find("__idle__") != std::string_view::npos || (*amount == 0 && (m_isCsv || !from || !to)))
            return m_collector.skip(Skip::NoGpus);
        if (!from || !to || *to <= *from)
            return m_collector.reject(m_table, from ? m_end : m_start);
        const std::optional<double> rate = m_collector.options().gpuRate;
        const double wholeDay = *amount * hoursPerDay;
        const Interval interval{{*from, *to},
                                !m_isCsv ? *amount
                                : rate   ? std::min(wholeDay, *cost / *rate)
                                         : wholeDay,
                                0,
                                m_collector.groupOf({m_table[m_cluster], m_table[m_namespace]})};
        if (interval.amount > maxPeakGpus * interval.hours())
            return m_collector.reject(m_table, m_amount);
        m_collector.add(interval);
        m_hours += interval.amount;
        m_hourSeconds += interval.amount * interval.length();
        m_costs += *cost;
        m_highestRate = std::max(m_highestRate, m_isCsv ? *cost / wholeDay : 0);
    }

    DataTable& m_table;
    Notation& m_notation;
    Collector& m_collector;
    const bool m_isCsv = m_table.find("gpuhours") == absent;
    const int m_amount = m_isCsv ? m_table.take(Role::Gpus, "gpus") : m_table.take(Role::GpuHours, "gpuhours");
    const int m_cost = m_isCsv ? m_table.take(Role::Duration, "gpucost") : absent;
    const int m_start = m_table.take(Role::Start, "date start");
    const int m_end = m_table.take(Role::End, "end");
    const int m_name = m_table.take(Role::JobId, "name pod");
    const int m_cluster = m_table.take(Role::Partition, "propertiescluster cluster");
    const int m_namespace = m_table.take(Role::Account, "propertiesnamespace namespace");
    double m_hours = 0;
    double m_hourSeconds = 0;
    double m_costs = 0;
    double m_highestRate = 0;
};

} // namespace

bool isOpenCostJson(const QByteArray& head)
{
    return head.contains("\"gpuHours\"") && head.contains("\"window\"");
}

Records openCostRecords(Bytes text)
{
    return jsonRecords(
        std::move(text), "gpuHours",
        {"name", "start", "end", "gpuHours", "window.start", "properties.cluster", "properties.namespace"});
}

bool isOpenCostTable(const DataTable& table)
{
    return table.findAll("date pod controllerkind gpus gpucost").size() == 5 ||
           table.findAll("start end gpuhours windowstart").size() == 4;
}

void readOpenCost(const DataSource& source, DataTable& table, Notation& notation, Collector& collector)
{
    collector.begin(source, DataFormat::OpenCost, Family::Counts, &table);
    Allocations(table, notation, collector).read();
}

} // namespace rackoner::importing
