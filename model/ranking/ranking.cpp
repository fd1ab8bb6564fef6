#include "model/ranking/ranking.h"

#include "model/ranking/appraisal.h"

namespace rackoner {
namespace {

/// A hybrid and a plain option of one kind, price and capacity, or two rows of today's fleet that come to the same.
bool areOnePlan(const Forecast& forecast, const Ranking& ranking, int first, int second)
{
    const auto isOfToday = [&](int row) { return row == forecast.today() || forecast.market()[row].isHeld; };
    if (isOfToday(first) && isOfToday(second))
        return !costsMore(std::abs(ranking.options[first].presentCost - ranking.options[second].presentCost), 0);
    if (!forecast.scenario().leaderOf(first) || !forecast.scenario().leaderOf(second))
        return false;
    const Option& a = forecast.option(first);
    const Option& b = forecast.option(second);
    return a.kind == b.kind && a.isHybrid() != b.isHybrid() && !costsMore(std::abs(a.netPrice() - b.netPrice()), 0) &&
           ranking.options[first].capacityGpus == ranking.options[second].capacityGpus;
}

} // namespace

Ranking rank(const Forecast& forecast)
{
    Ranking ranking;
    ranking.options.resize(forecast.rowCount());
    const HeldOrders& today =
        (ranking.options[forecast.today()] = appraisalOf(forecast, forecast.today(), {})).decisions.today;
    for (int row = 0; row < forecast.rowCount(); ++row) {
        if (row != forecast.today())
            ranking.options[row] = appraisalOf(forecast, row, today);
    }
    ranking.winner = cheapest(ranking, forecast.today(), [&](int o) { return ranking.options[o].eligible(); });
    return ranking;
}

bool repeatsAnother(int row, const Forecast& forecast, const Ranking& ranking)
{
    const auto place = [&](int each) {
        return std::tuple(each != ranking.winner, each != forecast.today(),
                          each != forecast.today() && forecast.option(each).isDedicated(), each);
    };
    const auto isRepeated = [&](int other) {
        return place(other) < place(row) && areOnePlan(forecast, ranking, row, other);
    };
    return row != forecast.today() && forecast.market()[row].isHeld &&
           (isRepeated(forecast.today()) || std::ranges::any_of(forecast.market().holdings(), isRepeated));
}

std::optional<int> runnerUpTo(int option, const Forecast& forecast, const Ranking& ranking)
{
    return cheapest(ranking, forecast.today(), [&](int o) {
        return o != option && ranking.options[o].eligible() && !repeatsAnother(o, forecast, ranking) &&
               !areOnePlan(forecast, ranking, o, option);
    });
}

bool isCloseCall(double least, double rival)
{
    // Selling hardware that is already paid for can make a cost negative.
    return !costsMore(rival, least + std::abs(least) * closeCallShare);
}

} // namespace rackoner
