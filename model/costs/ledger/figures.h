#pragma once

#include "model/costs/costing.h"
#include "model/costs/demand/campaigns.h"
#include "model/costs/goodput/goodput_model.h"

namespace rackoner {

/// GPU-hours that are paid for, and those of them that are run, that go to useful work, and that go to spares.
template <typename Hours>
struct HoursByUse {
    Hours paidFor = 0;
    Hours run = 0;
    Hours useful = 0;
    Hours spare = 0;

    /// The share of what is paid for that falls in one of the three slices. What never runs is all idle.
    Hours shareOf(CostGroup slice) const
    {
        if (slice == CostGroup::UsefulGpus)
            return ratio(useful, paidFor);
        if (slice == CostGroup::LostGpus)
            return ratio(named({QT_TRANSLATE_NOOP("Text", "Lost hours"), Unit::GpuHours},
                               larger(Hours(0), run - useful - spare)),
                         paidFor);
        const Hours idle = named({QT_TRANSLATE_NOOP("Text", "Idle hours"), Unit::GpuHours}, paidFor - run + spare);
        return ifAbove(paidFor, Hours(0), ratio(idle, paidFor), Hours(1));
    }
};

enum class Discounting { None, ToToday };
enum class Closing { Counted, LeftOut };

/// Everything that is shown of a plan's money, each as a fold over its ledger. On doubles these are the results, and
/// on expressions their explanations.
template <Arithmetic N>
class Figures : public PricedPlan<N> {
public:
    Figures(const ForecastOf<N>& forecast, int row, const Decisions& decisions, const Costs<N>* stayingPut = nullptr)
        : PricedPlan<N>(forecast, row, decisions, stayingPut), m_forecast(forecast), m_plan(this->costing.plan())
    {
        this->costing.addMemos(this->costs);
    }

    const ForecastOf<N>& forecast() const { return m_forecast; }
    const Plan& plan() const { return m_plan; }
    const Ledger<N>& ledger() const { return this->costs.ledger; }
    /// The first month after the cutover, or none if the plan never starts.
    Months firstMonth() const { return Months::only(m_plan.settled.first) & m_plan.settled; }

    /// The same, but one in which no campaign runs beside the other work, if there is any.
    Months usualMonth() const
    {
        const QList<Workload>& all = m_forecast.scenario().workloads;
        const bool hasRegularWork = !std::ranges::all_of(all, &Workload::isCampaign);
        for (int t = m_plan.settled.first; hasRegularWork && t <= m_plan.settled.last; ++t) {
            if (std::ranges::none_of(
                    all, [t](const Workload& work) { return work.isCampaign() && activeShareOf(work, t) > 0; }))
                return Months::only(t);
        }
        return firstMonth();
    }

    Series<N> weights(Discounting discounting) const
    {
        return discounting == Discounting::None ? 1 : m_forecast.discount();
    }

    template <typename Counts>
    N total(Months months, Discounting discounting, Counts counts) const
    {
        return totalOf(m_forecast, ledger(), months, weights(discounting), counts);
    }

    N cash(Months months, std::optional<Line> line = {}) const
    {
        return total(months, Discounting::None,
                     [&](const Entry& row) { return row.isCash() && row.line() == line.value_or(row.line()); });
    }

    /// Without the orders placed at `t`, which pay for later months.
    N cashForMonthsUpTo(int t, Closing closing = Closing::Counted) const
    {
        return total({0, t}, Discounting::None, [&](const Entry& row) {
            return row.isCash() && (row.months.first < t || row.billing() != Billing::Order) &&
                   (closing == Closing::Counted || !row.isClosing(m_forecast.horizon()));
        });
    }

    /// What cannot be cancelled once the plan is signed. Running contracts bind every plan, and are left out.
    static bool isCommitted(const Entry& row)
    {
        return row.charge == &charges::commitment || row.charge == &charges::setupCost;
    }

    N committed() const { return total({}, Discounting::None, isCommitted); }
    N upfront() const
    {
        return total({}, Discounting::None, [this](const Entry& entry) { return this->costing.isUpfront(entry); });
    }
    N totalFor(const Charge& charge) const
    {
        return total({}, Discounting::None, [&](const Entry& row) { return row.charge == &charge; });
    }

    /// The usual month, fully loaded: prepaid rent counts, and owned hardware's loss of value spread over its life.
    N monthlyCost() const
    {
        return total(usualMonth(), Discounting::None, [](const Entry& row) { return row.isRunning(); });
    }
    /// The part of that which does not depend on use.
    N monthlyFixedCost() const
    {
        return total(usualMonth(), Discounting::None,
                     [](const Entry& row) { return row.isRunning() && row.billing() != Billing::Variable; });
    }

    /// The bills for the first month, before credits, of one option or of all.
    N invoice(std::optional<int> option, InvoicePart part) const
    {
        return total(firstMonth(), Discounting::None, [&](const Entry& row) {
            return row.isInvoiced() && row.option == option.value_or(row.option) &&
                   (part == InvoicePart::All || (part == InvoicePart::Gpus) == (row.line() == Line::Gpus));
        });
    }

    /// These three are of the first month, and the last two of the leading option itself.
    N engineers() const { return m_plan.starts() ? this->costs.engineers[firstMonth().first] : N(0); }
    N ownHours(int workload) const { return own() ? own()->parts[workload].gpuHours[firstMonth().first] : N(0); }
    N hourPrice() const
    {
        if (!own())
            return N(0);
        const N bill = total(firstMonth(), Discounting::None,
                             [this](const Entry& row) { return row.isRunning() && isForGpusOf(m_plan.lead, row); });
        const int t = firstMonth().first;
        return ratio(named({QT_TRANSLATE_NOOP("Text", "GPU bill")}, bill),
                     own()->contract ? own()->contract->gpus[t] * hoursPerMonth : own()->gpuHours[t]);
    }

