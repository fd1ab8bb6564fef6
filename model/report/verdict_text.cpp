#include "model/report/verdict_text.h"

#include "model/report/doubts.h"
#include "model/report/migration_text.h"
#include "model/report/option_text.h"
#include "model/report/text_table.h"
#include "model/report/timing_text.h"
#include "model/scenario/format.h"
#include "model/scenario/text.h"
#include "model/storage/stored_verdict.h"

namespace rackoner {
namespace {

enum class Arrangement { Whole, Hybrid, Split };

/// %1 is the GPUs, %2 the option that takes the rest, and %3 the workloads served.
QString dedicatedPattern(OptionKind kind, Arrangement arrangement, int term)
{
    if (kind == OptionKind::Committed) {
        return arrangement == Arrangement::Whole ? Text::tr("Commit to %1 in the cloud for %n month(s)", nullptr, term)
               : arrangement == Arrangement::Hybrid
                   ? Text::tr("Commit to %1 for %n month(s) and burst to %2", nullptr, term)
                   : Text::tr("Commit to %1 for %n month(s) to run %3, and leave the rest on %2", nullptr, term);
    }
    if (kind == OptionKind::Leased) {
        return arrangement == Arrangement::Whole ? Text::tr("Lease %1 for %n month(s)", nullptr, term)
               : arrangement == Arrangement::Hybrid
                   ? Text::tr("Lease %1 for %n month(s) and burst to %2", nullptr, term)
                   : Text::tr("Lease %1 for %n month(s) to run %3, and leave the rest on %2", nullptr, term);
    }
    return arrangement == Arrangement::Whole ? Text::tr("Buy %1 to keep for %n month(s)", nullptr, term)
           : arrangement == Arrangement::Hybrid
               ? Text::tr("Buy %1 to keep for %n month(s) and burst to %2", nullptr, term)
               : Text::tr("Buy %1 to keep for %n month(s) and run %3, and leave the rest on %2", nullptr, term);
}

QString dedicatedHeadline(const Evaluation& evaluation, int winner)
{
    const Scenario& scenario = evaluation.scenario;
    const Option& option = scenario.options[winner];
    const OptionResult& result = evaluation.options[winner];
    const QString gpus = Format(scenario.currency).rounded(result.capacityGpus, Unit::Gpus);
    if (winner == evaluation.today && option.monthsLeft)
        return Text::tr("Keep today’s %1 for the %n month(s) that are left", nullptr, *option.monthsLeft).arg(gpus);
    if (result.sharesWorkWith.empty())
        return dedicatedPattern(option.kind, Arrangement::Whole, option.termMonths).arg(gpus);

    const QString second = evaluation.nameOf(result.sharesWorkWith.front());
    QStringList served;
    for (const Workload& workload : scenario.workloads) {
        if (option.servesWorkload(workload))
            served << workload.displayName();
    }
    if (served.size() == scenario.workloads.size())
        return dedicatedPattern(option.kind, Arrangement::Hybrid, option.termMonths).arg(gpus, second);
    const QString work = served.size() > 2 ? Text::tr("%n workload(s)", nullptr, countOf(served)) : listed(served);
    return dedicatedPattern(option.kind, Arrangement::Split, option.termMonths).arg(gpus, second, work);
}

QString elasticHeadline(const Evaluation& evaluation, int winner)
{
    const OptionResult& result = evaluation.options[winner];
    const QString name = evaluation.nameOf(winner);
    const double average =
        result.averageGpus >= 10 ? std::round(result.averageGpus) : std::round(result.averageGpus * 10) / 10;
    const QString gpus =
        Format(evaluation.scenario.currency).rounded(average > 0 ? average : result.averageGpus, Unit::Gpus);
    if (winner == evaluation.today)
        return Text::tr("Stay on %1: about %2 by the hour, with no term").arg(name, gpus);
    return Text::tr("Move to %1: about %2 by the hour, with no term").arg(name, gpus);
}

QString runnerUpSentence(const Evaluation& evaluation, int winner)
{
    if (!evaluation.verdict.runnerUp)
        return Text::tr("No other plan meets the requirements.");
    const Format format(evaluation.scenario.currency);
    const QString name = evaluation.nameOf(*evaluation.verdict.runnerUp);
    const double cost = evaluation.options[*evaluation.verdict.runnerUp].presentCost;
    const double least = evaluation.options[winner].presentCost;
    if (!costsMore(cost, least))
        return Text::tr("The runner-up, %1, costs the same.").arg(name);
    return Text::tr("The runner-up, %1, costs %2 more.").arg(name, extraCostText(format, cost, least));
}

QString stressSentence(Stress stress)
{
    switch (stress) {
    case Stress::DemandHalves:
        return Text::tr("If demand halves, %1 wins.");
    case Stress::DemandDoubles:
        return Text::tr("If demand doubles, %1 wins.");
    case Stress::PricesFall:
        return Text::tr("If the price trend is 20 points lower, %1 wins.");
    case Stress::PricesRise:
        return Text::tr("If the price trend is 20 points higher, %1 wins.");
    case Stress::MoveOverruns:
        return Text::tr("If the move overruns by 75%, %1 wins.");
    case Stress::NoResale:
        break;
    }
    return Text::tr("If hardware cannot be resold, %1 wins.");
}

QStringList winnerNotes(const Evaluation& evaluation, int winner)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    const Verdict& verdict = evaluation.verdict;
    const OptionResult& result = evaluation.options[winner];
    QStringList notes = planProblems(scenario, winner);
    if (const QString uneven = unevenPlansNote(evaluation); !uneven.isEmpty())
        notes << uneven;
    if (result.move.signedAt > 0)
        notes << Text::tr("It is signed after %n month(s), not now.", nullptr, result.move.signedAt);
    if (evaluation.betterSigning)
        notes << betterSigningSentence(scenario, *evaluation.betterSigning);
    if (verdict.cheaperExcluded) {
        const OptionResult& excluded = evaluation.options[*verdict.cheaperExcluded];
        //: %2 names the requirements, such as "Compliance and Staff".
        notes << Text::tr("Excluding %1 (%2) costs %3.")
                     .arg(evaluation.nameOf(*verdict.cheaperExcluded), gateNames(excluded),
                          format.money(result.presentCost - excluded.presentCost));
    }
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
    if (result.payback && result.payback->onlyWithClosing)
        notes << Text::tr("It pays back only with what is settled at the horizon.");
    if (const QString lack = owningWarning(scenario, winner); !lack.isEmpty())
        notes << lack;
    const double wear = evaluation.options[evaluation.today].statement.firstMonth.wear;
    const int paidFor = scenario.options[evaluation.today].monthsLeft.value_or(0);
    if (const int lead = result.move.lead - paidFor; winner != evaluation.today && lead > 0 && wear > 0) {
        notes
            << Text::tr(
                   "It counts on today’s hardware lasting %n more month(s) for free, which at renewal prices is worth %1.",
                   nullptr, lead)
                   .arg(format.money(wear * lead));
    }
    if (result.ownShare < 0.5 && !result.sharesWorkWith.empty()) {
        notes << Text::tr("%1 of its work runs on %2, whose staff and fixed costs it does not count.")
                     .arg(format.percent(1 - result.ownShare), evaluation.nameOf(result.sharesWorkWith.front()));
    }
    for (const int host : result.sharesWorkWith) {
        if (scenario.options[host].isRuledOut())
            notes << Text::tr("It sends work to %1, which you have ruled out.").arg(evaluation.nameOf(host));
    }
    return notes;
}

} // namespace

