#include "model/import/usage/slurm.h"

#include "model/base/text.h"

#include <QRegularExpression>

#include <charconv>

namespace rackoner::importing {
namespace {

struct Allocation {
    double gpus = 0;
    std::string type;
    bool hasSlices = false;
};

std::optional<double> countIn(std::string_view text)
{
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    const std::string_view rest(end, text.data() + text.size());
    if (error != std::errc() || count < 0 || !(rest.empty() || rest == "K" || rest.front() == '('))
        return std::nullopt;
    return rest == "K" ? 1024.0 * count : count;
}

/// The share of a GPU that a type such as a100_3g.20gb stands for.
double sliceShare(std::string_view type)
{
    constexpr double slicesInGpu = 7;
    const size_t at = type.find("g.");
    const bool isSlice = at != std::string_view::npos && at > 0 && type[at - 1] >= '1' && type[at - 1] <= '7' &&
                         type.find("gb", at) != std::string_view::npos;
    return isSlice ? (type[at - 1] - '0') / slicesInGpu : 1;
}

/// From "cpu=8,gres/gpu:a100=2,gres/gpu=2", or the older "gpu:a100:2". Nothing if a count cannot be read.
std::optional<Allocation> allocationIn(std::string_view resources)
{
    Allocation found;
    std::optional<double> untyped;
    double typed = 0;
    double lessForSlices = 0;
    while (!resources.empty()) {
        std::string_view entry = resources.substr(0, resources.find(','));
        resources.remove_prefix(std::min(resources.size(), entry.size() + 1));
        entry.remove_prefix(std::min(entry.size(), entry.find_first_not_of(' ')));
        entry.remove_prefix(entry.starts_with("gres/") || entry.starts_with("gres:") ? 5 : 0);
        if (!entry.starts_with("gpu=") && !entry.starts_with("gpu:"))
            continue;
        const size_t split = entry.substr(0, entry.find('(')).find_last_of("=:");
        const std::optional<double> count = countIn(entry.substr(split + 1));
        if (!count)
            return std::nullopt;
        if (split == 3) {
            untyped = count;
            continue;
        }
        const std::string_view type = entry.substr(4, split - 4);
        found.type.append(found.type.empty() ? "" : "+").append(type);
        typed += *count;
        lessForSlices += *count * (1 - sliceShare(type));
    }
    found.gpus =
        std::max(untyped.value_or(typed) - lessForSlices, untyped > 0 && lessForSlices > 0 ? typed - lessForSlices : 0);
    found.hasSlices = lessForSlices > 0;
    return found;
}

/// In sacct, nothing but the number of cells tells where a row ends.
using Row = std::vector<std::string>;

int resourcesColumn(const DataTable& table)
{
    return table.find({"alloctres", "allocgres", "tresalloc", "reqtres", "reqgres"});
}

Error needsCommand(const QString& cause)
{
    return Error(Text::tr("%1 Run this instead: %2").arg(cause, sacctCommand()));
}

} // namespace

/// The rows of one source.
class SlurmReader::Rows {
public:
    Rows(SlurmReader& reader, DataTable& table, Notation& notation)
        : m_jobs(reader.m_jobs), m_collector(reader.m_collector), m_table(table), m_notation(notation)
    {
        if (m_id == absent || (m_start == absent && m_end == absent) ||
            (m_elapsed == absent && (m_start == absent || m_end == absent)))
            throw needsCommand(Text::tr("The log lacks one of JobID, Start and Elapsed."));
        if (table.keys()[m_resources].startsWith(u"req"))
            m_collector.remark(
                Text::tr("The log has the GPUs that were asked for, which may not be those that were given."));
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
        if (m_realigned > 0)
            m_collector.remark(Text::tr(
                "In %Ln row(s), a job’s name or comment holds the delimiter. Their other columns were put back in place.",
                nullptr, m_realigned));
    }

private:
    static std::string_view at(const Cells& cells, int column)
    {
        return static_cast<size_t>(column) < cells.size() ? cells[column] : std::string_view();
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
               isTime(m_end) &&
               (m_elapsed == absent || m_notation.duration(at(cells, m_elapsed), DurationUnit::Seconds));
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
        const std::string_view resources = at(cells, m_resources);
        if (id.find('.') != std::string_view::npos)
            return m_collector.skip(Skip::Step);
        if (resources.ends_with('+') || id.ends_with('+'))
            throw needsCommand(
                Text::tr("In line %1, sacct has cut a column short with “+”, so GPUs would be missed.").arg(line));
        for (size_t i = 0; m_notation.isOrderOpen() && i < m_dates.size(); ++i)
            m_notation.learnFrom(at(cells, m_dates[i]));
        const int anchor = m_start == absent ? m_end : m_start;
        if (isBlank(at(cells, anchor)))
            return m_collector.skip(m_start == absent ? Skip::NoEnd : Skip::NotStarted);
        const std::optional<Allocation> held = allocationIn(resources);
        if (!held)
            return reject(m_resources);
        const std::optional<double> time = m_notation.time(at(cells, anchor));
        if (held->gpus == 0)
            return m_collector.skip(Skip::NoGpus);
        if (!time)
            return reject(anchor);

        const int length = m_elapsed == absent ? m_end : m_elapsed;
        if (isBlank(at(cells, length)))
            return m_collector.skip(Skip::NoEnd);
        const std::optional<double> value = m_elapsed == absent
                                                ? m_notation.time(at(cells, m_end))
                                                : m_notation.duration(at(cells, m_elapsed), DurationUnit::Seconds);
        const double seconds = value ? *value - (m_elapsed == absent ? *time : 0) : -1;
        const double start = m_start == absent ? *time - seconds : *time;
        const auto interval = jobInterval(
            start, seconds, held->gpus, m_collector.groupOf(at(cells, m_partition), at(cells, m_account), held->type));
        if (!interval)
            return reject(length);
        if (held->hasSlices && !std::exchange(m_metSlices, true))
            m_collector.remark(Text::tr(
                "MIG slices count as their share of a GPU’s seven parts: 1g.10gb as 1/7, and 3g.40gb as 3/7."));
        m_jobs.push_back({hashOf(id) * 31 + hashOf(at(cells, m_cluster)), *interval});
        checkRecordCount(m_jobs.size());
    }

