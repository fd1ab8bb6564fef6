#include "model/text/key_figures.h"

#include "model/base/text.h"
#include "model/text/option_text.h"
#include "model/text/text_table.h"

namespace rackoner {
namespace {

KeyFigure presentCost(const Scenario& scenario, const OptionResult& result, const Format& format)
{
    if (scenario.finance.demandUncertainty > 0)
        return {
            format.money(result.expectedCost), Text::tr("expected cost, %1 mo").arg(scenario.finance.horizonMonths),
            Text::tr("%1 as planned").arg(format.money(result.presentCost)),
            Text::tr(
                "If the forecast comes true, all cash over the horizon comes to %1, discounted at %2.\nDemand could be %3 off after a year, so an allowance of %4 for being locked in comes on top.")
                .arg(format.exactMoney(result.presentCost),
                     format.typed(scenario.finance.discountRate, Unit::SharePerYear),
                     format.percent(scenario.finance.demandUncertainty), format.wholeMoney(result.allowance()))};
    const MonthlyBill& bill = result.statement.firstMonth;
    return {
        format.money(result.presentCost), Text::tr("present cost, %1 mo").arg(scenario.finance.horizonMonths),
        Text::tr("%1 of the bill fixed").arg(format.percent(bill.fixedShare())),
        Text::tr(
            "%1: all cash over the horizon, discounted at %2.\nThe first month there costs %3, of which %4 is fixed and %5 depends on use.")
            .arg(format.exactMoney(result.presentCost), format.typed(scenario.finance.discountRate, Unit::SharePerYear),
                 format.wholeMoney(bill.total()), format.wholeMoney(bill.fixed), format.wholeMoney(bill.variable))};
}

/// On the footing of the cost beside it, so that the two add up to today's.
KeyFigure saving(const OptionResult& result, const OptionResult& today, const Format& format)
{
    KeyFigure figure{format.money(std::abs(result.expectedSaving)),
                     costsMore(0, result.expectedSaving) ? Text::tr("more than today")
                                                         : Text::tr("saved against today"),
                     Text::tr("which costs %1").arg(format.money(today.expectedCost)),
                     (costsMore(0, result.expectedSaving) ? Text::tr("This plan costs %1 more than staying put.")
                                                          : Text::tr("Staying put costs %1 more than this plan."))
                         .arg(format.exactMoney(std::abs(result.expectedSaving)))};
    if (const std::optional<double> inTerm = result.savingInTerm)
        figure.explanation +=
            u'\n' +
            (costsMore(0, *inTerm)
                 ? Text::tr(
                       "If the forecast comes true, it takes %1 more cash until the signed term or the horizon ends.")
                 : Text::tr(
                       "If the forecast comes true, it saves %1 in cash until the signed term or the horizon ends."))
                .arg(format.exactMoney(std::abs(*inTerm)));
    return figure;
}

KeyFigure payback(const OptionResult& result, bool staysPut, const Format& format)
{
    return {
        staysPut ? noValue : paybackText(format, result.payback),
        staysPut                                       ? Text::tr("nothing to pay back")
        : result.payback && result.payback->months > 0 ? Text::tr("to pay back")
                                                       : Text::tr("pays back"),
        Text::tr("%1 up front").arg(format.money(result.statement.upfront)),
        Text::tr(
            "The time from which the cash paid stays at or below what staying put would have cost.\n%1 is paid at signature.")
            .arg(format.exactMoney(result.statement.upfront))};
}

/// Otherwise all that is owed after the horizon is for renewals that nobody has signed.
bool outlastsHorizon(const Scenario& scenario, const OptionResult& result)
{
    const int horizon = scenario.finance.horizonMonths;
    return std::ranges::any_of(scenario.holdings(),
                               [&](int held) { return scenario.options[held].heldUntil() > horizon; }) ||
           std::ranges::any_of(result.deals, [&](const Deal& deal) {
               const Option& option = scenario.options[deal.role.option];
               const bool isRunning = scenario.isHeld(deal.role.option) && option.heldUntil() > 0;
               return option.isDedicated() && !isRunning && deal.migration.start() + option.termMonths > horizon;
           });
}

KeyFigure committed(const Scenario& scenario, const OptionResult& result, const Format& format)
{
    const Statement& statement = result.statement;
    KeyFigure figure{
        format.money(statement.committed),
        hasRunningContracts(scenario) ? Text::tr("newly committed") : Text::tr("committed"),
        (costsMore(statement.owedPastHorizon, 0) && !outlastsHorizon(scenario, result)
             ? Text::tr("%1 later, if renewed")
             : Text::tr("%1 owed later"))
            .arg(format.money(statement.owedPastHorizon)),
        Text::tr(
            "%1 cannot be cancelled once signed: the setup cost, and the first purchase or the first term’s rent.\n%2 of rent is still owed after the horizon, renewals included.")
            .arg(format.exactMoney(statement.committed), format.exactMoney(statement.owedPastHorizon))};
    if (costsMore(statement.underContract, 0))
        figure.explanation += u'\n' + Text::tr("Contracts that are already running still owe %1.")
                                          .arg(format.exactMoney(statement.underContract));
    return figure;
}

} // namespace

KeyFigure keyFigure(const Evaluation& evaluation, Figure figure)
{
    const std::optional<int> winner = evaluation.verdict.winner;
    const Format format(evaluation.scenario.currency);
    const OptionResult& result = evaluation.options[winner.value_or(evaluation.today)];
    const KeyFigure made = figure == Figure::PresentCost ? presentCost(evaluation.scenario, result, format)
                           : figure == Figure::Saving    ? saving(result, evaluation.options[evaluation.today], format)
                           : figure == Figure::Payback   ? payback(result, winner == evaluation.today, format)
                                                         : committed(evaluation.scenario, result, format);
    return winner ? made : KeyFigure{noValue, made.caption, {}, {}};
}

Topic valueTopic(Figure figure, int winner)
{
    constexpr std::array kinds{Topic::Kind::ExpectedCost, Topic::Kind::ExpectedSaving, Topic::Kind::Payback,
                               Topic::Kind::Committed};
    return {kinds[static_cast<size_t>(figure)], winner};
}

Topic detailTopic(Figure figure, const Scenario& scenario, int winner)
{
    if (figure == Figure::PresentCost && scenario.finance.demandUncertainty > 0)
        return {Topic::Kind::PresentCost, winner};
    constexpr std::array kinds{Topic::Kind::FixedShare, Topic::Kind::ExpectedCost, Topic::Kind::Upfront,
                               Topic::Kind::OwedPastHorizon};
    return {kinds[static_cast<size_t>(figure)], figure == Figure::Saving ? scenario.todayRow() : winner};
}

} // namespace rackoner
