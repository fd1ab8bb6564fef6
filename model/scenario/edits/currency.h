#pragma once

#include "model/scenario/inputs/inputs.h"

namespace rackoner {

/// To twelve digits, so that a converted price has no tail of binary rounding.
double converted(double amount, double rate);
bool holdsMoney(const Input& input);
/// With each of its sums converted.
Value converted(Value value, const Input& input, double rate);

/// Converts every sum, in pins, ranges and stresses too. `rate` is what one unit of the present currency is in the new
/// one. A quote in the new currency keeps the vendor's price. The result still needs validating.
void convertCurrency(Scenario& scenario, const QString& currency, double rate);

/// The rate to offer for that, if the scenario already holds one.
std::optional<double> knownRateTo(const Scenario& scenario, const QString& currency);

QString currencyOfQuote(const Scenario& scenario, const Option& option);
/// What one unit of the vendor's currency costs in the scenario's. 1 if the option has no other.
double rateOfQuote(const Scenario& scenario, const Option& option);

/// Sets any input. If that is a quote's currency or its rate, a price that the user typed keeps its number.
void setKeepingQuote(Scenario& scenario, const InputRef& ref, const Value& value);

} // namespace rackoner
