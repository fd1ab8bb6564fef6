#pragma once

#include "model/costs/demand/forecast.h"
#include "model/ranking/appraisal.h"

#include <vector>

namespace rackoner {

/// With room for the rows that no option leads.
using RowSet = std::bitset<maxOptions + 3>;

struct Ranking {
    /// For each of the scenario's rows, and then for the best mix if that beats them all by enough.
    std::vector<Appraisal> options;
    std::optional<int> winner;
    /// The expected cost of the best mix that was found, shown or not. That of the winner if there is none.
    double mixCost = 0;

    int rowCount() const { return countOf(options); }
};

/// Jobs that rank many times keep all cores busy by themselves.
enum class Cores { One, All };

Ranking rank(const Forecast& forecast, Cores cores = Cores::One);

/// The cheapest of the options that `counts` accepts. Ties go to today, then to the order in the scenario.
template <typename Cost, typename Predicate>
std::optional<int> cheapest(int optionCount, int today, Cost cost, Predicate counts)
{
    std::optional<double> least;
    for (int o = 0; o < optionCount; ++o) {
        if (counts(o))
            least = std::min(least.value_or(cost(o)), cost(o));
    }
    const auto ties = [&](int o) { return least && counts(o) && !costsMore(cost(o), *least); };
    if (ties(today))
        return today;
    for (int o = 0; o < optionCount; ++o) {
        if (ties(o))
            return o;
    }
    return std::nullopt;
}

template <typename Predicate>
std::optional<int> cheapest(const Ranking& ranking, int today, Predicate counts)
{
    return cheapest(
        countOf(ranking.options), today, [&](int o) { return ranking.options[o].expectedCost; }, counts);
}

/// The eligible rows that are another plan than `row`, the cheapest first.
std::vector<int> rivalsOf(int row, const Forecast& forecast, const Ranking& ranking, int most);

/// Whether two rows come to the same: the same contracts at the same price and size, or the same cost in the same way.
bool areOnePlan(const Forecast& forecast, const Ranking& ranking, int first, int second);

/// Whether a holding's row is only staying put, or another holding's row, over again.
bool repeatsAnother(int row, const Forecast& forecast, const Ranking& ranking);

/// The cheapest eligible option that is another plan than `option`.
std::optional<int> runnerUpTo(int option, const Forecast& forecast, const Ranking& ranking);

/// Rivals that cost at most this much more make a close call.
constexpr double closeCallShare = 0.05;
bool isCloseCall(double least, double rival);

} // namespace rackoner
