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

    const Input& input() const;
    /// The slider's range or the input's plausible one, stretched to hold the scenario's value.
    Scale usualScale(const Scenario& scenario) const;
    /// What stays while it moves, if anything but the variable itself changes.
    std::optional<Hold> held() const;

    /// The scenario at that value, or nothing if it would not be valid there.
    std::optional<Scenario> at(const Scenario& scenario, double value) const;

private:
    explicit Variable(const InputRef& ref) : m_what(ref) {}

    std::variant<Slider, InputRef> m_what;
    Steering m_steering;
};

} // namespace rackoner
