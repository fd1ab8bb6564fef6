#include "model/export/workbook/option_sheet.h"

#include "model/base/text.h"
#include "model/decision/fiscal_years.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

constexpr int dateColumn = 1;
constexpr int cashColumn = 2;
constexpr int presentColumn = 3;
constexpr int firstLineColumn = 4;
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
    if (entry.stage == Stage::Opening)
        label = Text::tr("%1, before month 1").arg(label);
    else if (entry.stage != Stage::Settled)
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
        sum += workings.formulaOf(
            amounts.size() > 1
                ? amount.named(
                      {labelOf(column.entry.charge->name), Unit::Money, Name::Working, {}, column.entry.option, t})
                : amount);
    return sum;
}

/// The cells of a month, by their place among the charges.
using ChargeCells = std::map<int, CellFormula>;

/// Each line of the accounts by month, with the closing in a row of its own.
void addAccounts(OptionSheet& made, const std::vector<ChargeColumn>& charged, const std::vector<ChargeCells>& cells)
{
    const int horizon = countOf(cells) - 1;
    made.sheet.addText(Sheet::firstMonthRow + horizon + 1, 0, Text::tr("The closing, in the accounts"));
    for (auto& [line, account] : made.accounts) {
        std::vector<CellFormula> months(horizon + 2);
        for (int t = 0; t <= horizon; ++t) {
            for (const auto& [place, cell] : cells[t]) {
                Entry entry = charged[place].entry;
                entry.months = Months::only(t);
                const int month = entry.monthOf(t, horizon);
                if (const int sign = month > 0 || isBalance(line) ? signIn(line, *entry.charge) : 0; sign > 0)
                    months[month] += cell;
                else if (sign < 0)
                    months[month] = months[month] - cell;
            }
        }
        for (int month = 0; month < countOf(months); ++month) {
            account.amounts.push_back(months[month].value);
            if (!months[month].isNumber())
                made.sheet.addFormula(Sheet::firstMonthRow + month, account.column, months[month]);
        }
    }
}

void addCommitments(OptionSheet& made, const Accounts<Expression>& figures, Workings& workings)
{
    std::vector<Expression> amounts{figures.line(AccountLine::Commitments, {0, 0})};
    for (const FiscalYear& year : fiscalCalendar(figures.forecast().scenario(), QDate::currentDate()))
        amounts.push_back(figures.line(AccountLine::Commitments, year.months));
    if (std::ranges::all_of(amounts, [](const Expression& amount) { return isNothing(amount); }))
        return;
    for (const Expression& amount : amounts)
        made.commitments.push_back(
            workings.result(labelOf(choiceOf(AccountLine::Commitments)), workings.formulaOf(amount)));
}

} // namespace

CellFormula OptionSheet::sumOf(AccountLine line, Months months) const
{
    const AccountColumn& account = accounts.at(line);
    return {"SUM(" +
                sheet.range(Sheet::firstMonthRow + months.first, Sheet::firstMonthRow + months.last, account.column) +
                u')',
            std::reduce(account.amounts.begin() + months.first, account.amounts.begin() + months.last + 1)};
}

