#include "model/import/usage/sample_table.h"

#include "model/base/text.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

class SampleRows {
public:
    SampleRows(const DataSource& source, DataTable& table, const ColumnRoles& roles, Notation& notation,
               Collector& collector, Samples& samples)
        : m_table(table), m_roles(roles), m_notation(notation), m_collector(collector), m_samples(samples)
    {
        static const QRegularExpression uuid(R"(GPU-[0-9a-f-]{8,}|UUID="[^"]+)",
                                             QRegularExpression::CaseInsensitiveOption);
        // The logs of two hosts number their GPUs alike.
        const bool isOfOneHost =
            m_values.size() == 1 && table.find({"uuid", "gpuuuid", "host", "hostname", "node", "serial"}) == absent;
        const std::string file = (m_reading == SampleKind::Busy && isOfOneHost) || collector.options().addOverlaps
                                     ? source.name.toStdString()
                                     : std::string();
        for (const int column : m_values) {
            const QString heading = table.heading(column);
            const QString device = uuid.match(heading).captured();
            // Several columns may have one heading.
            const qsizetype twins = table.keys().first(column).count(table.keys()[column]);
            m_names.push_back(file + (m_values.size() == 1 ? QString()
                                      : device.isEmpty()   ? heading + QString::number(twins)
                                                           : device)
                                         .toStdString());
        }
    }

    void read()
    {
        for (const int last = m_roles.last(); m_table.next();) {
            if (m_collector.admit(m_table, last))
                take();
        }
    }

private:
    int seriesOf(size_t value)
    {
        const int group = m_collector.groupOf(m_table[m_partition], m_table[m_account], m_table[m_type]);
        m_name = m_names[value];
        for (const int column : m_devices)
            m_name.append(1, '\0').append(m_table[column].substr(0, 200));
        const bool isOneDevice = m_reading == SampleKind::Busy && (m_namesGpu || m_values.size() > 1);
        if (!isOneDevice)
            m_name.append(1, '\0').append(std::to_string(group));
        return m_samples.seriesNamed(m_name, group, m_reading, isOneDevice);
    }

    void take()
    {
        const std::optional<double> time = startIn(m_table, m_roles, m_notation);
        if (!time)
            return m_collector.reject(m_table, m_roles.one(Role::Start));
        learnFromDates(m_table, m_notation);
        const std::optional<double> nodes = m_nodes == absent ? 1 : m_notation.number(m_table[m_nodes]);
        if (!nodes)
            return m_collector.reject(m_table, m_nodes);
        int taken = 0;
        for (int i = 0; i < m_values.size(); ++i) {
            const std::string_view cell = m_table[m_values[i]];
            if (isBlank(cell) || cell.starts_with('['))
                continue;
            // Each value counts as a row.
            m_collector.usage().rowsRead += taken++ > 0 ? 1 : 0;
            const std::optional<double> value = m_notation.number(cell);
            if (!value || !m_samples.add(seriesOf(i), *time, *value * *nodes))
                m_collector.reject(m_table, m_values[i]);
        }
        if (taken == 0)
            m_collector.skip(Skip::NoValue);
    }

    DataTable& m_table;
    const ColumnRoles& m_roles;
    Notation& m_notation;
    Collector& m_collector;
    Samples& m_samples;
    const SampleKind m_reading = m_roles.has(Role::Busy)   ? SampleKind::Busy
                                 : m_roles.has(Role::Gpus) ? SampleKind::Gpus
                                                           : SampleKind::GpuHours;
    const QList<int> m_values =
        m_roles.columns.value(Role::Busy) + m_roles.columns.value(Role::Gpus) + m_roles.columns.value(Role::GpuHours);
    const QList<int> m_devices = m_roles.columns.value(Role::Device);
    const bool m_namesGpu = std::ranges::any_of(m_devices, [this](int column) {
        return !m_table.keys()[column].contains(QRegularExpression("host|node|instance|server|machine"));
    });
    const int m_nodes = m_roles.one(Role::Nodes);
    const int m_partition = m_roles.one(Role::Partition);
    const int m_account = m_roles.one(Role::Account);
    const int m_type = m_roles.one(Role::GpuType);
    std::vector<std::string> m_names;
    std::string m_name;
};

} // namespace

void readSampleTable(const DataSource& source, DataTable& table, const ColumnRoles& roles, Notation& notation,
                     Collector& collector, Samples& samples)
{
    const bool isBusy = roles.has(Role::Busy);
    const bool hasHeadings = !table.layout().headings.isEmpty();
    const DataFormat format = !isBusy                                                    ? DataFormat::SampleTable
                              : !hasHeadings || table.find({"utilizationgpu"}) != absent ? DataFormat::NvidiaSmi
                                                                                         : DataFormat::BusyTable;
    collector.begin(source, format, isBusy ? Family::Activity : Family::Counts, &table);
    if (isBusy && !hasHeadings && !collector.options().columns.contains(Role::Busy))
        collector.remark(Text::tr("The log has no headings. Column %1 was taken to be how busy the GPU was.")
                             .arg(roles.one(Role::Busy) + 1),
                         Setting::Columns);
    if (isBusy && roles.columns[Role::Busy].size() == 1 && !roles.has(Role::Device) && format == DataFormat::BusyTable)
        collector.remark(Text::tr(
            "Each series counts as one GPU. If this is an average over many, export a series for each, or the number that are in use."));
    if (const int series = countOf(roles.columns[Role::Busy]); series > 1)
        collector.remark(Text::tr("Each of the %n busy column(s) counts as one GPU.", nullptr, series),
                         Setting::Columns);
    SampleRows(source, table, roles, notation, collector, samples).read();
}

} // namespace rackoner::importing
