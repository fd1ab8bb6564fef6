#include "model/analysis/tornado.h"

#include "model/analysis/offered_ranges.h"
#include "model/ranking/ranking.h"

namespace rackoner {
namespace {

std::optional<double> leadOf(int option, const Scenario& scenario)
{
    const Basis basis(scenario);
    const Ranking ranking = rank(basis);
    const std::optional<int> rival = runnerUpTo(option, basis, ranking);
    return rival ? std::optional(ranking.options[*rival].presentCost - ranking.options[option].presentCost)
                 : std::nullopt;
}

/// The options whose own numbers are tried: the eight best, and all that others lean on.
std::bitset<maxOptions> contenders(const Basis& basis, const Ranking& ranking)
{
    std::bitset<maxOptions> found;
    for (int i = 0; i < 8; ++i) {
        if (const auto next =
                cheapest(ranking, basis.today(), [&](int o) { return !found[o] && ranking.options[o].eligible(); }))
            found[*next] = true;
    }
    for (int o = 0; o < basis.optionCount(); ++o) {
        if (found[o] && basis.option(o).isHybrid())
            found[basis.scenario().findOption(basis.option(o).overflow).value_or(o)] = true;
    }
    return found.set(basis.today()).set(basis.fallback());
}

std::vector<Tornado::Bar> barsOf(const Scenario& scenario, const std::bitset<maxOptions>& options)
{
    const InputRef horizon{&inputOf<&Finance::horizonMonths>()};
    const auto months = [&](double factor) {
        return horizon.input->valid.nearestTo(scenario.finance.horizonMonths * factor);
    };
    std::vector<Tornado::Bar> bars{{Variable(horizon), {months(2.0 / 3)}, {months(4.0 / 3)}}};

    for (const Dial& dial : Dial::allIn(scenario)) {
        const auto own = std::ranges::find_if(scenario.uncertainty, [&](const Uncertainty& range) {
            return !range.assumed && Dial::fromKey(scenario, range.key) == dial;
        });
        const bool isOwn = own != scenario.uncertainty.end();
        // Spend is the workloads' GPUs over again.
        if (!isOwn && (dial.isSpend() || (dial.value(scenario) == 0 && dial.input().valid.low >= 0)))
            continue;
        const InputRef ref = dial.isSpend() ? InputRef{&dial.input()} : resolveKey(scenario, dial.key(scenario));
        if (ref.owner().section == Section::Option && !options[ref.index])
            continue;
        const Uncertainty range = isOwn ? *own : offeredRange(scenario, dial);
        const Range& valid = dial.input().valid;
        bars.push_back({dial.isSpend() ? Variable(Slider::Spend, {}) : Variable(ref),
                        {valid.nearestTo(range.low)},
                        {valid.nearestTo(range.high)},
                        isOwn});
    }
    return bars;
}

} // namespace

std::optional<Tornado> tornado(const Scenario& scenario, int mostBars, const Work& work)
{
    const Basis basis(scenario);
    const Ranking ranking = rank(basis);
    const std::optional<double> lead = ranking.winner ? leadOf(*ranking.winner, scenario) : std::nullopt;
    if (!lead)
        return Tornado{ranking.winner, 0, {}};

    Tornado made{ranking.winner, *lead, barsOf(scenario, contenders(basis, ranking))};
    const auto measure = [&](int i) {
        Tornado::Bar& bar = made.bars[i];
        for (Tornado::End* end : {&bar.low, &bar.high}) {
            const std::optional<Scenario> moved = bar.variable.at(scenario, end->value);
            const std::optional<double> there = moved ? leadOf(*ranking.winner, *moved) : std::nullopt;
            *end = there ? Tornado::End{end->value, *there} : Tornado::End{bar.variable.value(scenario), *lead};
        }
    };
    if (!inParallel(countOf(made.bars), work.part(0, 0.2), measure))
        return std::nullopt;

    const auto width = [&](const Tornado::Bar& bar) {
        const auto [least, most] = std::minmax({bar.low.lead, bar.high.lead, *lead});
        return most - least;
    };
    std::erase_if(made.bars, [&](const Tornado::Bar& bar) { return width(bar) < 1; });
    std::ranges::stable_sort(made.bars, std::greater(), width);
    made.bars.erase(made.bars.begin() + std::min(mostBars, countOf(made.bars)), made.bars.end());

    const bool done = inParallel(countOf(made.bars), work.part(0.2, 1), [&](int i) {
        made.bars[i].flip = nearestFlip(scenario, made.bars[i].variable, work.stop);
    });
    return done && !work.stop() ? std::optional(std::move(made)) : std::nullopt;
}

} // namespace rackoner
