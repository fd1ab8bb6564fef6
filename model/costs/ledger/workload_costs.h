#pragma once

#include "model/base/small_list.h"
#include "model/costs/ledger/figures.h"
#include "model/costs/pricing/per_token.h"

namespace rackoner {

/// A present cost, over a workload's tokens, which are discounted like money. Its throughput must be known.
template <Arithmetic N>
N perMillionTokensOf(const N& cost, const ForecastOf<N>& forecast, int workload)
{
    const N tokens = tokensIn(forecast.demand(workload).presentUsefulGpuHours,
                              forecast.work(workload)(&Workload::tokensPerGpuSecond));
    return ratio(cost, tokens) * million;
}

/// Shares a plan's present cost out among its workloads. Each pays for an option by its part in that option's
/// GPU-hours, and for storage and egress by its terabytes. Staff go by all GPU-hours, and credits by those at their
/// provider.
template <Arithmetic N>
class WorkloadCosts {
public:
    explicit WorkloadCosts(const Figures<N>& figures) : m_figures(figures), m_forecast(figures.forecast())
    {
        m_costs.resize(m_forecast.workloadCount(), N(0));
        if (m_forecast.workloadCount() == 1) {
            m_costs[0] = figures.presentCost();
            return;
        }
        SmallList<Pot, 8> pots;
        for (const Row<N>& row : figures.ledger()) {
            if (row.isCost() && row.line() != Line::Tax && !pots.contains(potOf(row)))
                pots.push_back(potOf(row));
        }
        for (const Pot& pot : pots)
            shareOut(pot);
        if (m_forecast.isTaxed())
            shareOutTax();
    }

    N of(int workload) const
    {
        return named({QT_TRANSLATE_NOOP("Text", "Present cost of %1 under %2")}, m_costs[workload],
                     m_forecast.work(workload), m_figures.subject());
    }

    /// The workload's throughput must be known.
    N perMillionTokens(int workload) const
    {
        return named({QT_TRANSLATE_NOOP("Text", "Cost of a million tokens of %1")},
                     perMillionTokensOf(of(workload), m_forecast, workload), m_forecast.work(workload));
    }

private:
    enum class Key { Hours, Stored, Sent, AllHours, ProvidersHours };

    /// Rows that are shared out alike.
    struct Pot {
        Key key;
        int option;

        bool operator==(const Pot&) const = default;
    };

    static Pot potOf(const Entry& row)
    {
        if (row.charge->line == Line::Staff)
            return {Key::AllHours, 0};
        return {row.charge == &charges::storage   ? Key::Stored
                : row.charge == &charges::egress  ? Key::Sent
                : row.charge == &charges::credits ? Key::ProvidersHours
                                                  : Key::Hours,
                row.option};
    }

    /// Discounted, over the plan's own months and those before the cutover.
    N useOf(const Pot& pot, int w)
    {
        const Market& market = m_forecast.market();
        const Plan& plan = m_figures.plan();
        const typename ForecastOf<N>::Demand& demand = m_forecast.demand(w);
        N sum = 0;
        for (const auto& [usages, months] : {std::pair(&m_figures.costs.usages, plan.settled),
                                             std::pair(&m_figures.costing.todayUsages(), plan.untilCutover)}) {
            const Arena::Scope scope(m_arena, months);
            for (const Usage<N>& usage : *usages) {
                const bool counts = pot.key == Key::ProvidersHours
                                        ? market[usage.option].provider == market[pot.option].provider
                                        : pot.key == Key::AllHours || usage.option == pot.option;
                if (!counts || months.isEmpty())
                    continue;
                const typename Usage<N>::Part& part = usage.parts[w];
                const Series<N> use = pot.key == Key::Stored ? demand.storageTb * part.storedShare
                                      : pot.key == Key::Sent ? demand.egressTb * part.share
                                                             : hoursOrBill(usage, w, pot);
                sum = isNothing(use) ? sum : sum + use.sumOver(months, m_forecast.discount());
            }
        }
        return sum;
    }

    /// An API's workloads differ in what an hour's tokens cost.
    Series<N> hoursOrBill(const Usage<N>& usage, int w, const Pot& pot) const
    {
        const Option& option = m_forecast.option(usage.option);
        return option.isApi() && pot.key == Key::Hours && !isNothing(usage.parts[w].gpuHours)
                   ? TokenPricing<N>{m_forecast, m_forecast.offer(usage.option)}.billFor(usage, w)
                   : usage.parts[w].gpuHours;
    }

    /// In proportion to the costs before tax, whatever their signs.
    void shareOutTax()
    {
        const auto sizeOf = [](const N& cost) { return larger(cost, -cost); };
        N all = 0;
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            m_costs[w] = named({QT_TRANSLATE_NOOP("Text", "Cost of %1 before tax")}, m_costs[w], m_forecast.work(w));
            all = all + sizeOf(m_costs[w]);
        }
        all = named({QT_TRANSLATE_NOOP("Text", "For all work")}, all);
        const N tax = m_figures.group(CostGroup::Tax);
        for (N& cost : m_costs)
            cost = cost + tax * ifAbove(all, N(0), sizeOf(cost) / all, N(1) / m_forecast.workloadCount());
    }

    void shareOut(const Pot& pot)
    {
        const Reading<N, Option> offer = m_forecast.offer(pot.option);
        const Deal* deal = m_figures.plan().dealWith(pot.option);
        const WorkloadSet served = deal ? deal->role.serves : m_forecast.market()[pot.option].serves;
        // What nothing uses goes by the work that it is there for, or else evenly.
        PerWorkload<N> uses(m_forecast.workloadCount());
        N all = 0;
        for (int attempt = 0; attempt < 3 && !exceeds(all, 0); ++attempt) {
            for (int w = 0; w < m_forecast.workloadCount(); ++w) {
                const N use = attempt == 0   ? useOf(pot, w)
                              : attempt == 2 ? N(1)
                              : served[w]    ? m_forecast.demand(w).presentUsefulGpuHours
                                             : N(0);
                uses[w] = named({QT_TRANSLATE_NOOP("Text", "Use by %1, discounted like money"), Unit::None}, use,
                                m_forecast.work(w));
                all = w == 0 ? uses[w] : all + uses[w];
            }
        }
        all = named({QT_TRANSLATE_NOOP("Text", "Use by all work"), Unit::None}, all);
        const char* label = pot.key == Key::Hours      ? QT_TRANSLATE_NOOP("Text", "GPUs and fees of %1")
                            : pot.key == Key::Stored   ? QT_TRANSLATE_NOOP("Text", "Storage on %1")
                            : pot.key == Key::Sent     ? QT_TRANSLATE_NOOP("Text", "Egress from %1")
                            : pot.key == Key::AllHours ? QT_TRANSLATE_NOOP("Text", "Staff")
                                                       : QT_TRANSLATE_NOOP("Text", "Credits of %1");
        const N cost = named({QT_TRANSLATE_NOOP("Text", "For all work")},
                             m_figures.total({}, Discounting::ToToday, [&](const Entry& row) {
                                 return row.isCost() && row.line() != Line::Tax && potOf(row) == pot;
                             }));
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            if (exceeds(uses[w], 0))
                m_costs[w] = m_costs[w] + named({label}, cost * uses[w] / all, offer);
        }
    }

    const Figures<N>& m_figures;
    const ForecastOf<N>& m_forecast;
    Arena m_arena;
    PerWorkload<N> m_costs;
};

} // namespace rackoner
