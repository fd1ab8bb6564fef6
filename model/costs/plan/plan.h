#pragma once

#include "model/costs/migration/migration.h"
#include "model/costs/numbers/months.h"
#include "model/costs/plan/market.h"
#include "model/scenario/inputs/list_rules.h"

namespace rackoner {

/// Work counts from this share of a workload on.
constexpr double negligibleShare = 1e-6;

/// What is settled for a dedicated option at signature. Counts of nodes are doubles, since steep growth can outgrow any
/// integer type.
struct Order {
    /// The first tranche. At 0, it is what the need asks for.
    double nodes = 0;
    /// The need at the first review without campaigns, in nodes and not rounded. A hybrid keeps its proportion to it.
    double need = 0;
    /// From this time on, nothing more is ordered.
    int stopsAt = maxHorizonMonths;
};

/// For each holding, in the order of `today`.
using HeldOrders = QVarLengthArray<Order, 1>;

/// All that is chosen for a plan. Stresses and trials keep it, because choosing afresh would hide the lock-in.
struct Decisions {
    /// Of staying put, which is what any other plan starts from.
    HeldOrders today = {};
    /// Of the option that leads the plan.
    Order order = {};
    /// In place of that option's own month of signature.
    std::optional<int> signedAt = {};
    /// By their place in `today`.
    std::bitset<mostHoldings> givenUp = {};
    /// The holding that leads is being sized for staying put, so none lapses.
    bool sizesHolding = false;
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

/// In the order in which work fills them, capacity first. A metered option may stand twice, for different workloads.
using Uses = QVarLengthArray<Use, 4>;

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

/// What you would do.
struct Plan {
    /// Of the results. If no option leads it, `lead` is the first holding, on whose books the staff are.
    int row = 0;
    int lead = 0;
    Migration migration;
    /// Staying put's uses, which run the work until the cutover, and are paid for through the overlap.
    Uses today;
    Months untilCutover;
    Months overlap;
    /// The plan's own, from the cutover to the horizon.
    Uses uses;
    Months settled;
    /// Those that are dedicated, apart from one that leads.
    QVarLengthArray<Holding, 2> holdings;
    /// The work that its capacity is meant to hold with no overflow, and the months in which all of that is there.
    WorkloadSet contained;
    Months atFullSize;

    bool hasLead() const { return row == lead; }
    bool moves() const { return !today.isEmpty(); }
    bool starts() const { return !settled.isEmpty(); }
};

/// `scenario` is the market's own, or a future of it in which every move takes `overrun` times as long.
Plan planOf(const Market& market, const Scenario& scenario, double overrun, int row, const Decisions& decisions);

/// The numbers that lay plans out in time. Futures can share lanes only if they agree in these.
std::vector<int> datesOf(const Scenario& scenario);

} // namespace rackoner
