#pragma once

#include "model/costs/placement.h"

#include <QVarLengthArray>

// Sizing comes before pricing: a plan holds quantities only. Counts of nodes are doubles, since steep growth can
// outgrow any integer type.

namespace rackoner {

/// What is settled at signature. Stresses keep it, because sizing afresh would hide the lock-in.
struct Signature {
    /// The first tranche.
    double nodes = 0;
    /// The need at the first review, in nodes and not rounded. A hybrid keeps its proportion to it.
    double need = 0;
};

/// Nodes that are ordered together, at one price and for one term.
struct Tranche {
    int orderedAt = 0;
    int start = 0;
    double nodes = 0;
};

struct Plan {
    QVarLengthArray<Tranche, 12> tranches;
    /// By month: the dedicated GPUs in service, and the share of each served workload that runs on the option.
    Columns gpus{};
    Columns share{};
    /// The GPUs that staff have to run, if their number depends on that.
    Columns gpusRun{};
};

/// The sizes that an option's first tranche may have. Only a hybrid of automatic size has more than one.
struct SizeRange {
    double fewest = 0;
    double most = 0;
    double need = 0;
    /// Rounding later targets, or steps in a price, make the cost uneven in the size.
    bool uneven = false;

    Signature at(double nodes) const { return {nodes, need}; }
};

/// Works out one option's need at each review once, and from it the plan for any size.
class Planner {
public:
    explicit Planner(const Placement& placement);

    SizeRange sizes() const;
    Plan plan(const Signature& signature, Precision precision = Precision::Exact) const;

private:
    struct Review {
        int at = 0;
        double need = 0;
    };

    double target(const Review& review, const Signature& signature) const;
    void order(Plan& plan, const Signature& signature) const;

    const Placement& m_placement;
    QVarLengthArray<Review, 12> m_reviews;
};

/// The largest share of a served workload that a dedicated option leaves to others in any month.
double largestShortfall(const Placement& placement, const Plan& plan);

} // namespace rackoner
