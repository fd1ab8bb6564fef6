#pragma once

#include "model/base/small_list.h"
#include "model/costs/migration/migration.h"
#include "model/costs/numbers/months.h"
#include "model/costs/plan/decisions.h"
#include "model/costs/plan/market.h"
#include "model/scenario/inputs/list_rules.h"

namespace rackoner {

/// Work counts from this share of a workload on.
constexpr double negligibleShare = 1e-6;

/// An option's part in a plan.
struct Use {
    int option = 0;
    WorkloadSet serves;
    /// When it can take work.
    Months months = {};
    /// The workloads of which it takes all that is left, as their fallback.
    WorkloadSet unlimited = {};
    /// Of capacity: what does not fit is meant to go on to the next uses.
    bool overflows = false;
};

/// In the order in which work fills them, capacity first. A metered option may stand twice, for different workloads.
using Uses = SmallList<Use, 4>;

/// What becomes of a contract or of hardware that is in use today.
enum class Fate {
    /// It goes on as in staying put.
    Kept,
    /// It runs work until it ends.
    RunsOut,
    /// It is left once the move is over, with whatever remains of it.
    Left
};

struct Holding {
    int option = 0;
    /// In `today`.
    int place = 0;
    Fate fate = Fate::Kept;
};

/// A signing, laid out in time.
struct Deal {
    Assignment role;
    Migration migration = {};
    /// For any but the first: the months of its overlap that no earlier one has.
    Months overlap = {1, 0};
};

/// What you would do.
struct Plan {
    /// Of the results. If no option leads it, `lead` is the first holding, on whose books the staff are.
    int row = 0;
    int lead = 0;
    SmallList<Deal, 1> deals;
    /// That of the first deal.
    Migration migration;
    /// Staying put's uses, which run the work until the cutover, and are paid for through the overlap.
    Uses today;
    Months untilCutover;
    Months overlap;
    /// The plan's own, from the cutover to the horizon.
    Uses uses;
    Months settled;
    /// Those that are dedicated, apart from one that leads.
    SmallList<Holding, 2> holdings;
    /// The work that its capacity is meant to hold with no overflow, and the months in which all of that is there.
    WorkloadSet contained;
    Months atFullSize;

    bool hasLead() const { return !deals.isEmpty(); }
    const Deal* dealWith(int option) const
    {
        const auto deal = std::ranges::find(deals, option, [](const Deal& each) { return each.role.option; });
        return deal == deals.end() ? nullptr : &*deal;
    }
    /// The work that its deals are there for.
    WorkloadSet served() const
    {
        WorkloadSet work;
        for (const Deal& deal : deals)
            work |= deal.role.serves;
        return work;
    }
    /// The last month in which any of today's uses is paid for beside the plan's own.
    int overlapsUntil() const
    {
        int last = overlap.last;
        for (const Deal& deal : deals)
            last = deal.overlap.isEmpty() ? last : deal.overlap.last;
        return last;
    }
    bool moves() const { return !today.isEmpty(); }
    bool starts() const { return !settled.isEmpty(); }
};

/// An option as it was typed. What is left open means all of its work, no overflow and month 0.
Signing typedSigning(const Market& market, int option);

/// The move to a metered option that takes work beside the plan's lead. Unless its month is typed, it is signed in time
/// for the cutover, or as soon as it can be.
Migration meteredMove(const Scenario& scenario, int option, int cutover, double overrun);

/// `scenario` is the market's own, or a future of it in which every move takes `overrun` times as long.
Plan planOf(const Market& market, const Scenario& scenario, double overrun, int row, const Decisions& decisions);

/// The numbers that lay plans out in time. Futures can share lanes only if they agree in these.
void findDates(const Scenario& scenario, const Market& market, std::vector<int>& dates);

} // namespace rackoner
