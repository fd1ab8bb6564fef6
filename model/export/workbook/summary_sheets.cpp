#include "model/export/workbook/summary_sheets.h"

#include "model/base/text.h"
#include "model/text/money_text.h"
#include "model/text/option_text.h"
#include "model/text/verdict_text.h"

namespace rackoner {
namespace {

constexpr int firstPlanRow = Sheet::headingRow + 1;

/// The first columns of both sheets, after the name and the status.
struct PlanFigures {
    QStringList headings;
    std::vector<CellFormula> values;

    void add(const QString& heading, const CellFormula& value)
    {
        headings << heading;
        values.push_back(value);
    }
};

PlanFigures figuresOf(const Evaluation& evaluation, const std::vector<OptionSheet>& ledgers, int o,
                      const CellFormula& expected)
{
    const OptionSheet& ledger = ledgers[o];
    PlanFigures made;
    made.add(Text::tr("GPUs signed for"), CellFormula::of(evaluation.options[o].capacityGpus));
    made.add(Text::tr("Present cost"), ledger.presentCost);
    made.add(Text::tr("Saving against today"), ledgers[evaluation.today].presentCost - ledger.presentCost);
    made.add(Text::tr("Up front"), ledger.upfront);
    made.add(Text::tr("Committed"), ledger.committed);
    made.add(Text::tr("Total cash"), ledger.total);
    if (evaluation.scenario.finance.demandUncertainty > 0)
        made.add(Text::tr("Expected cost"), expected);
    return made;
}

QString statusOf(const Evaluation& evaluation, int o, bool isFirst)
{
    if (!evaluation.options[o].eligible())
        return Text::tr("Excluded: %1").arg(gateNames(evaluation.options[o]));
    if (o == evaluation.verdict.winner)
        return isFirst ? Text::tr("Recommended") : Text::tr("Recommended at the export");
    return isFirst ? Text::tr("Cheapest at these inputs") : Text::tr("Eligible");
}

/// Among the eligible plans or among the others, where a tie keeps the order of the export.
CellFormula rankOf(const Evaluation& evaluation, int place, int costColumn)
{
    const int eligible = static_cast<int>(
        std::ranges::count_if(evaluation.order, [&](int o) { return evaluation.options[o].eligible(); }));
    const int first = place < eligible ? 0 : eligible;
    const int end = place < eligible ? eligible : countOf(evaluation.order);
    const auto ahead = [&](int from, int to, const char* comparison) {
        return from == to
                   ? QString()
                   : QStringLiteral("+SUMPRODUCT(1*(%1:%2%3%4))")
                         .arg(addressOf(firstPlanRow + from, costColumn), addressOf(firstPlanRow + to - 1, costColumn),
                              QLatin1String(comparison), addressOf(firstPlanRow + place, costColumn));
    };
    return {QString::number(first + 1) + ahead(first, place, "<=") + ahead(place + 1, end, "<"), place + 1.0};
}

} // namespace

SummarySheets summarySheetsOf(const Evaluation& evaluation, const std::vector<OptionSheet>& ledgers,
                              const TextFormula& checked)
{
    using Digits = Sheet::Digits;
    using Style = Sheet::Style;
    const Scenario& scenario = evaluation.scenario;
    const QString sums =
        Text::tr(
            "Sums are in %1 over %n month(s), and follow the Inputs sheet. The sizes, the dates and which plans are excluded are fixed, as of the export.",
            nullptr, scenario.finance.horizonMonths)
            .arg(oneLine(scenario.currency));
    SummarySheets made{Sheet(Text::tr("Summary"),
                             oneLine(scenario.title).isEmpty() ? Text::tr("Summary") : scenario.title, {},
                             {40, 26, 10, 16}),
                       Sheet(Text::tr("Plans"), Text::tr("Plans"), sums, {40, 26, 10, 16})};
    Sheet& summary = made.summary;
    Sheet& plans = made.plans;
    const QStringList shared =
        QStringList{Text::tr("Option"), Text::tr("Status")} + figuresOf(evaluation, ledgers, 0, {}).headings;
    QStringList headings = shared + QStringList{Text::tr("Rank"), Text::tr("Ranked by"),
                                                Text::tr("Allowance for being locked in, as of the export"),
                                                Text::tr("Payback, as of the export")};
    const int rankColumn = countOf(shared);
    for (const Line line : allLines)
        headings << Text::tr("Cash, not discounted: %1").arg(labelOf(choiceOf(line)));
    summary.addHeadings(Sheet::headingRow, shared);
    plans.addHeadings(Sheet::headingRow, headings);

    const int count = countOf(evaluation.order);
    const auto rangeOf = [&](int column) { return plans.range(firstPlanRow, firstPlanRow + count - 1, column); };
    for (int place = 0; place < count; ++place) {
        const int o = evaluation.order[place];
        const int row = firstPlanRow + place;
        const OptionResult& result = evaluation.options[o];
        const Style style = place == 0 && result.eligible() ? Style::Strong : Style::Plain;
        const auto ranked = [&](int column) {
            return QStringLiteral("INDEX(%1,MATCH(%2,%3,0))")
                .arg(rangeOf(column), QString::number(place + 1), rangeOf(rankColumn));
        };
        CellFormula expected = ledgers[o].presentCost;
        expected += plans.addNumber(row, rankColumn + 2, result.allowance(), Digits::Money, Style::Settled);
        plans.addFormula(row, rankColumn + 1,
                         {"ROUND(" + expected.text + ",2)", std::round(expected.value * 100) / 100});
        const CellFormula rank =
            plans.addFormula(row, rankColumn, rankOf(evaluation, place, rankColumn + 1), Digits::AsTheyAre);
        const TextFormula status =
            TextFormula::choice(rank.text + "=1", place == 0, TextFormula::of(statusOf(evaluation, o, true)),
                                TextFormula::of(statusOf(evaluation, o, false)));
        plans.addText(row, 0, optionLabel(scenario, o));
        plans.addFormula(row, 1, status);
        summary.addFormula(row, 0, TextFormula{ranked(0), optionLabel(scenario, o)}, style);
        summary.addFormula(row, 1, TextFormula{ranked(1), status.result}, style);
        int column = 2;
        for (const CellFormula& value : figuresOf(evaluation, ledgers, o, expected).values) {
            if (column == 2)
                plans.addNumber(row, column, value.value, Digits::AsTheyAre, Style::Settled);
            else
                plans.addFormula(row, column, value);
            summary.addFormula(row, column, {ranked(column), value.value},
                               column == 2 ? Digits::AsTheyAre : Digits::Money, style);
            ++column;
        }
        if (o != evaluation.today)
            plans.addText(row, rankColumn + 3, paybackText(Format(scenario.currency), result.payback), Style::Settled);
        column = rankColumn + 4;
        for (const CellFormula& line : ledgers[o].lines)
            plans.addFormula(row, column++, line);
    }

    const QString departs = Text::tr(
        "At these inputs, another plan is cheaper than the verdict. Enter them in Rackoner, which sizes each plan afresh.");
    summary.addFormula(1, 0,
                       TextFormula::choice(plans.from(firstPlanRow, rankColumn, 1).text + "=1", true,
                                           TextFormula::of({}),
                                           TextFormula::of(evaluation.verdict.winner ? departs : QString())),
                       Style::Alert);
    summary.addParagraph(2, countOf(shared),
                         Text::tr("Verdict, as of the export: %1.").arg(verdictHeadline(evaluation)), Style::Strong);
    int row = firstPlanRow + count + 1;
    summary.addFormula(row++, 0, checked, Style::Strong);
    const QStringList notes =
        evaluation.verdict.winner ? moneyNotes(evaluation, *evaluation.verdict.winner) : QStringList();
    for (const QString& text : {verdictPlan(evaluation).join(u' '), notes.join(u' '), sums}) {
        if (!text.isEmpty())
            summary.addParagraph(row++, countOf(shared), text, Style::Note);
    }
    summary.fitToOnePage();
    return made;
}

} // namespace rackoner
