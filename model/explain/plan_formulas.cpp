#include "model/explain/plan_formulas.h"

#include "model/base/text.h"

namespace rackoner {
namespace {

constexpr WorkloadSet allWork(~0ULL);

} // namespace

QString timeLabel(int t)
{
    return t == 0 ? Text::tr("At the start") : Text::tr("Month %1").arg(t);
}

PlanFormulas::PlanFormulas(const InputFormulas& inputs, const Placement& placement, const Plan& plan)
    : m_inputs(inputs), m_placement(placement), m_forecast(placement.forecast()), m_option(placement.option()),
      m_plan(plan)
{
}

template <typename Make>
Formula PlanFormulas::once(Shared what, int first, int second, Make make) const
{
    const auto known = m_shared.find({what, first, second});
    return known != m_shared.end() ? known->second
                                   : m_shared.emplace(std::tuple(what, first, second), make()).first->second;
}

template <typename OfWorkload>
Formula PlanFormulas::sumOver(WorkloadSet members, OfWorkload ofWorkload) const
{
    Formula sum(0);
    for (int w = 0; w < m_forecast.workloadCount(); ++w) {
        if (members[w])
            sum = sum + ofWorkload(w);
    }
    return sum;
}

Formula PlanFormulas::goodput(int option, int workload) const
{
    return once(Shared::Goodput, option, workload, [&] {
        return Formula::named(
            Text::tr("Goodput of %1 on %2").arg(work(workload).displayName(), m_forecast.option(option).displayName()),
            Unit::Share, GoodputModel(m_inputs, work(workload), m_forecast.option(option)).goodput());
    });
}

Formula PlanFormulas::pace(int option) const
{
    if (option == m_forecast.today())
        return 1;
    return once(Shared::Pace, option, 0, [&] {
        const Option& there = m_forecast.option(option);
        const Option& today = m_forecast.option(m_forecast.today());
        const Formula plain = paceOf(in(there.speed), in(there.spareShare), in(today.speed), in(today.spareShare));
        return Formula::named(
            Text::tr("Pace"), Unit::Factor,
            m_forecast.scenario().syncsWeights(option) ? paceWhileSyncing(plain, in(there.weightSyncShare)) : plain,
            Text::tr("There, against today"));
    });
}

Formula PlanFormulas::growth(int w, int month) const
{
    return once(Shared::Growth, w, month,
                [&] { return m_inputs.compounded(Text::tr("Growth index"), work(w).growth, month - 1); });
}

Formula PlanFormulas::workloadHours(int option, int w, int month) const
{
    return once(Shared::Hours, option * maxWorkloads + w, month, [&] {
        const auto ratioPart = [&](int of) { return option == m_forecast.today() ? Formula(1) : goodput(of, w); };
        return Formula::named(
            Text::tr("GPU-hours that %1 takes").arg(work(w).displayName()), Unit::GpuHours,
            gpuHoursOf(averageGpus(w, month), ratioPart(m_forecast.today()), ratioPart(option), pace(option)));
    });
}

Formula PlanFormulas::servedHours(int month) const
{
    return sumOver(m_placement.served(), [&](int w) { return workloadHours(m_placement.index(), w, month); });
}

std::vector<Formula> PlanFormulas::curveInputs(int month) const
{
    std::vector<Formula> parts;
    for (int w = 0; w < m_forecast.workloadCount(); ++w) {
        if (m_placement.served()[w])
            parts.insert(parts.end(), {averageGpus(w, month), in(work(w).utilization), in(work(w).burstiness),
                                       in(work(w).waitingShare)});
    }
    return parts;
}

Formula PlanFormulas::share(int month) const
{
    if (m_option.isElastic())
        return m_placement.index() == m_forecast.fallback() ? Formula(1) : in(m_option.availability);
    return once(Shared::Share, month, 0, [&] {
        const Pool& pool = m_forecast.pool(m_placement.index());
        std::vector<Formula> parts = curveInputs(month);
        parts.insert(parts.begin(), {gpus(month), pace(m_placement.index())});
        const double fits = m_forecast.curve().fit(
            pool.averagesIn(month), m_plan.gpus[month] * m_forecast.pace(m_placement.index()), Precision::Exact);
        const Formula inTime = Formula::planned(
            Text::tr("Work that fits or may wait"), std::min(1.0, fits + pool.waitingShare[month]), Unit::Share,
            Text::tr(
                "The part of the area under the demand curve that lies below the capacity, and the work that may wait"),
            parts);
        return Formula::named(Text::tr("Share that runs on %1").arg(m_option.displayName()), Unit::Share,
                              dedicatedShare(inTime, gpus(month), servedHours(month)));
    });
}

Formula PlanFormulas::portion(Place place, int w, int month) const
{
    const int second = m_placement.optionAt(Place::Second);
    return portionAt(place, m_placement.served()[w] ? share(month) : Formula(0),
                     second == m_forecast.fallback() ? Formula(1) : in(m_forecast.option(second).availability));
}

Formula PlanFormulas::gpuHours(Place place, int month) const
{
    return once(Shared::PlaceHours, static_cast<int>(place), month, [&] {
        const int host = m_placement.optionAt(place);
        return Formula::named(place == Place::Own
                                  ? Text::tr("GPU-hours")
                                  : Text::tr("GPU-hours on %1").arg(m_forecast.option(host).displayName()),
                              Unit::GpuHours, sumOver(place == Place::Own ? m_placement.served() : allWork, [&](int w) {
                                  return workloadHours(host, w, month) * portion(place, w, month);
                              }));
    });
}

HoursOf<Formula> PlanFormulas::hoursByUse(Place place, int month) const
{
    const int host = m_placement.optionAt(place);
    HoursOf<Formula> hours;
    for (int w = 0; w < m_forecast.workloadCount(); ++w) {
        if (place != Place::Own || m_placement.served()[w])
            hours.add(workloadHours(host, w, month) * portion(place, w, month), goodput(host, w),
                      in(m_forecast.option(host).spareShare));
    }
    return {gpuHours(place, month), Formula::named(Text::tr("Useful hours"), Unit::GpuHours, hours.useful),
            Formula::named(Text::tr("Hours of spares"), Unit::GpuHours, hours.spare)};
}

Formula PlanFormulas::storageTb(Place place, int month) const
{
    const WorkloadSet kept = place == Place::Own      ? m_placement.served()
                             : place == Place::Second ? allWork
                                                      : WorkloadSet();
    return Formula::named(Text::tr("Data stored"), Unit::Terabytes, sumOver(kept, [&](int w) {
                              const bool isCopy = place == Place::Second && m_placement.served()[w];
                              return in(work(w).storageTb) * growth(w, month) *
                                     (isCopy ? in(m_option.overflowCopyShare) : Formula(1));
                          }));
}

Formula PlanFormulas::egressTb(Place place, int month) const
{
    const bool syncs = place == Place::Own && m_forecast.scenario().syncsWeights(m_placement.index());
    return Formula::named(
        Text::tr("Data sent out"), Unit::Terabytes,
        (syncs ? in(m_option.weightSyncTb) : Formula(0)) +
            sumOver(place == Place::Own ? m_placement.served() : allWork, [&](int w) {
                const Formula checkpoints =
                    work(w).checkpointEgressShare == 0
                        ? Formula(0)
                        : GoodputModel(m_inputs, work(w), m_forecast.option(m_forecast.today())).checkpointEgressTb();
                return (in(work(w).egressTbPerMonth) + checkpoints) * growth(w, month) * portion(place, w, month);
            }));
}

Formula PlanFormulas::gpusAtOnce(int month) const
{
    const Pool& pool = m_forecast.pool(m_placement.index());
    if (pool.waitingShare[month] > 0)
        return Formula::planned(
            Text::tr("GPUs needed at once in month %1").arg(month), pool.neededGpus[month], Unit::Gpus,
            Text::tr("The lowest level on the demand curve that leaves above it only the work that may wait"),
            curveInputs(month));
    return Formula::named(Text::tr("Peak in month %1").arg(month), Unit::Gpus, sumOver(pool.members, [&](int w) {
                              return averageGpus(w, month) / in(work(w).utilization);
                          }));
}

Formula PlanFormulas::need(int reviewAt) const
{
    return once(Shared::Need, reviewAt, 0, [&] {
        const Pool& pool = m_forecast.pool(m_placement.index());
        int highest = reviewAt + 1;
        int busiest = highest;
        for (int month = reviewAt + 1; month <= std::min(m_placement.reviewAfter(reviewAt), m_forecast.horizon());
             ++month) {
            if (pool.neededGpus[month] > pool.neededGpus[highest])
                highest = month;
            if (m_placement.gpuHours(Place::Own, month, 1) > m_placement.gpuHours(Place::Own, busiest, 1))
                busiest = month;
        }
        Formula level = gpusAtOnce(highest);
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            if (pool.members[w] && jobGpus(work(w)) > level.value())
                level = max(level, GoodputModel<InputFormulas>::jobGpus(m_inputs, work(w)));
        }
        return Formula::named(
            reviewAt == m_placement.lead() ? Text::tr("Nodes needed at first")
                                           : Text::tr("Nodes needed from month %1").arg(reviewAt + 1),
            Unit::None, nodesNeeded(level, pace(m_placement.index()), servedHours(busiest), in(m_option.gpusPerNode)),
            Text::tr("In the busiest month up to the next review"));
    });
}

