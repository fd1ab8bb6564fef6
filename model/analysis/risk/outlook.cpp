#include "model/analysis/risk/outlook.h"

#include "model/analysis/risk/signed_pricing.h"

#include <numeric>

namespace rackoner {
namespace {

/// From the largest job to a quarter more than the peak needs. What a smaller size cannot take runs elsewhere, so there
/// is none where that place is excluded.
std::vector<double> sizesAround(const Trials& trials, int option)
{
    constexpr int steps = 15;
    const Signature& signature = trials.ranking().options[option].signature;
    const Placement placement(trials.forecast(), option);
    const double jobNodes = nodesNeeded(trials.forecast().pool(option).largestJobGpus, trials.forecast().pace(option),
                                        0.0, placement.option().gpusPerNode);
    const bool maySpill = trials.ranking().options[placement.optionAt(Place::Second)].eligible();
    const double fewest = maySpill ? wholeNodes(std::min(jobNodes, signature.nodes)) : wholeNodes(signature.nodes);
    const double most = std::max(roundUp(signature.need * 1.25), fewest + 1);
    std::vector<double> sizes{wholeNodes(signature.nodes), wholeNodes(signature.nodes) + 1};
    for (int i = 0; i <= steps; ++i)
        sizes.push_back(std::round(std::lerp(fewest, most, static_cast<double>(i) / steps)));
    std::ranges::sort(sizes);
    sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
    return sizes;
}

} // namespace

std::optional<CashFan> cashFan(const Trials& trials, const Simulation& simulation, const JobControl& control)
{
    const int count = std::min(trials.request().trials, 4000);
    const int horizon = trials.forecast().horizon();
    const std::array shown{simulation.subject, simulation.reference};
    std::vector<std::vector<double>> sums(shown.size() * (horizon + 1), std::vector<double>(count));
    const bool done = trials.run(count, control, [&](int trial, const Forecast& variant) {
        const auto keep = [&](const Placement& placement, const Plan&, const CashFlow& flow) {
            for (int i = 0; i < countOf(shown); ++i) {
                double sum = 0;
                for (int t = 0; shown[i] == placement.index() && t <= horizon; ++t)
                    sums[i * (horizon + 1) + t][trial] = sum += flow.cash[t] + (t == horizon ? flow.closing : 0);
            }
        };
        SignedPricing pricing(variant);
        todayFirst(variant, [&](int o) {
            if (o == variant.today() || std::ranges::count(shown, o) > 0)
                pricing.price(o, trials.ranking().options[o].signature, keep);
        });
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
        return ranking.options[o].capacityGpus > 0 && !(o == today && trials.forecast().monthsLeft());
    };
    const std::optional<int> eligible =
        cheapest(ranking, today, [&](int o) { return signs(o) && ranking.options[o].eligible(); });
    return eligible ? eligible : cheapest(ranking, today, signs);
}

std::optional<CommitmentCurve> commitmentCurve(const Trials& trials, int option, const JobControl& control)
{
    const int count = std::min(trials.request().trials, 2000);
    const Signature& signature = trials.ranking().options[option].signature;
    const std::vector<double> sizes = sizesAround(trials, option);
    // A column for each size, and a last one for today.
    std::vector<std::vector<double>> costs(sizes.size() + 1, std::vector<double>(count));
    const bool done = trials.run(count, control, [&](int trial, const Forecast& variant) {
        const auto into = [&](size_t column) {
            return [&, column](const Placement&, const Plan&, const CashFlow& flow) {
                costs[column][trial] = flow.presentCost(variant);
            };
        };
        SignedPricing pricing(variant);
        pricing.price(variant.today(), trials.ranking().options[variant.today()].signature, into(sizes.size()));
        for (size_t i = 0; i < sizes.size(); ++i)
            pricing.price(option, {sizes[i], signature.need}, into(i));
    });
    if (!done)
        return std::nullopt;

    CommitmentCurve curve{option, trials.ranking().options[option].capacityGpus, {}, spreadOf(costs.back())};
    for (size_t i = 0; i < sizes.size(); ++i)
        curve.points.push_back({sizes[i] * trials.forecast().option(option).gpusPerNode, spreadOf(costs[i])});
    return curve;
}

} // namespace rackoner
