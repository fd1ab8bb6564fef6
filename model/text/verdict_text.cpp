#include "model/text/verdict_text.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/storage/stored_verdict.h"
#include "model/text/option_text.h"
#include "model/text/plan_text.h"
#include "model/text/text_table.h"

namespace rackoner {
namespace {

QString runnerUpSentence(const Evaluation& evaluation, int winner)
{
    if (!evaluation.verdict.runnerUp)
        return Text::tr("No other plan meets the requirements.");
    const Format format(evaluation.scenario.currency);
    const QString name = inSentence(planName(evaluation.scenario, *evaluation.verdict.runnerUp));
    const double cost = evaluation.options[*evaluation.verdict.runnerUp].expectedCost;
    const double least = evaluation.options[winner].expectedCost;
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
    case Stress::GpusRunShort:
        return Text::tr("If GPUs by the hour run short, %1 wins.");
    case Stress::CurrencyRises:
        return Text::tr("If the vendors’ currency is 15% dearer, %1 wins.");
    case Stress::CurrencyFalls:
        return Text::tr("If the vendors’ currency is 15% cheaper, %1 wins.");
    case Stress::NoResale:
        break;
    }
    return Text::tr("If hardware cannot be resold, %1 wins.");
}

} // namespace

QString verdictHeadline(const Evaluation& evaluation, QDate day)
{
    const std::optional<int> winner = evaluation.verdict.winner;
    return winner ? planHeadline(evaluation, *winner, Calendar(evaluation.scenario, day))
                  : Text::tr("No option meets the requirements");
}

QStringList verdictPlan(const Evaluation& evaluation, QDate day)
{
    const std::optional<int> winner = evaluation.verdict.winner;
    return winner ? planSentences(evaluation, *winner, Calendar(evaluation.scenario, day)) : QStringList();
}

QString samePlanSentence(const Evaluation& evaluation)
{
    const int second = evaluation.order.size() > 1 ? evaluation.order[1] : 0;
    const std::optional<int> runnerUp = evaluation.verdict.runnerUp;
    if (!runnerUp || !costsMore(evaluation.options[*runnerUp].expectedCost, evaluation.options[second].expectedCost))
        return {};
    return Text::tr("%1 signs for the same GPUs, so it counts as the same plan.").arg(evaluation.nameOf(second));
}

QString revisionLabel(const Evaluation& evaluation)
{
    const std::optional<int> winner = evaluation.verdict.winner;
    const QString headline = verdictHeadline(evaluation);
    const bool namesIt = !winner || !evaluation.scenario.leaderOf(*winner) ||
                         (evaluation.scenario.today.size() > 1 && !evaluation.scenario.moves(*winner)) ||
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
    if (const int tenths = tenthsOf(verdict.chance.value_or(0)); verdict.chance)
        reasons << (tenths == 10 ? Text::tr("The plan wins in nearly every simulated future.")
                                 : Text::tr("The plan wins in about %1 of 10 simulated futures.").arg(tenths));
    if (const StressOutcome* upset = verdict.worstUpset(winner))
        // What gives the grade comes before the chance, in case there is no room for both.
        reasons.insert(
            verdict.grade == Grade::Sensitive && verdict.chance ? reasons.size() - 1 : reasons.size(),
            stressSentence(upset->stress).arg(inSentence(planName(evaluation.scenario, upset->winner.value_or(0)))));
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
        return Text::tr(
            "The runner-up costs at most 5% more, and another plan wins in over a tenth of the simulated futures. So things other than cost may decide.");
    case Grade::Sensitive:
        return Text::tr(
            "A standard stress would change the winner, or other plans win in most of the simulated futures.");
    case Grade::Robust:
        break;
    }
    return Text::tr("The plan wins under every standard stress, and in most of the simulated futures.");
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
        const QString cost = format.money(chosen.expectedCost);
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
    if (const QStringList plan = verdictPlan(evaluation); !plan.isEmpty())
        table.rows.append({{{plan.join(u' ')}}, Kind::Note});
    if (verdict.winner && verdict.grade) {
        const OptionResult& result = evaluation.options[*verdict.winner];
        add(Text::tr("Option"), {optionLabel(evaluation.scenario, *verdict.winner), {}, verdict.winner});
        add(Text::tr("Grade"), {labelOf(choiceOf(*verdict.grade))});
        const bool isUncertain = evaluation.scenario.finance.demandUncertainty > 0;
        if (isUncertain) {
            add(Text::tr("Expected cost"), {format.wholeMoney(result.expectedCost)});
            add(Text::tr("Allowance for being locked in"), {format.wholeMoney(result.allowance())});
        }
        add(isUncertain ? Text::tr("Cost as planned") : Text::tr("Present cost"),
            {format.wholeMoney(result.presentCost)});
        add(Text::tr("Saving against today"), {format.wholeMoney(result.expectedSaving)});
        if (result.savingInTerm)
            add(Text::tr("Cash saved within the term"), {format.wholeMoney(*result.savingInTerm)});
        if (verdict.winner != evaluation.today)
            add(Text::tr("Payback"), {paybackText(format, result.payback)});
        add(committedLabel(evaluation.scenario), {format.wholeMoney(result.statement.committed)});
        if (costsMore(result.statement.underContract, 0))
            add(labelOf(charges::underContract.name), {format.wholeMoney(result.statement.underContract)});
        add(Text::tr("Owed past the horizon"), {format.wholeMoney(result.statement.owedPastHorizon)});
        add(Text::tr("Fixed share of the monthly bill"), {format.percent(result.statement.firstMonth.fixedShare())});
    }
    for (const QString& sentence : gradeReasons(evaluation) + verdictNotes(evaluation))
        table.rows.append({{{sentence}}, Kind::Note});
    return table;
}

} // namespace rackoner
