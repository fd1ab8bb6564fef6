#include "model/import/usage/prometheus.h"

#include "model/base/text.h"
#include "model/import/io/json_objects.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace rackoner::importing {
namespace {

QString labelIn(const QJsonObject& labels, std::initializer_list<const char*> names)
{
    for (const char* name : names) {
        if (QString value = labels.value(QLatin1String(name)).toString(); !value.isEmpty())
            return value;
    }
    return {};
}

/// Empty unless the series is of one GPU. Pods that share one each report all of it.
QString deviceOf(const QJsonObject& labels)
{
    const QString index = labelIn(labels, {"gpu", "device", "minor_number"});
    const QString uuid = labelIn(labels, {"UUID", "uuid", "gpu_uuid"});
    return !uuid.isEmpty() || index.isEmpty()
               ? uuid
               : labelIn(labels, {"Hostname", "hostname", "node", "instance"}) + u'/' + index;
}

/// Nothing for a metric that says nothing of use.
std::optional<SampleKind> readingOf(const QJsonObject& labels, const ImportOptions& options)
{
    static const QRegularExpression busy("gpu_util|utilization_gpu|gr_engine_active|sm_active|duty_cycle");
    static const QRegularExpression count("alloc|request|in_use|gpus_used");
    const QString name = labelIn(labels, {"__name__"}).toLower();
    if (name.contains(busy))
        return SampleKind::Busy;
    if (name.startsWith(u"dcgm_") || name.startsWith(u"nvidia_") || name.contains(u"allocatable") ||
        !labels.value("resource").toString("gpu").contains(u"gpu"))
        return std::nullopt;
    if (options.reading)
        return options.reading;
    if (name.contains(count))
        return SampleKind::Gpus;
    if (name.isEmpty() && !deviceOf(labels).isEmpty())
        return SampleKind::Busy;
    throw Question(
        Setting::Reading,
        Text::tr(
            "The query’s series name no GPU and no known metric. Say whether they are numbers of GPUs, or how busy one GPU was."));
}

} // namespace

bool isPrometheus(const QByteArray& head)
{
    return head.contains("\"metric\"") || head.contains("\"resultType\"") || head.contains("\"errorType\"");
}

bool readPrometheus(DataSource& source, Collector& collector, Samples& samples)
{
    if (!peek(source.text).contains("\"metric\""))
        throw Error(Text::tr("The query failed, or found no series. Query a range of DCGM_FI_DEV_GPU_UTIL."));
    JsonObjects objects(std::move(source.text), "metric");
    std::optional<SampleKind> first;
    while (const std::optional<QJsonObject> object = objects.next()) {
        if (object->contains(u"value"))
            throw Error(Text::tr(
                "This query is of one instant, which is no history. Use /api/v1/query_range, with a start, an end and a step."));
        const QJsonObject labels = object->value("metric").toObject();
        const QJsonArray values = object->value("values").toArray();
        const std::optional<SampleKind> reading =
            values.isEmpty() ? std::nullopt : readingOf(labels, collector.options());
        if (reading && !first)
            collector.begin(source, DataFormat::Prometheus,
                            (first = reading) == SampleKind::Busy ? Family::Activity : Family::Counts, nullptr);
        collector.usage().rowsRead += values.size();
        if (!reading || reading != first) {
            collector.skip(Skip::OtherMetric, values.size());
            continue;
        }
        const QString device = reading == SampleKind::Busy ? deviceOf(labels) : QString();
        const int group =
            collector.groupOf(labelIn(labels, {"partition", "cluster"}).toStdString(),
                              labelIn(labels, {"exported_namespace", "account", "namespace"}).toStdString(),
                              labelIn(labels, {"modelName"}).toStdString());
        const int series =
            samples.seriesNamed(device.isEmpty() ? QJsonDocument(labels).toJson().toStdString() : device.toStdString(),
                                group, *reading, true);
        for (const QJsonValue pair : values) {
            bool isNumber = pair[1].isDouble();
            const double value = isNumber ? pair[1].toDouble() : pair[1].toString().toDouble(&isNumber);
            const double time = pair[0].toDouble(-1);
            constexpr double latest = 1e10;
            if (isNumber && !std::isfinite(value))
                collector.skip(Skip::NoValue);
            else if (!isNumber || time < 0 || time > latest || !samples.add(series, time, value))
                collector.reject(Skip::Unreadable, 1, QStringLiteral("values"),
                                 viewOf(QJsonDocument(pair.toArray()).toJson(QJsonDocument::Compact)));
        }
    }
    if (!first)
        throw Unrecognized(
            Text::tr("None of its series says how busy a GPU was. Query a range of DCGM_FI_DEV_GPU_UTIL."));
    return objects.metForeignBytes();
}

} // namespace rackoner::importing
