#include "model/analysis/effort.h"
#include "model/analysis/tokens/token_volume.h"
#include "model/base/text.h"
#include "model/decision/proposed_plan.h"
#include "model/decision/todays_bill.h"
#include "model/export/board_report/report_parts.h"
#include "model/scenario/inputs/inputs.h"
#include "model/text/money_text.h"
#include "model/text/option_text.h"
#include "model/text/plan_text.h"
#include "model/text/resolution_text.h"
#include "model/text/risk_text.h"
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
    if (scenario.options[evaluation.today].isApi() && scenario.workloads.size() == 1)
        return {Text::tr("We use %1 tokens a month. On “%2”, that costs %3 a month.")
                    .arg(format.count(monthlyTokens(scenario, 0)), evaluation.nameOf(evaluation.today),
                         format.money(bill.total()))};
    QStringList sentences{
        Text::tr("We use %1 on average and %2 at peak. On “%3”, that costs %4 a month with everything included.")
            .arg(format.rounded(scenario.averageGpus(), Unit::Gpus), format.rounded(scenario.peakGpus(), Unit::Gpus),
                 evaluation.nameOf(evaluation.today), format.money(bill.total()))};
    if (costsMore(bill.total(), bill.gpus))
        sentences << Text::tr("The GPUs are %1 of that.").arg(format.money(bill.gpus));
    return sentences;
}

QString teamText(double engineers)
{
    return engineers < 0.05   ? Text::tr("no engineer")
           : engineers < 0.75 ? Text::tr("less than one engineer")
                              : Text::tr("about %n engineer(s)", nullptr, qRound(engineers));
}

QStringList spotSentences(const Evaluation& evaluation, int row)
{
    constexpr double notableShare = 0.1;
    const int workload = evaluation.scenario.largestWorkload();
    QStringList sentences;
    for (const PlanPart& part : evaluation.options[row].parts) {
        if (evaluation.scenario.options[part.option].kind == OptionKind::Spot && part.shareOfWork > notableShare &&
            part.serves[workload])
            sentences
                << Text::tr(
                       "“%1” can take its GPUs back at any moment, so the cost allows for losing %2 of the hours there.")
                       .arg(evaluation.nameOf(part.option),
                            Format({}).percent(1 - evaluation.options[part.option].goodput[workload]));
    }
    return sentences;
}

/// For a plan whose name says less than what it is.
QStringList elsewhereSentences(const Evaluation& evaluation, int row)
{
    constexpr double notableShare = 0.25;
    const Scenario& scenario = evaluation.scenario;
    QStringList others;
    double share = 0;
    for (const PlanPart& part : evaluation.options[row].parts) {
        if (part.option != row && scenario.options[part.option].isElastic() && part.shareOfWork >= 0.01) {
            others << Text::tr("“%1”").arg(evaluation.nameOf(part.option));
            share += part.shareOfWork;
        }
    }
    if (!scenario.leaderOf(row) || share < notableShare)
        return {};
    return {Text::tr("That plan runs %1 of the work on %2.").arg(Format({}).percent(share), listed(others))};
}

/// What the resolution needs, beside a signature.
QStringList premisesOf(const ReportFacts& facts, int row)
{
    const Evaluation& evaluation = facts.evaluation;
    const OptionResult& result = evaluation.options[row];
    QStringList sentences;
    if (row != evaluation.today) {
        if (std::ranges::any_of(result.deals, [&](const Deal& deal) {
                return !evaluation.scenario.isHeld(deal.role.option) &&
                       isQuoted(evaluation.scenario, deal.role.option) == false;
            }))
            sentences << Text::tr("The price is a list price or an estimate, and not yet a quote.");
        if (const QString trend = priceTrendNote(evaluation, row); !trend.isEmpty())
            sentences << trend;
        sentences << spotSentences(evaluation, row);
        const double needed = result.statement.firstMonth.engineers;
        if (const double have = evaluation.options[evaluation.today].statement.firstMonth.engineers;
            std::abs(needed - have) >= 0.5 && teamText(needed) != teamText(have))
            sentences
                << Text::tr("Running it takes %1, where today it takes %2.").arg(teamText(needed), teamText(have));
        if (const int end = result.termEnd.value_or(0); end > 0 && end < evaluation.scenario.finance.horizonMonths)
            sentences << Text::tr("The costs include a renewal in %1, which this resolution does not approve.")
                             .arg(facts.calendar().month(end));
    }
    return sentences + inputDoubts(evaluation, row);
}

