#pragma once

#include "model/catalog/catalog.h"
#include "model/scenario/edits/currency.h"
#include "model/scenario/inputs/input.h"

namespace rackoner {

// How the catalog's presets come into a scenario.

inline const QString dollars = QStringLiteral("USD");

/// Units of the scenario's currency for one of `currency`. Throws Error if there is no such rate.
double rateFrom(const QString& currency, const Scenario& scenario);

/// In US dollars. Throws Error if this release cannot read it.
Value valueOf(const Preset& preset, const Input& input);
/// In the scenario's currency.
Value convertedValue(const Preset& preset, const Input& input, const Scenario& scenario);

/// A row's presets in the order in which they are applied, so that a later one wins.
std::vector<const Preset*> presetsOf(const PriceRow& row, const Catalog& catalog);
void applyPreset(Scenario& scenario, int option, const Preset& preset);
/// In the scenario's currency. The row is of the option's kind.
void copyPrices(Scenario& scenario, int option, const PriceRow& row, const Source& source);

/// The speed that the catalog would give an option, on the scale on which `other` has its own. Nothing if their GPU
/// models differ, and it does not know both.
std::optional<double> speedBeside(const Option& other, const Option& option, const Catalog& catalog);
/// The other option that best says how fast an option is: one of the same GPU model, or else one in use today.
std::optional<int> speedReferenceFor(const Scenario& scenario, int option, const Catalog& catalog);

} // namespace rackoner
