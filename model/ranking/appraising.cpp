#include "model/ranking/appraising.h"

#include "model/ranking/eligibility.h"

#include <set>

namespace rackoner {

namespace {

int complexityOf(const Costing<double>& costing, const Costs<double>& costs)
{
    const Market& market = costing.forecast().market();
    const Plan& plan = costing.plan();
    std::bitset<maxOptions> counted;
    int sum = 0;
    for (const Usage<double>& usage : costs.usages) {
        if (usage.inUse.largestIn(plan.settled) == 0)
            continue;
        const int site = market[usage.option].site;
        const auto isThere = [&](const Use& use) { return market[use.option].site == site; };
        sum += (usage.contract ? 2 : 0) + (counted[site] ? 0 : std::ranges::any_of(plan.today, isThere) ? 1 : 2);
        counted.set(site);
    }
    return sum;
}

Appraisal::Leeway leewayOf(const Deal& deal, const Futures& futures, const Costing<double>& costing,
                           const Costs<double>& costs)
{
    const int option = deal.role.option;
    Appraisal::Leeway made;
    if (const Reviews<double>* reviews = costing.reviewsOf(option))
        made = {reviews == costing.reviews() ? costing.sizes() : reviews->sizes(), possibleStops(costing, deal)};
    const Costs<double>* today = futures.stayingPut(Future::AsPlanned);
    if (const int first = deal.migration.start() + 1; today && costing.plan().moves()) {
        const bool hires =
            first <= futures.planned().horizon() && hiresFor(today->engineers[first], costs.engineers[first]) > 0;
        made.firstMonth = planningLead(futures.planned().scenario(), option, hires).firstMonthToSign();
    }
    return made;
}

Appraisal appraisalAt(const Order& order, const Futures& futures, const ExpectedCosting& expected,
                      std::optional<double> hopeless = {})
{
    const Costing<double>& costing = expected.planned();
    const Forecast& forecast = costing.forecast();
    const Plan& plan = costing.plan();
    Costs<double> costs;
    costing.price(order, costs);

    Appraisal made;
    const double planned = costing.presentCost(costs);
    static_cast<Expectation&>(made) = hopeless && planned > *hopeless
                                          ? Expectation{planned, planned, planned, std::numeric_limits<double>::max()}
                                          : expected.expectationOf(order, planned);
    made.decisions = expected.decisions();
    // Where no option leads, the first of the holdings to stop ordering counts.
    Order stopping = order;
    for (const Order& held : plan.hasLead() ? HeldOrders() : made.decisions.today)
        stopping.stopsAt = std::min(stopping.stopsAt, held.stopsAt);
    made.exclusions = exclusions(costing, pricedExclusions(costing, stopping, costs));
    if (!plan.hasLead())
        return made;
    made.decisions.signings.front().order = order;
    made.capacityGpus = order.nodes * forecast.option(plan.lead).gpusPerNode;
    for (const Deal& deal : plan.deals)
        made.leeway.push_back(leewayOf(deal, futures, costing, costs));
    made.isToken = plan.moves() && shareOfItsWork(costing, costs) < leastShare * (1 - negligibleShare / 10);
    made.complexity = complexityOf(costing, costs);
    return made;
}

/// A site's fees end only with the last of its contracts, so leaving out the last renewals of all, or of all but one,
/// may pay where leaving them out one by one does not.
HeldOrders stoppedTogether(const Futures& futures, const Decisions& sized)
{
    const Forecast& forecast = futures.planned();
    std::vector<SmallList<int, 4>> stops;
    std::set<int> times;
    for (const int held : forecast.market().holdings()) {
        const Costing<double> costing(forecast, held, sized);
        stops.push_back(possibleStops(costing, costing.plan().deals.front()));
        times.insert(stops.back().begin(), stops.back().end());
    }
    const auto costOf = [&](const HeldOrders& orders) {
        return appraise(futures, forecast.today(), {orders}).expectedCost;
    };
    HeldOrders best = sized.today;
    double least = costOf(best);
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
            if (const double cost = costOf(tried); costsMore(least, cost))
                std::tie(best, least) = std::tie(tried, cost);
        }
    }
    return best;
}

HeldOrders todaysOrders(const Futures& futures)
{
    const Forecast& forecast = futures.planned();
    Decisions decisions{.sizesHolding = true};
    for (const int held : forecast.market().holdings()) {
        const Order order = forecast.option(held).isElastic()
                                ? Order()
                                : bestSizing(ExpectedCosting(futures, held, decisions), Share::Any).order;
        decisions.today.push_back(order);
    }
    return forecast.finance()->workEnds ? stoppedTogether(futures, decisions) : decisions.today;
}

} // namespace

Appraisal appraise(const Futures& futures, int row, const Decisions& decisions, std::optional<double> hopeless)
{
    const ExpectedCosting expected(futures, row, decisions);
    const Costing<double>& costing = expected.planned();
    return appraisalAt(costing.reviews() ? costing.sizes().nearestTo(decisions.order()) : Order(), futures, expected,
                       hopeless);
}

Appraisal appraiseAtBestSize(const Futures& futures, int row, const Decisions& decisions, Share share, Care care)
{
    const ExpectedCosting expected(futures, row, decisions);
    const Sizing sizing = bestSizing(expected, share, care);
    Appraisal made = appraisalAt(sizing.order, futures, expected);
    made.costAsToken = sizing.costAtAnyShare;
    return made;
}

Appraisal appraiseStayingPut(const Futures& futures)
{
    const Forecast& forecast = futures.planned();
    const int row = forecast.today();
    if (!forecast.scenario().leaderOf(row))
        return appraise(futures, row, {todaysOrders(futures)});
    Appraisal made = appraiseAtBestSize(futures, row, {.signings = {typedSigning(forecast.market(), row)}}, Share::Any);
    made.decisions.today = {made.decisions.order()};
    return made;
}

} // namespace rackoner
