#include "model/import/jobs/slurm.h"

#include "model/base/text.h"
#include "model/import/io/json_objects.h"
#include "model/import/jobs/slurm_resources.h"
#include "model/import/vocabulary/commands.h"

namespace rackoner::importing {
namespace {

/// In sacct, nothing but the number of cells tells where a row ends.
using Row = std::vector<std::string>;

/// A site may track GPUs in only some of them.
constexpr const char* resourceKeys = "alloctres tresalloc tresallocated allocgres reqtres reqgres";

Error needsCommand(const QString& cause)
{
    return Error(Text::tr("%1 Run this instead: %2").arg(cause, sacctCommand()));
}

class SlurmRows {
public:
    SlurmRows(DataTable& table, Notation& notation, Collector& collector, JobLog& log)
        : m_log(log), m_collector(collector), m_table(table), m_notation(notation)
    {
        if (m_id == absent || (m_start == absent && m_end == absent) ||
            (m_elapsed == absent && (m_start == absent || m_end == absent)))
            throw needsCommand(Text::tr("The log lacks one of JobID, Start and Elapsed."));
    }

    void read()
    {
        // A line break in a job's name or command leaves a row in several short lines.
        const auto width = static_cast<size_t>(m_table.width());
        Row broken;
        qint64 brokenLine = 0;
        const auto takeBroken = [&] {
            if (!broken.empty())
                take({broken.begin(), broken.end()}, brokenLine);
            broken.clear();
        };
        while (m_table.next()) {
            const Cells& cells = m_table.cells();
            if (cells.size() >= width || m_table.isAligned(m_table.width())) {
                takeBroken();
                take(cells, m_table.line());
                continue;
            }
            if (broken.size() + cells.size() > width + 1 || (cells.size() > 1 && isWhole(cells)))
                takeBroken();
            brokenLine = broken.empty() ? m_table.line() : brokenLine;
            broken.insert(broken.end(), cells.begin() + (broken.empty() ? 0 : 1), cells.end());
        }
        takeBroken();
        remarkOnFindings();
    }

private:
    static std::string_view at(const Cells& cells, int column)
    {
        return static_cast<size_t>(column) < cells.size() ? cells[column] : std::string_view();
    }

    void remarkOnFindings()
    {
        if (m_realigned > 0)
            m_collector.remark({Text::tr(
                "In %Ln row(s), a job’s name or comment holds the delimiter. Their other columns were put back in place.",
                nullptr, m_realigned)});
        if (m_metRequests)
            m_collector.remark(
                {Text::tr("The log has the GPUs that were asked for, which may not be those that were given.")});
        if (m_metSlices)
            m_collector.remark(
                {Text::tr("MIG slices count as their share of the GPU: on an H100, 3g.40gb is 3 of 7 parts.")});
        if (m_sharingJobs > 0)
            m_collector.remark(
                {Text::tr(
                     "%Ln job(s) ran on gres/shard or gres/mps, and were left out. The log does not say how much of a GPU those are.",
                     nullptr, m_sharingJobs),
                 Setting::None, Text::tr("Jobs that shared a GPU are missing from it, so it is too low.")});
        if (!m_metGpus && m_startedJobs > 0)
            m_collector.remark({Text::tr(
                "No job in a log has GPUs. Slurm records them only if AccountingStorageTRES in slurm.conf lists gres/gpu.")});
    }

    /// 0 is how JSON says that there is none.
    static bool isNoTime(std::string_view cell) { return isBlank(cell) || cell == "0" || cell == "4294967294"; }

    /// From the first list that has GPUs. Nothing if a count cannot be read.
    std::optional<Allocation> heldBy(const Cells& cells, qint64 line)
    {
        std::optional<Allocation> held;
        std::optional<double> nodes = m_notation.number(at(cells, m_nodes));
        for (const int column : m_lists) {
            if (at(cells, column).ends_with('+'))
                throw cutShort(line);
            held = allocationIn(at(cells, column));
            if (!held || held->hasShares)
                return held;
            nodes = nodes ? nodes : held->nodes;
            if (held->gpus == 0)
                continue;
            m_metRequests = m_metRequests || m_table.keys()[column].startsWith(u"req");
            if (m_table.keys()[column] != u"reqgres" || held->isForJob)
                return held;
            if (!nodes)
                throw needsCommand(Text::tr("ReqGRES is for each node, and the log has no column NNodes."));
            held->gpus *= *nodes;
            return held;
        }
        return held;
    }