Formula PlanFormulas::target(int reviewAt) const
{
    if (m_option.capacityGpus)
        return in(*m_option.capacityGpus) / in(m_option.gpusPerNode);
    if (!m_option.isHybrid())
        return wholeNodes(need(reviewAt));
    const Formula chosen = Formula::planned(
        Text::tr("Cheapest size"), m_plan.tranches.front().nodes, Unit::None,
        Text::tr(
            "Of the whole numbers of nodes from one job’s to the need, the one with the lowest present cost. The overflow takes the peaks"),
        {need(m_placement.lead())});
    return reviewAt == m_placement.lead() ? chosen : hybridNodes(need(reviewAt), chosen, need(m_placement.lead()));
}

Formula PlanFormulas::trancheNodes(int start) const
{
    if (m_plan.tranches.isEmpty())
        return 0;
    return once(Shared::Tranche, start, 0, [&] {
        if (start == m_plan.tranches.front().start)
            return Formula::named(Text::tr("Nodes of the first order"), Unit::None, target(m_placement.lead()));
        Formula lacking = target(start);
        for (const Tranche& earlier : m_plan.tranches) {
            if (earlier.start < start && start < earlier.start + m_option.termMonths)
                lacking = lacking - trancheNodes(earlier.start);
        }
        return Formula::named(Text::tr("Nodes ordered after month %1").arg(start), Unit::None, lacking);
    });
}

