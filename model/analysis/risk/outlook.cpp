#include "model/analysis/risk/outlook.h"

#include "model/costs/costing.h"

#include <numeric>

namespace rackoner {
namespace {

/// From the largest job to a quarter more than the peak needs. What a smaller size cannot take runs elsewhere, so there
/// is none where that place is excluded.
std::vector<double> sizesAround(const Trials& trials, int row)
{
    constexpr int steps = 15;
    const Forecast& forecast = trials.forecast();
    const Decisions& decisions = trials.ranking().options[row].decisions;
    const auto& [option, serves, isHybrid, month, order] = decisions.signings.front();
    double jobNodes = 0;
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        if (serves[w])
            jobNodes = std::max(jobNodes, forecast.jobGpus(option, w) / forecast.option(option).gpusPerNode);
    }
    const int elsewhere = forecast.market()[option].overflow.value(0, forecast.market().fallbacks().front());
    const bool maySpill = isHybrid || trials.ranking().options[elsewhere].eligible();
    const double fewest = maySpill ? wholeNodes(std::min(jobNodes, order.nodes)) : wholeNodes(order.nodes);
    const double most = std::max(roundUp(order.need * 1.25), fewest + 1);
    std::vector<double> sizes{wholeNodes(order.nodes), wholeNodes(order.nodes) + 1};
    for (int i = 0; i <= steps; ++i)
        sizes.push_back(std::round(std::lerp(fewest, most, static_cast<double>(i) / steps)));
    std::ranges::sort(sizes);
    sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
    return sizes;
}

void keep(const Lanes& values, const Trials::Batch& batch, std::vector<double>& byTrial)
{
    for (int lane = 0; lane < countOf(batch); ++lane)
        byTrial[batch[lane]] = laneOf(values, lane);
}

} // namespace

std::optional<CashFan> cashFan(const Trials& trials, const Simulation& simulation, const JobControl& control)
{
    const int count = std::min(trials.request().trials, 4000);
    const int horizon = trials.forecast().horizon();
    const std::array shown{simulation.subject, simulation.reference};
    std::vector<std::vector<double>> sums(shown.size() * (horizon + 1), std::vector<double>(count));
    const bool done = trials.run(0, count, control, [&](const Trials::Batch& batch, const ForecastOf<Lanes>& futures) {
        for (int i = 0; i < countOf(shown); ++i) {
            const PricedPlan plan(futures, shown[i], trials.ranking().options[shown[i]].decisions);
            const std::vector<Lanes> cash = columnsOf(plan.costs.ledger, horizon);
            Lanes sum = 0;
            for (int t = 0; t <= horizon; ++t)
                keep(sum = sum + cash[t], batch, sums[i * (horizon + 1) + t]);
        }
    });
    CashFan fan;
    for (int t = 0; done && t <= horizon; ++t) {
        fan.subject.push_back(spreadOf(sums[t]));
        fan.reference.push_back(spreadOf(sums[horizon + 1 + t]));
    }
    return done ? std::optional(fan) : std::nullopt;
}

std::optional<int> likeliestCommitment(const Trials& trials)
{
    const Ranking& ranking = trials.ranking();
    const int today = trials.forecast().today();
    const auto signs = [&](int o) {
        const int lead = ranking.options[o].mainOption(trials.scenario());
        return ranking.options[o].capacityGpus > 0 &&
               !(trials.scenario().isHeld(lead) && trials.forecast().option(lead).heldUntil() > 0);
    };
    const std::optional<int> eligible =
        cheapest(ranking, today, [&](int o) { return signs(o) && ranking.options[o].eligible(); });
    return eligible ? eligible : cheapest(ranking, today, signs);
}

std::optional<CommitmentCurve> commitmentCurve(const Trials& trials, int option, const JobControl& control)
{
    const int count = std::min(trials.request().trials, 2000);
    const Decisions& decisions = trials.ranking().options[option].decisions;
    const std::vector<double> sizes = sizesAround(trials, option);
    // A column for each size, and a last one for today.
    std::vector<std::vector<double>> costs(sizes.size() + 1, std::vector<double>(count));
    const bool done = trials.run(0, count, control, [&](const Trials::Batch& batch, const ForecastOf<Lanes>& futures) {
        const int today = futures.today();
        keep(PricedPlan(futures, today, trials.ranking().options[today].decisions).presentCost(), batch, costs.back());
        const Costing<Lanes> costing(futures, option, decisions);
        for (size_t i = 0; i < sizes.size(); ++i) {
            const Lanes::Scope scope;
            Costs<Lanes> priced;
            costing.price({sizes[i], decisions.order().need, decisions.order().stopsAt}, priced);
            keep(costing.presentCost(priced), batch, costs[i]);
        }
    });
    if (!done)
        return std::nullopt;

    CommitmentCurve curve{option, trials.ranking().options[option].capacityGpus, {}, spreadOf(costs.back())};
    for (size_t i = 0; i < sizes.size(); ++i)
        curve.points.push_back(
            {sizes[i] * trials.forecast().option(decisions.signings.front().option).gpusPerNode, spreadOf(costs[i])});
    return curve;
}

} // namespace rackoner