QString verdictHeadline(const Evaluation& evaluation)
{
    const std::optional<int> winner = evaluation.verdict.winner;
    if (!winner)
        return Text::tr("No option meets the requirements");
    return evaluation.scenario.options[*winner].isElastic() ? elasticHeadline(evaluation, *winner)
                                                            : dedicatedHeadline(evaluation, *winner);
}

QString samePlanSentence(const Evaluation& evaluation)
{
    const int second = evaluation.order.size() > 1 ? evaluation.order[1] : 0;
    const std::optional<int> runnerUp = evaluation.verdict.runnerUp;
    if (!runnerUp || !costsMore(evaluation.options[*runnerUp].presentCost, evaluation.options[second].presentCost))
        return {};
    return Text::tr("%1 signs for the same GPUs, so it counts as the same plan.").arg(evaluation.nameOf(second));
}

QStringList gradeReasons(const Evaluation& evaluation)
{
    const Verdict& verdict = evaluation.verdict;
    if (!verdict.winner)
        return {};
    QStringList reasons{runnerUpSentence(evaluation, *verdict.winner)};
    if (const QString twin = samePlanSentence(evaluation); !twin.isEmpty())
        reasons << twin;
    if (const StressOutcome* upset = verdict.worstUpset())
        reasons << stressSentence(upset->stress).arg(evaluation.nameOf(upset->winner.value_or(0)));
    else if (verdict.runnerUp)
        reasons << Text::tr("No standard stress changes the winner.");
    return reasons;
}

