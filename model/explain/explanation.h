#pragma once

#include "model/decision/evaluation.h"
#include "model/explain/in_words.h"
#include "model/explain/topic.h"

namespace rackoner {

/// Runs the engine again, on expressions. The result has a name, and refers to the evaluation's scenario.
Expression explain(const Evaluation& evaluation, const Topic& topic);

} // namespace rackoner