QStringList guessSentences(const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    QStringList sentences;
    for (const Guess& guess : evaluation.secondLook.guesses) {
        // The runner-up's own line has the very price at which it wins.
        if (facts.runnerUpWinsAt && guess.winner == evaluation.verdict.runnerUp &&
            guess.parameter.ref() == priceOf(scenario, guess.winner)) {
            sentences << Text::tr("The runner-up’s price is a guess.");
            continue;
        }
        const Unit unit = guess.parameter.input().unit;
        sentences << Text::tr("If “%1” is %3 and not %2, “%4” is the cheapest.")
                         .arg(guess.parameter.label(scenario), format.rounded(guess.parameter.value(scenario), unit),
                              format.rounded(guess.at, unit), planName(scenario, guess.winner));
    }
    if (sentences.isEmpty() && evaluation.verdict.runnerUp && searchEffortOf(scenario) <= greatEffort)
        sentences << Text::tr("No one guess changes which plan is the cheapest, within the range that we tried.");
    return sentences;
}

QStringList wayOutSentences(const ReportFacts& facts, int row, const Format& format)
{
    const Scenario& scenario = facts.evaluation.scenario;
    const std::vector<WayOut> ways = waysOut(facts.evaluation, row);
    QStringList sentences;
    for (const WayOut& way : ways) {
        const Option& option = scenario.options[way.option];
        const QString pattern =
            !option.isOwned()
                ? (costsMore(way.cost, 0)
                       ? Text::tr("Leaving the contract in %1 would cost %2 on top of what we have paid by then.")
                       : Text::tr(
                             "Leaving the contract in %1 would cost %2 more, but nothing that we have prepaid would come back."))
            : costsMore(way.cost, 0) ? Text::tr("Selling the hardware in %1 would leave %2 of the loan to repay.")
            : option.hasLoan() ? Text::tr("Selling the hardware in %1 would bring about %2, after repaying the loan.")
                               : Text::tr("Selling the hardware in %1 would bring about %2.");
        const QString sentence = pattern.arg(facts.calendar().month(way.month), format.money(std::abs(way.cost)));
        sentences << (ways.size() == 1
                          ? sentence
                          : Text::tr("%1: %2", "an option and a sentence").arg(option.displayName(), sentence));
    }
    return ways.empty()
               ? QStringList(Text::tr("Nothing new is signed for a term, so there is no new cost of getting out."))
               : sentences;
}

QStringList reasonSentences(const Evaluation& evaluation, int row, const Format& format)
{
    const Proposal& proposal = evaluation.scenario.report.proposal;
    const int cheapest = evaluation.verdict.winner.value_or(row);
    const double cost = evaluation.options[row].expectedCost;
    const double least = evaluation.options[cheapest].expectedCost;
    QStringList sentences;
    if (const QString reason = plainText(proposal.reason).simplified(); !proposal.plan.isEmpty() && !reason.isEmpty())
        sentences << isolated(reason);
    if (row != cheapest)
        sentences << Text::tr("For that we pay a premium of %1, or %2, over the cheapest plan, “%3”.")
                         .arg(format.money(cost - least), extraCostText(format, cost, least),
                              evaluation.nameOf(cheapest));
    return sentences;
}

QStringList certaintySentences(const ReportFacts& facts, int row, const Format& format)
{
    const Evaluation& evaluation = facts.evaluation;
    if (std::ranges::count_if(evaluation.options, &OptionResult::eligible) == 1)
        return {Text::tr("It is the one plan that meets the requirements, so no simulated future has a cheaper one.")};
    QStringList sentences;
    if (const std::optional<Grade> grade = evaluation.verdict.grade; grade && row == evaluation.verdict.winner)
        sentences << (grade == Grade::Robust ? Text::tr("The result is robust.")
                      : grade == Grade::CloseCall
                          ? Text::tr("It is a close call, so things other than cost may decide.")
                          : Text::tr("The result is sensitive to how things turn out."));
    sentences << Text::tr("The plan is the cheapest in %1 of %2 simulated futures.")
                     .arg(format.percent(facts.simulation.options[row].chance),
                          format.number(facts.simulation.request.trials, 0));
    return sentences + basisOfOdds(evaluation.scenario, facts.simulation);
}

FrontPage::Figure expectedFigure(const OptionResult& result, const Scenario& scenario, const Format& format)
{
    return {format.money(result.expectedCost), Text::tr("Expected cost"),
            Text::tr("%n month(s), discounted\nAs planned: %1", nullptr, scenario.finance.horizonMonths)
                .arg(format.money(result.presentCost))};
}

FrontPage::Figure costFigure(const Evaluation& evaluation, int option, const QString& label, const Format& format)
{
    const Finance& finance = evaluation.scenario.finance;
    return {format.money(evaluation.options[option].presentCost), label,
            Text::tr("%n month(s), discounted at %1", nullptr, finance.horizonMonths)
                .arg(format.typed(finance.discountRate, Unit::Share))};
}

