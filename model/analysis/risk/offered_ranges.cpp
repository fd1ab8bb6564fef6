#include "model/analysis/risk/offered_ranges.h"

#include "model/base/text.h"

namespace rackoner {
namespace {

struct Offer {
    const Input* input = nullptr;
    /// Factors of the value or, if `inPoints`, what is added to it.
    double low = 0.8;
    double high = 1.2;
    const char* group = nullptr;
    bool inPoints = false;
};

Offer offerFor(const Input& input)
{
    constexpr auto move = QT_TRANSLATE_NOOP("Text", "The move");
    constexpr auto staffing = QT_TRANSLATE_NOOP("Text", "Staffing");
    constexpr auto tokens = QT_TRANSLATE_NOOP("Text", "API prices");
    static const std::array offers{
        Offer{&inputOf<&Workload::averageGpus>(), 0.75, 1.25, QT_TRANSLATE_NOOP("Text", "Demand")},
        Offer{&inputOf<&Workload::growth>(), -0.3, 0.3, QT_TRANSLATE_NOOP("Text", "Growth"), true},
        Offer{&inputOf<&Workload::utilization>(), 0.8, 1.2, QT_TRANSLATE_NOOP("Text", "Utilization")},
        Offer{&inputOf<&Finance::priceTrend>(), -0.2, 0.2, nullptr, true},
        Offer{&inputOf<&Finance::costPerFte>(), 0.8, 1.2, staffing},
        Offer{&inputOf<&Option::minFte>(), 0.7, 1.3, staffing},
        Offer{&inputOf<&Option::pricePerGpuHour>(), 0.8, 1.2},
        Offer{&inputOf<&Option::pricePerMillionInput>(), 0.8, 1.2, tokens},
        Offer{&inputOf<&Option::pricePerMillionOutput>(), 0.8, 1.2, tokens},
        Offer{&inputOf<&Option::tokenPriceTrend>(), -0.1, 0.1, tokens, true},
        Offer{&inputOf<&Workload::tokensPerGpuSecond>(), 0.7, 1.3},
        Offer{&inputOf<&Option::nodePrice>(), 0.85, 1.15, QT_TRANSLATE_NOOP("Text", "Node prices")},
        Offer{&inputOf<&Option::resaleDecline>(), -0.15, 0.15, QT_TRANSLATE_NOOP("Text", "Resale"), true},
        Offer{&inputOf<&Option::leadMonths>(), 0.7, 1.3, move},
        Offer{&inputOf<&Option::setupCost>(), 0.5, 1.5, move},
        Offer{&inputOf<&Option::setupCostPerGpu>(), 0.5, 1.5, move},
        Offer{&inputOf<&Option::contingency>(), -0.3, 0.3, move, true},
        Offer{&inputOf<&Option::availability>(), 0.7, 1.3, QT_TRANSLATE_NOOP("Text", "Spot capacity")},
        Offer{&inputOf<&Option::mtbfGpuHours>(), 0.5, 1.5, QT_TRANSLATE_NOOP("Text", "Failures")},
    };
    const auto found = std::ranges::find(offers, &input, &Offer::input);
    return found != offers.end()              ? *found
           : input.unit == Unit::SharePerYear ? Offer{nullptr, -0.05, 0.05, nullptr, true}
                                              : Offer();
}

/// A price that the user has typed for a contract is a quote, and one that is running has been signed.
bool isInDoubt(const Scenario& scenario, const InputRef& ref)
{
    const Option& option = scenario.options[ref.index];
    if (ref.input == &inputOf<&Option::availability>())
        return option.availability < 1;
    if (ref.input == &inputOf<&Option::leadMonths>() || ref.input == &inputOf<&Option::setupCost>() ||
        ref.input == &inputOf<&Option::setupCostPerGpu>() || ref.input == &inputOf<&Option::contingency>())
        return !scenario.isHeld(ref.index);
    if (option.isDedicated() && isPrice(*ref.input))
        return !scenario.isHeld(ref.index) && ref.source(scenario).value_or(Source()).origin != Origin::Entered;
    return true;
}

} // namespace

Uncertainty offeredRange(const Scenario& scenario, const Parameter& parameter)
{
    const Input& input = parameter.input();
    Offer offer = offerFor(input);
    // The same GPU model runs much the same anywhere.
    const auto isTheSameModel = [&](int held) {
        return isSameName(scenario.options[held].gpu, scenario.options[parameter.ref().index].gpu);
    };
    if (&input == &inputOf<&Option::speed>() && std::ranges::any_of(scenario.holdings(), isTheSameModel))
        offer = {&input, 0.95, 1.05};
    const double value = parameter.valueIfSet(scenario).value_or(input.plausible.low);
    const bool isWhole = input.valid.whole || &input == &inputOf<&Workload::jobGpus>();
    const auto end = [&](double step) {
        const double at = offer.inPoints ? value + step : value * step;
        const double outwards = at < value ? std::floor(at) : roundUp(at);
        return at == value ? value : input.valid.nearestTo(isWhole ? outwards : QString::number(at, 'g', 3).toDouble());
    };
    Uncertainty range{parameter.key(scenario),
                      Distribution::Triangular,
                      std::min(value, end(offer.low)),
                      std::max(value, end(offer.high)),
                      {},
                      true};
    if (value == 0 && range.high == 0)
        range.high = input.valid.nearestTo(input.plausible.high / 4);
    return range;
}

QList<Uncertainty> offeredRanges(const Scenario& scenario)
{
    QList<Uncertainty> ranges;
    for (const Parameter& parameter : Parameter::allAfterSigning(scenario)) {
        const Offer offer = offerFor(parameter.input());
        if (!offer.input || (parameter.valueIfSet(scenario) == 0 && !offer.inPoints))
            continue;
        const InputRef& ref = parameter.ref();
        const bool ofOption = ref.owner().section == Section::Option;
        // Any other value would set a measured curve aside.
        if (ref.input == &inputOf<&Workload::utilization>() && scenario.workloads[ref.index].usesMeasuredCurve())
            continue;
        if (ofOption && !isInDoubt(scenario, ref))
            continue;
        // An uncertain forecast is drawn as such.
        if (scenario.finance.demandUncertainty > 0 &&
            (ref.input == &inputOf<&Workload::averageGpus>() || ref.input == &inputOf<&Workload::growth>()))
            continue;
        Uncertainty range = offeredRange(scenario, parameter);
        // Where a limit cuts one side short, the other is cut too, so that the draws average to the plan.
        const double value = parameter.value(scenario);
        if (const Range& valid = parameter.input().valid; range.low == valid.low || range.high == valid.high) {
            const double reach = std::min(value - range.low, range.high - value);
            range.low = valid.nearestTo(value - reach);
            range.high = valid.nearestTo(value + reach);
        }
        if (range.low == range.high)
            continue;
        if (ref.input == &inputOf<&Option::pricePerGpuHour>())
            range.group = Text::tr("Prices: %1").arg(labelOf(choiceOf(scenario.options[ref.index].kind)));
        else if (offer.group)
            range.group = Text::tr(offer.group);
        ranges << range;
    }
    return ranges;
}

QList<Uncertainty> rangesInUse(const Scenario& scenario)
{
    return scenario.uncertainty.isEmpty() ? offeredRanges(scenario) : scenario.uncertainty;
}

} // namespace rackoner
