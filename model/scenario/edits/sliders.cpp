#include "model/scenario/edits/sliders.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/inputs/validation.h"
#include "model/scenario/tokens.h"

#include <algorithm>

namespace rackoner {

const Input& inputOf(Slider slider)
{
    static const Input spend{
        .key = "spend",
        .labelText = QT_TRANSLATE_NOOP("Text", "Monthly GPU spend"),
        .helpText = QT_TRANSLATE_NOOP(
            "Text", "The GPU-hours used in a month, at the price paid. It scales all work but campaigns."),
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

int pricedOption(const Scenario& scenario, int workload)
{
    const int counted = scenario.runsOn(workload);
    return scenario.options[counted].isOwned() ? scenario.fallbackOf(workload) : counted;
}

double pricePaid(const Scenario& scenario, int workload)
{
    if (const std::optional<int> api = scenario.apiInUseFor(workload))
        return speedWithSpares(tokenPriceOfGpuHour(scenario.options[*api], scenario.workloads[workload]),
                               scenario.options[scenario.runsOn(workload)].spareShare);
    return scenario.options[pricedOption(scenario, workload)].netPrice();
}

double monthlyGpuHours(const Scenario& scenario)
{
    return std::ranges::all_of(scenario.workloads, &Workload::isCampaign) ? 0 : scenario.averageGpus() * hoursPerMonth;
}

double monthlySpend(const Scenario& scenario)
{
    double spend = 0;
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        if (const Workload& work = scenario.workloads[w]; !work.isCampaign())
            spend += work.averageGpus * hoursPerMonth * pricePaid(scenario, w);
    }
    return spend;
}

void scaleWorkload(Workload& work, double factor)
{
    const auto scaleIfAssumed = [&](double& amount, const Input& input) {
        const auto source = work.sources.constFind(QLatin1String(input.key));
        if (source != work.sources.cend() && source->origin == Origin::Assumed)
            amount = input.valid.nearestTo(amount * factor);
    };
    work.averageGpus *= factor;
    scaleIfAssumed(work.storageTb, inputOf<&Workload::storageTb>());
    scaleIfAssumed(work.egressTbPerMonth, inputOf<&Workload::egressTbPerMonth>());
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
    case Slider::Spend: {
        const double spend = monthlySpend(scenario);
        if (monthlyGpuHours(scenario) == 0)
            throw Error(Text::tr("Spend cannot be set while all work is campaigns, since it leaves those out."));
        if (spend == 0)
            throw Error(
                Text::tr("Spend cannot be set while the price paid is 0, since no number of GPUs would add up to it."));
        for (Workload& work : scenario.workloads)
            scaleWorkload(work, work.isCampaign() ? 1 : value / spend);
        break;
    }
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

void setPricePaid(Scenario& scenario, double price, const Steering& steering)
{
    const Scenario before = scenario;
    Option& option = scenario.options[pricedOption(before, steering.workload)];
    option.pricePerGpuHour = price / (1 - option.discount);
    if (steering.hold == Hold::Spend)
        holdSpend(scenario, before);
}

void holdSpend(Scenario& scenario, const Scenario& before)
{
    for (int w = 0; w < countOf(before.workloads); ++w) {
        const double then = pricePaid(before, w);
        const double now = pricePaid(scenario, w);
        // From a price of 0 there is no spend to hold, so the GPUs stay.
        if (now == then || then == 0 || before.workloads[w].isCampaign())
            continue;
        if (now == 0)
            throw Error(Text::tr("Spend cannot be held at a price of 0. Switch the padlock to hold the peak first."));
        scaleWorkload(scenario.workloads[w], then / now);
    }
}

bool isDemandValid(const Scenario& scenario)
{
    const Range& valid = inputOf<&Workload::averageGpus>().valid;
    return isWithinPeakLimit(scenario) && std::ranges::all_of(scenario.workloads, [&](const Workload& workload) {
               return valid.holds(workload.averageGpus);
           });
}

} // namespace rackoner
