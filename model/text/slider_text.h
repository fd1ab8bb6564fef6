#pragma once

#include "model/analysis/sensitivity/crossover.h"
#include "model/analysis/sensitivity/tracks.h"
#include "model/decision/evaluation.h"

// Sentences about the sliders: where they stand, and where the answer changes.

namespace rackoner {

/// "55%", "48 h", "$120,000", "Contract".
QString sliderValueText(const Scenario& scenario, Slider slider, double value);

/// Spend is labelled differently where today is dedicated, since it then counts only the GPUs in use.
QString sliderLabel(const Scenario& scenario, Slider slider);

/// The line or two under a slider, for the workload that the evaluation's matrix describes.
QString sliderCaption(const Evaluation& evaluation, Slider slider);

QString flipSentence(const Scenario& scenario, const std::optional<Flip>& flip);

/// "Lease beats Cloud above 24.4%".
QString crossoverText(const Scenario& scenario, const Crossover& crossover, Unit unit);

/// What a sweep of the variable holds, as a sentence.
QString heldSentence(const Parameter& parameter);

QString costCurveTitle(Slider slider);
QString costCurveSubtitle(const Scenario& scenario, Slider slider, const Steering& steering);

} // namespace rackoner
