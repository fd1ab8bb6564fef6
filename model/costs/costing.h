#pragma once

#include "model/base/small_list.h"
#include "model/costs/capacity/reviews.h"
#include "model/costs/capacity/usage.h"
#include "model/costs/ledger/ledger.h"

#include <list>

namespace rackoner {

/// What a plan comes to at one size. It refers to the costing that made it.
template <Arithmetic N>
struct Costs {
    Costs() {} // NOLINT(modernize-use-equals-default): a defaulted one would clear all the lists' spare room.
    Q_DISABLE_COPY_MOVE(Costs)

    Arena arena;
    /// Of the option that leads, if it is dedicated and starts.
    std::optional<Contract<N>> contract;
    /// These three are of the settled months.
    Usages<N> usages;
    Series<N> engineers;
    /// The largest share that capacity leaves of any workload that it is meant to hold, or that the leading option
    /// serves. Not for lanes.
    Series<N> shortfall;
    Ledger<N> ledger;

    const Usage<N>* usageOf(int option) const
    {
        const auto usage = std::ranges::find(usages, option, &Usage<N>::option);
        return usage == usages.end() ? nullptr : &*usage;
    }
};

/// The engine, for the plan of one row: demand → orders → usage → ledger. It works out once what does not
/// depend on the leading option's order, and then prices any order. The forecast must outlive it.
template <Arithmetic N>
class Costing {
public:
    /// `stayingPut`, priced on the same forecast, can save working out today's bill again. It must outlive this too.
    Costing(const ForecastOf<N>& forecast, int row, const Decisions& decisions, const Costs<N>* stayingPut = nullptr);
    Q_DISABLE_COPY_MOVE(Costing)

    const ForecastOf<N>& forecast() const { return m_forecast; }
    const Plan& plan() const { return m_plan; }
    /// Null unless the leading option is dedicated, and starts.
    const Reviews<N>* reviews() const { return m_reviews ? &*m_reviews : nullptr; }

    /// The sizes that its first order may have.
    SizeRange sizes() const { return m_reviews->sizes(m_settledNodes); }
    /// Of any of the plan's deals. Null unless that is a contract, and starts.
    const Reviews<N>* reviewsOf(int option) const;
    /// What today's uses do until the overlap is over.
    const Usages<N>& todayUsages() const { return m_staying ? m_staying->usages : m_todayUsages; }

    /// Fills in `costs`, which must be new.
    void price(const Order& order, Costs<N>& costs, Precision precision = Precision::Exact) const;
    /// Adds the rows that are no cash and that no rank depends on.
    void addMemos(Costs<N>& costs) const;
    /// Adds those that only the accounts need.
    void addAccruals(Costs<N>& costs) const;
    N presentCost(const Costs<N>& costs) const;
    /// Under all contracts that have been signed by the end of month `t`.
    N rentToPayAfter(int t, const Costs<N>& costs) const;
    /// The ledger of any order starts with so many rows that are the same for all.
    int commonRows() const { return countOf(m_common); }
    /// Whether a row is paid at signature. If that is now, all of the first column is.
    bool isUpfront(const Entry& row) const
    {
        const int t = row.months.first;
        const auto isSignedThen = [t](const Deal& deal) { return deal.migration.signedAt == t; };
        return row.isCash() && row.charge->account != Account::Tax &&
               (t == 0 ? m_plan.migration.signedAt == 0
                       : row.billing() == Billing::Order && !m_forecast.market()[row.option].isHeld &&
                             std::ranges::any_of(m_plan.deals, isSignedThen));
    }

private:
    /// A holding, or a deal other than the first.
    struct Held {
        Held(const ForecastOf<N>& forecast, const Assignment& role, const Migration& move, Fate planned)
            : fate(planned), reviews(forecast, role, move)
        {
        }

        const Assignment& role() const { return reviews.load().role(); }

        Fate fate;
        Reviews<N> reviews;
        Contract<N> contract;
    };

    void takeOn(const Assignment& role, const Migration& move, Fate fate, Order order);
    void takeOnBill(const Costs<N>& stayingPut);
    /// What the holdings so far take of an option's need.
    Series<N> coverFor(const Load<N>& load) const;
    void value(Contract<N>& contract) const;
    /// Returns the shortfall.
    Series<N> route(const Uses& uses, const Contract<N>* own, Precision precision, Usages<N>& usages) const;
    void postSingleSums(Costs<N>& costs) const;
    void postTranches(const Contract<N>& contract, Ledger<N>& ledger) const;
    /// Calls `visit(pricing, tranche, gone)` for all that the plan holds or orders.
    template <typename Visitor>
    void forEachTranche(const Costs<N>& costs, Visitor visit) const;
    int goneAt(const Tranche<N>& tranche) const { return std::min(tranche.leftAt, m_forecast.horizon()); }
    void postOverlap(Costs<N>& costs) const;
    void postLaterOverlap(const Deal& deal, Costs<N>& costs) const;
    int signatureOf(int option) const;
    void postSetup(Costs<N>& costs) const;

    const ForecastOf<N>& m_forecast;
    const Plan m_plan;
    Arena m_arena;
    std::list<Held> m_holdings;
    std::optional<Reviews<N>> m_reviews;
    /// Of a holding that leads and is running already.
    double m_settledNodes = 0;
    const Costs<N>* m_staying = nullptr;
    Usages<N> m_todayUsages;
    /// The part of the overlap's last month that is paid for.
    N m_lastPart = 1;
    /// What any size pays: today's bill until the cutover, and the holdings' orders and ends.
    Ledger<N> m_common;
    SmallList<int, 4> m_creditHolders;
};

extern template class Costing<double>;
extern template class Costing<Lanes>;

/// A plan whose decisions have all been taken.
template <Arithmetic N>
struct PricedPlan {
    PricedPlan(const ForecastOf<N>& forecast, int row, const Decisions& decisions, const Costs<N>* stayingPut = nullptr)
        : costing(forecast, row, decisions, stayingPut)
    {
        costing.price(decisions.order(), costs);
    }

    N presentCost() const
    {
        return named({QT_TRANSLATE_NOOP("Text", "Present cost of %1")}, costing.presentCost(costs),
                     RowOf{&costing.forecast().scenario(), costing.plan().row});
    }

    Costing<N> costing;
    Costs<N> costs;
};

} // namespace rackoner
