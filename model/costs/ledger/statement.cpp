#include "model/costs/ledger/statement.h"

#include "model/costs/ledger/figures.h"

#include <numeric>

namespace rackoner {
namespace {

Breakdown breakdownOf(const Figures<double>& figures, Discounting discounting)
{
    const auto [useful, lost, idle] = figures.slices(discounting);
    Breakdown breakdown{{}, useful, lost, idle};
    const Series<double> weights = figures.weights(discounting);
    for (const Row<double>& row : figures.ledger()) {
        if (discounting == Discounting::None ? row.isCash() : row.isCost())
            breakdown.lines[static_cast<size_t>(row.line())] += row.amounts.sumOver(row.months, weights);
    }
    return breakdown;
}

template <typename Part>
double sumOfLines(Part LineTraits::*member, Part part, const Breakdown& breakdown)
{
    double sum = 0;
    for (const LineTraits& traits : lineTable)
        sum += traits.*member == part ? breakdown[traits.line] : 0;
    return sum;
}

} // namespace

template class Figures<double>;

double costOf(CostGroup group, const Breakdown& breakdown)
{
    return group == CostGroup::UsefulGpus ? breakdown.usefulGpus
           : group == CostGroup::LostGpus ? breakdown.lostGpus
           : group == CostGroup::IdleGpus ? breakdown.idleGpus
                                          : sumOfLines(&LineTraits::group, group, breakdown);
}

double costOf(StackPart part, const Breakdown& breakdown)
{
    if (part == StackPart::GoodputLoss)
        return breakdown.lostGpus;
    return sumOfLines(&LineTraits::stackPart, part, breakdown) - (part == StackPart::Gpus ? breakdown.lostGpus : 0);
}

std::vector<double> Statement::cumulativeCash() const
{
    std::vector<double> sums(cash.size());
    std::partial_sum(cash.begin(), cash.end(), sums.begin());
    return sums;
}

Statement statementOf(const Figures<double>& figures)
{
    Statement statement;
    static_cast<CashFlow&>(statement) = CashFlow(figures.ledger(), figures.forecast().horizon());

    statement.total = std::accumulate(statement.cash.begin(), statement.cash.end(), 0.0);

    statement.ordered.resize(statement.cash.size());
    for (const Row<double>& row : figures.ledger()) {
        if (row.billing() == Billing::Order && row.line() == Line::Gpus)
            row.amounts.addTo(statement.ordered.data(), row.months);
    }
    statement.totals = breakdownOf(figures, Discounting::None);
    statement.present = breakdownOf(figures, Discounting::ToToday);
    statement.committed = figures.committed();
    statement.underContract = figures.totalFor(charges::underContract);
    statement.upfront = figures.upfront();
    statement.setupCost = figures.totalFor(charges::setupCost);
    statement.owedPastHorizon = figures.totalFor(charges::owedPastHorizon);
    const double fixed = figures.monthlyFixedCost();
    const auto inFirstMonth = [&](auto counts) {
        return figures.total(figures.usualMonth(), Discounting::None, counts);
    };
    statement.firstMonth = {inFirstMonth([](const Entry& row) { return row.isRunning() && row.line() == Line::Gpus; }),
                            inFirstMonth([](const Entry& row) { return row.charge == &charges::wear; }),
                            figures.engineers(), fixed, figures.monthlyCost() - fixed};
    return statement;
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

} // namespace rackoner
