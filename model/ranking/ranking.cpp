#include "model/ranking/ranking.h"

#include "model/ranking/appraisal.h"

namespace rackoner {
namespace {

/// A hybrid and a plain option of one kind, price and capacity.
bool areOnePlan(const Forecast& forecast, const Ranking& ranking, int first, int second)
{
    const Option& a = forecast.option(first);
    const Option& b = forecast.option(second);
    return a.kind == b.kind && a.isHybrid() != b.isHybrid() && !costsMore(std::abs(a.netPrice() - b.netPrice()), 0) &&
           ranking.options[first].capacityGpus == ranking.options[second].capacityGpus;
}

} // namespace

Ranking rank(const Forecast& forecast)
{
    Ranking ranking;
    ranking.options.resize(forecast.optionCount());
    const Order today =
        (ranking.options[forecast.today()] = appraisalOf(forecast, forecast.today(), {})).decisions.order;
    for (int o = 0; o < forecast.optionCount(); ++o) {
        if (o != forecast.today())
            ranking.options[o] = appraisalOf(forecast, o, today);
    }
    ranking.winner = cheapest(ranking, forecast.today(), [&](int o) { return ranking.options[o].eligible(); });
    return ranking;
}

std::optional<int> runnerUpTo(int option, const Forecast& forecast, const Ranking& ranking)
{
    return cheapest(ranking, forecast.today(), [&](int o) {
        return o != option && ranking.options[o].eligible() && !areOnePlan(forecast, ranking, o, option);
    });
}

bool isCloseCall(double least, double rival)
{
    // Selling hardware that is already paid for can make a cost negative.
    return !costsMore(rival, least + std::abs(least) * closeCallShare);
}

} // namespace rackoner
