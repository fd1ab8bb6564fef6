#include "model/import/usage/importer.h"

#include "model/base/text.h"
#include "model/import/io/json_objects.h"
#include "model/import/prices/price_list.h"
#include "model/import/usage/bills.h"
#include "model/import/usage/google_json.h"
#include "model/import/usage/job_table.h"
#include "model/import/usage/prometheus.h"
#include "model/import/usage/sample_table.h"
#include "model/import/usage/slurm.h"
#include "model/storage/scenario_file.h"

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
        if (const QByteArray head = peek(source.text); isJson(head)) {
            if (isPriceJson(head))
                refusePrices();
            if (isPrometheus(head)) {
                if (readPrometheus(source, m_collector, m_samples))
                    remark(foreignBytesRemark(source));
                return m_collector.end();
            }
            if (!isGoogleJson(head))
                throw Unrecognized(Text::tr("This JSON is neither a Prometheus range query nor a Google Cloud bill."));
            source.text = googleJsonAsCsv(std::move(source.text));
        }
        DataTable table(source);
        Notation notation(m_options, style, table.layout().dialect.delimiter == ";");
        readTable(source, table, notation);
        for (const Remark& each : notation.finish())
            remark(each);
        m_collector.end();
        m_collector.usage().hasCalendar = m_collector.usage().hasCalendar && notation.hasCalendar();
        if (table.firstForeignLine() > 0 && !std::exchange(m_metForeignBytes, true))
            remark(foreignBytesRemark(source));
    }

    Usage finish()
    {
        for (const Remark& each : std::as_const(m_overview.notes.remarks))
            remark(each);
        m_slurm.finish();
        m_bills.finish();
        m_samples.finish();
        Usage usage = m_collector.finish();
        if (usage.rowsRead == 0)
            throw Error(Text::tr("There are headings, but no rows under them."));
        return usage;
    }

private:
    void remark(const Remark& remark) { m_collector.remark(remark.text, remark.about); }

    [[noreturn]] void refusePrices()
    {
        m_overview.isPriceList = true;
        throw Error(Text::tr(
            "This is a list of prices, not a history of use. It goes into the catalog: rackoner catalog import."));
    }

    void readTable(const DataSource& source, DataTable& table, Notation& notation)
    {
        const bool isChosen = m_options.columns.contains(Role::Gpus) || m_options.columns.contains(Role::GpuHours);
        if (const std::optional<BillColumns> columns = isChosen ? std::nullopt : billColumnsOf(table))
            return m_bills.read(source, table, *columns, notation);
        if (!isChosen && SlurmReader::recognizes(table))
            return m_slurm.read(source, table, notation);
        if (!isChosen && isPriceTable(table) &&
            (table.find({"date", "day"}) == absent || table.find({"provider", "vendor"}) != absent))
            refusePrices();
        if (!isChosen)
            SlurmReader::refuseWithoutGpus(table);

        // Until one has been read, the preview follows the table in hand.
        const bool previews = m_collector.usage().formats.isEmpty();
        if (previews)
            m_overview.preview = previewOf(table);
        const ColumnRoles roles = rolesIn(table, m_options);
        if (previews && m_overview.preview)
            m_overview.preview->roles = roles;
        requireEnough(roles, table, m_options);
        if (roles.areJobs())
            readJobTable(source, table, roles, notation, m_collector);
        else
            readSampleTable(source, table, roles, notation, m_collector, m_samples);
    }

    static Preview previewOf(const DataTable& table)
    {
        constexpr int shownRows = 20;
        Preview preview{{}, table.layout().sample.mid(0, shownRows), {}};
        for (int column = 0; column < table.width(); ++column)
            preview.headings << table.heading(column);
        return preview;
    }

    const ImportOptions& m_options;
    SourceOverview& m_overview;
    Collector m_collector;
    SlurmReader m_slurm{m_collector};
    BillReader m_bills{m_collector};
    Samples m_samples{m_collector};
    bool m_metForeignBytes = false;
};

} // namespace

Remark foreignBytesRemark(const DataSource& source)
{
    return {
        aboutFile(
            source.name,
            Text::tr(
                "Some bytes are not UTF-8. No number depends on them, but names may look wrong until an encoding is chosen, such as windows-1252.")),
        Setting::Encoding};
}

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
