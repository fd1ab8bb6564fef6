#pragma once

#include "model/ranking/plan_search.h"

namespace rackoner {

/// Finds the best plan of each row, over whatever the scenario leaves open. No row depends on another, apart from the
/// best mix.
class Search {
public:
    /// What the search of an option's row has found.
    struct Findings {
        Appraisal best;
        /// For each set of workloads that was tried.
        std::vector<Appraisal> byWork = {};
    };

    /// It must outlive this.
    explicit Search(const Forecast& forecast);
    Q_DISABLE_COPY_MOVE(Search)

    const Futures& futures() const { return m_futures; }
    const SearchSpace& space() const { return m_space; }
    const Chains& chains() const { return m_chains; }
    const Appraisal& stayingPut() const { return m_stayingPut; }

    /// Of any row but the best mix. `signedAt` stands in for the option's own month.
    Appraisal planOf(int row, std::optional<int> signedAt = {}) const { return findingsOf(row, signedAt).best; }
    Findings findingsOf(int row, std::optional<int> signedAt = {}) const;
    /// For a new option that leads. With any share, it is a plan for the row of the best mix.
    Findings explore(int option, Share share, std::optional<int> signedAt = {}) const;
    /// A first plan for a new option: all of its work in its first month, with the cheapest chain, roughly sized.
    Findings sketch(int option) const;
    PlanSearch planSearch(int row, Share share, PlanSearch::Fixed fixed = {}) const
    {
        return {m_futures, m_space, m_chains, row, share, fixed};
    }

private:
    Decisions firstTry(int option, WorkloadSet serves) const;
    Appraisal ownMix(int row) const;

    Futures m_futures;
    const Appraisal m_stayingPut;
    const SearchSpace m_space;
    const Chains m_chains;
};

/// The plan of any row but the best mix, from nothing but the scenario.
Appraisal appraisalIn(const Scenario& scenario, int row);

} // namespace rackoner
