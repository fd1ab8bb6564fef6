#pragma once

#include "model/costs/columns.h"
#include "model/costs/demand/demand_curve.h"
#include "model/costs/quantities.h"

#include <QVarLengthArray>

#include <bitset>

namespace rackoner {

using WorkloadSet = std::bitset<maxWorkloads>;

/// What a stress changes that no input can say.
struct Shock {
    /// All demand, storage and egress change by `factor` after this month.
    int afterMonth = 0;
    double factor = 1;
    /// On the lead and the setup cost of every move.
    double migrationOverrun = 1;
};

/// The month-by-month demand of a set of workloads that share dedicated capacity.
struct Pool {
    WorkloadSet members;
    /// A row for each month, with each workload's average GPUs, or 0 if it is no member.
    std::vector<double> averages;
    Columns averageGpus{};
    Columns waitingShare{};
    /// The GPUs at today's pace that it takes to run all the work that may not wait.
    Columns neededGpus{};
    double largestJobGpus = 0;
    /// All members grow alike, so that their curve changes only in scale.
    bool keepsShape = true;
    int width = 0;

    DemandCurve::Averages averagesIn(int month) const
    {
        return std::span(averages).subspan(static_cast<size_t>(month) * width, width);
    }
};

/// What all options are measured against: the work, the calendar's factors, and each option's pace and goodput.
/// It refers to the scenario, which must be valid and outlive it.
class Forecast {
public:
    explicit Forecast(const Scenario& scenario);
    /// A variant of the scenario that `base` was made from. Today as it is in `base` stays the yardstick, so that the
    /// useful work in an allocated hour stays the same.
    Forecast(const Scenario& variant, const Forecast& base, const Shock& shock);

    const Scenario& scenario() const { return m_scenario; }
    const Option& option(int index) const { return m_scenario.options[index]; }
    int optionCount() const { return countOf(m_scenario.options); }
    int workloadCount() const { return countOf(m_scenario.workloads); }
    int horizon() const { return m_scenario.finance.horizonMonths; }
    int today() const { return m_today; }
    int fallback() const { return m_fallback; }
    double migrationOverrun() const { return m_migrationOverrun; }

    /// By time t.
    const Columns& discount() const { return m_discount; }
    const Columns& priceIndex() const { return m_priceIndex; }
    /// By month, 1 in the first.
    const Columns& inflation() const { return m_inflation; }
    const Columns& growth(int workload) const { return m_growth[workload]; }

    double goodput(int option, int workload) const { return m_goodput[option * workloadCount() + workload]; }
    /// The work that one of its GPUs does, spares included, against one of today's.
    double pace(int option) const { return m_pace[option]; }
    /// The share of the work sent to an elastic option that runs there.
    double availability(int option) const;
    /// The GPU-hours that a workload takes on an option in month 1.
    double gpuHours(int option, int workload) const;
    /// In month 1, checkpoints included.
    double egressTb(int workload) const
    {
        return m_scenario.workloads[workload].egressTbPerMonth + m_checkpointEgress[workload];
    }
    /// Of the contract or the hardware in use today, if it is not up for renewal.
    std::optional<int> monthsLeft() const
    {
        return option(m_today).isDedicated() ? option(m_today).monthsLeft : std::nullopt;
    }
    /// The useful GPU-hours of all months, discounted like money.
    double presentUsefulGpuHours() const;

    WorkloadSet servedBy(int option) const;
    /// For a dedicated option.
    const Pool& pool(int option) const { return m_pools[m_poolOf[option]]; }
    const DemandCurve& curve() const { return m_curve; }

private:
    struct Yardstick {
        std::array<double, maxWorkloads> goodput{};
        double speed = 1;
        double spareShare = 0;
    };

    Forecast(const Scenario& scenario, const Yardstick* yardstick, const Shock& shock);
    Pool makePool(WorkloadSet members) const;

    const Scenario& m_scenario;
    int m_today;
    int m_fallback;
    double m_migrationOverrun;
    Columns m_discount;
    Columns m_priceIndex;
    Columns m_inflation;
    DemandCurve m_curve;
    std::vector<Columns> m_growth;
    QVarLengthArray<double, maxOptions> m_goodput;
    QVarLengthArray<double, maxOptions> m_pace;
    std::array<double, maxWorkloads> m_checkpointEgress{};
    Yardstick m_yardstick;
    std::vector<Pool> m_pools;
    std::array<int, maxOptions> m_poolOf{};
};

} // namespace rackoner
