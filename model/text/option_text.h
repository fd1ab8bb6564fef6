#pragma once

#include "model/base/format.h"
#include "model/decision/evaluation.h"

namespace rackoner {

/// The letter that stands for an option wherever its name does not fit: A to Z, then AA.
QString optionLetter(int option);

/// A row's name, marked if it is in use today, or is the plan in which one of several holdings outlasts the others.
QString optionLabel(const Scenario& scenario, int row);

/// In the unit that the vendor quoted it per, such as "$11,500 a node-month". `price` is a GPU-hour's, or an owned
/// node's.
QString quotedPriceText(const Scenario& scenario, const Option& option, double price);
/// The same for a price that was worked out, rounded down to three digits.
QString roundQuoteText(const Scenario& scenario, const Option& option, double price);

/// "Compliance and Staff".
QString gateNames(const Appraisal& appraisal);

QString exclusionReason(const Evaluation& evaluation, int option, const Exclusion& exclusion);

/// All reasons for an excluded option, and what excluding it costs.
QString exclusionText(const Evaluation& evaluation, int option);

/// How much more one cost is than another: a percentage, or money where the other is free.
QString extraCostText(const Format& format, double dearer, double cheaper);

/// Rounded down, so that it never seems to reach a limit that it misses.
QString runwayMonths(const Format& format, double months);

/// "10.7 mo", "at once", "never".
QString paybackText(const Format& format, const std::optional<Payback>& payback);

/// What plans are ranked by: “Expected cost” or, if the forecast is certain, “Present cost”.
QString costLabel(const Scenario& scenario);
/// A row's name in a sentence. Among several holdings, one's own name would be no plan.
QString planName(const Scenario& scenario, int row);
/// The catalog's leases name only a sort of provider.
bool namesVendor(const Option& option);
/// Or hardware that is in service.
bool hasRunningContracts(const Scenario& scenario);
/// It says "newly" where there are such.
QString committedLabel(const Scenario& scenario);

} // namespace rackoner
