#pragma once

#include "model/scenario/edits/sliders.h"

namespace rackoner {

/// A number of a scenario that is moved: a slider, with what it holds, or one input on its own. Moved before signing,
/// as by a sweep, every option is sized afresh. Moved after signing, as by a trial or a stress, the first orders stand.
class Parameter {
public:
    Parameter(Slider slider, const Steering& steering);
    explicit Parameter(const InputRef& ref) : m_ref(ref) {}

    /// A slider's key or OWNER.NAME. Throws Error unless it is a number that applies.
    static Parameter fromKey(const Scenario& scenario, const QString& key, const Steering& steering);
    /// The same keys. Throws Error unless it is a number, and not one that is chosen at signature.
    static Parameter afterSigning(const Scenario& scenario, const QString& key);

    /// The three sliders that are numbers, and then the other numbers that can change a cost.
    static std::vector<Parameter> allIn(const Scenario& scenario, const Steering& steering);
    /// Spend, and then the numbers that can change a cost and are not chosen at signature.
    static std::vector<Parameter> allAfterSigning(const Scenario& scenario);

    const InputRef& ref() const { return m_ref; }
    const Input& input() const { return *m_ref.input; }
    bool is(Slider slider) const { return &input() == &inputOf(slider); }
    bool applies(const Scenario& scenario) const { return m_ref.applies(scenario); }
    QString key(const Scenario& scenario) const { return m_ref.key(scenario); }
    QString label(const Scenario& scenario) const { return m_ref.label(scenario); }
    std::optional<double> valueIfSet(const Scenario& scenario) const;
    double value(const Scenario& scenario) const { return valueIfSet(scenario).value_or(0); }
    /// The slider's range or the input's plausible one, stretched to hold the scenario's value.
    Scale usualScale(const Scenario& scenario) const;
    /// What stays while it moves, if anything but the parameter itself changes.
    std::optional<Hold> held() const;

    /// The scenario at that value before signing, or nothing if it would not be valid there.
    std::optional<Scenario> at(const Scenario& scenario, double value) const;

    bool operator==(const Parameter& other) const { return m_ref == other.m_ref; }

private:
    InputRef m_ref;
    std::optional<Slider> m_slider;
    Steering m_steering;
};

/// Moves parameters after signing. `variant` is a copy of `base`, which may have been moved before. Each value is held
/// within what is valid. Spend scales the demand at the base's price, so that the order does not matter.
void moveAfterSigning(Scenario& variant, const Scenario& base, std::span<const Parameter> parameters,
                      std::span<const double> values);
/// All that it may change.
std::vector<InputRef> inputsMovedAfterSigning(const Scenario& base, std::span<const Parameter> parameters);

} // namespace rackoner
