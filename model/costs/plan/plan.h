#pragma once

#include "model/costs/migration/migration.h"
#include "model/costs/numbers/months.h"
#include "model/costs/plan/market.h"

namespace rackoner {

/// Work counts from this share of a workload on.
constexpr double negligibleShare = 1e-6;

/// What is settled for a dedicated option at signature. Counts of nodes are doubles, since steep growth can outgrow any
/// integer type.
struct Order {
    /// The first tranche. At 0, it is what the need asks for.
    double nodes = 0;
    /// The need at the first review, in nodes and not rounded. A hybrid keeps its proportion to it.
    double need = 0;
    /// From this time on, nothing more is ordered.
    int stopsAt = maxHorizonMonths;
};

/// All that is chosen for a plan. Stresses and trials keep it, because choosing afresh would hide the lock-in.
struct Decisions {
    /// Of staying put, which is what any other plan starts from.
    Order today = {};
    /// Of the option that leads the plan.
    Order order = {};
    /// In place of that option's own month of signature.
    std::optional<int> signedAt = {};
    bool givesUpHolding = false;
};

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

/// In the order in which work fills them.
using Uses = QVarLengthArray<Use, 4>;

/// What becomes of the contract or the hardware that is in use today.
enum class Holding {
    /// Today is metered.
    None,
    /// It goes on as in staying put.
    Renewed,
    /// It runs work until it ends.
    RunsOut,
    /// It is left once the move is over, with whatever remains of it.
    Left
};

/// What you would do. Staying put is the plan that today's option leads.
struct Plan {
    int lead = 0;
    Migration migration;
    /// Staying put's uses, which run the work until the cutover, and are paid for through the overlap.
    Uses today;
    Months untilCutover;
    Months overlap;
    /// The plan's own, from the cutover to the horizon.
    Uses uses;
    Months settled;
    Holding holding = Holding::None;
    /// Of the holding. 0 if it is up for renewal now.
    int monthsLeft = 0;

    bool moves() const { return !today.isEmpty(); }
    bool starts() const { return !settled.isEmpty(); }
};

/// `scenario` is the market's own, or a future of it in which every move takes `overrun` times as long.
Plan planOf(const Market& market, const Scenario& scenario, double overrun, int lead, const Decisions& decisions);

/// The numbers that lay plans out in time. Futures can share lanes only if they agree in these.
std::vector<int> datesOf(const Scenario& scenario);

} // namespace rackoner
