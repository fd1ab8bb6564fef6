#include "model/scenario/edits/sliders.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/inputs/validation.h"

#include <algorithm>

namespace rackoner {
namespace {

void scaleDemand(Scenario& scenario, double factor)
{
    for (Workload& workload : scenario.workloads)
        workload.averageGpus *= factor;
}

} // namespace

const Input& inputOf(Slider slider)
{
    static const Input spend{.key = "spend",
                             .labelText = QT_TRANSLATE_NOOP("Text", "Monthly GPU spend"),
                             .helpText = QT_TRANSLATE_NOOP(
                                 "Text", "The GPU-hours used in a month, at the price paid. It scales all workloads."),
                             .unit = Unit::Money,
                             .valid = {0.01, 1e12},
                             .plausible = {1000, 20e6}};
    switch (slider) {
    case Slider::Utilization:
        return inputOf<&Workload::utilization>();
    case Slider::RunLength:
        return inputOf<&Workload::runHours>();
    case Slider::Compliance:
        return inputOf<&Requirements::compliance>();
    case Slider::Spend:
        break;
    }
    return spend;
}

std::optional<Slider> findSlider(const QString& key)
{
    for (const Slider slider : allSliders) {
        if (key == QLatin1String(inputOf(slider).key))
            return slider;
    }
    return std::nullopt;
}

int pricedOption(const Scenario& scenario)
{
    const int today = scenario.todayIndex();
    return scenario.options[today].isOwned() ? scenario.fallbackIndex() : today;
}

double pricePaid(const Scenario& scenario)
{
    return scenario.options[pricedOption(scenario)].netPrice();
}

double monthlyGpuHours(const Scenario& scenario)
{
    return scenario.averageGpus() * hoursPerMonth;
}

double monthlySpend(const Scenario& scenario)
{
    return monthlyGpuHours(scenario) * pricePaid(scenario);
}

double sliderValue(const Scenario& scenario, Slider slider, int workload)
{
    switch (slider) {
    case Slider::Utilization:
        return scenario.workloads[workload].utilization;
    case Slider::RunLength:
        return scenario.workloads[workload].runHours;
    case Slider::Compliance:
        return static_cast<int>(scenario.requirements.compliance);
    case Slider::Spend:
        break;
    }
    return monthlySpend(scenario);
}

Scale sliderScale(const Scenario& scenario, Slider slider, int workload)
{
    if (slider == Slider::Compliance)
        return {.low = 0, .high = static_cast<int>(ComplianceLevel::OwnPremises), .step = 1};
    const Input& input = inputOf(slider);
    const Scale usual{input.plausible.low, input.plausible.high, slider != Slider::Utilization};
    return usual.stretchedTo(
        std::max(sliderValue(scenario, slider, workload), canMove(scenario, slider) ? input.valid.low : 0));
}

bool canMove(const Scenario& scenario, Slider slider)
{
    return slider != Slider::Spend || monthlySpend(scenario) > 0;
}

void moveSlider(Scenario& scenario, Slider slider, double value, const Steering& steering)
{
    switch (slider) {
    case Slider::Utilization: {
        Workload& workload = scenario.workloads[steering.workload];
        if (steering.hold == Hold::Peak && value != workload.utilization)
            workload.averageGpus = workload.peakGpus() * value;
        workload.utilization = value;
        break;
    }
    case Slider::RunLength:
        scenario.workloads[steering.workload].runHours = value;
        break;
    case Slider::Spend:
        if (pricePaid(scenario) == 0)
            throw Error(
                Text::tr("Spend cannot be set while the price paid is 0, since no number of GPUs would add up to it."));
        scaleDemand(scenario, value / monthlySpend(scenario));
        break;
    case Slider::Compliance:
        scenario.requirements.compliance = static_cast<ComplianceLevel>(std::lround(value));
        break;
    }
}

void useMeasuredCurve(Scenario& scenario, int workload, Hold hold)
{
    const MeasuredCurve curve = scenario.workloads.at(workload).measured;
    moveSlider(scenario, Slider::Utilization, curve.utilization(), {workload, hold});
    scenario.workloads[workload].burstiness = curve.burstiness();
    for (const Input* input : {&inputOf<&Workload::utilization>(), &inputOf<&Workload::burstiness>()})
        InputRef{input, workload}.setSource(scenario, Source{Origin::Entered, curve.about, curve.date});
}

void setPricePaid(Scenario& scenario, double price, Hold hold)
{
    // From a price of 0 there is no spend to hold, so the GPUs stay.
    if (const double before = pricePaid(scenario); hold == Hold::Spend && before > 0) {
        if (price == 0)
            throw Error(Text::tr("Spend cannot be held at a price of 0. Switch the padlock to hold the peak first."));
        scaleDemand(scenario, before / price);
    }
    Option& option = scenario.options[pricedOption(scenario)];
    option.pricePerGpuHour = price / (1 - option.discount);
}

bool isDemandValid(const Scenario& scenario)
{
    const Range& valid = inputOf<&Workload::averageGpus>().valid;
    return isWithinPeakLimit(scenario) && std::ranges::all_of(scenario.workloads, [&](const Workload& workload) {
               return valid.holds(workload.averageGpus);
           });
}

} // namespace rackoner
