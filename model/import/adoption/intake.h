#pragma once

#include "model/import/adoption/adoption.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner::importing {

inline bool isOnlyAssumed(const Scenario& scenario, const InputRef& ref)
{
    return ref.origin(scenario) != Origin::Entered;
}

/// A measurement on its way into a scenario.
struct Intake {
    Scenario& scenario;
    const Usage& usage;
    const Measurement& measured;
    /// Its extras are those on offer.
    Adoption adoption;
    QDate today;
    Source source;
    QStringList warnings = {};

    bool takes(Extra extra) const { return adoption.extras.contains(extra); }

    /// As measured, to so many digits.
    template <auto member>
    void give(int index, double value, int digits = 17)
    {
        const InputRef ref{&inputOf<member>(), index};
        ref.set(scenario, ref.input->valid.nearestTo(QString::number(value, 'g', digits).toDouble()));
        ref.setSource(scenario, source);
    }
};

} // namespace rackoner::importing
