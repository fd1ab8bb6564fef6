#pragma once

#include "model/explain/named_figures.h"
#include "model/explain/topic.h"

namespace rackoner {

/// The payback, the peak funding or the rate of return.
Expression explainFunding(const Evaluation& evaluation, const Topic& topic, const NamedFigures& plan,
                          const NamedFigures& other);
Expression explainRunway(const CashFlow& flow, const NamedFigures& plan);
/// A line of the accounts, or of a loan's schedule.
Expression explainAccount(const Evaluation& evaluation, const Topic& topic, const ForecastOf<Expression>& forecast);

} // namespace rackoner