    static Error cutShort(qint64 line)
    {
        return needsCommand(
            Text::tr("In line %1, sacct has cut a column short with “+”, so GPUs would be missed.").arg(line));
    }

    /// Elapsed leaves out the time in which a job was suspended and kept its GPUs. Negative if it cannot be read.
    double secondsOf(const Cells& cells, double anchor)
    {
        const bool hasEnd = m_start != absent && !isNoTime(at(cells, m_end));
        const double held = hasEnd ? m_notation.time(at(cells, m_end)).value_or(anchor - 1) - anchor : -1;
        const std::optional<double> elapsed = m_notation.duration(at(cells, m_elapsed), TimeUnit::Seconds);
        if (!elapsed)
            return isBlank(at(cells, m_elapsed)) ? held : -1;
        if (m_suspended != absent)
            return *elapsed + m_notation.duration(at(cells, m_suspended), TimeUnit::Seconds).value_or(0);
        const bool hasClock = at(cells, m_end).find(':') != std::string_view::npos;
        const bool wasSuspended =
            hasClock && held > *elapsed + 60 && !differsByClockChange(anchor, anchor + held, *elapsed);
        return wasSuspended ? held : *elapsed;
    }

    /// Whether the columns that are read are there, and hold what they should.
    bool isWhole(const Cells& cells)
    {
        const auto isTime = [&](int column) {
            return isBlank(at(cells, column)) || m_notation.time(at(cells, column));
        };
        const std::string_view id = at(cells, m_id);
        const std::string_view resources = at(cells, m_resources);
        return countOf(cells) > std::max({m_id, m_start, m_end, m_elapsed, m_resources}) && !id.empty() &&
               id.front() >= '0' && id.front() <= '9' &&
               (resources.empty() || resources.find_first_of("=:") != std::string_view::npos) && isTime(m_start) &&
               isTime(m_end) && (m_elapsed == absent || m_notation.duration(at(cells, m_elapsed), TimeUnit::Seconds));
    }

    /// Gives the extra cells to each free text in turn. Nothing unless all ways that make sense agree.
    std::optional<Cells> realigned(const Cells& cells)
    {
        const int extra = countOf(cells) - m_table.width();
        std::optional<Cells> found;
        for (const int text : m_freeTexts) {
            Cells tried = cells;
            tried.erase(tried.begin() + text + 1, tried.begin() + text + 1 + extra);
            if (!isWhole(tried))
                continue;
            const auto agrees = [&](int column) { return at(*found, column) == at(tried, column); };
            if (found &&
                !std::ranges::all_of(std::array{m_id, m_start, m_elapsed, m_resources, m_partition, m_account}, agrees))
                return std::nullopt;
            found = tried;
        }
        return found;
    }

    void take(const Cells& cells, qint64 line)
    {
        ++m_collector.usage().rowsRead;
        if (countOf(cells) == m_table.width() || m_table.isAligned(m_table.width()))
            return takeAligned(cells, line);
        const bool isLong = countOf(cells) > m_table.width();
        // A spreadsheet may leave off the empty cells at the end.
        const std::optional<Cells> mended = isLong                                               ? realigned(cells)
                                            : countOf(cells) > m_resources + 1 && isWhole(cells) ? std::optional(cells)
                                                                                                 : std::nullopt;
        if (!mended)
            return m_collector.reject(Skip::Misaligned, line);
        m_realigned += isLong ? 1 : 0;
        takeAligned(*mended, line);
    }

