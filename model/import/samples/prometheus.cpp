#include "model/import/samples/prometheus.h"

#include "model/base/text.h"
#include "model/import/io/json_objects.h"
#include "model/import/vocabulary/gpu_names.h"
#include "model/import/vocabulary/metrics.h"

#include <QJsonArray>
#include <QJsonDocument>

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

/// Empty unless the series is of one GPU, or of one of its slices. Pods that share one each report all of it.
QString deviceOf(const QJsonObject& labels)
{
    const QString index = labelIn(labels, {"gpu", "device", "minor_number"});
    const QString uuid = labelIn(labels, {"UUID", "uuid", "gpu_uuid"});
    if (uuid.isEmpty() && index.isEmpty())
        return {};
    return (uuid.isEmpty() ? labelIn(labels, {"Hostname", "hostname", "node", "instance"}) + u'/' + index : uuid) +
           u'/' + labelIn(labels, {"GPU_I_ID"});
}

/// Nothing for a metric that says nothing of use.
std::optional<Metric> metricOf(const QJsonObject& labels, const ImportOptions& options)
{
    const QString name = labelIn(labels, {"__name__"});
    const std::optional<Metric> known = metricNamed(name);
    if (gpusInResource(labels.value("resource").toString("gpu")) == 0 || (!known && isOtherMetric(name)))
        return std::nullopt;
    if (known && (known->kind == SampleKind::Busy || !options.reading))
        return known;
    if (options.reading)
        return Metric{*options.reading};
    if (name.isEmpty() && !deviceOf(labels).isEmpty())
        return Metric{SampleKind::Busy};
    if (name.isEmpty() && labels.contains(u"resource"))
        return Metric{SampleKind::Gpus};
    throw Question(
        Setting::Reading,
        Text::tr(
            "The query’s series name no GPU and no known metric. Say whether they are numbers of GPUs, or how busy one GPU was."));
}

SampleSeries seriesFor(const QJsonObject& labels, const Metric& metric, Collector& collector)
{
    const QString model = labelIn(labels, {"modelName"});
    const bool isPod = metric.kind != SampleKind::Busy && labels.contains(u"pod") && labels.contains(u"resource");
    // A pod that waits has asked for GPUs, and is on no node yet.
    const bool isPending = isPod && labelIn(labels, {"node", "exported_node"}).isEmpty();
    QJsonObject identity = labels;
    // Each replica of the exporter reports every pod.
    for (const char* scraper : {"instance", "job", "endpoint", "service", "prometheus_replica"}) {
        if (isPod)
            identity.remove(QLatin1String(scraper));
    }
    const QString device = metric.kind == SampleKind::Busy ? deviceOf(labels) : QString();
    SampleSeries series{(device.isEmpty() ? QJsonDocument(identity).toJson() : device.toUtf8()).toStdString()};
    series.name.append(1, static_cast<char>(metric.rank));
    series.group = collector.groupOf({labelIn(labels, {"partition", "cluster"}).toStdString(),
                                      labelIn(labels, {"exported_namespace", "account", "namespace"}).toStdString(),
                                      model.toStdString()});
    series.reading = metric.kind;
    series.isOneDevice = true;
    series.comesAndGoes = isPod;
    series.gpus = sliceShare(model + u' ' + labelIn(labels, {"GPU_I_PROFILE"}));
    series.fullScale = metric.fullScale;
    series.rank = 2 * metric.rank + (isPending ? 1 : 0);
    series.ifOutranked = isPending ? Skip::NotStarted : Skip::OtherMetric;
    if (isPod && labels.contains(u"__name__"))
        collector.remark(
            {Text::tr(
                 "Kubernetes keeps a finished pod’s requests until the pod is deleted. If yours stay, query only those whose kube_pod_status_phase is Running."),
             Setting::None, Text::tr("It may include pods that had finished, and so be too high.")});
    return series;
}

} // namespace

bool isPrometheus(const QByteArray& head)
{
    return head.contains("\"metric\"") || head.contains("\"resultType\"") || head.contains("\"errorType\"");
}

void readPrometheus(DataSource& source, Collector& collector, Samples& samples)
{
    if (!peek(source.text).contains("\"metric\""))
        throw Error(Text::tr("The query failed, or found no series. Query a range of DCGM_FI_DEV_GPU_UTIL."));
    JsonObjects objects(std::move(source.text), "metric");
    std::optional<bool> isBusy;
    while (const std::optional<QJsonObject> object = objects.next()) {
        if (object->contains(u"value"))
            throw Error(Text::tr(
                "This query is of one instant, which is no history. Use /api/v1/query_range, with a start, an end and a step."));
        const QJsonObject labels = object->value("metric").toObject();
        const QJsonArray values = object->value("values").toArray();
        const std::optional<Metric> metric = values.isEmpty() ? std::nullopt : metricOf(labels, collector.options());
        if (metric && !isBusy) {
            isBusy = metric->kind == SampleKind::Busy;
            collector.begin(source, DataFormat::Prometheus, *isBusy ? Family::Activity : Family::Counts, nullptr);
        }
        const bool counts = metric && isBusy == (metric->kind == SampleKind::Busy);
        const QString name =
            QStringList{labelIn(labels, {"__name__"}), labelIn(labels, {"resource"})}.join(u' ').trimmed();
        addUses(collector.usage().columns,
                {{name.isEmpty() ? QStringLiteral("values") : oneLine(name),
                  counts ? std::optional(isBusy == true ? Role::Busy : Role::Gpus) : std::nullopt}});
        collector.usage().rowsRead += values.size();
        if (!counts) {
            collector.skip(Skip::OtherMetric, values.size());
            continue;
        }
        const int series = samples.seriesLike(seriesFor(labels, *metric, collector));
        const double scale = gpusInResource(labels.value("resource").toString("gpu"));
        for (const QJsonValue pair : values) {
            bool isNumber = pair[1].isDouble();
            const double value = isNumber ? pair[1].toDouble() : pair[1].toString().toDouble(&isNumber);
            const double time = pair[0].toDouble(-1);
            constexpr double latest = 1e10;
            if (isNumber && !std::isfinite(value))
                collector.skip(Skip::NoValue);
            else if (!isNumber || time < 0 || time > latest || !samples.add(series, {time, value * scale}))
                collector.reject(Skip::Unreadable, 1, QStringLiteral("values"),
                                 viewOf(QJsonDocument(pair.toArray()).toJson(QJsonDocument::Compact)));
        }
    }
    if (!isBusy)
        throw Unrecognized(
            Text::tr("None of its series says how busy a GPU was. Query a range of DCGM_FI_DEV_GPU_UTIL."));
}

} // namespace rackoner::importing