Formula PlanFormulas::nodes(int month) const
{
    return once(Shared::Nodes, month, 0, [&] {
        Formula sum(0);
        for (const Tranche& tranche : m_plan.tranches) {
            if (month > tranche.start && month <= tranche.start + m_option.termMonths)
                sum = sum + trancheNodes(tranche.start);
        }
        return sum.hasName() ? sum : Formula::named(Text::tr("Nodes in service"), Unit::None, sum);
    });
}

Formula PlanFormulas::gpus(int month) const
{
    return m_option.isElastic()
               ? Formula(0)
               : Formula::named(Text::tr("GPUs in service"), Unit::Gpus, nodes(month) * in(m_option.gpusPerNode));
}

Formula PlanFormulas::gpusRun(int month) const
{
    Formula elasticHours(0);
    for (const Place place : allPlaces) {
        if (m_placement.isMetered(place))
            elasticHours = elasticHours + gpuHours(place, month);
    }
    return Formula::named(Text::tr("GPUs to run"), Unit::Gpus, gpusToRun(gpus(month), elasticHours));
}

Formula PlanFormulas::ownHours(int workload, int month) const
{
    return Formula::named(Text::tr("GPU-hours there in month %1").arg(month), Unit::GpuHours,
                          workloadHours(m_placement.index(), workload, month) * portion(Place::Own, workload, month));
}

Formula PlanFormulas::lead() const
{
    return m_option.hasMigrationPlan
               ? Formula::named(Text::tr("Lead time, by the plan"), Unit::Months, schedule().leadMonths(),
                                Text::tr("A month has 4.35 weeks, and capacity is billed by whole months"))
               : m_inputs.input(m_option.leadMonths);
}

Formula PlanFormulas::overlap() const
{
    return m_option.hasMigrationPlan ? Formula::named(Text::tr("Overlap, by the plan"), Unit::Months,
                                                      schedule().overlapMonths(), Text::tr("A month has 4.35 weeks"))
                                     : m_inputs.input(m_option.overlapMonths);
}

Formula PlanFormulas::usefulGpuHours() const
{
    const int today = m_forecast.today();
    std::vector<Formula> months;
    for (int month = 1; month <= m_forecast.horizon(); ++month) {
        const Formula hours = sumOver(allWork, [&](int w) {
            return usefulHoursOf(averageGpus(w, month), goodput(today, w), in(m_forecast.option(today).spareShare));
        });
        months.push_back(Formula::named(timeLabel(month), Unit::GpuHours, hours * m_inputs.discount(month)));
    }
    return Formula::total(Text::tr("Useful GPU-hours, discounted like money"), months, Unit::GpuHours);
}

} // namespace rackoner