    std::deque<Job>& m_jobs;
    Collector& m_collector;
    DataTable& m_table;
    Notation& m_notation;
    const int m_id = m_table.find({"jobidraw", "jobid"});
    const int m_start = m_table.find({"start"});
    const int m_end = m_table.find({"end"});
    const int m_elapsed = m_table.find({"elapsedraw", "elapsed"});
    const int m_resources = resourcesColumn(m_table);
    const int m_partition = m_table.find({"partition"});
    const int m_account = m_table.find({"account"});
    const int m_cluster = m_table.find({"cluster"});
    const std::vector<int> m_dates = m_table.findAll({"start", "end", "submit", "eligible"});
    const std::vector<int> m_freeTexts =
        m_table.findAll({"jobname", "comment", "submitline", "workdir", "constraints", "admincomment", "systemcomment",
                         "extra", "stdout", "stderr"});
    int m_realigned = 0;
    bool m_metSlices = false;
};

QString sacctCommand()
{
    return QStringLiteral(
        "SLURM_TIME_FORMAT=standard sacct -a -D -X -P -S now-90days -E now -o JobID,Partition,Account,Start,End,ElapsedRaw,AllocTRES > jobs.txt");
}

bool SlurmReader::recognizes(const DataTable& table)
{
    return resourcesColumn(table) != absent;
}

void SlurmReader::refuseWithoutGpus(const DataTable& table)
{
    const auto holdsGpus = [](const QStringList& row) { return !row.filter("gres/gpu").isEmpty(); };
    if (table.layout().headings.isEmpty() && std::ranges::any_of(table.layout().sample, holdsGpus))
        throw needsCommand(Text::tr("This is a Slurm log without its line of headings."));
    if (table.find({"jobid", "jobidraw"}) != absent &&
        table.findAll({"alloccpus", "exitcode", "ncpus", "nnodes", "nodelist", "elapsed", "elapsedraw", "state",
                       "partition"})
                .size() > 1 &&
        table.keys().filter("gpu").isEmpty())
        throw needsCommand(Text::tr("This Slurm log has no column AllocTRES, which holds the GPUs."));
}

void SlurmReader::read(const DataSource& source, DataTable& table, Notation& notation)
{
    Rows rows(*this, table, notation);
    m_collector.begin(source, DataFormat::Slurm, Family::Jobs, nullptr);
    rows.read();
}

void SlurmReader::finish()
{
    std::ranges::sort(m_jobs, {}, [](const Job& job) {
        return std::tuple(job.identity, job.interval.from, -job.interval.to, job.interval.amount);
    });
    int repeats = 0;
    for (std::optional<Job> last; !m_jobs.empty(); m_jobs.pop_front()) {
        const Job& job = m_jobs.front();
        if (last && last->identity == job.identity && last->interval.from == job.interval.from &&
            !m_collector.options().addOverlaps)
            ++repeats;
        else
            m_collector.add(job.interval);
        last = job;
    }
    m_collector.skip(Skip::Repeated, repeats);
    if (repeats > 0)
        m_collector.remark(
            Text::tr("%Ln row(s) with the id and the start of another were not counted again.", nullptr, repeats),
            Setting::Overlaps);
}

} // namespace rackoner::importing
