#pragma once

#include "model/scenario/scenario.h"

#include <functional>
#include <nlohmann/json_fwd.hpp>

namespace rackoner {

/// Of one kind, about one file.
constexpr int mostWarnings = 50;

// The parts of a scenario file that are not inputs: ranges, stresses, pins, the checklist and the report's settings.

QStringList whatIfKeys();

/// Reads and validates a pin's state, or throws Error.
using StateReader = std::function<Scenario(const nlohmann::json&)>;
using StateWriter = std::function<nlohmann::ordered_json(const Scenario&)>;

/// Returns warnings, and throws Error. The result still needs validating.
QStringList readWhatIfs(const nlohmann::json& root, Scenario& scenario, const StateReader& readState);
/// A workload's key `measured`. Throws Error, which names `path`.
MeasuredCurve readMeasuredCurve(const nlohmann::json& json, const QString& path, QStringList& warnings);
nlohmann::ordered_json measuredCurveJson(const MeasuredCurve& curve);

void writeWhatIfs(nlohmann::ordered_json& root, const Scenario& scenario, const StateWriter& writeState);

} // namespace rackoner
