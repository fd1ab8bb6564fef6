#pragma once

#include "model/analysis/fleet/plan_over_time.h"
#include "model/analysis/risk/outlook.h"
#include "model/analysis/sensitivity/cost_curves.h"
#include "model/analysis/sensitivity/tornado.h"
#include "model/analysis/sensitivity/tracks.h"
#include "model/analysis/sensitivity/winner_map.h"
#include "model/decision/migration_review.h"
#include "model/text/calendar.h"
#include "model/text/comparison.h"
#include "model/text/reliability_text.h"

namespace rackoner {

/// Of the largest workload, and of the recommended option or else today's.
struct ReliabilityFacts {
    int workload = 0;
    int option = 0;
    std::vector<Reliability> all;
    std::vector<ResponseOutcome> responses = {};
    SparePool spares = {};
    std::optional<StickerComparison> sticker = {};
    Evaluation atOnePrice = {};
};

struct MigrationFacts {
    MigrationReview review;
    SigningScan timing;
    std::optional<ScopeComparison> scopes;
};

/// Everything that the board report's chosen sections need to have computed.
struct ReportFacts {
    Evaluation evaluation;
    /// The report's own date, and its month 1.
    QDate date = {};
    QDate firstMonth = {};
    /// Nothing if no plan is eligible.
    std::optional<int> proposed = {};
    std::optional<double> runnerUpWinsAt = {};
    std::optional<PlanOverTime> overTime = {};
    /// To the proposal, from staying put and from its nearest rival.
    std::vector<Bridge> bridges = {};
    Simulation simulation = {};

    /// The most telling first.
    std::vector<CostCurves> curves = {};
    /// Who wins along the first one's slider.
    std::vector<TrackSegment> track = {};
    std::vector<StressedCosts> stresses = {};
    std::optional<CashFan> fan = {};
    std::optional<CommitmentCurve> commitment = {};
    /// These two are left out for a scenario so large that they would take minutes.
    std::optional<WinnerMap> map = {};
    std::optional<Tornado> tornado = {};
    Comparison pins = {};
    /// From the scenario to each pin that differs from it.
    std::vector<InputBridge> pinBridges = {};
    /// Nothing if no option loses an hour.
    std::optional<ReliabilityFacts> reliability = {};
    /// The likeliest move, and then any others that have a plan.
    std::vector<MigrationFacts> moves = {};

    Calendar calendar() const { return {evaluation.scenario, date}; }
    /// The row that the paper is about.
    int subject() const { return proposed.value_or(evaluation.today); }
};

/// Evaluates afresh. Nothing if it was stopped. Throws Error if the proposal cannot stand.
std::optional<ReportFacts> gatherFacts(const Scenario& scenario, QDate today, const JobControl& control = {});

} // namespace rackoner
