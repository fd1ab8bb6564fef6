#pragma once

#include "model/analysis/fleet/plan_parts.h"
#include "model/base/small_list.h"
#include "model/costs/ledger/statement.h"
#include "model/costs/plan/plan.h"
#include "model/ranking/ranking.h"

namespace rackoner {

/// What pays for a first purchase, beside the buyer's own cash.
struct PurchaseFunds {
    int option = 0;
    double granted = 0;
    double borrowed = 0;
    double monthlyPayment = 0;
};

/// All that is known of the plan of one row.
struct OptionResult : Appraisal {
    Statement statement;
    Migration move;
    SmallList<Deal, 1> deals;
    SmallList<Holding, 2> holdings;
    std::vector<PlanPart> parts;
    std::vector<PurchaseFunds> funds;
    /// For each workload: the metered options that get any of it, in order.
    std::vector<std::vector<int>> metered;
    /// For each workload: its goodput on the option, and the GPU-hours that it runs there in the first month.
    std::vector<double> goodput;
    std::vector<double> ownHours;
    /// What the option pays for a GPU-hour in that month, used or not.
    double hourPrice = 0;
    /// The same over the first order's whole term, by the contract alone. 0 if there is no order.
    double effectivePrice = 0;
    double costPerUsefulGpuHour = 0;
    /// For each workload whose throughput is known.
    std::vector<std::optional<double>> costPerMillionTokens;
    /// The GPUs that the work takes in its first month there, on average, overflow included.
    double averageGpus = 0;
    /// Today's present cost minus its own.
    double saving = 0;
    double expectedSaving = 0;
    std::optional<Payback> payback;
    /// When the first tranche's term ends, in months from now. Nothing if there is no tranche.
    std::optional<int> termEnd;
    /// What the plan costs more, as planned, if nobody needs a contract's GPUs after the horizon.
    double extraIfWorkEnds = 0;
    /// In cash, against today, until the term ends or the horizon does.
    std::optional<double> savingInTerm;

    /// A fallback that gets work as if it always had room, although its stated availability is lower.
    std::optional<int> leansOn;
    /// For staying put, if it is eligible: the last month of a signed move in which work still runs where it is not
    /// allowed. Or 0.
    int misplacedUntil = 0;
};

std::vector<OptionResult> optionResults(const Forecast& forecast, const Ranking& ranking);

/// For each t, the cash of each line.
CashByLine cashByLine(const Scenario& scenario, int option, const Decisions& decisions);

/// How much more `dearer` is than `cheaper`, as a share of it. Nothing if `cheaper` is free and the other is not.
std::optional<double> extraShare(double dearer, double cheaper);

} // namespace rackoner