    void takeAligned(const Cells& cells, qint64 line)
    {
        const auto reject = [&](int column) {
            m_collector.reject(Skip::Unreadable, line, m_table.heading(column), at(cells, column));
        };
        const std::string_view id = at(cells, m_id);
        if (id.find('.') != std::string_view::npos)
            return m_collector.skip(Skip::Step);
        if (id.ends_with('+'))
            throw cutShort(line);
        for (size_t i = 0; m_notation.isOrderOpen() && i < m_dates.size(); ++i)
            m_notation.learnFrom(at(cells, m_dates[i]));
        const int anchor = m_start == absent ? m_end : m_start;
        if (isNoTime(at(cells, anchor)))
            return m_collector.skip(m_start == absent ? Skip::NoEnd : Skip::NotStarted);
        const std::optional<Allocation> held = heldBy(cells, line);
        if (!held)
            return reject(m_resources);
        const std::optional<double> time = m_notation.time(at(cells, anchor));
        ++m_startedJobs;
        m_sharingJobs += held->hasShares && held->gpus == 0 ? 1 : 0;
        m_metGpus = m_metGpus || held->hasShares || held->gpus > 0;
        if (held->gpus == 0)
            return m_collector.skip(Skip::NoGpus);
        if (!time)
            return reject(anchor);
        if (isBlank(at(cells, m_elapsed)) && (m_start == absent || isNoTime(at(cells, m_end))))
            return m_collector.skip(Skip::NoEnd);
        const double seconds = secondsOf(cells, *time);
        const int group = m_collector.groupOf({at(cells, m_partition), at(cells, m_account), held->type});
        if (!m_log.add({hashOf(id) * 31 + hashOf(at(cells, m_cluster)), m_start == absent ? *time - seconds : *time,
                        seconds, held->gpus, group}))
            return reject(m_elapsed == absent ? m_end : m_elapsed);
        m_metSlices = m_metSlices || held->hasSlices;
    }

    JobLog& m_log;
    Collector& m_collector;
    DataTable& m_table;
    Notation& m_notation;
    const int m_id = m_table.take(Role::JobId, "jobidraw jobid");
    const int m_start = m_table.take(Role::Start, "start timestart");
    const int m_end = m_table.take(Role::End, "end timeend");
    const int m_elapsed = m_table.take(Role::Duration, "elapsedraw elapsed timeelapsed");
    const int m_suspended = m_table.take(Role::Suspended, "suspended timesuspended");
    const std::vector<int> m_lists = m_table.takeAll(Role::Gpus, resourceKeys);
    const int m_resources = m_lists.front();
    const int m_nodes =
        m_table.find("reqgres") == absent ? absent : m_table.take(Role::Nodes, "nnodes allocnodes reqnodes");
    const int m_partition = m_table.take(Role::Partition, "partition");
    const int m_account = m_table.take(Role::Account, "account");
    const int m_cluster = m_table.take(Role::JobId, "cluster");
    const std::vector<int> m_dates = m_table.findAll("start end submit eligible");
    const std::vector<int> m_freeTexts = m_table.findAll(
        "jobname comment submitline workdir constraints admincomment systemcomment extra stdout stderr");
    int m_realigned = 0;
    int m_startedJobs = 0;
    int m_sharingJobs = 0;
    bool m_metGpus = false;
    bool m_metSlices = false;
    bool m_metRequests = false;
};

} // namespace

bool isSlurmTable(const DataTable& table)
{
    return table.find(resourceKeys) != absent;
}

void refuseSlurmWithoutGpus(const DataTable& table)
{
    const auto holdsGpus = [](const QStringList& row) { return !row.filter("gres/gpu").isEmpty(); };
    if (table.layout().headings.isEmpty() && std::ranges::any_of(table.layout().sample, holdsGpus))
        throw needsCommand(Text::tr("This is a Slurm log without its line of headings."));
    if (table.find("jobid jobidraw") != absent &&
        table.findAll("alloccpus exitcode ncpus nnodes nodelist elapsed elapsedraw state partition").size() > 1 &&
        table.keys().filter("gpu").isEmpty())
        throw needsCommand(Text::tr("This Slurm log has no column AllocTRES, which holds the GPUs."));
}

void readSlurm(const DataSource& source, DataTable& table, Notation& notation, Collector& collector, JobLog& log)
{
    SlurmRows rows(table, notation, collector, log);
    collector.begin(source, DataFormat::Slurm, Family::Jobs, nullptr);
    rows.read();
}

bool isSlurmJson(const QByteArray& head)
{
    return head.contains("\"jobs\"") && head.contains("\"tres\"");
}

Records slurmJsonRecords(Bytes text)
{
    // A job's steps and its association repeat most of its keys.
    const QByteArray key = peek(text).contains("\"allocation_nodes\"") ? "allocation_nodes" : "job_id";
    return jsonRecords(std::move(text), key,
                       {"job_id", "cluster", "partition", "account", "time.start", "time.end", "time.elapsed",
                        "time.suspended", "tres.allocated"});
}

} // namespace rackoner::importing
