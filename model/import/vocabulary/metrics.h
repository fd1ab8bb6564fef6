#pragma once

#include "model/import/io/import_options.h"

namespace rackoner::importing {

/// What a series of a query measures.
struct Metric {
    SampleKind kind = SampleKind::Gpus;
    /// For a busy share: what it reads at full load. Nothing if only its values can tell.
    std::optional<double> fullScale = {};
    /// Of several that show the same GPUs, only the lowest counts.
    int rank = 0;
};

std::optional<Metric> metricNamed(const QString& name);
/// A metric of GPUs or of Kubernetes that says nothing of their use.
bool isOtherMetric(const QString& name);
/// The GPUs in one unit of a Kubernetes resource. 0 for anything else, such as a GPU's memory.
double gpusInResource(const QString& resource);

} // namespace rackoner::importing
