#include "model/analysis/variable.h"

#include "model/scenario/error.h"
#include "model/scenario/overrides.h"
#include "model/scenario/text.h"
#include "model/scenario/validation.h"

namespace rackoner {

Variable Variable::fromKey(const Scenario& scenario, const QString& key, const Steering& steering)
{
    const auto requireNumber = [&](const Input& input) {
        if (input.field.type != ValueType::Number)
            throw Error(Text::tr("%1 is not a number, so it cannot be scanned.").arg(oneLine(key)));
    };
    if (const auto slider = findSlider(key)) {
        requireNumber(inputOf(*slider));
        // Leaving it where it is raises the slider's own error if it cannot move.
        Scenario unchanged = scenario;
        moveSlider(unchanged, *slider, sliderValue(scenario, *slider, steering.workload), steering);
        return {*slider, steering};
    }
    const InputRef ref = resolveKey(scenario, key);
    requireNumber(*ref.input);
    if (!ref.applies(scenario))
        throw Error(doesNotApplyMessage(scenario, ref));
    if (ref.input == &inputOf(Slider::Utilization))
        return {Slider::Utilization, {ref.index, steering.hold}};
    return Variable(ref);
}

Variable::Variable(const InputRef& ref) : m_what(ref) {}

std::vector<Variable> Variable::allIn(const Scenario& scenario, const Steering& steering)
{
    std::vector<Variable> all;
    for (const Slider slider : {Slider::Utilization, Slider::Spend, Slider::RunLength}) {
        if (canMove(scenario, slider))
            all.emplace_back(slider, steering);
    }
    for (const InputRef& ref : costNumbers(scenario)) {
        if (std::ranges::none_of(all, [&](const Variable& slider) { return slider.ref() == ref; }))
            all.emplace_back(ref);
    }
    return all;
}

InputRef Variable::ref() const
{
    const auto* ref = std::get_if<InputRef>(&m_what);
    return ref ? *ref : InputRef{&input(), m_steering.workload};
}

double Variable::value(const Scenario& scenario) const
{
    return is(Slider::Spend) ? monthlySpend(scenario) : ref().number(scenario).value_or(0);
}

const Input& Variable::input() const
{
    const auto* slider = std::get_if<Slider>(&m_what);
    return slider ? inputOf(*slider) : *std::get<InputRef>(m_what).input;
}

Scale Variable::usualScale(const Scenario& scenario) const
{
    if (const auto* slider = std::get_if<Slider>(&m_what))
        return sliderScale(scenario, *slider, m_steering.workload);
    const Range& plausible = input().plausible;
    const Scale scale{plausible.low, plausible.high, plausible.low > 0 && plausible.high >= 100 * plausible.low};
    const Value value = std::get<InputRef>(m_what).get(scenario);
    const auto* number = std::get_if<double>(&value);
    return number ? scale.stretchedTo(*number) : scale;
}

std::optional<Hold> Variable::held() const
{
    return std::holds_alternative<Slider>(m_what) && is(Slider::Utilization) ? std::optional(m_steering.hold)
                                                                             : std::nullopt;
}

std::optional<Scenario> Variable::at(const Scenario& scenario, double value) const
{
    Scenario moved = scenario;
    if (const auto* slider = std::get_if<Slider>(&m_what)) {
        if (!canMove(scenario, *slider))
            return std::nullopt;
        moveSlider(moved, *slider, value, m_steering);
        return isDemandValid(moved) ? std::optional(std::move(moved)) : std::nullopt;
    }
    if (!input().valid.holds(value))
        return std::nullopt;
    std::get<InputRef>(m_what).set(moved, value);
    try {
        validate(moved);
    } catch (const Error&) {
        return std::nullopt;
    }
    return moved;
}

} // namespace rackoner
