#include "model/import/samples/sample_table.h"

#include "model/base/text.h"
#include "model/import/tables/row_cells.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

class SampleRows {
public:
    SampleRows(DataTable& table, const ColumnRoles& roles, Notation& notation, Collector& collector, Samples& samples)
        : m_table(table), m_roles(roles), m_notation(notation), m_collector(collector), m_samples(samples)
    {
        static const QRegularExpression uuid(R"(GPU-[0-9a-f-]{8,}|UUID="[^"]+)",
                                             QRegularExpression::CaseInsensitiveOption);
        const bool namesGpu =
            std::ranges::any_of(m_devices, [this](int column) { return !hints(words(column), Hint::NamesHost); });
        const int source = samples.nextTable();
        for (const int column : m_values) {
            const QString heading = table.heading(column);
            const QString device = uuid.match(heading).captured();
            // Several columns may have one heading.
            const qsizetype twins = table.keys().first(column).count(table.keys()[column]);
            SampleSeries& series = m_kinds.emplace_back(SampleSeries{{}, source, 0, m_reading});
            series.name = (m_values.size() == 1 ? QString()
                           : device.isEmpty()   ? heading + QString::number(twins)
                                                : device)
                              .toStdString();
            series.isOneDevice = m_reading == SampleKind::Busy && (namesGpu || m_values.size() > 1);
            series.fullScale = fullScaleOf(column);
            series.total = m_values.size() > 1 ? totalIn(heading.toStdString()) : Total::No;
            series.isMonthly = m_starts.size() == 1 && hints(words(m_starts.front()), Hint::IsMonth);
        }
        for (int column = 0; column < table.width(); ++column) {
            if (!m_values.contains(column) && !m_starts.contains(column))
                m_others << column;
        }
    }

    void read()
    {
        for (const int last = lastNeeded(m_roles); m_table.next();) {
            if (m_collector.admit(m_table, last) == Collector::Row::New)
                take();
        }
    }

private:
    using Total = SampleSeries::Total;

    QString words(int column) const { return headingWords(m_table.layout().headings.value(column)); }

    std::optional<double> fullScaleOf(int column) const
    {
        const auto isPercent = [column](const QStringList& row) { return row.value(column).endsWith(u'%'); };
        if (m_table.heading(column).contains(u'%') || std::ranges::any_of(m_table.layout().sample, isPercent))
            return 100;
        return hints(words(column), Hint::IsRatio) ? std::optional(1.0) : std::nullopt;
    }

    Total totalIn(std::string_view cell)
    {
        static const QRegularExpression all(R"(^(?:\*|\(?(?:all|alle|tous)\b.*))",
                                            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression total(R"(^total\b|\btotal$)", QRegularExpression::CaseInsensitiveOption);
        constexpr size_t longest = 24;
        constexpr size_t mostRemembered = 10'000;
        if (cell.empty() || cell.size() > longest || (cell.front() >= '0' && cell.front() <= '9'))
            return Total::No;
        if (const auto known = m_totals.find(cell); known != m_totals.end())
            return known->second;
        if (m_totals.size() >= mostRemembered)
            m_totals.clear();
        const QString text = textOf(cell);
        return m_totals[std::string(cell)] = isTotalsLabel(text)                          ? Total::Yes
                                             : text.contains(all) || text.contains(total) ? Total::Perhaps
                                                                                          : Total::No;
    }

    int seriesOf(size_t value, Total total)
    {
        m_series = m_kinds[value];
        m_series.group =
            m_collector.groupOf({m_table[m_partition], m_table[m_account], m_table[m_type], m_table[m_provider]});
        m_series.total = std::max(m_series.total, total);
        for (const int column : m_devices)
            m_series.name.append(1, '\0').append(m_table[column].substr(0, 200));
        if (!m_series.isOneDevice)
            m_series.name.append(1, '\0').append(std::to_string(m_series.group));
        m_series.name.append(1, static_cast<char>(m_series.total));
        return m_samples.seriesLike(m_series);
    }

    /// Nothing once the row has been rejected.
    std::optional<double> cost()
    {
        if (isBlank(m_table[m_cost])) {
            m_collector.usage().isPriceDoubtful = m_collector.usage().isPriceDoubtful || m_cost != absent;
            return 0;
        }
        const QString named =
            textOf(m_table[m_currency]) + u' ' + textOf(m_table[m_cost]) + u' ' + m_table.heading(m_cost);
        m_collector.noteCurrency(currencyIn(named).usual);
        m_collector.usage().hasCosts = true;
        const std::optional<double> value = m_notation.number(m_table[m_cost]);
        if (!value)
            m_collector.reject(m_table, m_cost);
        return value ? std::optional(*value * scaleIn(m_table.heading(m_cost))) : std::nullopt;
    }

    void requireOneMetric()
    {
        if (!m_namesMetrics || totalIn(m_table[m_state]) != Total::No)
            return;
        m_metric = m_metric.empty() ? m_table[m_state] : m_metric;
        if (m_metric != m_table[m_state])
            throw Error(
                Text::tr(
                    "Its rows are of several metrics, such as “%1” and “%2”, which cannot be added up. Export one of them.")
                    .arg(oneLine(textOf(m_metric)), oneLine(textOf(m_table[m_state]))));
    }

    void take()
    {
        const std::optional<double> time = timeIn(m_table, m_starts, m_notation);
        if (!time)
            return m_collector.reject(m_table, m_roles.one(Role::Start));
        learnFromDates(m_table, m_notation);
        if (holdsNothing(m_table[m_state]) && m_reading != SampleKind::Busy)
            return m_collector.skip(Skip::OtherMetric);
        requireOneMetric();
        const std::optional<double> nodes = m_nodes == absent ? 1 : m_notation.number(m_table[m_nodes]);
        if (!nodes)
            return m_collector.reject(m_table, m_nodes);
        const std::optional<double> paid = cost();
        if (!paid)
            return;
        quint64 tag = 0;
        Total total = Total::No;
        for (const int column : std::as_const(m_others)) {
            tag = m_reading == SampleKind::Busy ? 0 : tag * 31 + hashOf(m_table[column]);
            total = std::max(total, totalIn(m_table[column]));
        }
        int taken = 0;
        for (int i = 0; i < m_values.size(); ++i) {
            const std::string_view cell = m_table[m_values[i]];
            if (isBlank(cell) || cell.starts_with('['))
                continue;
            // Each value counts as a row.
            m_collector.usage().rowsRead += taken++ > 0 ? 1 : 0;
            const std::optional<double> value = m_notation.number(cell);
            if (!value ||
                !m_samples.add(seriesOf(i, total), {*time, *value * *nodes * m_scale, taken == 1 ? *paid : 0, tag}))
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
    const double m_scale = hoursIn(m_roles.unit(Role::GpuHours).value_or(TimeUnit::Hours)) *
                           (m_roles.has(Role::GpuHours) ? scaleIn(m_table.heading(m_roles.one(Role::GpuHours))) : 1);
    const QList<int> m_values =
        m_roles.columns.value(Role::Busy) + m_roles.columns.value(Role::Gpus) + m_roles.columns.value(Role::GpuHours);
    const QList<int> m_starts = m_roles.columns.value(Role::Start);
    const QList<int> m_devices = m_roles.columns.value(Role::Device);
    const int m_nodes = m_roles.one(Role::Nodes);
    const int m_partition = m_roles.one(Role::Partition);
    const int m_account = m_roles.one(Role::Account);
    const int m_type = m_roles.one(Role::GpuType);
    const int m_provider = m_roles.one(Role::Provider);
    const int m_cost = m_roles.one(Role::Cost);
    const int m_currency = m_roles.one(Role::Currency);
    const int m_state = m_roles.one(Role::State);
    const bool m_namesMetrics = hints(words(m_state), Hint::IsMetric);
    std::string m_metric;
    QList<int> m_others;
    /// For each column of values.
    AllSeries m_kinds;
    SampleSeries m_series;
    TextMap<Total> m_totals;
};

} // namespace

void readSampleTable(const DataSource& source, DataTable& table, const ColumnRoles& roles, Notation& notation,
                     Collector& collector, Samples& samples)
{
    const bool isBusy = roles.has(Role::Busy);
    const bool hasHeadings = !table.layout().headings.isEmpty();
    const DataFormat format = !isBusy                                                     ? DataFormat::SampleTable
                              : !hasHeadings || table.find("utilizationgpu sm") != absent ? DataFormat::NvidiaSmi
                                                                                          : DataFormat::BusyTable;
    collector.begin(source, format, isBusy ? Family::Activity : Family::Counts, nullptr);
    if (isBusy && !hasHeadings && !collector.options().columns.contains(Role::Busy))
        collector.remark({Text::tr("The log has no headings. Column %1 was taken to be how busy the GPU was.")
                              .arg(roles.one(Role::Busy) + 1),
                          Setting::Columns});
    if (isBusy && roles.columns[Role::Busy].size() == 1 && !roles.has(Role::Device) && format == DataFormat::BusyTable)
        collector.remark(
            {Text::tr(
                 "Each series counts as one GPU. If this is an average over many, export a series for each, or the number that are in use."),
             Setting::None, Text::tr("It takes a series that names no GPU to be of one GPU.")});
    if (const int series = countOf(roles.columns[Role::Busy]); series > 1)
        collector.remark(
            {Text::tr("Each of the %n busy column(s) counts as one GPU.", nullptr, series), Setting::Columns});
    SampleRows(table, roles, notation, collector, samples).read();
}

bool isDeviceMonitorLog(const QByteArray& head)
{
    static const QRegularExpression headings(R"(^#\s*Date\s+Time\s+gpu\s)");
    return QString::fromUtf8(head.left(100)).contains(headings);
}

Records deviceMonitorRecords(Bytes text)
{
    return [lines = std::make_shared<RowReader>(std::move(text), Dialect{"\n", false})]() -> std::optional<Record> {
        while (lines->next()) {
            QString line = textOf(lines->cells().front());
            // A line of units follows the headings, and both are repeated.
            if (line.isEmpty() || (line.startsWith(u'#') && lines->line() > 1))
                continue;
            Record record{lines->line()};
            for (const QString& cell : line.remove(u'#').simplified().split(u' '))
                record.cells.push_back(cell.toStdString());
            return record;
        }
        return std::nullopt;
    };
}

} // namespace rackoner::importing
