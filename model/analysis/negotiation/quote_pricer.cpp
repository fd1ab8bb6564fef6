#include "model/analysis/negotiation/quote_pricer.h"

#include "model/ranking/appraising.h"
#include "model/ranking/ranking.h"
#include "model/ranking/search.h"

namespace rackoner {

namespace {

bool givesWorkTo(int option, const Forecast& forecast, int row, const Decisions& decisions)
{
    const PricedPlan priced(forecast, row, decisions);
    const Usage<double>* usage = priced.costs.usageOf(option);
    return usage && usage->inUse.largestIn(priced.costing.plan().settled) > 0;
}

bool isMereLayer(int option, const Scenario& scenario, const Appraisal& plan)
{
    WorkloadSet own;
    WorkloadSet others;
    for (const Signing& signing : plan.decisions.signings)
        (signing.option == option ? own : others) |= signing.serves;
    const Option& quote = scenario.options[option];
    return quote.isDedicated() && !quote.capacityGpus &&
           ((own & ~others).none() || (plan.isToken && plan.mainOption(scenario) == option));
}

Option atPrice(Option terms, double price)
{
    if (price != terms.netPrice())
        terms.setNetPrice(price);
    return terms;
}

} // namespace

Scenario QuotePricer::withTerms(const Option& terms) const
{
    Scenario changed = m_scenario;
    changed.options[m_option] = terms;
    return changed;
}

bool QuotePricer::learnFromVerdictAt(double price)
{
    const Scenario scenario = withTerms(atPrice(quote(), price));
    const Forecast forecast(scenario);
    const Ranking ranking = rank(forecast);
    const int row = ranking.winner.value_or(m_option);
    const Appraisal& plan = ranking.options[row];
    const bool isAsQuoted = price == quote().netPrice();
    const bool takesIt = ranking.winner && (row == m_option || givesWorkTo(m_option, forecast, row, plan.decisions));
    m_wins = isAsQuoted ? takesIt : m_wins;
    if (!takesIt || row == m_option || (!isAsQuoted && isMereLayer(m_option, scenario, plan)) ||
        (m_company && !costsMore(priced(quote(), price).cost(), plan.expectedCost)))
        return false;
    m_company = {row, plan.decisions};
    return true;
}

PricedCase QuotePricer::priced(const Option& terms) const
{
    PricedCase made{withTerms(terms), m_option, {}};
    const Forecast forecast(made.scenario);
    const Search search(forecast);
    made.plan = search.planOf(m_option);
    if (!m_company)
        return made;
    const Appraisal shared = appraise(search.futures(), m_company->first, m_company->second);
    if (std::pair(!shared.eligible(), shared.expectedCost) < std::pair(!made.plan.eligible(), made.cost()))
        std::tie(made.row, made.plan) = std::tie(m_company->first, shared);
    return made;
}

PricedCase QuotePricer::priced(Option terms, double price) const
{
    return priced(atPrice(std::move(terms), price));
}

std::optional<PricedCase> QuotePricer::without(double price) const
{
    Scenario scenario = withTerms(atPrice(quote(), price));
    scenario.options[m_option].ruledOut = quote().id;
    for (int o = 0; o < countOf(scenario.options); ++o) {
        if (std::optional<QStringList>& overflow = scenario.options[o].overflow; overflow && !scenario.isHeld(o))
            overflow->removeAll(quote().id);
    }
    const Ranking ranking = rank(Forecast(scenario));
    return ranking.winner ? std::optional(PricedCase{scenario, *ranking.winner, ranking.options[*ranking.winner]})
                          : std::nullopt;
}

bool QuotePricer::isInUseToday() const
{
    const Market market(m_scenario);
    return std::ranges::count(planOf(market, m_scenario, 1, market.today(), {}).uses, m_option, &Use::option) > 0;
}

/// By secants, since cost is nearly linear in a price, and by halving where the plan changes or a gate closes.
std::optional<double> QuotePricer::priceToMeet(const Option& terms, const std::function<double(double)>& bar,
                                               double tolerance, bool mustBeEligible) const
{
    constexpr int mostTries = 40;
    constexpr double resolution = 1e-5;
    constexpr double unbounded = std::numeric_limits<double>::infinity();
    const double scale = terms.netPrice() > 0 ? terms.netPrice() : 1;
    std::optional<double> low;
    double high = unbounded;
    double lastPrice = 0;
    double lastGap = 0;
    double price = terms.netPrice();
    for (int tries = 0; tries < mostTries && !m_stop(); ++tries) {
        const PricedCase tried = priced(terms, price);
        const double gap = mustBeEligible && !tried.plan.eligible() ? unbounded : tried.cost() - bar(price);
        if (std::abs(gap) <= tolerance)
            return price;
        if (gap > 0)
            high = price;
        else
            low = price;
        if (high - low.value_or(0) <= resolution * scale || price > 1000 * scale)
            break;
        const double guess =
            tries == 0 ? price - std::copysign(scale / 10, gap) : price - gap * (price - lastPrice) / (gap - lastGap);
        // Around a jump, secants close in from one side only.
        const bool helps = guess > low.value_or(0) && guess < high && (tries < 4 || tries % 2 == 0);
        lastGap = gap;
        lastPrice = std::exchange(price, helps               ? guess
                                         : !low              ? 0
                                         : high == unbounded ? 4 * std::max(price, scale)
                                                             : std::midpoint(*low, high));
    }
    return high == unbounded ? std::nullopt : low;
}

} // namespace rackoner
