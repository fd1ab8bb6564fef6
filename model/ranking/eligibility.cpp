#include "model/ranking/eligibility.h"

#include "model/costs/ledger/cash_flow.h"

namespace rackoner {
namespace {

/// Whether capacity is there to hold its work, so that only pricing can tell if any goes on. A holding whose overflow
/// is not typed leans on other holdings just as far as it has to.
bool holdsItsWork(const Forecast& forecast, const Use& use)
{
    const Market::Offer& offer = forecast.market()[use.option];
    return forecast.option(use.option).isDedicated() && (!use.overflows || (offer.isHeld && offer.overflow.isEmpty()));
}

Months settledAfter(const Plan& plan, int months)
{
    return plan.settled & Months{months + 1};
}

/// Calls `visit(use, workloads)` with the work that the plan may send to each use, of the work that is `left`.
template <typename Visitor>
void followWork(const Forecast& forecast, const Plan& plan, std::span<const Use> uses, WorkloadSet left, Visitor visit)
{
    WorkloadSet held;
    for (const Use& use : uses) {
        const Option& option = forecast.option(use.option);
        if (option.isElastic())
            left &= ~held;
        visit(use, left & use.serves);
        const bool runsOut = std::ranges::any_of(plan.holdings, [&](const Holding& holding) {
            return holding.option == use.option && (holding.fate == Fate::RunsOut || !option.renews);
        });
        if (option.isElastic())
            left &= ~(use.months.contains(plan.settled) && option.availability >= 1 ? use.serves : use.unlimited);
        else if (holdsItsWork(forecast, use) && !runsOut)
            held |= use.serves;
    }
}

void testHosts(const Forecast& forecast, const Use& use, WorkloadSet work, std::vector<Exclusion>& found)
{
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        if (work[w])
            testHost(forecast.scenario(), use.option, w, forecast.goodput(use.option, w), found);
    }
}

std::optional<Exclusion> ruledOutHost(const Costing<double>& costing, const Costs<double>& costs)
{
    const Plan& plan = costing.plan();
    for (const Usage<double>& usage : costs.usages) {
        if (plan.dealWith(usage.option) || !costing.forecast().option(usage.option).isRuledOut())
            continue;
        const Months tried = settledAfter(plan, costing.forecast().market().signedMove().lastsUntil);
        double most = 0;
        for (const Usage<double>::Part& part : usage.parts)
            most = std::max(most, part.share.largestIn(tried));
        if (most > negligibleShare)
            return Exclusion{Gate::RuledOut, most, 0, usage.option};
    }
    return std::nullopt;
}

/// Whatever is required, the cash has to pay for what is due at signature.
std::optional<Exclusion> shortRunway(const Costing<double>& costing, const Costs<double>& costs)
{
    const Scenario& scenario = costing.forecast().scenario();
    if (!scenario.finance.cashOnHand)
        return std::nullopt;
    const CashFlow flow(costs.ledger, scenario.finance.horizonMonths);
    const std::optional<double> months = flow.runway(scenario.finance);
    const int least = scenario.requirements.minRunwayMonths.value_or(0);
    if (months && *months < least - countTolerance)
        return Exclusion{Gate::Runway, *months, static_cast<double>(least)};
    const int signedAt = costing.plan().migration.signedAt;
    if (costing.plan().moves() && months == signedAt && flow.runsOutIn(scenario.finance) == signedAt)
        return Exclusion{
            .gate = Gate::Runway, .actual = static_cast<double>(signedAt), .limit = signedAt + 1.0, .cannotSign = true};
    return std::nullopt;
}

} // namespace

std::vector<Exclusion> sizeExclusions(const Costing<double>& costing, const Costs<double>& costs)
{
    const Forecast& forecast = costing.forecast();
    const Requirements& limits = forecast.scenario().requirements;
    std::vector<Exclusion> found;
    if (limits.maxFte && costing.plan().starts()) {
        if (const double most =
                costs.engineers.largestIn(settledAfter(costing.plan(), forecast.market().signedMove().lastsUntil));
            most > *limits.maxFte + countTolerance)
            found.push_back({Gate::Staff, most, *limits.maxFte});
    }
    if (limits.maxUpfront) {
        const double upfront = totalOf(forecast, costs.ledger, {}, Series<double>(1),
                                       [&](const Entry& row) { return costing.isUpfront(row); });
        if (costsMore(upfront, *limits.maxUpfront))
            found.push_back({Gate::Upfront, upfront, *limits.maxUpfront});
    }
    if (limits.maxCashPerYear) {
        if (const double dearest = CashFlow(costs.ledger, forecast.horizon()).dearestYear();
            costsMore(dearest, *limits.maxCashPerYear))
            found.push_back({Gate::Budget, dearest, *limits.maxCashPerYear});
    }
    if (const std::optional<Exclusion> runway = shortRunway(costing, costs))
        found.push_back(*runway);
    if (const std::optional<Exclusion> ruledOut = ruledOutHost(costing, costs))
        found.push_back(*ruledOut);
    return found;
}

