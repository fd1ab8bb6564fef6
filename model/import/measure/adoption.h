#pragma once

#include "model/import/measure/measurement.h"

namespace rackoner::importing {

/// What a measurement can give a scenario, beside its demand.
enum class Extra { Price, Storage, Egress, Jobs, Trend };
inline constexpr std::array allExtras{Extra::Price, Extra::Storage, Extra::Egress, Extra::Jobs, Extra::Trend};
std::span<const Choice> choicesOf(Extra);

/// Where the demand goes.
enum class Placing { Replace, ReplaceAll, Add };
std::span<const Choice> choicesOf(Placing);

struct Adoption {
    /// The one that is replaced, and whose other inputs new workloads copy.
    int workload = 0;
    Placing placing = Placing::Replace;
    QList<Extra> extras = {};
};

struct Offer {
    Extra extra = Extra::Price;
    /// What it would set.
    QString text;
    /// Why it is not taken unless it is asked for. Empty if it is.
    QString doubt = {};
};

/// Those that the measurement has, and the scenario can take.
QList<Offer> offersOf(const Scenario& scenario, const Usage& usage, const Measurement& measured);
QList<Extra> usualExtras(const QList<Offer>& offers);
/// What the user should check in the scenario afterwards.
QStringList adoptionWarnings(const Scenario& scenario, const Usage& usage, const Measurement& measured,
                             const Adoption& adoption);

/// Gives the scenario the measured curves, and those extras that are on offer. No account's or file's name goes into
/// it. Throws Error, and the result still needs validating.
void adopt(Scenario& scenario, const Usage& usage, const Measurement& measured, const Selection& selection,
           const Adoption& adoption, QDate today);

} // namespace rackoner::importing
