#include "model/ranking/appraisal.h"

#include "model/ranking/eligibility.h"
#include "model/ranking/sizing.h"

#include <set>

namespace rackoner {
namespace {

Appraisal appraise(const Costing<double>& costing, Decisions decisions)
{
    auto [order, presentCost] = costing.plan().hasLead() ? bestSizing(costing) : Sizing{decisions.order};
    std::vector<Exclusion> found;
    if (!presentCost) {
        Costs<double> costs;
        costing.price(order, costs);
        presentCost = costing.presentCost(costs);
        found = pricedExclusions(costing, order, costs);
    }
    if (costing.plan().hasLead())
        decisions.order = order;
    if (costing.plan().hasLead() && costing.plan().row == costing.forecast().today())
        decisions.today = {order};
    return {decisions, *presentCost, order.nodes * costing.forecast().option(costing.plan().lead).gpusPerNode,
            exclusions(costing, std::move(found))};
}

/// A site's fees end only with the last of its contracts, so leaving out the last renewals of all, or of all but one,
/// may pay where leaving them out one by one does not.
HeldOrders stoppedTogether(const Forecast& forecast, const Decisions& sized)
{
    std::vector<QVarLengthArray<int, 4>> stops;
    std::set<int> times;
    for (const int held : forecast.market().holdings()) {
        stops.push_back(possibleStops(Costing<double>(forecast, held, sized)));
        times.insert(stops.back().begin(), stops.back().end());
    }
    const auto costOf = [&](const HeldOrders& orders) {
        return PricedPlan(forecast, forecast.today(), {orders}).presentCost();
    };
    HeldOrders best = sized.today;
    for (const int time : times) {
        HeldOrders stopped = sized.today;
        for (int place = 0; place < countOf(stopped); ++place) {
            for (const int stop : stops[place])
                stopped[place].stopsAt = stop >= time ? stop : stopped[place].stopsAt;
        }
        for (int renewed = -1; renewed < countOf(stopped); ++renewed) {
            HeldOrders tried = stopped;
            if (renewed >= 0)
                tried[renewed].stopsAt = Order().stopsAt;
            if (costsMore(costOf(best), costOf(tried)))
                best = tried;
        }
    }
    return best;
}

} // namespace

Appraisal appraisalOf(const Forecast& forecast, int row, const HeldOrders& today, std::optional<int> signedAt)
{
    const bool staysPut = row == forecast.today();
    const bool isLed = forecast.scenario().leaderOf(row);
    Decisions decisions{.today = !staysPut ? today
                                 : isLed   ? HeldOrders()
                                           : todaysOrders(forecast),
                        .signedAt = signedAt};
    for (const Order& order : isLed ? HeldOrders() : decisions.today)
        decisions.order.stopsAt = std::min(decisions.order.stopsAt, order.stopsAt);
    const Costing<double> keeping(forecast, row, decisions);
    Appraisal best = appraise(keeping, decisions);
    // What is paid for keeps working, unless a gate forces it out or leaving it costs less.
    for (const Holding& holding : keeping.plan().holdings) {
        const WorkloadSet shared =
            forecast.market()[holding.option].serves & forecast.market()[keeping.plan().lead].serves;
        const bool mayBeCheaper = holding.fate != Fate::Left && shared.any();
        if (staysPut || (!mayBeCheaper && (holding.fate != Fate::Kept || best.eligible())))
            continue;
        decisions.givenUp = best.decisions.givenUp;
        decisions.givenUp.set(holding.place);
        Appraisal left = appraise(Costing<double>(forecast, row, decisions), decisions);
        if (left.exclusions.size() != best.exclusions.size()
                ? left.exclusions.size() < best.exclusions.size()
                : mayBeCheaper && costsMore(best.presentCost, left.presentCost))
            best = std::move(left);
    }
    // Several may fail one gate, so that leaving any one of them changes nothing.
    if (!staysPut && !best.eligible() && keeping.plan().holdings.size() > 1) {
        decisions.givenUp = failingHoldings(forecast, keeping.plan()) | best.decisions.givenUp;
        if (decisions.givenUp != best.decisions.givenUp) {
            if (Appraisal left = appraise(Costing<double>(forecast, row, decisions), decisions);
                left.exclusions.size() < best.exclusions.size())
                best = std::move(left);
        }
    }
    return best;
}

HeldOrders todaysOrders(const Forecast& forecast)
{
    Decisions decisions{.sizesHolding = true};
    for (const int held : forecast.market().holdings()) {
        const Order order =
            forecast.option(held).isElastic() ? Order() : bestSizing(Costing<double>(forecast, held, decisions)).order;
        decisions.today.push_back(order);
    }
    const bool mayStopTogether = forecast.scenario().finance.workEnds && decisions.today.size() > 1;
    return mayStopTogether ? stoppedTogether(forecast, decisions) : decisions.today;
}

Appraisal appraisalIn(const Scenario& scenario, int row)
{
    const Forecast forecast(scenario);
    return appraisalOf(forecast, row, row == forecast.today() ? HeldOrders() : todaysOrders(forecast));
}

} // namespace rackoner
