#include "model/export/workbook/option_sheet.h"

#include "model/base/text.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

constexpr int cashColumn = 1;
constexpr int presentColumn = 2;
constexpr int firstLineColumn = 3;
constexpr int totalRow = Sheet::headingRow + 1;

/// The rows of one charge of one option in one stage.
struct ChargeColumn {
    Entry entry;
    std::vector<const Row<Expression>*> rows = {};
};

/// By line, and those that are no cash last.
std::vector<ChargeColumn> chargeColumnsOf(const Ledger<Expression>& ledger)
{
    std::vector<ChargeColumn> columns;
    for (const Row<Expression>& row : ledger) {
        if (row.billing() == Billing::Memo)
            continue;
        auto column = std::ranges::find_if(columns, [&](const ChargeColumn& each) {
            return each.entry.charge == row.charge && each.entry.option == row.option && each.entry.stage == row.stage;
        });
        if (column == columns.end())
            column = columns.insert(column, {row});
        column->rows.push_back(&row);
    }
    std::ranges::stable_sort(
        columns, {}, [](const ChargeColumn& column) { return std::pair(!column.entry.isCash(), column.entry.line()); });
    return columns;
}

QString headingOf(const Entry& entry, const Evaluation& evaluation, int lead)
{
    QString label = labelOf(entry.charge->name);
    if (entry.option != lead)
        label = Text::tr("%1, on %2").arg(label, evaluation.nameOf(entry.option));
    if (entry.stage != Stage::Settled)
        label = (entry.stage == Stage::Overlap ? Text::tr("%1, during the overlap") : Text::tr("%1, until cutover"))
                    .arg(label);
    return entry.isCash() ? label : Text::tr("%1 (no cash)").arg(label);
}

/// Nothing if no row has anything in that month.
std::optional<CellFormula> amountOf(const ChargeColumn& column, int t, Workings& workings)
{
    std::vector<Expression> amounts;
    for (const Row<Expression>* row : column.rows) {
        if (row->months.contains(t) && !isNothing(row->amounts[t]))
            amounts.push_back(row->amounts[t]);
    }
    if (amounts.empty())
        return std::nullopt;
    CellFormula sum;
    // Many tranches may close in one cell, whose formula has a limit.
    for (const Expression& amount : amounts)
        sum += workings.formulaOf(amounts.size() > 1 ? amount.named(labelOf(column.entry.charge->name)) : amount);
    return sum;
}

} // namespace

OptionSheet optionSheetOf(const Evaluation& evaluation, const Figures<Expression>& figures, const InputSheet& inputs,
                          Workings& indexes, std::vector<Workings::Column> columns)
{
    const int lead = figures.plan().row;
    const int horizon = figures.forecast().horizon();
    OptionSheet made{Sheet(
        optionLetter(lead) + u' ' + evaluation.nameOf(lead), optionLabel(evaluation.scenario, lead),
        Text::tr(
            "Cash in %1. The lines come first, then their charges, then the workings. Grey cells are quantities that Rackoner sized: they are fixed values, and follow no input.")
            .arg(oneLine(evaluation.scenario.currency)),
        {44, 16})};
    Sheet& sheet = made.sheet;
    sheet.addText(
        2, 0,
        Text::tr(
            "In formulas, 730 is the hours in a month and 1000 the GB in a TB. Other whole numbers are months, or the GPUs in a node."),
        Sheet::Style::Note);

    const std::vector<ChargeColumn> charged = chargeColumnsOf(figures.ledger());
    QStringList headings{Text::tr("When"), Text::tr("Cash"), Text::tr("Present value")};
    std::map<Line, int> lineColumns;
    for (const ChargeColumn& column : charged) {
        if (column.entry.isCash() &&
            lineColumns.try_emplace(column.entry.line(), firstLineColumn + countOf(lineColumns)).second)
            headings << Text::tr("Line: %1").arg(labelOf(choiceOf(column.entry.line())));
    }
    const int firstChargeColumn = countOf(headings);
    for (const ChargeColumn& column : charged)
        headings << headingOf(column.entry, evaluation, lead);
    Workings workings(sheet, evaluation.scenario, lead, inputs, &indexes, countOf(headings), std::move(columns));

    std::map<int, double> totals;
    const auto put = [&](int t, int column, const CellFormula& formula, Sheet::Style style = Sheet::Style::Plain) {
        totals[column] += formula.value;
        return sheet.addFormula(Sheet::firstMonthRow + t, column, formula, Sheet::Digits::Money, style);
    };
    for (int t = 0; t <= horizon; ++t) {
        std::map<Line, CellFormula> lines;
        for (int i = 0; i < countOf(charged); ++i) {
            const std::optional<CellFormula> amount = amountOf(charged[i], t, workings);
            if (const CellFormula cell = amount ? put(t, firstChargeColumn + i, *amount) : CellFormula();
                amount && charged[i].entry.isCash())
                lines[charged[i].entry.line()] += cell;
        }
        CellFormula cash;
        for (const auto& [line, sum] : lines)
            cash += put(t, lineColumns[line], sum);
        sheet.addText(Sheet::firstMonthRow + t, 0, timeLabel(t));
        const CellFormula paid = put(t, cashColumn, cash, Sheet::Style::Strong);
        const CellFormula discount = workings.formulaOf(figures.forecast().discount()[t]);
        put(t, presentColumn, {paid.text + u'*' + discount.text, paid.value * discount.value});
    }

    const auto sumOf = [&](const QString& label, auto counts) {
        CellFormula sum;
        for (const Row<Expression>& row : figures.ledger()) {
            if (counts(row))
                sum += workings.formulaOf(row.amounts[row.months.first]);
        }
        return workings.result(label, sum);
    };
    made.committed = sumOf(Text::tr("Committed"), Figures<Expression>::isCommitted);
    made.upfront = sumOf(Text::tr("Up front"), [&](const Entry& row) { return figures.costing.isUpfront(row); });

    sheet.addHeadings(Sheet::headingRow, headings + workings.headings());
    sheet.addHeadings(workings.firstListRow() - 1,
                      {Text::tr("Workings that hold for more than a month"), Text::tr("Value")});
    sheet.addText(totalRow, 0, Text::tr("All months"), Sheet::Style::Strong);
    for (const auto& [column, sum] : totals) {
        const QString range =
            addressOf(Sheet::firstMonthRow, column) + u':' + addressOf(Sheet::firstMonthRow + horizon, column);
        sheet.addFormula(totalRow, column, {"SUM(" + range + u')', sum}, Sheet::Digits::Money, Sheet::Style::Strong);
    }
    const auto totalIn = [&](int column) { return sheet.from(totalRow, column, totals[column]); };
    made.presentCost = totalIn(presentColumn);
    made.total = totalIn(cashColumn);
    for (const auto& [line, column] : lineColumns)
        made.lines[static_cast<size_t>(line)] = totalIn(column);
    made.workings = workings.columns();
    return made;
}

} // namespace rackoner