QString gradeMeaning(Grade grade)
{
    switch (grade) {
    case Grade::CloseCall:
        return Text::tr("The runner-up costs at most 5% more, so things other than cost may decide.");
    case Grade::Sensitive:
        return Text::tr("The lead is clear, but a standard stress would change the winner.");
    case Grade::Robust:
        break;
    }
    return Text::tr("The lead is clear, and holds under every standard stress.");
}

QStringList stressLines(const Evaluation& evaluation)
{
    const Format format(evaluation.scenario.currency);
    const int winner = evaluation.verdict.winner.value_or(0);
    QStringList lines;
    for (const StressOutcome& outcome : evaluation.verdict.stresses) {
        const int best = outcome.winner.value_or(winner);
        const StressedOption& chosen = outcome.options[winner];
        const QString stress = labelOf(choiceOf(outcome.stress));
        const QString cost = format.money(chosen.presentCost);
        QStringList line;
        if (best == winner)
            line << Text::tr("%1: it costs %2, and still wins.").arg(stress, cost);
        else
            line << Text::tr("%1: it costs %2, and %3 wins by %4.")
                        .arg(stress, cost, evaluation.nameOf(best), format.money(outcome.regret(winner)));
        if (chosen.spillsOnto)
            line << Text::tr("Work that no longer fits would land on %1, which is excluded.")
                        .arg(evaluation.nameOf(*chosen.spillsOnto));
        lines << line.join(u' ');
    }
    return lines;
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
                     Format(evaluation.scenario.currency).money(nearMiss.presentCost)),
            exclusionReason(evaluation, *verdict.nearMiss, nearMiss.exclusions.front())};
}

QStringList scenarioWarnings(const Evaluation& evaluation)
{
    const std::vector<double>& goodput = evaluation.options[evaluation.today].goodput;
    const auto worst = std::ranges::min_element(goodput);
    if (*worst >= doubtfulGoodput)
        return {};
    return {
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

QString changedVerdictMessage(const StoredVerdict& stored, const Evaluation& evaluation)
{
    const Format format(evaluation.scenario.currency);
    const auto describe = [&](const StoredVerdict& verdict) {
        if (verdict.option.isEmpty())
            return Text::tr("no eligible option");
        const auto index = evaluation.scenario.findOption(verdict.option);
        QStringList parts{index ? evaluation.nameOf(*index) : oneLine(verdict.option)};
        if (verdict.capacityGpus.value_or(0) > 0)
            parts << format.rounded(verdict.capacityGpus.value_or(0), Unit::Gpus);
        if (verdict.presentCost)
            parts << format.wholeMoney(*verdict.presentCost);
        if (verdict.grade)
            parts << labelOf(choiceOf(*verdict.grade));
        return parts.join(u" · ");
    };
    return Text::tr("The verdict differs from the one saved in the file. Saved: %1. Now: %2.")
        .arg(describe(stored), describe(StoredVerdict::of(evaluation)));
}

TextTable verdictTable(const Evaluation& evaluation)
{
    using Kind = TextTable::RowKind;
    const Format format(evaluation.scenario.currency);
    const Verdict& verdict = evaluation.verdict;
    TextTable table{{{{}, TextTable::Align::Left}, {}}, {{{{verdictHeadline(evaluation)}}, Kind::Heading}}};
    const auto add = [&](const QString& label, const TextTable::Cell& cell) { table.rows.append({{{label}, cell}}); };
    if (verdict.winner && verdict.grade) {
        const OptionResult& result = evaluation.options[*verdict.winner];
        add(Text::tr("Option"), {optionLabel(evaluation, *verdict.winner), {}, verdict.winner});
        add(Text::tr("Grade"), {labelOf(choiceOf(*verdict.grade))});
        add(Text::tr("Present cost"), {format.wholeMoney(result.presentCost)});
        add(Text::tr("Saving against today"), {format.wholeMoney(result.saving)});
        if (result.savingInTerm)
            add(Text::tr("Cash saved within the term"), {format.wholeMoney(*result.savingInTerm)});
        if (verdict.winner != evaluation.today)
            add(Text::tr("Payback"), {paybackText(format, result.payback)});
        add(Text::tr("Committed"), {format.wholeMoney(result.statement.committed)});
        add(Text::tr("Owed past the horizon"), {format.wholeMoney(result.statement.owedPastHorizon)});
        add(Text::tr("Fixed share of the monthly bill"), {format.percent(result.statement.firstMonth.fixedShare())});
    }
    for (const QString& sentence : gradeReasons(evaluation) + verdictNotes(evaluation))
        table.rows.append({{{sentence}}, Kind::Note});
    return table;
}

} // namespace rackoner
