#include "model/text/verdict_text.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/scenario/edits/gpu_speeds.h"
#include "model/storage/stored_verdict.h"
#include "model/text/fleet_text.h"
#include "model/text/option_text.h"
#include "model/text/text_table.h"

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
    const bool isOneModel = gpuModelsIn(scenario).size() <= 1;
    const QString gpus =
        gpusOfModel(Format(scenario.currency), result.capacityGpus, isOneModel ? QString() : option.gpu);
    if (winner == evaluation.today && option.heldUntil() > 0)
        return Text::tr("Keep today’s %1 for the %n month(s) that are left", nullptr, option.heldUntil()).arg(gpus);
    if (result.sharesWorkWith.empty())
        return dedicatedPattern(option.kind, Arrangement::Whole, option.termMonths).arg(gpus);

    QStringList others;
    for (const int other : result.sharesWorkWith) {
        if (others.isEmpty() || scenario.isHeld(other))
            others << evaluation.nameOf(other);
    }
    const QString second = listed(others);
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

/// For a plan that makes do with several holdings.
QString fleetHeadline(const Evaluation& evaluation, int winner)
{
    QStringList lapsing;
    for (const Holding& holding : evaluation.options[winner].holdings) {
        if (holding.fate != Fate::Kept && evaluation.scenario.options[holding.option].renews)
            lapsing << evaluation.nameOf(holding.option);
    }
    if (winner == evaluation.today || lapsing.isEmpty())
        return Text::tr("Keep today’s fleet, and renew each part as it ends");
    const Option& option = evaluation.scenario.options[winner];
    return (option.isElastic() ? Text::tr("Do not renew %2, and pay by the hour on %1")
            : !option.renews   ? Text::tr("Use %1 until it ends, and do not renew %2")
                               : Text::tr("Keep and renew %1, but not %2"))
        .arg(evaluation.nameOf(winner), listed(lapsing));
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

} // namespace

QString verdictHeadline(const Evaluation& evaluation)
{
    const std::optional<int> winner = evaluation.verdict.winner;
    if (!winner)
        return Text::tr("No option meets the requirements");
    if (evaluation.scenario.today.size() > 1 && !evaluation.scenario.moves(*winner))
        return fleetHeadline(evaluation, *winner);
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

QString revisionLabel(const Evaluation& evaluation)
{
    const std::optional<int> winner = evaluation.verdict.winner;
    const QString headline = verdictHeadline(evaluation);
    const bool namesIt = !winner || (evaluation.scenario.today.size() > 1 && !evaluation.scenario.moves(*winner)) ||
                         evaluation.scenario.options[*winner].isElastic();
    return namesIt ? headline : Text::tr("%1 · %2").arg(evaluation.nameOf(*winner), headline);
}

QStringList gradeReasons(const Evaluation& evaluation)
{
    const Verdict& verdict = evaluation.verdict;
    if (!verdict.winner)
        return {};
    const int winner = *verdict.winner;
    const auto spillsOver = [winner](const StressOutcome& outcome) {
        return outcome.options[winner].spillsOnto.has_value();
    };
    QStringList reasons{runnerUpSentence(evaluation, winner)};
    if (const QString twin = samePlanSentence(evaluation); !twin.isEmpty())
        reasons << twin;
    if (const StressOutcome* upset = verdict.worstUpset())
        reasons << stressSentence(upset->stress).arg(evaluation.nameOf(upset->winner.value_or(0)));
    else if (verdict.runnerUp)
        reasons << Text::tr("No standard stress changes the winner.");
    else if (const auto spills = std::ranges::find_if(verdict.stresses, spillsOver); spills != verdict.stresses.end())
        reasons << Text::tr("Under the stress “%1”, work would land on %2, which is excluded.")
                       .arg(labelOf(choiceOf(spills->stress)),
                            evaluation.nameOf(spills->options[winner].spillsOnto.value_or(0)));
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

QString changedVerdictMessage(const StoredVerdict& stored, const Evaluation& evaluation)
{
    const Format format(evaluation.scenario.currency);
    const auto describe = [&](const StoredVerdict& verdict) {
        if (verdict.option.isEmpty())
            return Text::tr("no eligible option");
        const auto index = evaluation.scenario.findRow(verdict.option);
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
        add(Text::tr("Option"), {optionLabel(evaluation.scenario, *verdict.winner), {}, verdict.winner});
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
