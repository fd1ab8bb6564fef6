#include "model/base/format.h"
#include "model/base/text.h"
#include "model/explain/doubts.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/inputs.h"
#include "model/text/fleet_text.h"
#include "model/text/migration_text.h"
#include "model/text/option_text.h"
#include "model/text/signing_text.h"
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
                          format.money(evaluation.options[winner].presentCost - excluded.presentCost));
    }
    return notes;
}

/// What the comparison with today's GPUs rests on.
QStringList hardwareNotes(const Evaluation& evaluation, int winner, const Format& format)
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
                            .arg(format.money(evaluation.options[held].statement.orders[left]))
                      : Text::tr("Staying put includes buying %1 again after %n month(s).", nullptr, left)
                            .arg(today.displayName()));
    }
    if (!scenario.moves(winner))
        return notes;
    const Option& option = scenario.options[winner];
    const auto isGuessed = [&](const InputRef& ref) {
        return ref.source(scenario).value_or(Source{Origin::Entered}).origin != Origin::Entered;
    };
    QStringList equals;
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        const Workload& work = scenario.workloads[w];
        const Option& today = scenario.options[scenario.runsOn(w)];
        const InputRef speed = work.speedOn(option.gpu) != 1 || work.speedOn(today.gpu) != 1
                                   ? InputRef{&inputOf<&Workload::gpuSpeeds>(), w}
                                   : InputRef{&inputOf<&Option::speed>(), winner};
        if (option.servesWorkload(work) && isGuessed(speed) && !option.gpu.isEmpty() && !today.gpu.isEmpty() &&
            !isSameName(option.gpu, today.gpu))
            equals << Text::tr("%1 %2s", "a number of GPUs, and their model")
                          .arg(format.rounded(option.speed * work.speedOn(option.gpu) /
                                                  (today.speed * work.speedOn(today.gpu)),
                                              Unit::None),
                               oneLine(today.gpu));
    }
    equals.removeDuplicates();
    if (!equals.isEmpty())
        notes << Text::tr("One %1 is taken to do the work of %2, which only your own benchmark can confirm.")
                     .arg(oneLine(option.gpu), equals.join(u" / "));
    return notes;
}

/// These call the winner "it", so they stand before any note that names a rival.
QStringList caveats(const Evaluation& evaluation, int winner, const Format& format)
{
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& result = evaluation.options[winner];
    QStringList notes;
    if (result.move.signedAt > 0)
        notes << Text::tr("It is signed after %n month(s), not now.", nullptr, result.move.signedAt);
    if (result.payback && result.payback->onlyWithClosing)
        notes << Text::tr("It pays back only with what is settled at the horizon.");
    // A hybrid's headline already names the other option.
    if (scenario.leaderOf(winner) && result.ownShare < (scenario.options[winner].isElastic() ? 0.9 : 0.5) &&
        !result.sharesWorkWith.empty() &&
        std::ranges::count(result.holdings, Fate::Left, &Holding::fate) == result.holdings.size()) {
        notes << Text::tr("%1 of its work runs on %2.")
                     .arg(format.percent(1 - result.ownShare), evaluation.nameOf(result.sharesWorkWith.front()));
    }
    // What runs all the work today evidently has room for it.
    if (result.leansOn && (scenario.moves(winner) || !scenario.isHeld(*result.leansOn))) {
        notes << Text::tr("It counts on %1 always having room, although its availability is only %2.")
                     .arg(evaluation.nameOf(*result.leansOn),
                          format.percent(scenario.options[*result.leansOn].availability));
    }
    if (const int left = scenario.finance.horizonMonths - result.decisions.order.stopsAt; left > 0)
        notes << Text::tr("It orders nothing more for the last %n month(s), since paying by the hour is cheaper then.",
                          nullptr, left);
    return notes;
}

/// What becomes of a contract or of hardware that is in use today.
QString holdingNote(const Evaluation& evaluation, int winner, const Holding& holding)
{
    const Option& today = evaluation.scenario.options[holding.option];
    const int left = today.heldUntil();
    const QString name = today.displayName();
    if (holding.fate == Fate::RunsOut)
        return Text::tr("What is paid for keeps working: the plan uses %1 for the %n month(s) that are left.", nullptr,
                        left)
            .arg(name);
    if (holding.fate == Fate::Kept)
        return evaluation.scenario.moves(winner) && today.renews
                   ? Text::tr("The plan keeps %1 for the work that runs there today.").arg(name)
                   : QString();
    if (left <= evaluation.options[winner].move.lastMonth(evaluation.scenario.finance.horizonMonths))
        return {};
    return (today.isOwned()          ? Text::tr("The plan sells %1 once the move is over.")
            : today.exitFeeShare < 1 ? Text::tr("The plan leaves %1 early, and pays its exit fee.")
                                     : Text::tr("The plan leaves %1 early, and still pays the remaining rent."))
        .arg(name);
}

QStringList winnerNotes(const Evaluation& evaluation, int winner)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    const Verdict& verdict = evaluation.verdict;
    const OptionResult& result = evaluation.options[winner];
    QStringList notes = planProblems(scenario, winner) + caveats(evaluation, winner, format);
    for (const Holding& holding : result.holdings)
        notes << holdingNote(evaluation, winner, holding);
    notes.removeAll(QString());
    if (const QString uneven = unevenPlansNote(evaluation); !uneven.isEmpty())
        notes << uneven;
    if (evaluation.betterSigning)
        notes << betterSigningSentence(scenario, *evaluation.betterSigning);
    notes << requirementNotes(evaluation, winner, format) << hardwareNotes(evaluation, winner, format);
    if (!evaluation.options[evaluation.today].eligible()) {
        const int lead = result.move.start();
        notes << (lead > 0 ? Text::tr("Today’s option fails the requirements, and the move takes %n month(s).", nullptr,
                                      lead)
                           : Text::tr("Today’s option fails the requirements, and the move is taken to be immediate."));
    }
    if (verdict.bestDedicated) {
        notes << Text::tr("The best dedicated option, %1, would cost %2 more.")
                     .arg(evaluation.nameOf(*verdict.bestDedicated),
                          format.money(evaluation.options[*verdict.bestDedicated].presentCost - result.presentCost));
    }
    if (termOutlastsHorizon(evaluation)) {
        const int past = result.termEnd.value_or(0) - scenario.finance.horizonMonths;
        notes << (scenario.finance.workEnds
                      ? Text::tr("The term runs %n month(s) past the end of the work, and is counted in full.", nullptr,
                                 past)
                      : Text::tr(
                            "The term runs %n month(s) past the horizon, which counts only if the work ends there.",
                            nullptr, past));
    }
    if (const QString lack = scenario.leaderOf(winner) ? owningWarning(scenario, winner) : QString(); !lack.isEmpty())
        notes << lack;
    return notes;
}

} // namespace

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
                     Format(evaluation.scenario.currency).money(nearMiss.presentCost)),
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

} // namespace rackoner
