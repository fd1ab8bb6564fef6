#pragma once

#include "model/catalog/presets.h"

namespace rackoner {

/// Whether a value that was never given counts as one that the catalog may fill in.
enum class LeftOut { IsFilled, Stays };

/// After an option's GPU model has changed from `before`: brings the new model's memory, power, speed and price, in
/// place of those that were not typed.
void followGpuModel(Scenario& scenario, int option, const QString& before, const Catalog& catalog, LeftOut leftOut);

/// The same for a provider's prices and fees, on an option that has any values from the catalog.
void followProvider(Scenario& scenario, int option, const QString& before, const Catalog& catalog);

/// After its kind has changed: fills in the estimates that only owned hardware needs, such as power and resale.
void followKind(Scenario& scenario, int option, OptionKind before, const Catalog& catalog);

/// An API's prices, unless they were typed.
void followLanguageModel(Scenario& scenario, int option, const QString& before, const Catalog& catalog);

} // namespace rackoner
