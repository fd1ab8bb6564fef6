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
        throw Error(doesNotApplyMessage(ref.key(scenario), scenario.options[ref.index].kind));
    if (ref.input == &inputOf(Slider::Utilization))
        return {Slider::Utilization, {ref.index, steering.hold}};
    return Variable(ref);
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
    return &input() == &inputOf(Slider::Utilization) ? std::optional(m_steering.hold) : std::nullopt;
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
