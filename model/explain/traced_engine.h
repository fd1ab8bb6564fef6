#pragma once

#include "model/costs/ledger/figures.h"
#include "model/explain/expression_series.h"

// The engine, run on expressions.

namespace rackoner {

/// A total of lines, which are totals of charges, which are totals of months. What comes to 0 is left out, and so is a
/// level with a single part.
Expression totalOf(const ForecastOf<Expression>& forecast, const Ledger<Expression>& ledger, Months months,
                   const Series<Expression>& weights, const std::function<bool(const Entry&)>& counts);

extern template class ForecastOf<Expression>;
extern template class Costing<Expression>;
extern template class Figures<Expression>;

} // namespace rackoner
