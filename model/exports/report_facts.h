#pragma once

#include "model/analysis/cost_curves.h"
#include "model/analysis/outlook.h"
#include "model/analysis/tornado.h"
#include "model/analysis/winner_map.h"
#include "model/report/comparison.h"

namespace rackoner {

/// Everything that the board report's chosen sections need to have computed.
struct ReportFacts {
    Evaluation evaluation;
    /// The report's own date, and its month 1.
    QDate date = {};
    QDate firstMonth = {};
    std::optional<double> runnerUpWinsAt = {};
    Simulation simulation = {};

    std::vector<CostCurves> curves = {};
    std::vector<StressedCosts> stresses = {};
    std::optional<CashFan> fan = {};
    std::optional<CommitmentCurve> commitment = {};
    /// These two are left out for a scenario so large that they would take minutes.
    std::optional<WinnerMap> map = {};
    std::optional<Tornado> tornado = {};
    Comparison pins = {};
    /// From the scenario to each pin that differs from it.
    std::vector<InputWalk> pinWalks = {};
};

/// Evaluates afresh. Nothing if it was stopped.
std::optional<ReportFacts> gatherFacts(const Scenario& scenario, QDate today, const Work& work = {});

} // namespace rackoner