    /// The first tranche.
    N capacityGpus() const
    {
        const std::optional<Contract<N>>& contract = this->costs.contract;
        return contract ? contract->tranches.front().nodes * m_forecast.offer(m_plan.lead)(&Option::gpusPerNode) : N(0);
    }

    /// What a dedicated option's GPUs cost over all months, and how their hours are used.
    N capacityCost(int option, Discounting discounting) const
    {
        return named(
            {discounting == Discounting::None ? QT_TRANSLATE_NOOP("Text", "Cost of the capacity")
                                              : QT_TRANSLATE_NOOP("Text", "Present cost of the capacity")},
            total({}, discounting, [&](const Entry& row) { return row.isCash() && isForGpusOf(option, row); }));
    }

    HoursByUse<N> capacityHours(const Usage<N>& usage, Discounting discounting) const
    {
        const Arena::Scope scope(m_arena, m_plan.settled);
        const HoursByUse<Series<N>> hours = hoursOf(usage);
        const auto sum = [&](const Series<N>& series, const char* plain, const char* discounted) {
            return named({discounting == Discounting::None ? plain : discounted, Unit::GpuHours},
                         series.sumOver(m_plan.settled, weights(discounting)));
        };
        const N paidFor = sum(hours.paidFor, QT_TRANSLATE_NOOP("Text", "Hours paid for"),
                              QT_TRANSLATE_NOOP("Text", "Hours paid for, discounted"));
        const N run =
            sum(hours.run, QT_TRANSLATE_NOOP("Text", "Hours run"), QT_TRANSLATE_NOOP("Text", "Hours run, discounted"));
        // A goodput that is forgiven can ask for a few more hours than there are.
        return {ifAbove(run, paidFor, run, paidFor), run,
                sum(hours.useful, QT_TRANSLATE_NOOP("Text", "Useful hours"),
                    QT_TRANSLATE_NOOP("Text", "Useful hours, discounted")),
                sum(hours.spare, QT_TRANSLATE_NOOP("Text", "Hours of spares"),
                    QT_TRANSLATE_NOOP("Text", "Hours of spares, discounted"))};
    }

    /// The GPUs line, cut by how its hours are used: useful, lost and idle, in the order of CostGroup. Capacity is paid
    /// for in lumps, so its cost is cut by its hours over all months.
    std::array<N, 3> slices(Discounting discounting) const
    {
        const Arena::Scope scope(m_arena, m_plan.settled);
        std::array<N, 3> sums{0, 0, 0};
        for (const Usage<N>& usage : this->costs.usages) {
            const auto add = [&](auto sliceOf) {
                for (size_t i = 0; i < sums.size(); ++i)
                    sums[i] = sums[i] + named({QT_TRANSLATE_NOOP("Text", "On %1")}, sliceOf(allCostGroups[i]),
                                              m_forecast.offer(usage.option));
            };
            if (usage.contract) {
                const N cost = capacityCost(usage.option, discounting);
                const HoursByUse<N> hours = capacityHours(usage, discounting);
                add([&](CostGroup slice) { return cost * hours.shareOf(slice); });
            } else {
                const Series<N> bill = named(
                    {QT_TRANSLATE_NOOP("Text", "GPU bill")},
                    monthlyTotalOf<N>(ledger(), [&](const Entry& row) { return isForGpusOf(usage.option, row); }));
                const HoursByUse<Series<N>> hours = hoursOf(usage);
                add([&](CostGroup slice) {
                    return (bill * hours.shareOf(slice)).sumOver(m_plan.settled, weights(discounting));
                });
            }
        }
        return sums;
    }

    /// Its present cost.
    N group(CostGroup which) const
    {
        const N cost = which <= CostGroup::IdleGpus ? slices(Discounting::ToToday)[static_cast<size_t>(which)]
                                                    : total({}, Discounting::ToToday, [which](const Entry& row) {
                                                          return row.isCost() && traitsOf(row.line()).group == which;
                                                      });
        return named({QT_TRANSLATE_NOOP("Text", "%1 · %2")}, cost, subject(), choiceOf(which));
    }

    N perUsefulHour() const
    {
        return named({QT_TRANSLATE_NOOP("Text", "Cost of a useful GPU-hour on %1")},
                     this->presentCost() / m_forecast.presentUsefulGpuHours(), subject());
    }

    const Usage<N>* own() const { return m_plan.hasLead() ? this->costs.usageOf(m_plan.lead) : nullptr; }
    RowOf subject() const { return {&m_forecast.scenario(), m_plan.row}; }

private:
    static bool isForGpusOf(int option, const Entry& row) { return row.option == option && row.line() == Line::Gpus; }

    HoursByUse<Series<N>> hoursOf(const Usage<N>& usage) const
    {
        const N spares = spareShareOf(m_forecast.offer(usage.option));
        Series<N> useful;
        for (int w = 0; w < m_forecast.workloadCount(); ++w)
            useful = useful + usage.parts[w].gpuHours / (1 + spares) * m_forecast.goodput(usage.option, w);
        return {usage.contract ? usage.gpus() * hoursPerMonth : usage.gpuHours, usage.gpuHours,
                named({QT_TRANSLATE_NOOP("Text", "Useful hours"), Unit::GpuHours}, useful),
                named({QT_TRANSLATE_NOOP("Text", "Hours of spares"), Unit::GpuHours},
                      usage.gpuHours * spares / (1 + spares))};
    }

    const ForecastOf<N>& m_forecast;
    const Plan& m_plan;
    mutable Arena m_arena;
};

extern template class Figures<double>;

} // namespace rackoner
