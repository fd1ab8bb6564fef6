#include "model/import/jobs/pbs.h"

#include "model/base/text.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

using Attributes = QHash<QString, QString>;

Attributes attributesIn(const QString& message)
{
    static const QRegularExpression pair(R"((?:^|\s)([\w.]+)=("[^"]*"|'[^']*'|\S*))");
    Attributes found;
    for (const auto& match : pair.globalMatch(message))
        found[match.captured(1)] = match.captured(2);
    return found;
}

/// From chunks such as "2:ncpus=8:ngpus=4+1:ngpus=1", each of which is asked for so many times.
double gpusInChunks(const QString& chunks)
{
    static const QRegularExpression gpus(R"((?:^|[:(])n?gpus=(\d+))");
    double sum = 0;
    for (const QString& chunk : chunks.split(u'+')) {
        bool isCount = false;
        const double times = chunk.section(u':', 0, 0).toUInt(&isCount);
        sum += (isCount ? times : 1) * gpus.match(chunk).capturedView(1).toDouble();
    }
    return sum;
}

class PbsRecords {
public:
    PbsRecords(Collector& collector, JobLog& log) : m_collector(collector), m_log(log) {}

    void take(const Cells& cells, qint64 line)
    {
        ++m_collector.usage().rowsRead;
        if (cells.size() < 4)
            return m_collector.reject(Skip::Misaligned, line);
        // S starts a job, E ends it, and R ends a run that is to be repeated. An id with [] stands for a whole array.
        const bool isStart = cells[1] == "S";
        if ((!isStart && cells[1] != "E" && cells[1] != "R") || cells[2].find("[]") != std::string_view::npos)
            return m_collector.skip(Skip::Step);
        QStringList message;
        for (const std::string_view cell : std::span(cells).subspan(3))
            message << textOf(cell);
        m_job = attributesIn(message.join(u';'));
        const double start = used(Role::Start, "start").toDouble();
        const double end = used(Role::End, "end").toDouble();
        if (start <= 0 || (!isStart && end <= 0))
            return m_collector.skip(start <= 0 ? Skip::NotStarted : Skip::Step);
        constexpr double latest = 4e9;
        const double gpus = gpusOfJob();
        if (!(std::max(start, end) < latest) || !std::isfinite(gpus))
            return m_collector.reject(Skip::Unreadable, line, QStringLiteral("start"), cells[3]);
        m_log.reach(std::max(start, end));
        if (gpus == 0)
            return m_collector.skip(Skip::NoGpus);
        const int group = m_collector.groupOf(
            {used(Role::Partition, "queue").toStdString(),
             firstUsed(Role::Account, {"account", "Account_Name", "group"}).toStdString(),
             firstUsed(Role::GpuType, {"Resource_List.gpu_type", "Resource_List.gpu_model"}).toStdString()});
        if (!m_log.add({hashOf(cells[2]), start, isStart ? limitOfJob() : end - start, gpus, group, isStart}))
            m_collector.reject(Skip::Unreadable, line, QStringLiteral("end"), m_job.value("end").toStdString());
    }

    QList<ColumnUse> uses() const
    {
        QList<ColumnUse> all;
        for (const auto& [name, role] : m_uses.asKeyValueRange())
            all.append({oneLine(name), role});
        return all;
    }

private:
    QString used(Role role, const char* name)
    {
        constexpr int mostNames = 200;
        for (auto key = m_job.keyBegin(); role == Role::Start && key != m_job.keyEnd() && m_uses.size() < mostNames;
             ++key)
            m_uses[*key];
        if (m_job.contains(name))
            m_uses[name] = role;
        return m_job.value(name).remove(u'"');
    }

    QString firstUsed(Role role, std::initializer_list<const char*> names)
    {
        const auto found = std::ranges::find_if(names, [this](const char* name) { return m_job.contains(name); });
        return found == names.end() ? QString() : used(role, *found);
    }

    double gpusOfJob()
    {
        // ngpus is the job's total. Torque counts for each node.
        if (m_job.contains("Resource_List.ngpus"))
            return used(Role::Gpus, "Resource_List.ngpus").toDouble();
        for (const char* name : {"exec_vnode", "Resource_List.select", "Resource_List.nodes"}) {
            if (gpusInChunks(m_job.value(name)) > 0)
                return gpusInChunks(used(Role::Gpus, name));
        }
        return countOf(used(Role::GpuList, "exec_gpus").split(u'+', Qt::SkipEmptyParts));
    }

    double limitOfJob()
    {
        NotationStyle style;
        const std::string limit = m_job.value("Resource_List.walltime").toStdString();
        const double year = secondsIn(TimeUnit::Years);
        return std::min(
            year, Notation(m_collector.options(), style, false).duration(limit, TimeUnit::Seconds).value_or(year));
    }

    Collector& m_collector;
    JobLog& m_log;
    Attributes m_job;
    QMap<QString, std::optional<Role>> m_uses;
};

} // namespace

bool isPbsLog(const QByteArray& head)
{
    static const QRegularExpression record(R"(^\d\d/\d\d/\d{4} \d\d:\d\d:\d\d;[A-Za-z];[^;\s]+;)",
                                           QRegularExpression::MultilineOption);
    return QString::fromUtf8(head.left(4000)).contains(record);
}

void readPbsLog(DataSource& source, Collector& collector, JobLog& log)
{
    collector.begin(source, DataFormat::Pbs, Family::Jobs, nullptr);
    PbsRecords records(collector, log);
    for (RowReader reader(std::move(source.text), {";", false}); reader.next();) {
        // A line that begins with a semicolon is a comment.
        if (!reader.cells().front().empty())
            records.take(reader.cells(), reader.line());
    }
    addUses(collector.usage().columns, records.uses());
}

} // namespace rackoner::importing
