#include "model/decision/matrix.h"

#include "model/scenario/edits/sliders.h"

#include <algorithm>

namespace rackoner {
namespace {

bool under(double value, double threshold)
{
    return value < threshold - countTolerance;
}

bool over(double value, double threshold)
{
    return under(threshold, value);
}

Lean leanIf(bool cloud, bool bareMetal)
{
    return cloud ? Lean::Cloud : bareMetal ? Lean::BareMetal : Lean::Neutral;
}

MatrixRow decisiveIf(Rule rule, bool holds)
{
    return {rule, leanIf(false, holds), holds ? Strength::Decisive : Strength::Plain};
}

MatrixRow rowOf(Rule rule, const Scenario& scenario, const Workload& work)
{
    const Thresholds& at = scenario.thresholds;
    const bool training = work.kind == WorkloadKind::Training;
    switch (rule) {
    case Rule::Utilization:
        return {rule, leanIf(under(work.utilization, at.lowUtilization), over(work.utilization, at.highUtilization))};
    case Rule::RunLength: {
        const bool isShort = training && under(work.runHours, at.shortRunHours);
        return {rule, leanIf(isShort, training && over(work.runHours, at.longRunHours)),
                isShort && under(work.runHours, at.veryShortRunHours) ? Strength::Strong : Strength::Plain};
    }
    case Rule::Spend:
        return {rule, leanIf(!costsMore(monthlySpend(scenario), at.monthlySpend), true)};
    case Rule::Compliance:
        return decisiveIf(rule, scenario.requiredBy(work) >= ComplianceLevel::SingleTenant);
    case Rule::Latency:
        return decisiveIf(rule, work.maxLatencyMs && !over(*work.maxLatencyMs, at.latencyMs));
    case Rule::Team:
        return {rule, leanIf(scenario.team.maturity == Maturity::None, true)};
    case Rule::Predictability:
        return {rule, leanIf(!work.forecastable, false)};
    case Rule::Workload:
        return {rule, leanIf(!training && over(work.burstiness, at.burstyInference),
                             training && !over(work.burstiness, at.steadyTraining))};
    case Rule::Scale:
        return {rule,
                leanIf(under(scenario.peakGpus(), at.smallPeakGpus), !under(scenario.peakGpus(), at.largePeakGpus))};
    case Rule::Horizon:
        break;
    }
    return {rule, leanIf(scenario.finance.horizonMonths < at.shortHorizonMonths, false)};
}

Lean overall(std::span<const MatrixRow> rows)
{
    if (std::ranges::count(rows, Strength::Decisive, &MatrixRow::strength) > 0)
        return Lean::BareMetal;
    const auto cloud = std::ranges::count(rows, Lean::Cloud, &MatrixRow::lean);
    const auto bareMetal = std::ranges::count(rows, Lean::BareMetal, &MatrixRow::lean);
    return leanIf(cloud > bareMetal, bareMetal > cloud);
}

bool someWorkLeans(const Scenario& scenario, WorkloadKind kind, Lean lean)
{
    return std::ranges::any_of(scenario.workloads, [&](const Workload& work) {
        const auto row = [&](Rule rule) { return rowOf(rule, scenario, work); };
        const std::array rows{row(Rule::Utilization), row(Rule::RunLength),      row(Rule::Compliance),
                              row(Rule::Latency),     row(Rule::Predictability), row(Rule::Workload)};
        return work.kind == kind && overall(rows) == lean;
    });
}

OwnOrLease ownOrLease(const Scenario& scenario)
{
    const double peak = scenario.peakGpus();
    const double utilization = scenario.averageGpus() / peak;
    return {peak,
            utilization,
            over(peak, scenario.thresholds.ownGpus),
            over(utilization, scenario.thresholds.ownUtilization),
            scenario.team.maturity == Maturity::Infrastructure,
            scenario.team.hasFacility};
}

} // namespace

std::span<const Choice> choicesOf(Lean)
{
    static constexpr std::array choices{
        Choice{"cloud", QT_TRANSLATE_NOOP("Text", "Cloud")},
        Choice{"neutral", QT_TRANSLATE_NOOP("Text", "Neutral")},
        Choice{"bare_metal", QT_TRANSLATE_NOOP("Text", "Bare metal")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Rule)
{
    static constexpr std::array choices{
        Choice{"utilization", QT_TRANSLATE_NOOP("Text", "Utilization")},
        Choice{"run_length", QT_TRANSLATE_NOOP("Text", "Run length")},
        Choice{"spend", QT_TRANSLATE_NOOP("Text", "Spend")},
        Choice{"compliance", QT_TRANSLATE_NOOP("Text", "Compliance")},
        Choice{"latency", QT_TRANSLATE_NOOP("Text", "Latency")},
        Choice{"team", QT_TRANSLATE_NOOP("Text", "Team")},
        Choice{"predictability", QT_TRANSLATE_NOOP("Text", "Predictability")},
        Choice{"workload", QT_TRANSLATE_NOOP("Text", "Workload")},
        Choice{"scale", QT_TRANSLATE_NOOP("Text", "Scale")},
        Choice{"horizon", QT_TRANSLATE_NOOP("Text", "Horizon")},
    };
    static_assert(choices.size() == ruleCount);
    return choices;
}

Matrix matrixOf(const Scenario& scenario, int workload)
{
    Matrix matrix;
    matrix.workload = workload;
    for (int i = 0; i < ruleCount; ++i)
        matrix.rows[i] = rowOf(static_cast<Rule>(i), scenario, scenario.workloads[workload]);
    matrix.lean = overall(matrix.rows);
    matrix.splitPattern = someWorkLeans(scenario, WorkloadKind::Training, Lean::BareMetal) &&
                          someWorkLeans(scenario, WorkloadKind::Inference, Lean::Cloud);
    matrix.ownOrLease = ownOrLease(scenario);
    return matrix;
}

} // namespace rackoner
