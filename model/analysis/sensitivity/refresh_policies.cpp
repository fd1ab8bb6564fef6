#include "model/analysis/sensitivity/refresh_policies.h"

#include "model/costs/ledger/figures.h"
#include "model/costs/ledger/statement.h"
#include "model/ranking/search.h"

#include <numeric>

namespace rackoner {
namespace {

constexpr int longestYears = 6;

} // namespace

void keepFor(Option& owned, int years)
{
    const int term = years * monthsPerYear;
    // Hardware in use today keeps its age, or is replaced at once if it is already older.
    if (owned.monthsLeft) {
        const int left = term - (owned.termMonths - *owned.monthsLeft);
        owned.monthsLeft = left > 0 ? std::optional(left) : std::nullopt;
    }
    if (owned.reviewMonths)
        owned.reviewMonths = owned.reviewMonths == owned.termMonths ? term : std::gcd(term, *owned.reviewMonths);
    owned.termMonths = term;
}

Scenario underPolicy(Scenario scenario, int owned, int years)
{
    keepFor(scenario.options[owned], years);
    scenario.finance.horizonMonths = std::max(scenario.finance.horizonMonths, longestYears * monthsPerYear);
    return scenario;
}

std::vector<RefreshPolicy> refreshPolicies(const Scenario& scenario, int owned)
{
    std::vector<RefreshPolicy> policies;
    for (int years = 2; years <= longestYears; ++years) {
        const Scenario variant = underPolicy(scenario, owned, years);
        const Forecast forecast(variant);
        const Appraisal plan = Search(forecast).planOf(owned);
        const Figures figures(forecast, owned, plan.decisions);
        policies.push_back({years, plan.expectedCost, statementOf(figures).cumulativeCash()});
    }
    return policies;
}

} // namespace rackoner
