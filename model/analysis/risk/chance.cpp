#include "model/analysis/risk/chance.h"

#include "model/analysis/effort.h"
#include "model/analysis/risk/offered_ranges.h"
#include "model/analysis/risk/simulation.h"
#include "model/costs/costing.h"

namespace rackoner {
namespace {

/// How many of `count` trials from `first` on the winner wins.
int winsIn(const Trials& trials, std::span<const int> rivals, int first, int count, const JobControl& control)
{
    const Ranking& ranking = trials.ranking();
    std::vector<char> wins(count);
    trials.run(first, count, control, [&](const Trials::Batch& batch, const ForecastOf<Lanes>& futures) {
        const PricedPlan today(futures, futures.today(), ranking.options[futures.today()].decisions);
        const auto costOf = [&](int row) {
            Lanes::Values& cost = Lanes::take();
            const Lanes::Scope scope;
            cost = (row == futures.today() ? today.presentCost() : trials.costOf(row, futures, &today.costs)).copied();
            return Lanes(cost);
        };
        Lanes least = std::numeric_limits<double>::max();
        for (const int rival : rivals)
            least = smaller(least, costOf(rival));
        const Lanes own = costOf(ranking.winner.value_or(futures.today()));
        for (int lane = 0; lane < countOf(batch); ++lane)
            wins[batch[lane] - first] = costsMore(laneOf(own, lane), laneOf(least, lane)) ? 0 : 1;
    });
    return static_cast<int>(std::ranges::count(wins, 1));
}

} // namespace

double roughChanceOfWinning(const Forecast& forecast, const Ranking& ranking, std::span<const double> limits)
{
    constexpr int mostRivals = 3;
    const std::vector<int> rivals = rivalsOf(ranking.winner.value_or(forecast.today()), forecast, ranking, mostRivals);
    const double effort = effortOf(forecast.scenario());
    // Trials with other dates cannot be priced together.
    QList<Uncertainty> ranges = rangesInUse(forecast.scenario());
    ranges.removeIf([](const Uncertainty& range) {
        return range.assumed && range.key.endsWith(QLatin1String(inputOf<&Option::leadMonths>().key));
    });
    const Trials trials(forecast.scenario(), {ranges}, ranking);

    int count = effort > 100 ? 32 : effort > 3 ? 64 : laneCount<Lanes>;
    const int most = effort > notableEffort ? count : 8 * count;
    int wins = winsIn(trials, rivals, 0, count, {1});
    const auto isTooNear = [&](double limit) {
        constexpr double standardErrors = 2;
        return std::abs(wins - limit * count) < standardErrors * std::sqrt(count * limit * (1 - limit));
    };
    for (; count < most && std::ranges::any_of(limits, isTooNear); count *= 2)
        wins += winsIn(trials, rivals, count, count, {1});
    return static_cast<double>(wins) / count;
}

double chanceOfWinning(const Forecast& forecast, const Ranking& ranking, const StopRequest& stop)
{
    const Scenario& scenario = forecast.scenario();
    const int count = std::max(usualTrials(scenario) / 25, 2 * laneCount<Lanes>);
    const std::vector<int> rivals =
        rivalsOf(ranking.winner.value_or(forecast.today()), forecast, ranking, ranking.rowCount());
    return static_cast<double>(
               winsIn(Trials(scenario, {rangesInUse(scenario)}, ranking), rivals, 0, count, {0, stop})) /
           count;
}

} // namespace rackoner
