#pragma once

#include "model/decision/evaluation.h"
#include "model/explain/formula.h"
#include "model/explain/topic.h"

namespace rackoner {

/// Runs the engine's own pricing again, in formulas. The result has a name, and refers to the evaluation's scenario.
Formula explain(const Evaluation& evaluation, const Topic& topic);

Ledger ledgerOf(const Evaluation& evaluation, int option);

} // namespace rackoner
