#pragma once

#include "model/analysis/risk/trials.h"

namespace rackoner {

/// Each trial keeps a present cost for each option, which bounds their product.
constexpr int maxTrials = 10'000'000;
constexpr qint64 maxTrialCosts = 100'000'000;

/// 100,000, or fewer for a scenario so large that those would take more than a few seconds.
int usualTrials(const Scenario& scenario);

struct SimulatedOption {
    bool eligible = false;
    /// Of being the cheapest.
    double chance = 0;
    Spread cost;
};

/// How much one group of ranges matters.
struct Importance {
    /// None for how demand turns out.
    std::vector<int> ranges;
    /// The share of the variance in the subject's lead that it explains alone.
    double share = 0;
    /// What choosing with knowledge of it would save, on average.
    double worthKnowing = 0;
};

struct Histogram {
    double low = 0;
    double high = 0;
    /// Of all trials, in even steps from `low` to `high`. The outermost half percent on each side is left out.
    std::vector<double> shares;
};

struct Simulation {
    SimulationRequest request;
    /// In the scenario's order.
    std::vector<SimulatedOption> options;
    /// The recommendation or, if nothing is eligible, the cheapest option.
    int subject = 0;
    /// What its saving is measured against: today or, if that is the subject, the next best.
    int reference = 0;
    Spread saving;
    Histogram savings;
    double chanceOfLoss = 0;
    /// What matters most comes first.
    std::vector<Importance> importance;
};

/// Every option's present cost in every trial.
class TrialCosts {
public:
    /// Throws Error if there would be too many.
    TrialCosts(int trials, int options);

    int trials() const { return m_trials; }
    double& at(int trial, int option) { return m_costs[static_cast<size_t>(trial) * m_options + option]; }
    double at(int trial, int option) const { return m_costs[static_cast<size_t>(trial) * m_options + option]; }

private:
    int m_trials;
    int m_options;
    std::vector<double> m_costs;
};

// Each gives the same result on any number of threads, and nothing if it was stopped.
std::optional<TrialCosts> priceTrials(const Trials& trials, const JobControl& control);
std::optional<Simulation> summarize(const Trials& trials, const TrialCosts& costs, const JobControl& control);
std::optional<Simulation> simulate(const Trials& trials, const JobControl& control = {});

std::optional<int> winnerOf(const Trials& trials, const TrialCosts& costs, int trial);

} // namespace rackoner
