#include "model/analysis/sensitivity/tornado.h"

#include "model/analysis/risk/offered_ranges.h"
#include "model/analysis/sensitivity/contenders.h"
#include "model/ranking/ranking.h"

namespace rackoner {
namespace {

std::vector<Tornado::Bar> barsOf(const Scenario& scenario, const Contenders& contenders)
{
    const InputRef horizon{&inputOf<&Finance::horizonMonths>()};
    const auto months = [&](double factor) {
        return horizon.input->valid.nearestTo(scenario.finance.horizonMonths * factor);
    };
    std::vector<Tornado::Bar> bars{{Parameter(horizon), {months(2.0 / 3)}, {months(4.0 / 3)}}};

    for (const Parameter& parameter : Parameter::allAfterSigning(scenario)) {
        const auto own = std::ranges::find_if(scenario.uncertainty, [&](const Uncertainty& range) {
            return !range.assumed && Parameter::afterSigning(scenario, range.key) == parameter;
        });
        const bool isOwn = own != scenario.uncertainty.end();
        // Spend is the workloads' GPUs over again.
        if (!isOwn &&
            (parameter.is(Slider::Spend) || (parameter.valueIfSet(scenario) == 0 && parameter.input().valid.low >= 0)))
            continue;
        const InputRef& ref = parameter.ref();
        if (ref.owner().section == Section::Option && !contenders.involve(ref.index))
            continue;
        const Uncertainty range = isOwn ? *own : offeredRange(scenario, parameter);
        const Range& valid = parameter.input().valid;
        bars.push_back({parameter, {valid.nearestTo(range.low)}, {valid.nearestTo(range.high)}, isOwn});
    }
    return bars;
}

} // namespace

std::optional<Tornado> tornado(const Scenario& scenario, int mostBars, const JobControl& control)
{
    const Forecast forecast(scenario);
    const Ranking ranking = rank(forecast);
    const Contenders contenders(forecast, ranking);
    const std::optional<double> lead = ranking.winner ? contenders.leadIn(scenario) : std::nullopt;
    if (!lead)
        return Tornado{ranking.winner, 0, {}};

    Tornado made{ranking.winner, *lead, barsOf(scenario, contenders)};
    const auto measure = [&](int i) {
        Tornado::Bar& bar = made.bars[i];
        for (Tornado::End* end : {&bar.low, &bar.high}) {
            const std::optional<Scenario> moved = bar.parameter.at(scenario, end->value);
            const std::optional<double> there = moved ? contenders.leadIn(*moved) : std::nullopt;
            *end = there ? Tornado::End{end->value, *there} : Tornado::End{bar.parameter.value(scenario), *lead};
        }
    };
    if (!inParallel(countOf(made.bars), control.part(0, 0.2), measure))
        return std::nullopt;

    const auto width = [&](const Tornado::Bar& bar) {
        const auto [least, most] = std::minmax({bar.low.lead, bar.high.lead, *lead});
        return most - least;
    };
    std::erase_if(made.bars, [&](const Tornado::Bar& bar) { return width(bar) < 1; });
    std::ranges::stable_sort(made.bars, std::greater(), width);
    made.bars.erase(made.bars.begin() + std::min(mostBars, countOf(made.bars)), made.bars.end());

    const bool done = inParallel(countOf(made.bars), control.part(0.2, 1), [&](int i) {
        made.bars[i].flip = nearestFlip(scenario, made.bars[i].parameter, control.stop);
    });
    return done && !control.stop() ? std::optional(std::move(made)) : std::nullopt;
}

} // namespace rackoner
