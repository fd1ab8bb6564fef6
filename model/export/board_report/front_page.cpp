#include "model/base/text.h"
#include "model/decision/todays_bill.h"
#include "model/export/board_report/report_parts.h"
#include "model/scenario/inputs/inputs.h"
#include "model/text/money_text.h"
#include "model/text/option_text.h"
#include "model/text/risk_text.h"
#include "model/text/signing_text.h"
#include "model/text/stress_text.h"
#include "model/text/verdict_text.h"

namespace rackoner {
namespace {

QStringList todaySentences(const Evaluation& evaluation, const Format& format)
{
    const Scenario& scenario = evaluation.scenario;
    const MonthlyBill& bill = evaluation.options[evaluation.today].statement.firstMonth;
    if (scenario.today.size() > 1) {
        QStringList names;
        for (const int held : scenario.holdings())
            names << evaluation.nameOf(held);
        return {Text::tr("We use %1 on average, on %2.")
                    .arg(format.rounded(scenario.averageGpus(), Unit::Gpus), listed(names)),
                Text::tr(
                    "The first month’s bills come to %1. With staff and what was paid earlier, a usual month costs %2.")
                    .arg(format.money(todaysBill(evaluation).total), format.money(bill.total()))};
    }
    QStringList sentences{
        Text::tr("We use %1 on average and %2 at peak. Today’s option, %3, costs %4 a month with everything included.")
            .arg(format.rounded(scenario.averageGpus(), Unit::Gpus), format.rounded(scenario.peakGpus(), Unit::Gpus),
                 evaluation.nameOf(evaluation.today), format.money(bill.total()))};
    if (costsMore(bill.total(), bill.gpus))
        sentences << Text::tr("The GPUs are %1 of that.").arg(format.money(bill.gpus));
    return sentences;
}

/// Nothing if the price has no source.
std::optional<bool> isQuoted(const Scenario& scenario, int option)
{
    const std::optional<Source> source =
        scenario.leaderOf(option) ? priceOf(scenario, option).source(scenario) : std::nullopt;
    return source ? std::optional(source->origin == Origin::Entered) : std::nullopt;
}

/// What the resolution needs, beside a signature.
QStringList premisesOf(const ReportFacts& facts, int winner, const Format& format)
{
    const Evaluation& evaluation = facts.evaluation;
    const OptionResult& result = evaluation.options[winner];
    if (winner == evaluation.today)
        return {};
    QStringList sentences;
    if (std::ranges::any_of(result.deals,
                            [&](const Deal& deal) { return isQuoted(evaluation.scenario, deal.role.option) == false; }))
        sentences << Text::tr("The price is a list price or an estimate, and not yet a quote.");
    const auto people = [&](double count) { return format.rounded(std::round(count * 10) / 10, Unit::People); };
    const double needed = result.statement.firstMonth.engineers;
    if (const double have = evaluation.options[evaluation.today].statement.firstMonth.engineers;
        std::abs(needed - have) >= 0.5)
        sentences << Text::tr("Running it takes %1, against %2 today.").arg(people(needed), people(have));
    if (const int end = result.termEnd.value_or(0); end > 0 && end < evaluation.scenario.finance.horizonMonths)
        sentences << Text::tr("The costs include a renewal after month %1.").arg(end);
    for (const MigrationFacts& move : facts.moves) {
        if (const QString late = lateStartSentence(evaluation.scenario, move.timing, facts.calendar());
            move.timing.option == winner && evaluation.scenario.options[winner].signatureMonth && !late.isEmpty())
            sentences << late;
    }
    return sentences;
}

QString commitmentOf(const Evaluation& evaluation, int winner, const Format& format)
{
    const Statement& statement = evaluation.options[winner].statement;
    QStringList sentences;
    const Scenario& scenario = evaluation.scenario;
    const Option& option = scenario.options[evaluation.mainOption(winner)];
    for (const Deal& deal : evaluation.options[winner].deals) {
        const Option& offer = scenario.options[deal.role.option];
        if (const QString price = quotedPriceText(scenario, offer, offer.netPrice()); offer.isDedicated())
            sentences << (offer.gpu.isEmpty() ? Text::tr("The option is “%1”, at %2.").arg(offer.displayName(), price)
                                              : Text::tr("The option is “%1”: %2 at %3.")
                                                    .arg(offer.displayName(), oneLine(offer.gpu), price));
    }
    const QString committed = format.wholeMoney(statement.committed);
    if (!costsMore(statement.committed, 0))
        sentences << Text::tr("Nothing is committed.");
    else if (evaluation.options[winner].deals.isEmpty())
        sentences << Text::tr("Today’s contracts, and any that are due for renewal now, commit %1.").arg(committed);
    else if (option.isElastic())
        sentences
            << Text::tr("It commits %1 in total, which is the cost of moving and is paid at signature.").arg(committed);
    else if (scenario.isHeld(evaluation.mainOption(winner)) && option.heldUntil() > 0)
        sentences << Text::tr("Nothing new is signed now, and %1 is still owed on today’s contract.").arg(committed);
    else if (!costsMore(statement.upfront, 0))
        sentences << Text::tr("It commits %1 in total, none of it at signature.").arg(committed);
    else if (!costsMore(statement.committed, statement.upfront))
        sentences << Text::tr("It commits %1 in total, all of it at signature.").arg(committed);
    else
        sentences << Text::tr("It commits %1 in total, of which %2 is paid at signature.")
                         .arg(committed, format.wholeMoney(statement.upfront));
    if (const std::optional<double> cash = scenario.finance.cashOnHand)
        sentences << Text::tr("There is %1 in the bank, and the burn without GPUs is %2.")
                         .arg(format.money(*cash), format.rounded(scenario.finance.monthlyBurn, Unit::MoneyPerMonth))
                  << runwaySentence(evaluation, winner);
    if (const OptionResult& today = evaluation.options[evaluation.today]; !today.eligible())
        sentences
            << Text::tr("Staying on %1 is excluded (%2).").arg(evaluation.nameOf(evaluation.today), gateNames(today));
    return sentences.join(u' ');
}

QStringList certaintySentences(const ReportFacts& facts, Grade grade)
{
    const QString name = labelOf(choiceOf(grade));
    if (std::ranges::count_if(facts.evaluation.options, &OptionResult::eligible) == 1)
        return {Text::tr("%1, but only for want of a rival: it is the one eligible option in every simulated future.")
                    .arg(name)};
    return QStringList(Text::tr("%1. %2", "a grade and what it means").arg(name, gradeMeaning(grade))) +
           chanceSentences(facts.evaluation, facts.simulation);
}

FrontPage::Figure expectedFigure(const OptionResult& result, const Scenario& scenario, const Format& format)
{
    return {format.money(result.expectedCost), Text::tr("Expected cost"),
            Text::tr("%n month(s), discounted. As planned: %1", nullptr, scenario.finance.horizonMonths)
                .arg(format.money(result.presentCost))};
}

FrontPage::Figure costFigure(const Evaluation& evaluation, int option, const QString& label, const Format& format)
{
    const Finance& finance = evaluation.scenario.finance;
    return {format.money(evaluation.options[option].presentCost), label,
            Text::tr("%n month(s), discounted at %1", nullptr, finance.horizonMonths)
                .arg(format.typed(finance.discountRate, Unit::Share))};
}

std::vector<FrontPage::Figure> movingFigures(const Evaluation& evaluation, int winner, const Format& format)
{
    const OptionResult& result = evaluation.options[winner];
    FrontPage::Figure inTerm{Text::tr("No term"), Text::tr("No GPUs are committed"),
                             Text::tr("They are paid for by the hour")};
    if (const std::optional<double> saved = result.savingInTerm) {
        const int end = std::min(result.termEnd.value_or(0), evaluation.scenario.finance.horizonMonths);
        inTerm = {format.money(std::abs(*saved)),
                  costsMore(0, *saved) ? Text::tr("More within the term") : Text::tr("Saved within the term"),
                  (end == evaluation.scenario.finance.horizonMonths && result.statement.closing != 0
                       ? Text::tr("Undiscounted, to month %1, with residual value")
                   : result.statement.ordered[end] > 0 ? Text::tr("Undiscounted, to month %1, before renewing")
                                                       : Text::tr("Undiscounted, to month %1"))
                      .arg(end)};
    }
    const bool takesTime = result.payback && result.payback->months > 0;
    return {costFigure(evaluation, winner, Text::tr("Present cost"), format),
            {format.money(std::abs(result.saving)),
             costsMore(0, result.saving) ? Text::tr("More than today") : Text::tr("Saved against today"),
             Text::tr("Staying put costs %1").arg(format.money(evaluation.options[evaluation.today].presentCost))},
            inTerm,
            {paybackText(format, result.payback), Text::tr("Payback"),
             takesTime        ? Text::tr("Counted from the start")
             : result.payback ? Text::tr("It is never behind today")
                              : Text::tr("Not within the horizon")}};
}

std::vector<FrontPage::Figure> stayingFigures(const Evaluation& evaluation, const Format& format)
{
    const OptionResult& result = evaluation.options[evaluation.today];
    std::vector<FrontPage::Figure> figures{costFigure(evaluation, evaluation.today, Text::tr("Present cost"), format)};
    if (const std::optional<int> next = evaluation.verdict.runnerUp)
        figures.push_back({format.money(-evaluation.options[*next].expectedSaving), Text::tr("Saved by not moving"),
                           Text::tr("Against the runner-up")});
    figures.push_back({format.money(result.statement.firstMonth.total()), Text::tr("A month, all in"),
                       Text::tr("%1 of it is fixed").arg(format.percent(result.statement.firstMonth.fixedShare()))});
    figures.push_back(
        {Text::tr("None", "a cost of moving"), Text::tr("Cost of moving"), Text::tr("So nothing to pay back")});
    return figures;
}

QStringList runnerUpSentences(const ReportFacts& facts, int winner, const Format& format)
{
    const Evaluation& evaluation = facts.evaluation;
    if (!evaluation.verdict.runnerUp)
        return {Text::tr("No other plan meets the requirements.")};
    const int next = *evaluation.verdict.runnerUp;

    const double cost = evaluation.options[next].expectedCost;
    const double extra = cost - evaluation.options[winner].expectedCost;
    QStringList sentences{costsMore(extra, 0)
                              ? Text::tr("%1 costs %2, which is %3 more.")
                                    .arg(evaluation.nameOf(next), format.money(cost), format.money(extra))
                              : Text::tr("%1 costs the same.").arg(evaluation.nameOf(next))};
    if (const std::optional<double> price = facts.runnerUpWinsAt) {
        const Option& option = evaluation.scenario.options[next];
        sentences << Text::tr("It would win at %1, against %2 now.")
                         .arg(roundQuoteText(evaluation.scenario, option, *price),
                              quotedPriceText(evaluation.scenario, option, option.netPrice()));
    } else if (evaluation.scenario.leaderOf(next)) {
        sentences << Text::tr("No lower price for its GPUs would make it win.");
    }
    if (const QString twin = samePlanSentence(evaluation); !twin.isEmpty())
        sentences << twin;
    if (isQuoted(evaluation.scenario, next) != false)
        return sentences;
    sentences << Text::tr("That is a list price or an estimate.");
    const auto quote = std::ranges::find_if(evaluation.order, [&](int o) {
        return o != winner && evaluation.scenario.moves(o) && evaluation.options[o].eligible() &&
               isQuoted(evaluation.scenario, o) == true;
    });
    if (quote != evaluation.order.end())
        sentences << Text::tr("The next best quote, %1, costs %2 and commits %3.")
                         .arg(evaluation.nameOf(*quote), format.money(evaluation.options[*quote].expectedCost),
                              format.money(evaluation.options[*quote].statement.committed));
    return sentences;
}

} // namespace

FrontPage frontPageOf(const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const Verdict& verdict = evaluation.verdict;
    const Format format(evaluation.scenario.currency);

    FrontPage page;
    page.resolution = verdictHeadline(evaluation, facts.date);
    page.chartTitle = Text::tr("Cash paid from the start, not discounted");
    const auto add = [&](const QString& label, const QStringList& sentences) {
        if (!sentences.isEmpty())
            page.findings.push_back({label, sentences.join(u' ')});
    };
    add(Text::tr("Where we stand"), todaySentences(evaluation, format));

    if (!verdict.winner || !verdict.grade) {
        page.resolutionLabel = Text::tr("No resolution can be proposed");
        page.commitment =
            Text::tr("A requirement has to give way, or another offer has to be found, before anything is signed.");
        page.figures = {costFigure(evaluation, evaluation.today, Text::tr("Present cost of staying put"), format),
                        {format.number(countOf(evaluation.options), 0), Text::tr("Options compared"),
                         Text::tr("All of them are excluded")}};
        if (verdict.nearMiss)
            page.figures.push_back(
                costFigure(evaluation, *verdict.nearMiss, Text::tr("Present cost of the nearest miss"), format));
        add(Text::tr("The nearest miss"), verdictNotes(evaluation));
        add(Text::tr("Also to note"), scenarioWarnings(evaluation));
        return page;
    }

    const int winner = *verdict.winner;
    page.resolutionLabel = Text::tr("Proposed resolution");
    page.commitment = (verdictPlan(evaluation, facts.date) << commitmentOf(evaluation, winner, format)).join(u' ');
    page.figures =
        winner == evaluation.today ? stayingFigures(evaluation, format) : movingFigures(evaluation, winner, format);
    if (evaluation.scenario.finance.demandUncertainty > 0)
        page.figures.front() = expectedFigure(evaluation.options[winner], evaluation.scenario, format);
    add(Text::tr("What it counts on"), premisesOf(facts, winner, format));
    add(Text::tr("The runner-up"), runnerUpSentences(facts, winner, format));
    add(Text::tr("What could go wrong"), worstStressSentences(evaluation));
    add(Text::tr("How sure we are"), certaintySentences(facts, *verdict.grade));
    add(Text::tr("Also to note"), verdictNotes(evaluation) + scenarioWarnings(evaluation));
    return page;
}

} // namespace rackoner
