#pragma once

#include "model/catalog/catalog.h"
#include "model/catalog/presets.h"

// Where the catalog and a scenario meet. Values are copied, with their sources: the scenario stays the whole truth.

namespace rackoner {

/// Adds the row as an option, with the presets of its kind, tier, GPU and provider, and staff to suit the team.
/// Returns its index. Throws Error if its prices cannot be turned into the scenario's currency.
int addCatalogOption(Scenario& scenario, const Catalog& catalog, const PriceRow& row);

/// A lease or a purchase of today's GPU, or an API, for a vendor's quote to be typed over. Only our own side of it is
/// estimated.
int addQuote(Scenario& scenario, const Catalog& catalog, OptionKind kind = OptionKind::Leased);

/// For a cloud that was added before an API became all that is in use.
void assumeComingFromApi(Scenario& scenario, int option);

/// Something of that kind that is in use today, like the option that most work runs on, for its terms to be typed over.
int addHolding(Scenario& scenario, const Catalog& catalog, OptionKind kind);

/// The names of the catalog's reliability tiers.
QStringList reliabilityTiers(const Catalog& catalog);
void applyTier(Scenario& scenario, int option, const Catalog& catalog, const QString& tier);
/// Whether the option has all the values of that tier.
bool isOfTier(const Scenario& scenario, int option, const Catalog& catalog, const QString& tier);

/// An option's price, or a value that it got from a preset, where the catalog now has another.
struct CatalogChange {
    InputRef input;
    Value inCatalog;
    Source source;
    /// The user has typed over the value that was copied.
    bool isUsersOwn = false;
};

/// Speeds are not compared, since they are relative to today's. Throws Error if an exchange rate is needed.
std::vector<CatalogChange> checkAgainstCatalog(const Scenario& scenario, const Catalog& catalog);
void accept(Scenario& scenario, const CatalogChange& change);

/// The same provider's price for that term, if the catalog has one.
std::optional<PriceRow> commitmentFor(const PriceRow& onDemand, int months, const Catalog& catalog);
/// For a year, with an assumed discount if it has none.
PriceRow yearsCommitmentFor(const PriceRow& onDemand, const Catalog& catalog);

} // namespace rackoner
