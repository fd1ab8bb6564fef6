#include "model/explain/money_explanation.h"

#include "model/costs/ledger/accounts.h"
#include "model/costs/ledger/funding.h"

namespace rackoner {
namespace {

Expression explainPayback(const std::optional<Payback>& payback, const NamedFigures& plan, const NamedFigures& other)
{
    const Months all{0, plan.forecast().horizon()};
    if (!payback)
        return (plan.paid(all) - other.paid(all))
            .named(Text::tr("%1 never pays back. Still behind %2 at the horizon").arg(plan.name, other.name));
    const int t = payback->column;
    if (t == 0)
        return (other.paid(all) - plan.paid(all))
            .named(Text::tr("%1 is never behind %2. Ahead at the horizon").arg(plan.name, other.name));
    const Expression behind =
        (plan.paid({0, t - 1}) - other.paid({0, t - 1})).named(Text::tr("Behind before month %1").arg(t));
    const Expression gain = (other.paid({t, t}) - plan.paid({t, t})).named(Text::tr("Gained in month %1").arg(t));
    return monthsToCatchUp(t, behind, gain)
        .named(Text::tr("Payback of %1").arg(plan.name), Unit::Months,
               Text::tr("From then on it is never behind again"));
}

Expression paidWithoutClosing(const NamedFigures& plan)
{
    return plan
        .total({}, Discounting::None,
               [](const Entry& row) { return row.isCash() && row.billing() != Billing::Closing; })
        .named(Text::tr("%1 · Paid before the closing").arg(plan.name));
}

Expression explainPeak(const Funding& funding, const NamedFigures& plan, const NamedFigures& other)
{
    const QString label = Text::tr("Peak funding of %1").arg(plan.name);
    if (funding.peak == 0)
        return Expression(0).found(
            {label, Unit::Money, Name::Working, Text::tr("It has never paid more than %1").arg(other.name)}, {});
    const auto paid = [&](const NamedFigures& each) {
        return funding.peaksBeforeClosing ? paidWithoutClosing(each) : each.paid({0, funding.peakAt});
    };
    return (paid(plan) - paid(other)).named(label, Unit::Money, Text::tr("At no other time is it further behind"));
}

Expression explainRate(const Funding& funding, const NamedFigures& plan, const NamedFigures& other)
{
    std::vector<Expression> gains;
    for (int t = 0; t <= plan.forecast().horizon(); ++t)
        gains.push_back((other.paid({t, t}) - plan.paid({t, t})).named(timeLabel(t)));
    const Expression saved = Expression::total(gains).named(Text::tr("Cash saved against %1").arg(other.name));
    const std::optional<double> rate = funding.soleRate();
    return !rate ? saved
                 : Expression(*rate).found(
                       {labelOf(choiceOf(funding.rate)), Unit::SharePerYear, Name::Working,
                        Text::tr("The discount rate at which the cash saved in all months is worth nothing together")},
                       {saved});
}

} // namespace

Expression explainFunding(const Evaluation& evaluation, const Topic& topic, const NamedFigures& plan,
                          const NamedFigures& other)
{
    const Funding funding =
        fundingOf(evaluation.options[plan.plan().row].statement, evaluation.options[other.plan().row].statement);
    return topic.kind == Topic::Kind::Payback       ? explainPayback(funding.payback, plan, other)
           : topic.kind == Topic::Kind::PeakFunding ? explainPeak(funding, plan, other)
                                                    : explainRate(funding, plan, other);
}

Expression explainRunway(const CashFlow& flow, const NamedFigures& plan)
{
    const Reading<Expression, Finance> finance = plan.forecast().finance();
    const Expression onHand = finance->cashOnHand ? finance(&Finance::cashOnHand) : 0;
    const Expression burn = finance(&Finance::monthlyBurn);
    const std::optional<int> month = flow.runsOutIn(*finance);
    if (!month)
        return (onHand - burn * finance(&Finance::horizonMonths) - paidWithoutClosing(plan))
            .named(Text::tr("Cash left at the horizon under %1").arg(plan.name));
    const int t = *month;
    if (t == 0)
        return (plan.paid({0, 0}) - onHand).named(Text::tr("Lacking at the start under %1").arg(plan.name));
    const Expression left =
        (onHand - burn * (t - 1) - plan.paid({0, t - 1})).named(Text::tr("Cash left before month %1").arg(t));
    const Expression running = plan.total({t, t}, Discounting::None, [](const Entry& row) {
        return row.isCash() && row.billing() != Billing::Order && row.billing() != Billing::Closing;
    });
    const Expression spent = (burn + running.named(Text::tr("%1 · %2").arg(plan.name, timeLabel(t))))
                                 .named(Text::tr("Spent in month %1").arg(t));
    return monthsUntilEmpty(t, left, spent)
        .named(Text::tr("Runway under %1").arg(plan.name), Unit::Months,
               exceeds(spent, left) ? QString() : Text::tr("The order at that month’s end cannot be paid"));
}

Expression explainAccount(const Evaluation& evaluation, const Topic& topic, const ForecastOf<Expression>& forecast)
{
    const auto of = [&](int row) {
        const Accounts accounts(forecast, row, evaluation.options[row].decisions);
        const bool isLoan = topic.kind == Topic::Kind::Loan;
        return (isLoan ? accounts.loans(topic.loan, topic.from) : accounts.line(topic.account, {topic.from, topic.to}))
            .named(Text::tr("%1 · %2").arg(evaluation.nameOf(row),
                                           labelOf(isLoan ? choiceOf(topic.loan) : choiceOf(topic.account))));
    };
    if (!topic.against)
        return of(topic.option);
    return (of(*topic.against) - of(topic.option))
        .named(topic.account == AccountLine::Operating ? Text::tr("Effect on EBITDA") : Text::tr("Effect on profit"));
}

} // namespace rackoner
