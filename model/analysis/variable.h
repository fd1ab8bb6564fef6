#pragma once

#include "model/scenario/sliders.h"

#include <variant>

namespace rackoner {

/// What a sweep varies: a slider, with what it holds, or one number on its own.
class Variable {
public:
    Variable(Slider slider, const Steering& steering) : m_what(slider), m_steering(steering) {}

    /// A slider's key or OWNER.NAME. Throws Error unless it is a number that applies.
    static Variable fromKey(const Scenario& scenario, const QString& key, const Steering& steering);

    explicit Variable(const InputRef& ref);
    /// The three sliders that are numbers, and then the other numbers that can change a cost.
    static std::vector<Variable> allIn(const Scenario& scenario, const Steering& steering);

    const Input& input() const;
    bool is(Slider slider) const { return &input() == &inputOf(slider); }
    QString key(const Scenario& scenario) const { return ref().key(scenario); }
    QString label(const Scenario& scenario) const { return ref().label(scenario); }
    /// 0 for a number that is not set.
    double value(const Scenario& scenario) const;
    /// The slider's range or the input's plausible one, stretched to hold the scenario's value.
    Scale usualScale(const Scenario& scenario) const;
    /// What stays while it moves, if anything but the variable itself changes.
    std::optional<Hold> held() const;

    /// The scenario at that value, or nothing if it would not be valid there.
    std::optional<Scenario> at(const Scenario& scenario, double value) const;

private:
    InputRef ref() const;

    std::variant<Slider, InputRef> m_what;
    Steering m_steering;
};

} // namespace rackoner
