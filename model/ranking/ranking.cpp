#include "model/ranking/ranking.h"

#include "model/base/job_control.h"
#include "model/ranking/mixes.h"

namespace rackoner {

namespace {

/// With very many options and workloads, only those whose first plan is among the best are searched in full.
std::vector<Search::Findings> findingsOfRows(const Search& search, Cores cores)
{
    constexpr int mostSearchedInFull = 100;
    constexpr int shortlist = 3;
    const Forecast& forecast = search.futures().planned();
    const bool sketches = forecast.optionCount() * forecast.workloadCount() > mostSearchedInFull;
    const auto isSketched = [&](int row) { return sketches && forecast.scenario().moves(row); };
    const JobControl control{cores == Cores::All ? 0 : 1};
    std::vector<Search::Findings> rows(forecast.rowCount());
    inParallel(countOf(rows), control,
               [&](int row) { rows[row] = isSketched(row) ? search.sketch(row) : search.findingsOf(row); });
    std::vector<int> sketched;
    for (int row = 0; row < countOf(rows); ++row) {
        if (isSketched(row))
            sketched.push_back(row);
    }
    std::ranges::stable_sort(
        sketched, {}, [&](int row) { return std::pair(!rows[row].best.eligible(), rows[row].best.expectedCost); });
    inParallel(std::min(countOf(sketched), shortlist), control,
               [&](int place) { rows[sketched[place]] = search.findingsOf(sketched[place]); });
    return rows;
}

} // namespace

bool areOnePlan(const Forecast& forecast, const Ranking& ranking, int first, int second)
{
    const Scenario& scenario = forecast.scenario();
    const Appraisal& one = ranking.options[first];
    const Appraisal& other = ranking.options[second];
    const bool costsTheSame = !costsMore(std::abs(one.expectedCost - other.expectedCost), 0);
    if (!scenario.moves(first) && !scenario.moves(second))
        return costsTheSame;
    if (!scenario.leaderOf(first) || !scenario.leaderOf(second))
        return costsTheSame && (scenario.isMix(first) || scenario.isMix(second));
    const Option& a = forecast.option(first);
    const Option& b = forecast.option(second);
    const auto uses = [](const Appraisal& plan, int option) {
        return std::ranges::count(plan.decisions.metered.value_or(Chain()), option, &Stop::option) > 0;
    };
    if (a.isElastic() && b.isElastic())
        return costsTheSame && uses(one, second) && uses(other, first);
    return a.kind == b.kind && a.overflow && b.overflow && isSameName(a.provider, b.provider) &&
           a.isHybrid() != b.isHybrid() && a.termMonths == b.termMonths &&
           !costsMore(std::abs(a.netPrice() - b.netPrice()), 0) && one.capacityGpus == other.capacityGpus;
}

Ranking rank(const Forecast& forecast, Cores cores)
{
    const Search search(forecast);
    std::vector<Search::Findings> rows = findingsOfRows(search, cores);
    std::optional<Appraisal> mix = bestMix(search, rows);

    Ranking ranking;
    ranking.options.reserve(rows.size() + 1);
    for (Search::Findings& row : rows)
        ranking.options.push_back(std::move(row.best));
    ranking.winner = cheapest(ranking, forecast.today(), [&](int o) { return ranking.options[o].eligible(); });
    const double least = ranking.options[ranking.winner.value_or(forecast.today())].expectedCost;
    ranking.mixCost = mix ? mix->expectedCost : least;
    if (mix && (!ranking.winner || isWorthTheTrouble(mix->expectedCost, least))) {
        ranking.winner = ranking.rowCount();
        ranking.options.push_back(std::move(*mix));
    }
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
    return row != forecast.today() && forecast.scenario().leaderOf(row) && forecast.market()[row].isHeld &&
           (isRepeated(forecast.today()) || std::ranges::any_of(forecast.market().holdings(), isRepeated));
}

std::vector<int> rivalsOf(int row, const Forecast& forecast, const Ranking& ranking, int most)
{
    RowSet left;
    for (int o = 0; o < ranking.rowCount(); ++o)
        left[o] = o != row && ranking.options[o].eligible() && !repeatsAnother(o, forecast, ranking) &&
                  !areOnePlan(forecast, ranking, o, row);
    std::vector<int> rivals;
    while (left.any() && countOf(rivals) < most) {
        rivals.push_back(cheapest(ranking, forecast.today(), [&](int o) { return left[o]; }).value_or(0));
        left.reset(rivals.back());
    }
    return rivals;
}

std::optional<int> runnerUpTo(int option, const Forecast& forecast, const Ranking& ranking)
{
    const std::vector<int> rivals = rivalsOf(option, forecast, ranking, 1);
    return rivals.empty() ? std::nullopt : std::optional(rivals.front());
}

bool isCloseCall(double least, double rival)
{
    // Selling hardware that is already paid for can make a cost negative.
    return !costsMore(rival, least + std::abs(least) * closeCallShare);
}

} // namespace rackoner