/// The cost and the saving are on one footing, and add up to staying put.
std::vector<FrontPage::Figure> movingFigures(const Evaluation& evaluation, int row, const Calendar& calendar,
                                             const Format& format)
{
    const OptionResult& result = evaluation.options[row];
    const Statement& statement = result.statement;
    const double months = result.payback.value_or(Payback()).months;
    return {costFigure(evaluation, row, Text::tr("Present cost"), format),
            {format.money(std::abs(result.expectedSaving)),
             costsMore(0, result.expectedSaving) ? Text::tr("More than today") : Text::tr("Saved against today"),
             Text::tr("Staying put costs %1").arg(format.money(evaluation.options[evaluation.today].expectedCost))},
            {format.money(statement.committed), committedLabel(evaluation.scenario),
             costsMore(statement.upfront, 0) ? Text::tr("%1 of it at signature").arg(format.money(statement.upfront))
                                             : Text::tr("Nothing at signature")},
            {paybackText(format, result.payback), Text::tr("Payback"),
             months > 0       ? Text::tr("In %1").arg(calendar.month(static_cast<int>(roundUp(months)) - 1))
             : result.payback ? Text::tr("It is never behind today")
                              : Text::tr("Not within the horizon")}};
}

std::vector<FrontPage::Figure> stayingFigures(const Evaluation& evaluation, const Format& format)
{
    const OptionResult& result = evaluation.options[evaluation.today];
    std::vector<FrontPage::Figure> figures{costFigure(evaluation, evaluation.today, Text::tr("Present cost"), format)};
    if (const std::optional<int> next = evaluation.rivalOf(evaluation.today)) {
        const double saving = -evaluation.options[*next].expectedSaving;
        const bool isCheapest = evaluation.verdict.winner == evaluation.today;
        figures.push_back({format.money(std::abs(saving)),
                           isCheapest ? Text::tr("Saved by not moving") : Text::tr("Premium"),
                           isCheapest ? Text::tr("Against the runner-up") : Text::tr("Against the cheapest plan")});
    }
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
                              ? Text::tr("“%1” costs %2, which is %3 more.")
                                    .arg(evaluation.nameOf(next), format.money(cost), format.money(extra))
                              : Text::tr("“%1” costs the same.").arg(evaluation.nameOf(next))};
    sentences << elsewhereSentences(evaluation, next);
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
        sentences << Text::tr("The next best quote, “%1”, costs %2 and commits %3.")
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
    page.chartTitle = Text::tr("Cash saved against staying put, added up over time, if the forecast comes true");
    const auto add = [&](const QString& label, const QStringList& sentences) {
        if (!sentences.isEmpty())
            page.findings.push_back({label, sentences.join(u' ')});
    };
    QStringList today = todaySentences(evaluation, format);

    if (!facts.proposed) {
        add(Text::tr("Where we stand"), today);
        page.resolutionLabel = Text::tr("No resolution can be proposed");
        page.headline = verdictHeadline(evaluation);
        page.resolution =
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

    const int row = *facts.proposed;
    const Calendar calendar = facts.calendar();
    page.resolutionLabel = Text::tr("The board is asked to approve this plan");
    page.headline = planHeadline(evaluation, row, calendar);
    page.resolution = resolutionText(evaluation, row, calendar);
    page.figures =
        row == evaluation.today ? stayingFigures(evaluation, format) : movingFigures(evaluation, row, calendar, format);
    if (evaluation.scenario.finance.demandUncertainty > 0)
        page.figures.front() = expectedFigure(evaluation.options[row], evaluation.scenario, format);
    if (const OptionResult& staying = evaluation.options[evaluation.today]; !staying.eligible())
        today << Text::tr("Staying put fails our requirements (%1).").arg(gateNames(staying));
    else if (staying.misplacedUntil > 0)
        today << signedMoveNote(evaluation);

    add(Text::tr("Where we stand"), today);
    add(Text::tr("Why this plan"), reasonSentences(evaluation, row, format));
    if (row == verdict.winner)
        add(Text::tr("The runner-up"), runnerUpSentences(facts, row, format));
    add(Text::tr("What it counts on"), premisesOf(facts, row));
    add(Text::tr("Guesses that decide"), guessSentences(facts));
    add(Text::tr("Peak funding"), {fundingFinding(evaluation, row, calendar)});
    add(Text::tr("Getting out"), wayOutSentences(facts, row, format));
    add(Text::tr("What could go wrong"), worstStressSentences(evaluation, row));
    add(Text::tr("How sure we are"), certaintySentences(facts, row, format));
    // These otherwise stand with the risks.
    add(Text::tr("Also to note"),
        (evaluation.scenario.report.has(ReportSection::Stresses) ? QStringList() : planNotes(evaluation, row)) +
            scenarioWarnings(evaluation));
    return page;
}

} // namespace rackoner
