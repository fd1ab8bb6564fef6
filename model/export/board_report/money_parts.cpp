#include "model/base/text.h"
#include "model/decision/fiscal_years.h"
#include "model/export/board_report/report_parts.h"
#include "model/text/money_text.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

using Align = TextTable::Align;
using Role = ReportText::Role;
using RowKind = TextTable::RowKind;

FiscalYears yearsOf(const ReportFacts& facts, int row)
{
    return fiscalYears(facts.evaluation, row, facts.firstMonth, facts.evaluation.scenario.report.fiscalYearStarts);
}

struct YearColumn {
    QString heading;
    std::function<double(const FiscalCash& plan, const FiscalCash& staying)> amount;
};

YearColumn columnFor(const QString& heading, const std::function<double(const FiscalCash&)>& amount)
{
    return {heading, [amount](const FiscalCash& plan, const FiscalCash&) { return amount(plan); }};
}

TextTable yearTable(const ReportFacts& facts, const std::vector<YearColumn>& columns)
{
    const Format format(facts.evaluation.scenario.currency);
    const FiscalYears plan = yearsOf(facts, facts.subject());
    const FiscalYears today = yearsOf(facts, facts.evaluation.today);
    TextTable table{{{Text::tr("Fiscal year"), Align::Left}}};
    for (const YearColumn& column : columns)
        table.columns.append({column.heading});
    const auto addRow = [&](const QString& label, const FiscalCash& cash, const FiscalCash& staying, RowKind kind) {
        table.rows.append({{{label}}, kind});
        for (const YearColumn& column : columns)
            table.rows.back().cells << wholeMoneyCell(format, column.amount(cash, staying));
    };
    for (int i = 0; i < countOf(plan.years); ++i)
        addRow(fiscalYearName(plan.years[i]), plan.years[i].cash, today.years[i].cash, RowKind::Plain);
    if (plan.closing.total() != 0 || today.closing.total() != 0)
        addRow(Text::tr("Settled at the horizon"), plan.closing, today.closing, RowKind::Plain);
    addRow(Text::tr("All years"), plan.all(), today.all(), RowKind::Strong);
    return table;
}

} // namespace

void addFiscalYears(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const FiscalYears plan = yearsOf(facts, facts.subject());
    const FiscalYears::Year& dearest =
        *std::ranges::max_element(plan.years, {}, [](const FiscalYears::Year& year) { return year.cash.total(); });
    part.add(Role::Lead,
             Text::tr("The dearest fiscal year, %1, takes %2 in cash.")
                 .arg(fiscalYearName(dearest), Format(evaluation.scenario.currency).money(dearest.cash.total())));

    std::vector columns{columnFor(Text::tr("Capital"), &FiscalCash::capital),
                        columnFor(Text::tr("Operating"), &FiscalCash::operating)};
    for (const auto& [line, sum] :
         {std::pair(Line::Financing, &FiscalCash::financing), {Line::Tax, &FiscalCash::tax}}) {
        if (std::ranges::any_of(plan.years,
                                [member = sum](const FiscalYears::Year& year) { return year.cash.*member != 0; }))
            columns.push_back(columnFor(labelOf(choiceOf(line)), sum));
    }
    // The page has room for no more columns.
    const bool showsToday = columns.size() == 2;
    columns.push_back(columnFor(Text::tr("Total"), &FiscalCash::total));
    if (facts.subject() != evaluation.today) {
        if (showsToday)
            columns.push_back({Text::tr("Staying put"),
                               [](const FiscalCash&, const FiscalCash& staying) { return staying.total(); }});
        columns.push_back({Text::tr("Saving"), [](const FiscalCash& cash, const FiscalCash& staying) {
                               return staying.total() - cash.total();
                           }});
    }
    part.add(yearTable(facts, columns));
    part.add(
        Role::SmallPrint,
        Text::tr(
            "Cash if the forecast comes true, not discounted, so it differs from the costs on page one. Capital is hardware bought, less hardware sold and grants. What is settled at the horizon, such as resale value, belongs in no year’s budget. Our accounts may treat a long lease as capital."));
}

void addAccounts(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const int row = facts.subject();
    const FiscalYears plan = yearsOf(facts, row);
    const AccountsText accounts =
        accountsText(evaluation, row, evaluation.today, {plan.years.begin(), plan.years.end()});
    part.add(Role::Lead, accounts.finding);
    part.add(accounts.table);
    part.add(Role::SmallPrint, accounts.key);
    part.add(Role::Subheading, Text::tr("Operating cash: fixed against variable"));
    part.add(yearTable(facts, {columnFor(Text::tr("Fixed"), &FiscalCash::fixed),
                               columnFor(Text::tr("Variable"), &FiscalCash::variable),
                               columnFor(Text::tr("Moving"), &FiscalCash::moving),
                               columnFor(Text::tr("Operating"), &FiscalCash::operating)}));
    part.add(Role::SmallPrint, Text::tr("Moving is the setup, and today’s bill until it ends."));
    part.add(Role::Subheading, Text::tr("Funding"));
    part.add(Role::Body, fundingFinding(evaluation, row, facts.calendar()));
    if (const TextTable funding = fundingTable(evaluation, row, row, facts.calendar()); !funding.rows.isEmpty())
        part.add(funding);
}

void addCostByLine(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const Format format(evaluation.scenario.currency);
    const int first = facts.proposed.value_or(evaluation.order.front());
    const Breakdown& present = evaluation.options[first].statement.present;
    part.add(Role::Lead, Text::tr("On “%1”, GPUs that do useful work take %2 of the %3.")
                             .arg(evaluation.nameOf(first), format.money(present.usefulGpus),
                                  format.money(evaluation.options[first].presentCost)));
    part.add(
        Text::tr("Present cost by line"), {ReportChart::Kind::CostByLine},
        Text::tr("GPU-hours are useful, lost to failures and reruns, or idle. The bars run in the order of the key."));

    // The best three, and today.
    constexpr int best = 3;
    TextTable table{{{Text::tr("Present cost"), Align::Left}}};
    std::vector<int> shown;
    for (const int o : evaluation.order) {
        if (countOf(shown) < best || o == evaluation.today || o == first) {
            shown.push_back(o);
            table.columns.append({evaluation.options[o].eligible()
                                      ? optionLabel(evaluation.scenario, o)
                                      : Text::tr("%1 (excluded)").arg(optionLabel(evaluation.scenario, o))});
        }
    }
    const auto addRow = [&](const QString& label, RowKind kind,
                            const std::function<double(const OptionResult&)>& amountOf) {
        TextTable::Row row{{{label}}, kind};
        for (const int o : shown)
            row.cells << wholeMoneyCell(format, amountOf(evaluation.options[o]));
        if (std::ranges::count(std::as_const(row.cells), noValue, &TextTable::Cell::text) < countOf(shown))
            table.rows << row;
    };
    for (const CostGroup slice : {CostGroup::UsefulGpus, CostGroup::LostGpus, CostGroup::IdleGpus})
        addRow(labelOf(choiceOf(slice)), RowKind::Plain,
               [&](const OptionResult& result) { return costOf(slice, result.statement.present); });
    for (const Line line : std::span(allLines).subspan(1))
        addRow(labelOf(choiceOf(line)), RowKind::Plain,
               [&](const OptionResult& result) { return result.statement.present[line]; });
    addRow(Text::tr("Total"), RowKind::Strong, &OptionResult::presentCost);
    part.add(table);
}

} // namespace rackoner
