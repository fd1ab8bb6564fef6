#pragma once

#include "model/ranking/appraising.h"
#include "model/ranking/chains.h"

namespace rackoner {

/// Of two plans whose costs differ by less than this share, the simpler is taken.
constexpr double simplerShare = 0.005;

/// Whether `cost` is lower than `simpler` by more than that.
inline bool isWorthTheTrouble(double cost, double simpler)
{
    return costsMore(simpler - simplerShare * std::abs(simpler), cost);
}

/// Improves a plan by changing one choice at a time.
class PlanSearch {
public:
    /// What must stay as it is, although the scenario leaves it open.
    struct Fixed {
        bool month = false;
        /// The chain, and which holdings are renewed.
        bool parts = false;
    };

    /// All must outlive it. A plan that may have any share is a mix, and never turns into what a row could hold.
    PlanSearch(const Futures& futures, const SearchSpace& space, const Chains& chains, int row, Share share,
               Fixed fixed)
        : m_futures(futures), m_forecast(futures.planned()), m_space(space), m_chains(chains), m_row(row),
          m_share(share), m_fixed(fixed)
    {
    }

    /// These two put off a signature that would leave too little time to hire.
    Appraisal priced(Decisions decisions) const;
    Appraisal sized(const Decisions& decisions, Care care = Care::Rough) const;
    /// If the first contract cannot hold the confined work until the others come, they all start together.
    Appraisal pricedInStep(const Decisions& decisions) const;

    bool isBetter(const Appraisal& plan, const Appraisal& than) const;
    /// True if `next` has taken its place.
    bool keepBetter(Appraisal& best, Appraisal next) const;
    /// The best that it finds from there.
    Appraisal improved(Appraisal plan) const;
    /// What is paid for keeps working, unless a gate forces it out or leaving it costs less.
    bool improveFates(Appraisal& best) const;
    /// Without what saves too little to be worth a site of its own, and at its exact size.
    Appraisal simplified(Appraisal plan) const;

private:
    struct Sized {
        Decisions unsized;
        Care care = Care::Rough;
        Appraisal plan;
    };

    int startOf(const Signing& signing) const;
    template <typename Appraise>
    Appraisal inTime(Decisions decisions, Appraise appraiseIt) const;
    /// For a small change to `best`. It is not priced in full if it is clearly dearer as planned.
    bool keepIfBetter(Appraisal& best, const Decisions& changed) const;
    void improveSizes(Appraisal& best) const;
    bool stepSize(Appraisal& best, int signing, double nodes) const;
    bool improveChain(Appraisal& best) const;
    bool improveMonths(Appraisal& best) const;
    bool improveMix(Appraisal& best) const;

    const Futures& m_futures;
    const Forecast& m_forecast;
    const SearchSpace& m_space;
    const Chains& m_chains;
    const int m_row;
    const Share m_share;
    const Fixed m_fixed;
    mutable std::vector<Sized> m_sized;
};

/// Whether no option's row may hold it.
bool isMix(const Appraisal& plan);

} // namespace rackoner
