#pragma once

#include "model/analysis/risk/simulation.h"

namespace rackoner {

// These need more of each trial than its present costs, and so use only the first few thousand. Each gives nothing if
// it was stopped.

/// Cumulative cash, for each time from 0 to the horizon.
struct CashFan {
    std::vector<Spread> subject;
    std::vector<Spread> reference;
};

std::optional<CashFan> cashFan(const Trials& trials, const Simulation& simulation, const JobControl& control);

/// One dedicated option's present cost against the size of its first tranche.
struct CommitmentCurve {
    struct Point {
        double gpus = 0;
        Spread cost;
    };

    /// A row, whose lead it is.
    int option = 0;
    double signedGpus = 0;
    /// In ascending order, the signed size among them.
    std::vector<Point> points;
    /// Staying put, in the same trials.
    Spread today;
};

/// The dedicated option that is nearest to winning. Nothing if none has anything to sign.
std::optional<int> likeliestCommitment(const Trials& trials);
std::optional<CommitmentCurve> commitmentCurve(const Trials& trials, int option, const JobControl& control);

} // namespace rackoner