OptionSheet optionSheetOf(const Evaluation& evaluation, const Accounts<Expression>& figures, const InputSheet& inputs,
                          Workings& indexes, std::vector<Workings::Column> columns)
{
    const int lead = figures.plan().row;
    const int horizon = figures.forecast().horizon();
    OptionSheet made{Sheet(
        optionLetter(lead) + u' ' + evaluation.nameOf(lead), optionLabel(evaluation.scenario, lead),
        Text::tr(
            "Cash in %1. The lines come first, then their charges, the accounts and the workings. Grey cells are quantities that Rackoner sized: they are fixed values, and follow no input.")
            .arg(oneLine(evaluation.scenario.currency)),
        {44, 16})};
    Sheet& sheet = made.sheet;
    sheet.addText(
        2, 0,
        Text::tr(
            "In formulas, 730 is the hours in a month and 1000 the GB in a TB. Other whole numbers are months, or the GPUs in a node."),
        Sheet::Style::Note);

    const std::vector<ChargeColumn> charged = chargeColumnsOf(figures.ledger());
    QStringList headings{Text::tr("When"), Text::tr("Date"), Text::tr("Cash"), Text::tr("Present value")};
    std::map<Line, int> lineColumns;
    for (const ChargeColumn& column : charged) {
        if (column.entry.isCash() &&
            lineColumns.try_emplace(column.entry.line(), firstLineColumn + countOf(lineColumns)).second)
            headings << Text::tr("Line: %1").arg(labelOf(choiceOf(column.entry.line())));
    }
    const int firstChargeColumn = countOf(headings);
    for (const ChargeColumn& column : charged)
        headings << headingOf(column.entry, evaluation, lead);
    for (const AccountLine line : allAccountLines) {
        if (std::ranges::any_of(
                charged, [line](const ChargeColumn& column) { return signIn(line, *column.entry.charge) != 0; })) {
            made.accounts[line].column = countOf(headings);
            headings << (isBalance(line) ? Text::tr("Accounts, the change in: %1") : Text::tr("Accounts: %1"))
                            .arg(labelOf(choiceOf(line)));
        }
    }
    Workings workings(sheet, evaluation.scenario, lead, inputs, &indexes, countOf(headings), std::move(columns));

    std::map<int, double> totals;
    const auto put = [&](int t, int column, const CellFormula& formula, Sheet::Style style = Sheet::Style::Plain) {
        totals[column] += formula.value;
        return sheet.addFormula(Sheet::firstMonthRow + t, column, formula, Sheet::Digits::Money, style);
    };
    const Calendar calendar(evaluation.scenario, QDate::currentDate());
    std::vector<ChargeCells> cells(horizon + 1);
    for (int t = 0; t <= horizon; ++t) {
        // Tax comes last, so that it can refer to the others' cells.
        for (const bool isTax : {false, true}) {
            for (int i = 0; i < countOf(charged); ++i) {
                if (const std::optional<CellFormula> amount = (charged[i].entry.charge->debit == Book::Tax) == isTax
                                                                  ? amountOf(charged[i], t, workings)
                                                                  : std::nullopt) {
                    cells[t][i] = put(t, firstChargeColumn + i, *amount);
                    workings.reuse(t, firstChargeColumn + i, *amount);
                }
            }
        }
        std::map<Line, CellFormula> lines;
        for (const auto& [place, cell] : cells[t]) {
            const Entry& entry = charged[place].entry;
            if (entry.isCash())
                lines[entry.line()] += cell;
            if (t == 1 && entry.isInvoiced() && entry.line() == Line::Gpus)
                made.firstGpuBill += sheet.from(Sheet::firstMonthRow + t, firstChargeColumn + place, cell.value);
        }
        CellFormula cash;
        for (const auto& [line, sum] : lines)
            cash += put(t, lineColumns[line], sum);
        sheet.addText(Sheet::firstMonthRow + t, 0, timeLabel(t));
        sheet.addDate(Sheet::firstMonthRow + t, dateColumn, calendar.dateAt(t).addDays(t == 0 ? 0 : -1));
        const CellFormula paid = put(t, cashColumn, cash, Sheet::Style::Strong);
        CellFormula cost = paid;
        for (const auto& [place, cell] : cells[t]) {
            if (const Entry& entry = charged[place].entry; entry.isCash() && !entry.isCost())
                cost = cost - cell;
            else if (!entry.isCash() && entry.isCost())
                cost += cell;
        }
        const CellFormula discount = workings.formulaOf(figures.forecast().discount()[t]);
        put(t, presentColumn,
            {(cost.text == paid.text ? cost.text : u'(' + cost.text + u')') + u'*' + discount.text,
             cost.value * discount.value});
    }
    addAccounts(made, charged, cells);
    addCommitments(made, figures, workings);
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
