#pragma once

#include "model/scenario/inputs/input.h"

#include <array>

// The trade's rules of thumb. They stand beside the verdict and never vote in it.

namespace rackoner {

enum class Lean { Cloud, Neutral, BareMetal };
enum class Rule { Utilization, RunLength, Spend, Compliance, Latency, Team, Predictability, Workload, Scale, Horizon };
constexpr int ruleCount = 10;
std::span<const Choice> choicesOf(Lean);
std::span<const Choice> choicesOf(Rule);

enum class Strength { Plain, Strong, Decisive };

struct MatrixRow {
    Rule rule = Rule::Utilization;
    Lean lean = Lean::Neutral;
    Strength strength = Strength::Plain;
};

/// Owning is favoured over leasing only if all four hold.
struct OwnOrLease {
    double peakGpus = 0;
    double utilization = 0;
    bool largeFleet = false;
    bool highUtilization = false;
    bool infrastructureTeam = false;
    bool facility = false;

    bool favoursOwning() const { return largeFleet && highUtilization && infrastructureTeam && facility; }
};

struct Matrix {
    /// The workload that the rows about a workload describe.
    int workload = 0;
    std::array<MatrixRow, ruleCount> rows{};
    Lean lean = Lean::Neutral;
    /// By the rows about a workload, some training leans to bare metal and some inference to the cloud.
    bool splitPattern = false;
    OwnOrLease ownOrLease;
};

Matrix matrixOf(const Scenario& scenario, int workload);

inline Lean sideOf(const Option& option)
{
    return option.isBareMetal() ? Lean::BareMetal : Lean::Cloud;
}

} // namespace rackoner
