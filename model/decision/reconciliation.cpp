#include "model/decision/reconciliation.h"

namespace rackoner {
namespace {

/// The bill until cutover is today's, so it is shared out like today's. Otherwise a long lead would look like a
/// cause of its own, and make every other group look cheap.
double comparableCost(CostGroup group, const OptionResult& option, const OptionResult& today)
{
    const Breakdown& present = option.statement.present;
    const double todayShare = today.presentCost > 0 ? costOf(group, today.statement.present) / today.presentCost : 0;
    return group == CostGroup::UntilCutover ? 0 : costOf(group, present) + present[Line::UntilCutover] * todayShare;
}

} // namespace

Lean sideOf(const Scenario& scenario, const OptionResult& plan)
{
    const int main = plan.mainOption(scenario);
    if (!scenario.isHeld(main) || scenario.today.size() == 1)
        return sideOf(scenario.options[main]);
    double inCloud = 0;
    for (const PlanPart& part : plan.parts)
        inCloud += sideOf(scenario.options[part.option]) == Lean::Cloud ? part.shareOfWork : 0;
    return inCloud > 0.5 ? Lean::Cloud : Lean::BareMetal;
}

Reconciliation reconcile(const Forecast& forecast, const Ranking& ranking, const std::vector<OptionResult>& results,
                         Lean lean)
{
    using Kind = Reconciliation::Kind;
    if (!ranking.winner)
        return {Kind::NoVerdict};
    if (lean == Lean::Neutral)
        return {Kind::MatrixNeutral};
    const auto onSide = [&](int o) { return sideOf(forecast.scenario(), results[o]) == lean; };
    if (onSide(*ranking.winner))
        return {Kind::Agrees};

    const auto rival = cheapest(ranking, forecast.today(), [&](int o) { return onSide(o) && results[o].eligible(); });
    if (!rival) {
        const auto excluded = cheapest(ranking, forecast.today(), onSide);
        return excluded ? Reconciliation{Kind::AllExcluded, *excluded} : Reconciliation{Kind::NoneOffered};
    }
    const OptionResult& today = results[forecast.today()];
    const auto extra = [&](CostGroup group) {
        return comparableCost(group, results[*rival], today) - comparableCost(group, results[*ranking.winner], today);
    };
    return {Kind::CostsMore, *rival, std::ranges::max(allCostGroups, {}, extra)};
}

} // namespace rackoner
