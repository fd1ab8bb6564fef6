#include "model/costs/forecast.h"

#include "model/costs/goodput/goodput.h"

#include <algorithm>
#include <numeric>

namespace rackoner {

Forecast::Forecast(const Scenario& scenario) : Forecast(scenario, nullptr, {}) {}

Forecast::Forecast(const Scenario& variant, const Forecast& base, const Shock& shock)
    : Forecast(variant, &base.m_yardstick, shock)
{
}

Forecast::Forecast(const Scenario& scenario, const Yardstick* yardstick, const Shock& shock)
    : m_scenario(scenario), m_today(scenario.todayIndex()), m_fallback(scenario.fallbackIndex()),
      m_migrationOverrun(shock.migrationOverrun),
      m_discount(compounded(1 / (1 + scenario.finance.discountRate), 0, horizon())),
      m_priceIndex(compounded(1 + scenario.finance.priceTrend, 0, horizon())),
      m_inflation(compounded(1 + scenario.finance.costInflation, 1, horizon())), m_curve(scenario.workloads)
{
    m_growth.reserve(workloadCount());
    for (const Workload& workload : scenario.workloads) {
        Columns& growth = m_growth.emplace_back(compounded(1 + workload.growth, 1, horizon()));
        for (int month = shock.afterMonth + 1; month <= horizon(); ++month)
            growth[month] *= shock.factor;
    }

    for (const Option& each : scenario.options) {
        for (const Workload& workload : scenario.workloads)
            m_goodput.push_back(rackoner::goodput(workload, each));
    }
    for (int w = 0; w < workloadCount(); ++w)
        m_checkpointEgress[w] = checkpointEgressTb(scenario.workloads[w], option(m_today));
    if (yardstick) {
        m_yardstick = *yardstick;
    } else {
        m_yardstick.speed = option(m_today).speed;
        m_yardstick.spareShare = option(m_today).spareShare;
        for (int w = 0; w < workloadCount(); ++w)
            m_yardstick.goodput[w] = goodput(m_today, w);
    }

    for (int o = 0; o < optionCount(); ++o) {
        m_pace.push_back(paceOf(option(o).speed, option(o).spareShare, m_yardstick.speed, m_yardstick.spareShare));
        if (option(o).weightSyncShare > 0 && scenario.syncsWeights(o))
            m_pace.back() = paceWhileSyncing(m_pace.back(), option(o).weightSyncShare);
        if (option(o).isElastic())
            continue;
        const WorkloadSet members = servedBy(o);
        m_poolOf[o] = static_cast<int>(std::ranges::find(m_pools, members, &Pool::members) - m_pools.begin());
        if (m_poolOf[o] == countOf(m_pools))
            m_pools.push_back(makePool(members));
    }
}

Pool Forecast::makePool(WorkloadSet members) const
{
    Pool pool;
    pool.members = members;
    pool.width = workloadCount();
    pool.averages.resize(static_cast<size_t>(horizon() + 1) * pool.width);
    std::optional<double> commonGrowth;
    Columns waitingGpus{};
    for (int w = 0; w < workloadCount(); ++w) {
        if (!members[w])
            continue;
        const Workload& workload = m_scenario.workloads[w];
        pool.largestJobGpus = std::max(pool.largestJobGpus, jobGpus(workload));
        pool.keepsShape = pool.keepsShape && commonGrowth.value_or(workload.growth) == workload.growth;
        commonGrowth = workload.growth;
        for (int month = 1, last = horizon(); month <= last; ++month) {
            const double average = workload.averageGpus * m_growth[w][month];
            pool.averages[month * pool.width + w] = average;
            pool.averageGpus[month] += average;
            waitingGpus[month] += average * workload.waitingShare;
        }
    }
    for (int month = 1, last = horizon(); month <= last; ++month)
        pool.waitingShare[month] = waitingGpus[month] / pool.averageGpus[month];
    double neededPerAverage = 0;
    for (int month = 1; month <= horizon(); ++month) {
        if (month == 1 || !pool.keepsShape)
            neededPerAverage =
                m_curve.gpusToFit(pool.averagesIn(month), 1 - pool.waitingShare[month]) / pool.averageGpus[month];
        pool.neededGpus[month] = neededPerAverage * pool.averageGpus[month];
    }
    return pool;
}

double Forecast::availability(int option) const
{
    const Option& each = m_scenario.options[option];
    return option == m_fallback || each.isDedicated() ? 1 : each.availability;
}

double Forecast::gpuHours(int option, int workload) const
{
    return gpuHoursOf(m_scenario.workloads[workload].averageGpus, m_yardstick.goodput[workload],
                      goodput(option, workload), pace(option));
}

double Forecast::presentUsefulGpuHours() const
{
    double hours = 0;
    for (int w = 0; w < workloadCount(); ++w) {
        const auto first = m_growth[w].begin() + 1;
        const double months = std::transform_reduce(first, first + horizon(), m_discount.begin() + 1, 0.0);
        hours +=
            usefulHoursOf(m_scenario.workloads[w].averageGpus, m_yardstick.goodput[w], m_yardstick.spareShare) * months;
    }
    return hours;
}

WorkloadSet Forecast::servedBy(int option) const
{
    WorkloadSet served;
    for (int w = 0; w < workloadCount(); ++w)
        served[w] = m_scenario.options[option].servesWorkload(m_scenario.workloads[w]);
    return served;
}

} // namespace rackoner