std::vector<Exclusion> pricedExclusions(const Costing<double>& costing, const Order& order, const Costs<double>& costs)
{
    const Plan& plan = costing.plan();
    std::vector<Exclusion> found = sizeExclusions(costing, costs);
    const Forecast& forecast = costing.forecast();
    // The order of the uses shows where work may go, unless some capacity is meant to hold it all.
    WorkloadSet unsure;
    for (const Use& use : plan.uses)
        unsure |= holdsItsWork(forecast, use) ? use.serves : WorkloadSet();
    if (unsure.none() || !plan.starts())
        return found;
    const Months full = plan.atFullSize & Months{1, order.stopsAt};
    if (const double shortfall = full.isEmpty() || plan.contained.none() ? 0 : costs.shortfall.largestIn(full);
        shortfall > negligibleShare)
        found.push_back({Gate::Unserved, shortfall});
    // During a ramp, after a block and beside a hybrid, the work runs wherever it can.
    unsure &= plan.atFullSize == plan.settled ? ~plan.contained : unsure;
    const Months tried = settledAfter(plan, forecast.market().signedMove().excusedUntil);
    for (const Usage<double>& usage : costs.usages) {
        for (int w = 0; !usage.contract && w < forecast.workloadCount(); ++w) {
            if (unsure[w] && usage.parts[w].share.largestIn(tried) > negligibleShare)
                testHost(forecast.scenario(), usage.option, w, forecast.goodput(usage.option, w), found);
        }
    }
    return found;
}

std::vector<Exclusion> exclusions(const Costing<double>& costing, std::vector<Exclusion> found)
{
    const Forecast& forecast = costing.forecast();
    const Plan& plan = costing.plan();
    const auto longestTerm = forecast.scenario().requirements.maxTermMonths;
    // The faults of what it signs for are the ones to name.
    std::vector<Exclusion> ofHosts;
    for (const Deal& deal : plan.deals) {
        testHosts(forecast, {deal.role.option, {}}, deal.role.serves, ofHosts);
        if (deal.role.serves.none() && std::ranges::count(ofHosts, Gate::Hardware, &Exclusion::gate) == 0)
            ofHosts.push_back({.gate = Gate::Hardware, .host = deal.role.option, .runsNothing = true});
    }
    followWork(forecast, plan, plan.uses, forecast.market().allWork(), [&](const Use& use, WorkloadSet work) {
        const Option& host = forecast.option(use.option);
        const bool isBeingLeft = forecast.market()[use.option].isHeld && host.heldUntil() > 0 && !host.renews &&
                                 host.heldUntil() <= forecast.market().signedMove().excusedUntil;
        if (!plan.dealWith(use.option) && !isBeingLeft)
            testHosts(forecast, use, work, ofHosts);
    });
    for (const Exclusion& exclusion : ofHosts) {
        std::erase_if(found, [&](const Exclusion& other) { return other.gate == exclusion.gate; });
        found.push_back(exclusion);
    }
    int term = 0;
    int start = 0;
    for (const Deal& deal : plan.deals) {
        const Option& option = forecast.option(deal.role.option);
        term = std::max(term, option.isDedicated() ? option.termMonths : 0);
        start = std::max(start, deal.migration.start());
        if (option.isRuledOut()) {
            std::erase_if(found, [](const Exclusion& exclusion) { return exclusion.gate == Gate::RuledOut; });
            found.push_back({Gate::RuledOut, 0, 0, deal.role.option});
        }
    }
    for (const Holding& holding : plan.holdings) {
        const bool isChosen = !plan.hasLead() || (holding.fate == Fate::Kept &&
                                                  (forecast.market()[holding.option].serves & plan.served()).any());
        if (const Option& held = forecast.option(holding.option); isChosen && held.renews)
            term = std::max(term, held.termMonths);
    }
    if (longestTerm && term > *longestTerm)
        found.push_back({Gate::Term, static_cast<double>(term), static_cast<double>(*longestTerm)});
    if (start >= forecast.horizon())
        found.push_back({Gate::NeverStarts, static_cast<double>(start), static_cast<double>(forecast.horizon())});
    std::ranges::sort(found, {}, &Exclusion::gate);
    return found;
}

HoldingSet failingHoldings(const Forecast& forecast)
{
    const Market& market = forecast.market();
    HoldingSet failing;
    for (int place = 0; place < countOf(market.holdings()); ++place) {
        const int held = market.holdings()[place];
        std::vector<Exclusion> found;
        testHosts(forecast, {held, {}}, market[held].serves, found);
        failing[place] = forecast.option(held).isDedicated() && (!found.empty() || forecast.option(held).isRuledOut());
    }
    return failing;
}

Months misplacedMonths(const Forecast& forecast, const Costs<double>& costs, Months among)
{
    Months months{among.last + 1, among.first - 1};
    for (const Usage<double>& usage : costs.usages) {
        for (int w = 0; w < forecast.workloadCount(); ++w) {
            std::vector<Exclusion> found;
            testHost(forecast.scenario(), usage.option, w, forecast.goodput(usage.option, w), found);
            for (int month = among.first; !found.empty() && month <= among.last; ++month) {
                if (usage.parts[w].share[month] * forecast.demand(w).runs[month] > negligibleShare)
                    months = {std::min(months.first, month), std::max(months.last, month)};
            }
        }
    }
    return months;
}

bool mayRunElsewhere(const Forecast& forecast, const Plan& plan, const Assignment& role)
{
    std::vector<Exclusion> found;
    bool isRuledOut = false;
    const std::span after(std::ranges::find(plan.uses, role.option, &Use::option) + 1, plan.uses.end());
    followWork(forecast, plan, after, role.serves, [&](const Use& use, WorkloadSet work) {
        // Other capacity runs its share of it anyway.
        if (forecast.option(use.option).isDedicated())
            return;
        testHosts(forecast, use, work, found);
        isRuledOut = isRuledOut || (work.any() && forecast.option(use.option).isRuledOut());
    });
    return found.empty() && !isRuledOut;
}

} // namespace rackoner
