#pragma once

#include "model/import/adoption/adoption.h"

namespace rackoner::importing {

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

/// Of the scenario's currency, for one of the bill's.
std::optional<double> rateOf(const Scenario& scenario, const Usage& usage);
double yearlyGrowth(double trend);

} // namespace rackoner::importing
