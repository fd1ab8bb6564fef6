#include "model/analysis/fleet/plan_choices.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/costs/pricing/ownership.h"
#include "model/explain/doubts.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/inputs.h"
#include "model/text/fleet_text.h"
#include "model/text/migration_text.h"
#include "model/text/money_text.h"
#include "model/text/option_text.h"
#include "model/text/resolution_text.h"
#include "model/text/signing_text.h"
#include "model/text/token_text.h"
#include "model/text/verdict_text.h"

namespace rackoner {
namespace {

/// What the requirements cost.
QStringList requirementNotes(const Evaluation& evaluation, int winner, const Format& format)
{
    QStringList notes;
    const std::vector<ComplianceCost>& costs = evaluation.complianceCosts;
    const auto name = [](ComplianceLevel level) { return labelOf(choiceOf(level)); };
    const QString required =
        name(static_cast<ComplianceLevel>(sliderValue(evaluation.scenario, Slider::Compliance, 0)));
    const int months = evaluation.scenario.finance.horizonMonths;
    if (costs.size() == 1)
        notes << Text::tr("Over %n month(s), compliance at “%1” costs %2 more than at “%3”.", nullptr, months)
                     .arg(required, format.money(costs[0].extra), name(costs[0].against));
    else if (costs.size() == 2)
        notes << Text::tr("Over %n month(s), compliance at “%1” costs %2 more than at “%3”, and %4 more than none.",
                          nullptr, months)
                     .arg(required, format.money(costs[0].extra), name(costs[0].against), format.money(costs[1].extra));

    const std::optional<int> cheaper = evaluation.verdict.cheaperExcluded;
    const auto isSaid = [&](const Exclusion& exclusion) {
        return exclusion.gate == Gate::Compliance && !costs.empty();
    };
    if (cheaper && !std::ranges::all_of(evaluation.options[*cheaper].exclusions, isSaid)) {
        const OptionResult& excluded = evaluation.options[*cheaper];
        //: %2 names the requirements, such as "Compliance and Staff".
        notes << Text::tr("Excluding %1 (%2) costs %3.")
                     .arg(evaluation.nameOf(*cheaper), gateNames(excluded),
                          format.money(evaluation.options[winner].expectedCost - excluded.expectedCost));
    }
    return notes;
}

QString speedNote(const Scenario& scenario, const Assignment& role, const Format& format)
{
    const Option& option = scenario.options[role.option];
    const auto isGuessed = [&](const InputRef& ref) { return ref.origin(scenario) != Origin::Entered; };
    QStringList equals;
    for (int w = 0; w < countOf(scenario.workloads) && option.hasGpus(); ++w) {
        const Workload& work = scenario.workloads[w];
        const Option& today = scenario.options[scenario.runsOn(w)];
        const InputRef speed = work.speedOn(option.gpu) != 1 || work.speedOn(today.gpu) != 1
                                   ? InputRef{&inputOf<&Workload::gpuSpeeds>(), w}
                                   : InputRef{&inputOf<&Option::speed>(), role.option};
        if (role.serves[w] && isGuessed(speed) && !option.gpu.isEmpty() && !today.gpu.isEmpty() &&
            !isSameName(option.gpu, today.gpu))
            equals << Text::tr("%1 %2s", "a number of GPUs, and their model")
                          .arg(format.rounded(option.speed * work.speedOn(option.gpu) /
                                                  (today.speed * work.speedOn(today.gpu)),
                                              Unit::None),
                               oneLine(today.gpu));
    }
    equals.removeDuplicates();
    return equals.isEmpty()
               ? QString()
               : Text::tr("One %1 is taken to do the work of %2, which only a test on the real work can confirm.")
                     .arg(oneLine(option.gpu), equals.join(u" / "));
}

QStringList replacementNotes(const Evaluation& evaluation, const Format& format)
{
    const Scenario& scenario = evaluation.scenario;
    QStringList notes;
    for (const int held : scenario.holdings()) {
        const Option& today = scenario.options[held];
        const int left = today.heldUntil();
        if (!today.isOwned() || !today.renews || left == 0 || left >= scenario.finance.horizonMonths)
            continue;
        notes << (held == evaluation.today
                      ? Text::tr("Staying put includes buying today’s GPUs again after %n month(s), for %1.", nullptr,
                                 left)
                            .arg(format.money(evaluation.options[held].statement.ordered[left]))
                      : Text::tr("Staying put includes buying %1 again after %n month(s).", nullptr, left)
                            .arg(today.displayName()));
    }
    return notes;
}

/// These call the winner "it", so they stand before any note that names a rival.
QStringList caveats(const Evaluation& evaluation, int winner, const Format& format)
{
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& result = evaluation.options[winner];
    QStringList notes;
    for (int i = 0; i < countOf(result.deals); ++i) {
        if (const int first = result.leeway[i].firstMonth; result.deals[i].migration.signedAt < first)
            notes << Text::tr("%1 is signed sooner than preparation and hiring allow, which is after %n month(s).",
                              nullptr, first)
                         .arg(evaluation.nameOf(result.deals[i].role.option));
    }
    if (result.payback && result.payback->onlyWithClosing)
        notes << Text::tr("It pays back only with what is settled at the horizon.");

    if (const auto own = std::ranges::find(result.parts, evaluation.mainOption(winner), &PlanPart::option);
        result.parts.size() > 1 && result.deals.size() == 1 && own != result.parts.end() &&
        scenario.workloads.size() == 1 && result.holdings.isEmpty() &&
        own->shareOfWork < (scenario.options[own->option].isElastic() ? 0.9 : 0.5))
        notes << Text::tr("Only %1 of the work runs on %2.")
                     .arg(format.percent(own->shareOfWork), evaluation.nameOf(own->option));
    // What runs all the work today evidently has room for it.
    if (result.leansOn && (!scenario.isHeld(evaluation.mainOption(winner)) || !scenario.isHeld(*result.leansOn))) {
        notes << Text::tr("It counts on %1 always having room, although its availability is only %2.")
                     .arg(evaluation.nameOf(*result.leansOn),
                          format.percent(scenario.options[*result.leansOn].availability));
    }
    int stop = result.decisions.order().stopsAt;
    for (const Order& order : result.deals.isEmpty() ? result.decisions.today : HeldOrders())
        stop = std::min(stop, order.stopsAt);
    if (const int left = scenario.finance.horizonMonths - stop; left > 0)
        notes << Text::tr("It orders nothing more for the last %n month(s), since paying by the hour is cheaper then.",
                          nullptr, left);
    return notes;
}

/// For a contract that is left before its end.
QString holdingNote(const Evaluation& evaluation, int winner, const Holding& holding)
{
    const Option& today = evaluation.scenario.options[holding.option];
    if (holding.fate != Fate::Left || today.isOwned() ||
        today.heldUntil() <= evaluation.options[winner].move.lastMonth(evaluation.scenario.finance.horizonMonths))
        return {};
    return (today.exitFeeShare < 1 ? Text::tr("The plan leaves %1 early, and pays its exit fee.")
                                   : Text::tr("The plan leaves %1 early, and still pays the remaining rent."))
        .arg(today.displayName());
}

/// Workloads that have the same caveats share a note.
QStringList demandNotes(const Scenario& scenario)
{
    constexpr int longestCaveats = 1000;
    QStringList texts;
    QHash<QString, QStringList> names;
    for (const Workload& work : scenario.workloads) {
        texts << plainText(work.caveats.left(longestCaveats)).simplified();
        names[texts.back()] << work.displayName();
    }
    texts.removeAll(QString());
    texts.removeDuplicates();
    for (QString& text : texts)
        text = Text::tr("About the demand of %1: %2").arg(listed(names[text]), text);
    return texts;
}

QString longTermNote(const Evaluation& evaluation, int row)
{
    const Finance& finance = evaluation.scenario.finance;
    const int past = evaluation.options[row].termEnd.value_or(0) - finance.horizonMonths;
    if (past <= 0)
        return {};
    if (finance.workEnds)
        return Text::tr("The term runs %n month(s) past the end of the work, and is counted in full.", nullptr, past);
    if (evaluation.scenario.options[evaluation.mainOption(row)].isOwned())
        return Text::tr(
            "The hardware has %n month(s) of service left at the horizon, and is valued as if it stays in use.",
            nullptr, past);
    return Text::
        tr("The contract runs %n month(s) longer than this plan. If the GPUs are not needed then, it costs %1 more.",
           nullptr, past)
            .arg(Format(evaluation.scenario.currency).money(evaluation.options[row].extraIfWorkEnds));
}

QStringList winnerNotes(const Evaluation& evaluation, int winner)
{
    const Format format(evaluation.scenario.currency);
    QStringList notes = planNotes(evaluation, winner) + inputDoubts(evaluation, winner);
    const auto isQuote = [&](const Deal& deal) { return isQuoted(evaluation.scenario, deal.role.option) != false; };
    if (const QString trend = priceTrendNote(evaluation, winner);
        !trend.isEmpty() && std::ranges::any_of(evaluation.options[winner].deals, isQuote))
        notes << trend;
    if (const QString uneven = unevenPlansNote(evaluation); !uneven.isEmpty())
        notes << uneven;
    notes << requirementNotes(evaluation, winner, format);
    if (const std::optional<int> best = evaluation.verdict.bestDedicated) {
        notes << Text::tr("The best dedicated option, %1, would cost %2 more.")
                     .arg(inSentence(evaluation.nameOf(*best)), format.money(evaluation.options[*best].expectedCost -
                                                                             evaluation.options[winner].expectedCost));
    }
    return notes + secondLookNotes(evaluation.scenario, evaluation.secondLook);
}

} // namespace

QStringList planNotes(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    const OptionResult& result = evaluation.options[row];
    QStringList notes;
    for (const Deal& deal : result.deals) {
        if (scenario.options[deal.role.option].hasMigrationPlan)
            notes << planProblems(withMoveFixed(scenario, result.decisions), deal.role.option);
    }
    notes << caveats(evaluation, row, format);
    if (!workloadsWithApi(scenario).empty())
        notes << sameModelCaveat();
    for (const Holding& holding : result.holdings)
        notes << holdingNote(evaluation, row, holding);
    notes << moneyNotes(evaluation, row) << replacementNotes(evaluation, format);
    if (!evaluation.options[evaluation.today].eligible()) {
        const int lead = result.move.start();
        notes << (lead > 0 ? Text::tr("Today’s option fails the requirements, and the move takes %n month(s).", nullptr,
                                      lead)
                           : Text::tr("Today’s option fails the requirements, and the move is taken to be immediate."));
    }
    notes << signedMoveNote(evaluation);
    notes << longTermNote(evaluation, row);
    for (const Deal& deal : result.deals)
        notes << owningWarning(scenario, deal.role.option);
    notes.removeAll(QString());
    notes.removeDuplicates();
    return notes;
}

QStringList owningNotes(const Scenario& scenario, const SecondLook::Owning& owning)
{
    const Format format(scenario.currency);
    const Option& option = scenario.options[owning.option];
    const auto kept = [&](double decline) {
        return format.percent(resaleShareOf(decline, static_cast<double>(option.termMonths) / monthsPerYear));
    };
    return {
        owning.trend ? Text::tr("Buying would not win if GPU prices moved by %1, where the plan has %2.")
                           .arg(format.rounded(owning.trend->at, Unit::SharePerYear),
                                format.typed(scenario.finance.priceTrend, Unit::SharePerYear))
                     : Text::tr("Buying wins at any plausible trend in GPU prices."),
        owning.resaleDecline
            ? Text::tr(
                  "Buying would not win if the hardware sold for %1 of its price at the end, where the plan has %2.")
                  .arg(kept(owning.resaleDecline->at), kept(option.resaleDecline))
            : Text::tr("Buying wins whatever the hardware sells for at the end.")};
}

QString priceTrendNote(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    QStringList sentences;
    for (const Deal& deal : evaluation.options[row].deals) {
        const Option& option = scenario.options[deal.role.option];
        if (!option.isDedicated() || deal.migration.signedAt <= 0 || scenario.finance.priceTrend == 0)
            continue;
        const double index = evaluation.priceIndex[std::min(deal.migration.signedAt, scenario.finance.horizonMonths)];
        sentences << Text::tr(
                         "The costs expect the price of %1 to follow the market until it is signed, from %2 to %3.")
                         .arg(inSentence(option.displayName()), quotedPriceText(scenario, option, option.netPrice()),
                              quotedPriceText(scenario, option, option.netPrice() * index));
    }
    return sentences.join(u' ');
}

QStringList speedNotes(const Evaluation& evaluation, int row)
{
    QStringList notes;
    for (const Deal& deal : evaluation.options[row].deals) {
        if (!evaluation.scenario.isHeld(deal.role.option))
            notes << speedNote(evaluation.scenario, deal.role, Format({}));
    }
    notes.removeAll(QString());
    notes.removeDuplicates();
    return notes;
}

QStringList inputDoubts(const Evaluation& evaluation, int row)
{
    return demandNotes(evaluation.scenario) + speedNotes(evaluation, row);
}

QStringList improvementNotes(const Scenario& scenario, const SecondLook& look)
{
    const Format format(scenario.currency);
    QStringList notes;
    if (look.freedChoices)
        notes
            << Text::tr(
                   "The typed choices of overflow, work and month cost %1. There is a cheaper plan if they are left open.")
                   .arg(format.money(look.freedChoices->saving));
    if (look.betterSigning)
        notes << betterSigningSentence(scenario, *look.betterSigning);
    if (look.betterCheckpoints)
        notes << Text::tr("Writing checkpoints at the best interval would save %1.")
                     .arg(format.money(look.betterCheckpoints->saving));
    return notes;
}

QStringList secondLookNotes(const Scenario& scenario, const SecondLook& look)
{
    const Format format(scenario.currency);
    QStringList notes = improvementNotes(scenario, look);
    for (const Guess& guess : look.guesses) {
        const Unit unit = guess.parameter.input().unit;
        notes << Text::tr("The verdict rests on a guess: “%1” is %2. If it were %3, %4 would win.")
                     .arg(guess.parameter.label(scenario), format.rounded(guess.parameter.value(scenario), unit),
                          format.rounded(guess.at, unit), inSentence(planName(scenario, guess.winner)));
    }
    return look.owning ? notes + owningNotes(scenario, *look.owning) : notes;
}

QStringList verdictNotes(const Evaluation& evaluation)
{
    const Verdict& verdict = evaluation.verdict;
    if (verdict.winner)
        return winnerNotes(evaluation, *verdict.winner);
    if (!verdict.nearMiss)
        return {Text::tr("Every option fails two requirements or more.")};
    const OptionResult& nearMiss = evaluation.options[*verdict.nearMiss];
    return {Text::tr("The cheapest option that fails only one is %1, at %2.")
                .arg(evaluation.nameOf(*verdict.nearMiss),
                     Format(evaluation.scenario.currency).money(nearMiss.expectedCost)),
            exclusionReason(evaluation, *verdict.nearMiss, nearMiss.exclusions.front())};
}

QStringList scenarioWarnings(const Evaluation& evaluation)
{
    const std::vector<double>& goodput = evaluation.options[evaluation.today].goodput;
    const auto worst = std::ranges::min_element(goodput);
    QStringList warnings;
    if (const std::optional<double> total = evaluation.scenario.finance.invoiceTotal) {
        if (const TodaysBill bill = todaysBill(evaluation); bill.gapTo(*total) == TodaysBill::Gap::Unexplained)
            warnings << invoiceGapSentence(evaluation.scenario, bill);
    }
    if (*worst >= doubtfulGoodput)
        return warnings;
    return warnings << QString{
               Text::tr(
                   "Only %1 of today’s GPU-hours for %2 do useful work. Every figure leans on that, so check the failure and checkpoint inputs.")
                   .arg(Format(evaluation.scenario.currency).percent(*worst),
                        evaluation.scenario.workloads[worst - goodput.begin()].displayName())};
}

bool termOutlastsHorizon(const Evaluation& evaluation)
{
    const std::optional<int> winner = evaluation.verdict.winner;
    return winner && evaluation.options[*winner].termEnd.value_or(0) > evaluation.scenario.finance.horizonMonths;
}

QString signedMoveNote(const Evaluation& evaluation)
{
    const OptionResult& staying = evaluation.options[evaluation.today];
    return staying.misplacedUntil > 0
               ? Text::tr("Until the signed move is made, some work fails the requirements for %n more month(s).",
                          nullptr, staying.misplacedUntil)
               : QString();
}

} // namespace rackoner
