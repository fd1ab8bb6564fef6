#include "model/analysis/sensitivity/contenders.h"

#include "model/analysis/effort.h"
#include "model/ranking/search.h"

namespace rackoner {

Contenders::Contenders(const Forecast& forecast, const Ranking& ranking)
{
    const int winner = ranking.winner.value_or(forecast.today());
    std::vector<int> rows =
        rivalsOf(winner, forecast, ranking, searchEffortOf(forecast.scenario()) > notableEffort ? 3 : 8);
    rows.insert(rows.begin(), winner);
    for (const int row : rows) {
        const Decisions& decisions = m_plans.emplace_back(row, ranking.options[row].decisions).second;
        const Plan plan = planOf(forecast.market(), forecast.scenario(), 1, row, decisions);
        for (const Uses* uses : {&plan.today, &plan.uses}) {
            for (const Use& use : *uses)
                m_options.set(use.option);
        }
    }
}

std::optional<double> Contenders::leadIn(const Scenario& changed) const
{
    const Forecast forecast(changed);
    const Search search(forecast);
    const auto planIn = [&](int row, Decisions decisions) {
        decisions.today = search.stayingPut().decisions.today;
        if (!changed.moves(row) && !changed.isMix(row))
            return search.planOf(row);
        return changed.isMix(row) ? appraise(search.futures(), row, decisions)
                                  : appraiseAtBestSize(search.futures(), row, decisions, Share::AtLeastAQuarter);
    };
    std::optional<double> least;
    for (const auto& [row, decisions] : std::span(m_plans).subspan(1)) {
        if (const Appraisal rival = planIn(row, decisions); rival.eligible())
            least = std::min(rival.expectedCost, least.value_or(rival.expectedCost));
    }
    return least ? std::optional(*least - planIn(m_plans.front().first, m_plans.front().second).expectedCost)
                 : std::nullopt;
}

} // namespace rackoner
