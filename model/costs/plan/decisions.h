#pragma once

#include "model/base/small_list.h"
#include "model/scenario/inputs/list_rules.h"
#include "model/scenario/scenario.h"

namespace rackoner {

/// What is settled for a dedicated option at signature. Counts of nodes are doubles, since steep growth can outgrow any
/// integer type.
struct Order {
    /// The first tranche. At 0, it is what the need asks for.
    double nodes = 0;
    /// The need at the first review without campaigns, in nodes and not rounded. A hybrid keeps its proportion to it.
    double need = 0;
    /// From this time on, nothing more is ordered.
    int stopsAt = maxHorizonMonths;
    /// When the first tranche is left for its exit fee. That happens only in a future in which demand falls short.
    int leftAt = maxHorizonMonths;

    bool operator==(const Order&) const = default;
};

/// The sizes that an option's first tranche may have, in nodes. Only a hybrid of automatic size has more than one.
struct SizeRange {
    double fewest = 0;
    double most = 0;
    double need = 0;

    Order at(double nodes) const { return {nodes, need}; }
    Order nearestTo(Order order) const
    {
        order.nodes = order.nodes == 0 ? most : std::clamp(order.nodes, fewest, most);
        order.need = need;
        return order;
    }
};

/// For each holding, in the order of `today`.
using HeldOrders = SmallList<Order, 1>;

/// An option that a plan signs for, or moves to.
struct Signing {
    int option = 0;
    WorkloadSet serves = {};
    /// Of capacity: it may be smaller than the peak, and the rest overflows.
    bool isHybrid = false;
    int month = 0;
    Order order = {};

    bool operator==(const Signing&) const = default;
};

/// A metered option, with the work that may be sent to it.
struct Stop {
    int option = 0;
    WorkloadSet serves = {};

    bool operator==(const Stop&) const = default;
};

/// In the order in which work comes to them.
using Chain = SmallList<Stop, 3>;

/// By their place in `today`.
using HoldingSet = std::bitset<mostHoldings>;

/// All that is chosen for a plan. Stresses and trials keep it, because choosing afresh would hide the lock-in.
struct Decisions {
    /// Of staying put, which is what any other plan starts from.
    HeldOrders today = {};
    /// The first leads the plan, and none starts before it. Only a mix has more, and those are all contracts. With
    /// none, the row's own option is used as it was typed.
    SmallList<Signing, 1> signings = {};
    /// What takes the work that capacity leaves, after any overflow that was typed. Without it, that work stays where
    /// it is today.
    std::optional<Chain> metered = {};
    HoldingSet givenUp = {};
    /// They go on as in staying put, although the plan shares their work.
    HoldingSet renewed = {};
    /// The holding that leads is being sized for staying put, so none lapses.
    bool sizesHolding = false;

    /// Of the option that leads.
    Order order() const { return signings.isEmpty() ? Order() : signings.front().order; }

    bool operator==(const Decisions&) const = default;
};

} // namespace rackoner
