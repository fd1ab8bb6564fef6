#include "model/text/stress_text.h"

#include "model/base/text.h"
#include "model/scenario/edits/parameter.h"

namespace rackoner {
namespace {

/// As planned, too.
double worstRegret(const Evaluation& evaluation, const std::vector<StressedCosts>& stresses, int option)
{
    double worst = evaluation.options[option].expectedCost - evaluation.options[evaluation.order.front()].expectedCost;
    for (const StressedCosts& stress : stresses)
        worst = std::max(worst, stress.regret(option));
    return worst;
}

} // namespace

QStringList stressNames(const Scenario& scenario)
{
    QStringList names = labelsOf(choicesOf(Stress{}).first(standardStresses(scenario).size()));
    for (const OwnStress& stress : scenario.stresses)
        names << oneLine(stress.name);
    return names;
}

QString stressDescription(const Scenario& scenario, const OwnStress& stress)
{
    const Format format(scenario.currency);
    QStringList sentences;
    if (const QString share = format.typed(stress.demandFactor, Unit::Share); stress.demandFactor != 1) {
        sentences << (stress.afterMonth == 0 ? Text::tr("Demand is %1 of the plan.").arg(share)
                                             : Text::tr("Demand is %1 of the plan after month %2.")
                                                   .arg(share, format.number(stress.afterMonth, 0)));
    }
    for (const OwnStress::Setting& setting : stress.settings) {
        const Parameter parameter = Parameter::afterSigning(scenario, setting.key);
        sentences << Text::tr("%1 is %2.")
                         .arg(parameter.label(scenario), format.typed(setting.value, parameter.input().unit));
    }
    if (!stress.setAside.isEmpty())
        sentences << Text::tr("%n more change(s) would apply to an option or a workload that is not here.", nullptr,
                              countOf(stress.setAside));
    return sentences.isEmpty() ? Text::tr("It changes nothing.") : sentences.join(u' ');
}

TextTable stressTable(const Evaluation& evaluation, const std::vector<StressedCosts>& stresses)
{
    const Format format(evaluation.scenario.currency);
    TextTable table{
        {{Text::tr("Option"), TextTable::Align::Left}, {Text::tr("Worst regret")}, {Text::tr("No stress")}}};
    for (const QString& name : stressNames(evaluation.scenario))
        table.columns.append({name});

    const auto cell = [&](double cost, bool wins, bool spills) {
        TextTable::Cell made = moneyCell(format, cost);
        made.text = (wins ? "★ " : "") + QString(spills ? "† " : "") + made.text;
        made.strong = wins;
        return made;
    };
    for (const int o : evaluation.order) {
        TextTable::Row row = optionRow(evaluation, o);
        row.cells.front().strong = row.kind == TextTable::RowKind::Strong;
        if (row.cells.front().strong)
            row.kind = TextTable::RowKind::Plain;
        row.cells << (evaluation.options[o].eligible() ? moneyCell(format, worstRegret(evaluation, stresses, o))
                                                       : TextTable::Cell{noValue})
                  << cell(evaluation.options[o].expectedCost, o == evaluation.verdict.winner, false);
        for (const StressedCosts& stress : stresses)
            row.cells << cell(stress.options[o].expectedCost, o == stress.winner,
                              stress.options[o].spillsOnto.has_value());
        table.rows << row;
    }
    return table;
}

QString stressTableKey(const std::vector<StressedCosts>& stresses)
{
    QStringList sentences{Text::tr(
        "The cost by which plans are ranked, with the first contract or purchase already signed. ★ marks the cheapest eligible option, and regret is what an option costs more than that. Demand changes after the first third of the horizon. When GPUs run short, spot has half the capacity, and on demand costs a quarter more.")};
    const auto spills = [](const StressedCosts& stress) {
        return std::ranges::any_of(stress.options,
                                   [](const StressedOption& option) { return option.spillsOnto.has_value(); });
    };
    if (std::ranges::any_of(stresses, spills))
        sentences << Text::tr("† marks work that no longer fits, and would land on an excluded option.");
    return sentences.join(u' ');
}

QString leastRegretSentence(const Evaluation& evaluation, const std::vector<StressedCosts>& stresses)
{
    if (!evaluation.verdict.winner)
        return {};
    const int winner = *evaluation.verdict.winner;
    const auto regret = [&](int o) { return worstRegret(evaluation, stresses, o); };
    const int safest = cheapest(countOf(evaluation.options), winner, regret, [&](int o) {
                           return evaluation.options[o].eligible();
                       }).value_or(winner);
    const Format format(evaluation.scenario.currency);
    if (!costsMore(regret(winner), 0))
        return Text::tr("%1 stays the cheapest under every stress.").arg(evaluation.nameOf(winner));
    if (safest == winner)
        return Text::tr("%1 is also the safest choice: at worst it costs %2 more than the best.")
            .arg(evaluation.nameOf(winner), format.money(regret(winner)));
    return Text::tr("At worst, %1 costs %2 more than the best. %3 is safer, at %4.")
        .arg(evaluation.nameOf(winner), format.money(regret(winner)), evaluation.nameOf(safest),
             format.money(regret(safest)));
}

TextTable stressesOfPlan(const Evaluation& evaluation, const std::vector<StressedCosts>& stresses, int row)
{
    const Format format(evaluation.scenario.currency);
    TextTable table{{{Text::tr("What could happen"), TextTable::Align::Left},
                     {Text::tr("The plan then costs")},
                     {Text::tr("Change")},
                     {Text::tr("Cheapest then")},
                     {Text::tr("By")}}};
    const QStringList names = stressNames(evaluation.scenario);
    for (int i = 0; i < countOf(stresses); ++i) {
        const double cost = stresses[i].options[row].expectedCost;
        const double change = cost - evaluation.options[row].expectedCost;
        const double regret = stresses[i].regret(row);
        const int best = stresses[i].winner.value_or(row);
        table.rows.append({{{names[i]},
                            moneyCell(format, cost),
                            {costsMore(change, 0)   ? u'+' + format.money(change)
                             : costsMore(0, change) ? format.money(change)
                                                    : noValue},
                            {costsMore(regret, 0) ? evaluation.nameOf(best) : Text::tr("This plan")},
                            costsMore(regret, 0) ? moneyCell(format, regret) : TextTable::Cell{noValue}}});
    }
    return table;
}

QStringList worstStressSentences(const Evaluation& evaluation, int row)
{
    const Verdict& verdict = evaluation.verdict;
    const Format format(evaluation.scenario.currency);
    const auto costUnder = [&](const StressOutcome& outcome) { return outcome.options[row].expectedCost; };
    const StressOutcome& dearest = *std::ranges::max_element(verdict.stresses, {}, costUnder);
    const StressOutcome* upset = verdict.worstUpset(row);

    QStringList sentences;
    if (upset) {
        sentences << Text::tr("In the case “%1”, the plan costs %2, which is %3 more than “%4” would.")
                         .arg(labelOf(choiceOf(upset->stress)), format.money(costUnder(*upset)),
                              format.money(upset->regret(row)), evaluation.nameOf(upset->winner.value_or(row)));
    } else if (verdict.runnerUp) {
        sentences << Text::tr("The plan stays the cheapest under every standard stress.");
    }
    if (const double rise = costUnder(dearest) - evaluation.options[row].expectedCost; costsMore(rise, 0)) {
        sentences << (&dearest == upset
                          ? Text::tr("That is also the dearest case, at %1 above the plan.").arg(format.money(rise))
                          : Text::tr("The dearest case, “%1”, adds %2 and brings the cost to %3.")
                                .arg(labelOf(choiceOf(dearest.stress)), format.money(rise),
                                     format.money(costUnder(dearest))));
    }
    const auto spill = std::ranges::find_if(
        verdict.stresses, [&](const StressOutcome& outcome) { return outcome.options[row].spillsOnto.has_value(); });
    if (spill != verdict.stresses.end()) {
        sentences << Text::tr("Under “%1”, work that no longer fits would land on %2, which is excluded.")
                         .arg(labelOf(choiceOf(spill->stress)),
                              evaluation.nameOf(spill->options[row].spillsOnto.value_or(0)));
    }
    return sentences;
}

} // namespace rackoner
