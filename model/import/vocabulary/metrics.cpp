#include "model/import/vocabulary/metrics.h"

#include "model/import/vocabulary/gpu_names.h"
#include "model/import/vocabulary/patterns.h"

namespace rackoner::importing {

std::optional<Metric> metricNamed(const QString& name)
{
    static const Vocabulary<std::optional<Metric>> metrics{
        {"allocatable|capacity|mem|total$", std::nullopt},
        {"resource_requests|container_gpu_allocation", Metric{SampleKind::Gpus, {}, 0}},
        {"resource_limits", Metric{SampleKind::Gpus, {}, 1}},
        {"dcgm_(?:fi_dev_)?gpu_util", Metric{SampleKind::Busy, 100, 3}},
        {"gr_engine_active", Metric{SampleKind::Busy, 1, 3}},
        {"sm_active", Metric{SampleKind::Busy, 1, 4}},
        {"utilization_gpu_ratio", Metric{SampleKind::Busy, 1, 5}},
        {"duty_cycle|gpu_gfx_activity|gpu_use_percent", Metric{SampleKind::Busy, 100, 5}},
        {"gpu_util|utilization_gpu", Metric{SampleKind::Busy, {}, 5}},
        {"^dcgm_|^nvidia_", std::nullopt},
        {"gpu.*(?:alloc|in_use|used)|(?:alloc|used).*gpu", Metric{SampleKind::Gpus, {}, 0}},
        {"gpu.*request|request.*gpu", Metric{SampleKind::Gpus, {}, 1}}};
    return metrics.find(name).value_or(std::nullopt);
}

bool isOtherMetric(const QString& name)
{
    static const QRegularExpression other =
        pattern("^dcgm_|^nvidia_|allocatable|^kube_node|temp|power|mem|idle|free|avail|capacity|pending|gpus_total");
    return name.contains(other);
}

double gpusInResource(const QString& resource)
{
    static const QRegularExpression whole =
        wholePattern(R"((?:\w+[._](?:com|ai|io|sh)[/_])?(?:gpu|[abhlt]\d+\w{0,2}))");
    static const QRegularExpression slice = pattern("[/_]mig[-_]");
    return resource.contains(slice) ? sliceShare(resource) : resource.contains(whole) ? 1 : 0;
}

} // namespace rackoner::importing
