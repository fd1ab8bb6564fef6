#include "model/costs/plan/signed_move.h"

#include "model/costs/migration/migration.h"
#include "model/costs/plan/market.h"
#include "model/scenario/edits/holding_dates.h"

namespace rackoner {

namespace {

int endOfMove(const Scenario& scenario, int option, int signedAt)
{
    return moveTo(scenario, option, signedAt).lastMonth(scenario.finance.horizonMonths - 1);
}

int soonestEndOfMove(const Scenario& scenario, int option)
{
    return endOfMove(scenario, option,
                     planningLead(scenario, option, scenario.options[option].isDedicated()).firstMonthToSign());
}

} // namespace

SignedMove signedMoveIn(const Market& market)
{
    const Scenario& scenario = market.scenario();
    SignedMove found;
    const auto add = [&](int end, int soonestEnd) {
        found.lastsUntil = std::max(found.lastsUntil, end);
        found.excusedUntil = std::max(found.excusedUntil, std::min(end, soonestEnd));
    };
    for (const int held : market.holdings()) {
        const Option& option = scenario.options[held];
        if (option.heldUntil() > 0 && option.renews) {
            if (const int end = endOfMove(scenario, held, heldSince(option) - moveTo(scenario, held).lead); end > 0)
                add(end, soonestEndOfMove(scenario, held));
        } else if (const int end = option.heldUntil(); end > 0) {
            // A metered option has no start, so a move to one shows only in the holding that is left for it.
            const auto takesOver = [&](int other) {
                return scenario.options[other].isElastic() && (market[other].serves & market[held].serves).any() &&
                       end <= soonestEndOfMove(scenario, other);
            };
            if (std::ranges::any_of(market.holdings(), takesOver))
                add(end, end);
        }
    }
    return found;
}

} // namespace rackoner
