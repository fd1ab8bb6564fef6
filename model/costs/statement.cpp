#include "model/costs/statement.h"

#include "model/costs/cash_flow.h"
#include "model/costs/hot.h"

#include <numeric>

namespace rackoner {
namespace {

using Hours = HoursOf<double>;

Hours hoursAt(const Placement& placement, const Plan& plan, Place place, int month)
{
    const Forecast& forecast = placement.forecast();
    const int host = placement.optionAt(place);
    Hours hours;
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        hours.add(forecast.gpuHours(host, w) * forecast.growth(w)[month] *
                      placement.portion(place, placement.served()[w], plan.share[month]),
                  forecast.goodput(host, w), forecast.option(host).spareShare);
    }
    return hours;
}

class StatementBooks {
public:
    StatementBooks(const Placement& placement, const Plan& plan, Statement& statement)
        : m_placement(placement), m_plan(plan), m_statement(statement)
    {
    }

    void add(Charge charge, Place place, int t, double amount)
    {
        const ChargeTraits traits = traitsOf(charge);
        if (t == m_placement.lead() + 1 && isRunning(traits.timing)) {
            MonthlyBill& bill = m_statement.firstMonth;
            (traits.timing == Timing::Variable ? bill.variable : bill.fixed) += amount;
            bill.gpus += traits.line == Line::Gpus ? amount : 0;
            bill.gpusElsewhere += traits.line == Line::Gpus && place != Place::Own ? amount : 0;
        }
        if (traits.timing == Timing::Prepaid || amount == 0)
            return;
        m_statement.cash[t] += amount;
        if (traits.timing == Timing::Order)
            m_statement.orders[t] += amount;
        if (traits.timing == Timing::Closing)
            m_statement.closing += amount;

        const double discount = m_placement.forecast().discount()[t];
        m_statement.totals.lines[static_cast<size_t>(traits.line)] += amount;
        m_statement.present.lines[static_cast<size_t>(traits.line)] += amount * discount;
        if (charge == Charge::MeteredGpus) {
            const Hours hours = hoursAt(m_placement, m_plan, place, t);
            slice(m_statement.totals, amount, hours, hours.all);
            slice(m_statement.present, amount * discount, hours, hours.all);
        } else if (traits.line == Line::Gpus) {
            m_capacityTotal += amount;
            m_capacityPresent += amount * discount;
        }
    }

    /// Dedicated capacity is paid for in lumps, so its cost is sliced by how its hours are used over all months.
    void sliceCapacity()
    {
        if (m_plan.tranches.isEmpty())
            return;
        struct Use {
            Hours hours;
            double paidFor = 0;

            void add(const Hours& month, double capacity, double weight)
            {
                hours = {hours.all + month.all * weight, hours.useful + month.useful * weight,
                         hours.spare + month.spare * weight};
                paidFor += capacity * weight;
            }
        };
        Use total;
        Use present;
        for (int month = m_placement.lead() + 1; month <= m_placement.forecast().horizon(); ++month) {
            const Hours hours = hoursAt(m_placement, m_plan, Place::Own, month);
            total.add(hours, m_plan.gpus[month] * hoursPerMonth, 1);
            present.add(hours, m_plan.gpus[month] * hoursPerMonth, m_placement.forecast().discount()[month]);
        }
        m_statement.capacity = {m_capacityPresent, present.paidFor, present.hours.all, present.hours.useful};
        slice(m_statement.totals, m_capacityTotal, total.hours, total.paidFor);
        slice(m_statement.present, m_capacityPresent, present.hours, present.paidFor);
    }

private:
    static void slice(Breakdown& breakdown, double cost, const Hours& hours, double hoursPaidFor)
    {
        if (hoursPaidFor <= 0)
            return;
        breakdown.usefulGpus += cost * (hours.useful / hoursPaidFor);
        breakdown.lostGpus += cost * (hours.lost() / hoursPaidFor);
        breakdown.idleGpus += cost * (hours.idleOf(hoursPaidFor) / hoursPaidFor);
    }

    const Placement& m_placement;
    const Plan& m_plan;
    Statement& m_statement;
    double m_capacityTotal = 0;
    double m_capacityPresent = 0;
};

} // namespace

std::vector<double> Statement::cumulativeCash() const
{
    std::vector<double> sums(cash.size());
    std::partial_sum(cash.begin(), cash.end(), sums.begin());
    return sums;
}

RACKONER_HOT Statement statementOf(const PlainTerms& terms, const Placement& placement, const Plan& plan)
{
    Statement statement;
    statement.cash.resize(placement.forecast().horizon() + 1);
    statement.orders.resize(statement.cash.size());
    const Pricing pricing(terms, placement, plan);
    StatementBooks books(placement, plan, statement);
    pricing.post(books);
    books.sliceCapacity();
    statement.total = std::accumulate(statement.cash.begin(), statement.cash.end(), 0.0);

    statement.committed = pricing.committed();
    statement.upfront = upfrontOf(terms, placement, plan, statement.cash.front());
    statement.setupCost = MovePricing(terms, placement).setup();
    statement.owedPastHorizon = pricing.owedPastHorizon();
    MonthlyBill& bill = statement.firstMonth;
    bill.engineers = placement.starts() ? pricing.engineers(placement.lead() + 1) : 0;
    bill.wear = pricing.monthlyWear();
    bill.gpus += bill.wear;
    bill.fixed += bill.wear;
    return statement;
}

Ledger ledgerOf(const PlainTerms& terms, const Placement& placement, const Plan& plan)
{
    struct Books {
        Ledger ledger;

        void add(Charge charge, Place, int t, double amount)
        {
            if (const ChargeTraits traits = traitsOf(charge); traits.timing != Timing::Prepaid)
                ledger[t][static_cast<size_t>(traits.line)] += amount;
        }
    };
    Books books{Ledger(placement.forecast().horizon() + 1)};
    Pricing(terms, placement, plan).post(books);
    return books.ledger;
}

std::optional<Payback> paybackOf(const Statement& option, const Statement& today)
{
    Payback payback;
    double saved = 0;
    for (int t = 0; t < countOf(option.cash); ++t) {
        const double step = today.cash[t] - option.cash[t];
        if (costsMore(0, saved) && !costsMore(0, saved + step))
            payback = {monthsToCatchUp(t, -saved, step), false, t};
        saved += step;
    }
    if (costsMore(0, saved))
        return std::nullopt;
    payback.onlyWithClosing = costsMore(0, saved - (today.closing - option.closing));
    return payback;
}

double savingUntil(int t, const Statement& option, const Statement& today)
{
    const int last = std::min(t, countOf(option.cash) - 1);
    double saved = option.orders[last] - today.orders[last];
    for (int column = 0; column <= last; ++column)
        saved += today.cash[column] - option.cash[column];
    return saved;
}

} // namespace rackoner
