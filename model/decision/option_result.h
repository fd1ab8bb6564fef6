#pragma once

#include "model/costs/statement.h"
#include "model/ranking/ranking.h"

namespace rackoner {

/// All that is known of one option.
struct OptionResult : Appraisal {
    Statement statement;
    Migration move;
    /// For each workload.
    std::vector<double> goodput;
    double costPerUsefulGpuHour = 0;
    /// For each workload whose throughput is known.
    std::vector<std::optional<double>> costPerMillionTokens;
    /// The GPUs that the work takes in its first month there, on average, overflow included.
    double averageGpus = 0;
    /// Today's present cost minus its own.
    double saving = 0;
    std::optional<Payback> payback;
    /// When the first tranche's term ends, in months from now. Nothing if there is no tranche.
    std::optional<int> termEnd;
    /// In cash, against today, until the term ends or the horizon does.
    std::optional<double> savingInTerm;
    /// The share of the served work that runs on the option itself in that month.
    double ownShare = 1;
    /// The other options that get some of its work.
    std::vector<int> sharesWorkWith;
};

std::vector<OptionResult> optionResults(const Forecast& forecast, const Ranking& ranking);

/// How much more `dearer` is than `cheaper`, as a share of it. Nothing if `cheaper` is free and the other is not.
std::optional<double> extraShare(double dearer, double cheaper);

template <typename Number>
Number perMillionTokens(const Number& perUsefulGpuHour, const Number& tokensPerGpuSecond)
{
    return perUsefulGpuHour / (tokensPerGpuSecond * secondsPerHour) * 1e6;
}

} // namespace rackoner
