#include "model/import/importer.h"

#include "model/base/text.h"
#include "model/import/bills/bills.h"
#include "model/import/bills/cost_explorer.h"
#include "model/import/io/json_objects.h"
#include "model/import/jobs/job_table.h"
#include "model/import/jobs/pbs.h"
#include "model/import/jobs/slurm.h"
#include "model/import/prices/price_list.h"
#include "model/import/samples/opencost.h"
#include "model/import/samples/prometheus.h"
#include "model/import/samples/sample_table.h"

namespace rackoner::importing {
namespace {

class Importer {
public:
    Importer(const ImportOptions& options, SourceOverview& overview)
        : m_options(options), m_overview(overview), m_collector(options)
    {
    }

    void read(DataSource& source, NotationStyle& style)
    {
        const QByteArray head = source.text ? peek(source.text) : QByteArray();
        if (isPbsLog(head)) {
            readPbsLog(source, m_collector, m_jobs);
        } else if (isJson(head) && isPrometheus(head)) {
            readPrometheus(source, m_collector, m_samples);
        } else {
            if (isJson(head) || isDeviceMonitorLog(head))
                source.records = recordsIn(head, std::move(source.text));
            readRows(source, style);
        }
        m_collector.end();
        m_overview.isPriceList = false;
    }

    Usage finish()
    {
        for (const Remark& each : std::as_const(m_overview.notes.remarks))
            m_collector.remark(each);
        m_jobs.finish();
        m_bills.finish();
        m_samples.finish();
        Usage usage = m_collector.finish();
        if (usage.rowsRead == 0)
            throw Error(Text::tr("There are headings, but no rows under them."));
        findWhereLogBegins(usage);
        return usage;
    }

private:
    [[noreturn]] void refusePrices()
    {
        m_overview.isPriceList = m_collector.usage().formats.isEmpty();
        throw Unrecognized(Text::tr(
            "This is a list of prices, not a history of use. It goes into the catalog: rackoner catalog import."));
    }

    Records recordsIn(const QByteArray& head, Bytes text)
    {
        if (isPriceJson(head) || isTokenPriceJson(head))
            refusePrices();
        for (const auto& [recognizes, recordsOf] : {std::pair(&isGoogleJson, &googleJsonRecords),
                                                    {&isSlurmJson, &slurmJsonRecords},
                                                    {&isOpenCostJson, &openCostRecords},
                                                    {&isDeviceMonitorLog, &deviceMonitorRecords}}) {
            if (recognizes(head))
                return recordsOf(std::move(text));
        }
        throw Unrecognized(Text::tr(
            "This JSON is from none of Prometheus, sacct, OpenCost and Google Cloud’s billing export. Save its rows as CSV."));
    }

    void readRows(DataSource& source, NotationStyle& style)
    {
        DataTable table(source);
        Notation notation(m_options, style, table.layout().dialect.delimiter == ";");
        readTable(source, table, notation);
        for (const Remark& each : notation.finish())
            m_collector.remark(each);
        Usage& usage = m_collector.usage();
        usage.hasCalendar = usage.hasCalendar && notation.hasCalendar();
        addUses(usage.columns, table.uses());
    }

    void readTable(const DataSource& source, DataTable& table, Notation& notation)
    {
        const auto isChosen = [this](Role role) { return !m_options.columns.value(role).isEmpty(); };
        if (isChosen(Role::Gpus) || isChosen(Role::GpuHours) || isChosen(Role::GpuList))
            return readPlainTable(source, table, notation);
        if (isCostExplorer(table)) {
            DataSource items{source.name, nullptr, costExplorerRecords(table), source.hasCompany};
            DataTable rows(items);
            return readTable(items, rows, notation);
        }
        if (const std::optional<BillColumns> columns = BillColumns::of(table))
            return m_bills.read(source, table, *columns, notation);
        if (isSlurmTable(table))
            return readSlurm(source, table, notation, m_collector, m_jobs);
        if (isOpenCostTable(table))
            return readOpenCost(source, table, notation, m_collector);
        if (isPriceTable(table) && (table.find("date day") == absent || table.find("provider vendor") != absent))
            refusePrices();
        refuseSlurmWithoutGpus(table);
        readPlainTable(source, table, notation);
    }

    void readPlainTable(const DataSource& source, DataTable& table, Notation& notation)
    {
        // Until one has been read, the preview follows the table in hand.
        const bool previews = m_collector.usage().formats.isEmpty();
        if (previews)
            m_overview.preview = ColumnChoice(table, m_options, RowKind::Jobs, Setting::Columns).preview();
        const ColumnChoice choice = usageColumnsIn(table, m_options);
        if (previews)
            m_overview.preview = choice.preview();
        const ColumnRoles roles = choice.settle(table);
        if (areJobs(roles))
            readJobTable(source, table, roles, notation, m_collector, m_jobs);
        else
            readSampleTable(source, table, roles, notation, m_collector, m_samples);
    }

    const ImportOptions& m_options;
    SourceOverview& m_overview;
    Collector m_collector;
    JobLog m_jobs{m_collector};
    BillReader m_bills{m_collector};
    Samples m_samples{m_collector};
};

} // namespace

void readUntilSettled(const std::function<void(const std::function<NotationStyle&()>&)>& attempt)
{
    std::deque<NotationStyle> styles;
    size_t next = 0;
    // Files that come together are usually written alike, so that few need a second reading.
    const auto styleOfNext = [&]() -> NotationStyle& {
        if (next == styles.size())
            styles.push_back(styles.empty() ? NotationStyle()
                                            : NotationStyle{.slashedOrder = styles.back().slashedOrder});
        return styles[next++];
    };
    constexpr int mostCorrections = 5;
    QMap<size_t, int> corrections;
    for (;; next = 0) {
        try {
            return attempt(styleOfNext);
        } catch (const ReadAgain&) {
            if (++corrections[next] > mostCorrections)
                throw Error(Text::tr("Its dates or numbers are written in ways that contradict one another."));
        }
    }
}

Usage readUsage(const SourceFeed& feed, const ImportOptions& options, SourceOverview& overview)
{
    Usage usage;
    readUntilSettled([&](const auto& styleOfNext) {
        overview = {};
        Importer importer(options, overview);
        feed([&](DataSource& source) { importer.read(source, styleOfNext()); });
        usage = importer.finish();
    });
    return usage;
}

Usage readUsage(const QStringList& paths, const ImportOptions& options, const JobControl& control,
                SourceOverview& overview)
{
    return readUsage([&](const Reader& read) { forEachSource(paths, options, control, overview.notes, read); }, options,
                     overview);
}

} // namespace rackoner::importing
