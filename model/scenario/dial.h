#pragma once

#include "model/scenario/inputs.h"

namespace rackoner {

/// A number that may turn out otherwise once the contract is signed: in a random trial, or under a stress.
class Dial {
public:
    /// OWNER.NAME, or a slider's key. Throws Error unless it is a number, and not one that is chosen at signature.
    static Dial fromKey(const Scenario& scenario, const QString& key);
    /// Spend first, and then those of the scenario's numbers that can change a cost.
    static std::vector<Dial> allIn(const Scenario& scenario);

    const Input& input() const { return *m_ref.input; }
    bool isSpend() const;
    bool applies(const Scenario& scenario) const { return m_ref.applies(scenario); }
    QString key(const Scenario& scenario) const { return m_ref.key(scenario); }
    QString label(const Scenario& scenario) const { return m_ref.label(scenario); }
    std::optional<double> value(const Scenario& scenario) const;

    bool operator==(const Dial&) const = default;

private:
    friend class DialSet;

    explicit Dial(const InputRef& ref) : m_ref(ref) {}

    InputRef m_ref;
};

/// Several dials on one scenario, which must outlive it.
class DialSet {
public:
    DialSet(const Scenario& base, std::vector<Dial> dials);

    const std::vector<Dial>& dials() const { return m_dials; }
    /// `variant` is a copy of the base, which may have been turned before. Each value is held within what is valid.
    /// Spend scales the demand at the base's price, so that the order of the dials does not matter.
    void turn(Scenario& variant, std::span<const double> values) const;

private:
    const Scenario& m_base;
    std::vector<Dial> m_dials;
};

} // namespace rackoner
