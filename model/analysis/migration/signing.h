#pragma once

#include "model/analysis/migration/needs.h"
#include "model/analysis/sensitivity/sweep.h"
#include "model/ranking/ranking.h"

namespace rackoner {

/// An option, sized afresh for a signature after so many months from now.
struct SigningMonth {
    double presentCost = 0;
    double expectedCost = 0;
    bool eligible = true;
};

/// Something that happens with time, and bears on when to sign.
struct Milestone {
    enum class Kind {
        /// Decided afresh at that demand, the option costs less than today's.
        Crossover,
        SpendRule,
        SmallScaleRule,
        LargeScaleRule,
        CreditsExpire,
        ContractEnds
    };

    Kind kind = Kind::Crossover;
    /// From now. 0 if it holds already, and nothing if not within the horizon.
    std::optional<int> month;
    /// The monthly spend at the crossover, a rule's threshold, or the credits.
    double value = 0;
    /// Whose credits.
    int option = 0;
};

struct SigningScan {
    int option = 0;
    /// From 0 to the last month that leaves the option any time within the horizon, and never empty.
    std::vector<SigningMonth> months;
    /// The cheapest eligible month, or the cheapest if none is. The earliest on a tie, and no saving counts past the
    /// search's grace.
    int best = 0;
    /// Where the month is left open, none before this counts: preparation and hiring do not allow it.
    int soonest = 0;
    SigningMonth staying = {};
    std::vector<Milestone> milestones = {};
    /// For a signature in the best month.
    PlanningLead planning = {};

    bool isWorthSigning() const
    {
        return !staying.eligible || costsMore(staying.expectedCost, months[best].expectedCost);
    }
};

SigningScan timingOf(const Scenario& scenario, int option, const StopRequest& stop = neverStop);

/// The scenario with that month of signature.
Scenario signedAfter(Scenario scenario, int option, int months);

/// Another month of signature, for any option, that would cost less than the verdict.
struct BetterSigning {
    int option = 0;
    int month = 0;
    double saving = 0;
};

/// Of the options whose month is typed. Nothing while today's option fails a requirement, which waiting would prolong.
/// In a very large scenario, only the three cheapest moves are tried.
std::optional<BetterSigning> betterSigning(const Forecast& forecast, const Ranking& ranking,
                                           const StopRequest& stop = neverStop);

} // namespace rackoner
