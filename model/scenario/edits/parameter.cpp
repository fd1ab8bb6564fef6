#include "model/scenario/edits/parameter.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/overrides.h"
#include "model/scenario/inputs/validation.h"

namespace rackoner {
namespace {

bool isChosenAtSignature(const Input& input)
{
    const std::array chosen{&inputOf<&Finance::horizonMonths>(), &inputOf<&Option::termMonths>(),
                            &inputOf<&Option::reviewMonths>(),   &inputOf<&Option::gpusPerNode>(),
                            &inputOf<&Option::capacityGpus>(),   &inputOf<&Option::signatureMonth>(),
                            &inputOf<&Option::minGpus>(),        &inputOf<&Finance::demandUncertainty>()};
    return std::ranges::count(chosen, &input) > 0;
}

Parameter numberNamed(const Scenario& scenario, const QString& key, const Steering& steering)
{
    const std::optional<Slider> slider = findSlider(key);
    const Parameter named = slider ? Parameter(*slider, steering) : Parameter(resolveKey(scenario, key));
    if (named.input().field.type != ValueType::Number)
        throw Error(Text::tr("%1 is not a number, so it cannot vary.").arg(oneLine(key)));
    return named;
}

} // namespace

Parameter::Parameter(Slider slider, const Steering& steering)
    : m_ref{&inputOf(slider), slider == Slider::Spend ? 0 : steering.workload}, m_slider(slider), m_steering(steering)
{
}

Parameter Parameter::fromKey(const Scenario& scenario, const QString& key, const Steering& steering)
{
    const Parameter named = numberNamed(scenario, key, steering);
    if (named.m_slider) {
        // Leaving it where it is raises the slider's own error if it cannot move.
        Scenario unchanged = scenario;
        moveSlider(unchanged, *named.m_slider, named.value(scenario), steering);
    } else if (!named.applies(scenario)) {
        throw Error(doesNotApplyMessage(scenario, named.m_ref));
    }
    return named.is(Slider::Utilization) ? Parameter(Slider::Utilization, {named.m_ref.index, steering.hold}) : named;
}

Parameter Parameter::afterSigning(const Scenario& scenario, const QString& key)
{
    const Parameter named = numberNamed(scenario, key, {scenario.largestWorkload()});
    if (isChosenAtSignature(named.input()))
        throw Error(Text::tr("%1 is chosen at signature, so it cannot turn out otherwise.").arg(oneLine(key)));
    return named;
}

std::vector<Parameter> Parameter::allIn(const Scenario& scenario, const Steering& steering)
{
    std::vector<Parameter> all;
    for (const Slider slider : {Slider::Utilization, Slider::Spend, Slider::RunLength}) {
        if (canMove(scenario, slider))
            all.emplace_back(slider, steering);
    }
    for (const InputRef& ref : costNumbers(scenario)) {
        if (std::ranges::count(all, Parameter(ref)) == 0)
            all.emplace_back(ref);
    }
    return all;
}

std::vector<Parameter> Parameter::allAfterSigning(const Scenario& scenario)
{
    std::vector all{Parameter(Slider::Spend, {})};
    for (const InputRef& ref : costNumbers(scenario)) {
        if (!isChosenAtSignature(*ref.input))
            all.emplace_back(ref);
    }
    return all;
}

std::optional<double> Parameter::valueIfSet(const Scenario& scenario) const
{
    return is(Slider::Spend) ? monthlySpend(scenario) : m_ref.number(scenario);
}

Scale Parameter::usualScale(const Scenario& scenario) const
{
    if (m_slider)
        return sliderScale(scenario, *m_slider, m_steering.workload);
    const Range& plausible = input().plausible;
    const Scale scale{plausible.low, plausible.high, plausible.low > 0 && plausible.high >= 100 * plausible.low};
    const std::optional<double> number = valueIfSet(scenario);
    return number ? scale.stretchedTo(*number) : scale;
}

std::optional<Hold> Parameter::held() const
{
    return m_slider == Slider::Utilization ? std::optional(m_steering.hold) : std::nullopt;
}

std::optional<Scenario> Parameter::at(const Scenario& scenario, double value) const
{
    Scenario moved = scenario;
    if (m_slider) {
        if (!canMove(scenario, *m_slider))
            return std::nullopt;
        moveSlider(moved, *m_slider, value, m_steering);
        return isDemandValid(moved) ? std::optional(std::move(moved)) : std::nullopt;
    }
    if (!input().valid.holds(value))
        return std::nullopt;
    m_ref.set(moved, value);
    try {
        validate(moved);
    } catch (const Error&) {
        return std::nullopt;
    }
    return moved;
}

std::vector<InputRef> inputsMovedAfterSigning(const Scenario& base, std::span<const Parameter> parameters)
{
    std::vector<InputRef> refs;
    for (const Parameter& parameter : parameters) {
        for (int w = 0; parameter.is(Slider::Spend) && w < countOf(base.workloads); ++w) {
            for (const Input* amount : {&inputOf<&Workload::averageGpus>(), &inputOf<&Workload::storageTb>(),
                                        &inputOf<&Workload::egressTbPerMonth>()})
                refs.push_back({amount, w});
        }
        if (!parameter.is(Slider::Spend))
            refs.push_back(parameter.ref());
    }
    return refs;
}

void moveAfterSigning(Scenario& variant, const Scenario& base, std::span<const Parameter> parameters,
                      std::span<const double> values)
{
    const auto spend = std::ranges::find(parameters, Parameter(Slider::Spend, {}));
    const bool scales = spend != parameters.end() && canMove(base, Slider::Spend);
    for (int w = 0; scales && w < countOf(base.workloads); ++w) {
        for (const auto amount : {&Workload::averageGpus, &Workload::storageTb, &Workload::egressTbPerMonth})
            variant.workloads[w].*amount = base.workloads[w].*amount;
    }

    for (int i = 0; i < countOf(parameters); ++i) {
        if (i == spend - parameters.begin())
            continue;
        const InputRef& ref = parameters[i].ref();
        const double value = ref.input->valid.nearestTo(values[i]);
        const bool withinTerm = ref.input == &inputOf<&Option::monthsLeft>();
        ref.set(variant, withinTerm ? std::clamp<double>(base.options[ref.index].termMonths, 1, value) : value);
    }

    for (int w = 0; scales && w < countOf(base.workloads); ++w) {
        Workload& work = variant.workloads[w];
        scaleWorkload(work, work.isCampaign() ? 1 : values[spend - parameters.begin()] / monthlySpend(base));
        work.averageGpus = inputOf<&Workload::averageGpus>().valid.nearestTo(work.averageGpus);
    }
}

} // namespace rackoner
