#pragma once

#include "model/costs/plan.h"
#include "model/explain/input_formulas.h"

namespace rackoner {

/// The quantities of one option's plan, as formulas. Only what takes a search or an integral is stated in words.
class PlanFormulas {
public:
    PlanFormulas(const InputFormulas& inputs, const Placement& placement, const Plan& plan);

    Formula goodput(int option, int workload) const;
    /// Of the tranche that starts at that time.
    Formula trancheNodes(int start) const;
    Formula nodes(int month) const;
    Formula gpus(int month) const;
    Formula gpusRun(int month) const;
    Formula gpuHours(Place place, int month) const;
    HoursOf<Formula> hoursByUse(Place place, int month) const;
    Formula storageTb(Place place, int month) const;
    Formula egressTb(Place place, int month) const;
    /// Of one workload, on the option itself.
    Formula ownHours(int workload, int month) const;
    ScheduleModel<InputFormulas> schedule() const { return {m_inputs, m_forecast.scenario(), m_placement.index()}; }
    Formula lead() const;
    Formula overlap() const;
    /// Of all months, discounted like money.
    Formula usefulGpuHours() const;

private:
    /// What many others are made of, and so is built once.
    enum class Shared { Goodput, Pace, Growth, Hours, PlaceHours, Share, Need, Tranche, Nodes };

    template <typename Make>
    Formula once(Shared what, int first, int second, Make make) const;
    template <typename OfWorkload>
    Formula sumOver(WorkloadSet members, OfWorkload ofWorkload) const;
    const Workload& work(int w) const { return m_forecast.scenario().workloads[w]; }
    Formula in(const double& member) const { return m_inputs.input(member); }

    Formula pace(int option) const;
    Formula growth(int w, int month) const;
    Formula averageGpus(int w, int month) const { return in(work(w).averageGpus) * growth(w, month); }
    Formula workloadHours(int option, int w, int month) const;
    Formula servedHours(int month) const;
    std::vector<Formula> curveInputs(int month) const;
    Formula share(int month) const;
    Formula portion(Place place, int w, int month) const;
    Formula gpusAtOnce(int month) const;
    Formula need(int reviewAt) const;
    Formula target(int reviewAt) const;

    const InputFormulas& m_inputs;
    const Placement& m_placement;
    const Forecast& m_forecast;
    const Option& m_option;
    const Plan& m_plan;
    mutable std::map<std::tuple<Shared, int, int>, Formula> m_shared;
};

/// "At the start", "Month 4".
QString timeLabel(int t);

} // namespace rackoner
