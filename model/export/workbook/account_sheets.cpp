#include "model/export/workbook/account_sheets.h"

#include "model/base/text.h"
#include "model/text/money_text.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

/// Rows that compare two sums. Each result is 1 if they differ.
class Checks {
public:
    explicit Checks(Sheet& sheet) : m_sheet(sheet)
    {
        sheet.addHeadings(Sheet::headingRow, {Text::tr("Check"), Text::tr("Option"), Text::tr("In the workbook"),
                                              Text::tr("Should be"), Text::tr("Difference"), Text::tr("Result")});
    }

    void add(const QString& label, const QString& plan, const CellFormula& found, const CellFormula& wanted)
    {
        m_sheet.addText(++m_row, 0, label);
        m_sheet.addText(m_row, 1, plan);
        const CellFormula left = m_sheet.addFormula(m_row, 2, found);
        const CellFormula right =
            wanted.isNumber() ? m_sheet.addNumber(m_row, 3, wanted.value, Sheet::Digits::Money, Sheet::Style::Settled)
                              : m_sheet.addFormula(m_row, 3, wanted);
        const double gap = std::round((left.value - right.value) * 100) / 100;
        const CellFormula cell = m_sheet.addFormula(m_row, 4, {"ROUND(" + (left - right).text + ",2)", gap});
        m_sheet.addFormula(m_row, 5,
                           TextFormula::choice(cell.text + "=0", gap == 0, TextFormula::of(Text::tr("Ties")),
                                               TextFormula::of(Text::tr("Differs"))));
        m_allTie = m_allTie && gap == 0;
    }

    /// Of the rows since the last call.
    TextFormula conclude(const TextFormula& ifAllTie, const QString& otherwise)
    {
        const QString gaps = m_sheet.range(std::exchange(m_first, m_row + 2), m_row, 4);
        ++m_row;
        return TextFormula::choice("SUMSQ(" + gaps + ")=0", std::exchange(m_allTie, true), ifAllTie,
                                   TextFormula::of(otherwise));
    }

private:
    Sheet& m_sheet;
    int m_row = Sheet::headingRow;
    int m_first = Sheet::headingRow + 1;
    bool m_allTie = true;
};

/// Adds a plan's lines under `row`, and returns those of all its years, and its opening balances.
std::map<AccountLine, CellFormula> addYears(Sheet& sheet, int& row, const OptionSheet& ledger,
                                            const std::vector<Months>& periods)
{
    std::map<AccountLine, CellFormula> sums;
    for (const AccountLine line : allAccountLines) {
        const bool isListed =
            line == AccountLine::Commitments ? !ledger.commitments.empty() : ledger.accounts.contains(line);
        if (!isListed)
            continue;
        const Sheet::Style style = line == AccountLine::Expenses ? Sheet::Style::Strong : Sheet::Style::Plain;
        sheet.addText(++row, 0, labelOf(choiceOf(line)), style);
        for (int i = isBalance(line) ? 0 : 1; i < countOf(periods); ++i) {
            const CellFormula amount =
                line != AccountLine::Commitments
                    ? ledger.sumOf(line, {isBalance(line) ? 0 : periods[i].first, periods[i].last})
                : i < countOf(ledger.commitments) ? ledger.commitments[i]
                                                  : CellFormula();
            const CellFormula cell = sheet.addFormula(row, i + 1, amount, Sheet::Digits::Money, style);
            if (!isBalance(line) || i == 0)
                sums[line] += cell;
        }
        if (!isBalance(line))
            sheet.addFormula(row, countOf(periods) + 1, sums[line], Sheet::Digits::Money, style);
        sums[line] = sheet.from(row, isBalance(line) ? 1 : countOf(periods) + 1, sums[line].value);
    }
    return sums;
}

} // namespace

AccountSheets accountSheetsOf(const Evaluation& evaluation, const std::vector<OptionSheet>& ledgers,
                              const InputSheet& inputs, const std::vector<FiscalYear>& years)
{
    const Scenario& scenario = evaluation.scenario;
    AccountSheets made{
        Sheet(
            Text::tr("Fiscal years"), Text::tr("Fiscal years"),
            Text::tr(
                "In %1. Each plan’s expenses and cash come first, and then its balances at the year’s end. The closing values what is left at the horizon.")
                .arg(oneLine(scenario.currency)),
            {44, 16}),
        Sheet(Text::tr("Checks"), Text::tr("Checks"),
              Text::tr("The first checks hold until an input is changed. Those after the gap hold at any inputs."),
              {60, 36, 16})};
    QStringList headings{QString(), Text::tr("At the start")};
    std::vector<Months> periods{{0, 0}};
    for (const FiscalYear& year : years) {
        headings << fiscalYearName(year);
        periods.push_back(year.months);
    }
    periods.push_back(Months::only(scenario.finance.horizonMonths + 1));
    made.years.addHeadings(Sheet::headingRow, headings + QStringList{Text::tr("Closing"), Text::tr("All years")});

    Checks checks(made.checks);
    const CellFormula& bill = ledgers[evaluation.today].firstGpuBill;
    const bool isSpend = !costsMore(std::abs(bill.value - inputs.monthlySpend().value), 0);
    checks.add(isSpend ? Text::tr("The first month’s GPU bill is your monthly spend")
                       : Text::tr("The first month’s GPU bill is Rackoner’s"),
               optionLabel(scenario, evaluation.today), bill,
               isSpend ? inputs.monthlySpend() : CellFormula::of(bill.value));
    for (const int o : evaluation.order)
        checks.add(Text::tr("The present cost is Rackoner’s"), optionLabel(scenario, o), ledgers[o].presentCost,
                   CellFormula::of(evaluation.options[o].presentCost));
    const TextFormula asExported =
        checks.conclude(TextFormula::of(Text::tr("All checks tie, and the sums are Rackoner’s to the cent.")),
                        Text::tr("Inputs have been changed since the export. The accounts still tie."));

    int row = Sheet::headingRow;
    for (const int o : evaluation.order) {
        const QString plan = optionLabel(scenario, o);
        made.years.addText(++row, 0, plan, Sheet::Style::Title);
        std::map<AccountLine, CellFormula> sums = addYears(made.years, row, ledgers[o], periods);
        ++row;
        CellFormula usedUp = sums[AccountLine::Cash];
        for (const AccountLine asset : {AccountLine::Hardware, AccountLine::Prepayments, AccountLine::RightOfUse})
            usedUp += sums[asset];
        checks.add(Text::tr("The fiscal years add up to the total cash"), plan, sums[AccountLine::Cash],
                   ledgers[o].total);
        checks.add(Text::tr("The expenses add up to the cash and the opening balances"), plan,
                   sums[AccountLine::Expenses], usedUp - sums[AccountLine::Debt] - sums[AccountLine::LeaseLiability]);
    }
    made.checked = checks.conclude(asExported, Text::tr("A formula has been changed: see the Checks sheet."));
    return made;
}

} // namespace rackoner
