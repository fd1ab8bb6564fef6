#pragma once

#include "model/import/adoption/model_options.h"

namespace rackoner::importing {

/// One GPU model's options and workloads.
struct PlacedModel {
    const ModelUse* use = nullptr;
    ModelOptions options;
    QStringList work = {};
};

/// Gives the scenario a workload for each model and part, and notes them as the models' `work`. Returns the ids of the
/// workloads that were there, and stay.
QStringList makeWorkloads(Intake& intake, const Selection& selection, std::span<PlacedModel> models);

} // namespace rackoner::importing
