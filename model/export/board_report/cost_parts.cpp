#include "model/base/text.h"
#include "model/decision/fiscal_years.h"
#include "model/export/board_report/report_parts.h"
#include "model/text/matrix_text.h"
#include "model/text/money_text.h"
#include "model/text/option_text.h"
#include "model/text/slider_text.h"

namespace rackoner {
namespace {

using Align = TextTable::Align;
using Role = ReportText::Role;
using RowKind = TextTable::RowKind;

QString matrixLead(const Evaluation& evaluation)
{
    const Lean lean = evaluation.matrix.lean;
    if (lean == Lean::Neutral)
        return Text::tr("On balance, the rules of thumb lean neither way.");
    if (evaluation.reconciliation.kind == Reconciliation::Kind::Agrees)
        return lean == Lean::Cloud ? Text::tr("The rules of thumb lean to the cloud, as the verdict does.")
                                   : Text::tr("The rules of thumb lean to bare metal, as the verdict does.");
    if (evaluation.verdict.winner)
        return reconciliationSentence(evaluation);
    return lean == Lean::Cloud ? Text::tr("The rules of thumb lean to the cloud.")
                               : Text::tr("The rules of thumb lean to bare metal.");
}

/// Where the verdict changes next, below the slider's value and above it.
QStringList nearestChanges(const Scenario& scenario, const CostCurves& curves)
{
    const Format format(scenario.currency);
    const Slider slider = curves.request.slider;
    const double value = sliderValue(scenario, slider, curves.request.steering.workload);
    const std::vector<Crossover>& changes = curves.verdictChanges;
    const auto above = std::ranges::upper_bound(changes, value, {}, &Crossover::at);
    const auto say = [&](const QString& sentence, double at, int option) {
        return sentence.arg(format.rounded(at, inputOf(slider).unit), scenario.rowName(option));
    };
    QStringList sentences;
    if (above != changes.begin())
        sentences << say(Text::tr("Just below %1, %2 wins."), std::prev(above)->at, std::prev(above)->cheaperBelow);
    if (above != changes.end())
        sentences << say(Text::tr("From %1, %2 wins."), above->at, above->cheaperAbove);
    return sentences;
}

} // namespace

void addOptions(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const Format format(evaluation.scenario.currency);
    const int count = countOf(evaluation.order);
    const auto eligible =
        std::ranges::count_if(evaluation.order, [&](int o) { return evaluation.options[o].eligible(); });
    part.add(Role::Lead,
             eligible == count
                 ? Text::tr("We priced the same useful work on %n option(s), and none is excluded.", nullptr, count)
                 : Text::tr("We priced the same useful work on %n option(s), and the requirements exclude %1.", nullptr,
                            count)
                       .arg(count - eligible));

    const bool isUncertain = evaluation.scenario.finance.demandUncertainty > 0;
    TextTable table{{{Text::tr("Option"), Align::Left},
                     {Text::tr("GPUs")},
                     {Text::tr("Term, months")},
                     {costLabel(evaluation.scenario)},
                     {isUncertain ? Text::tr("As planned") : Text::tr("A useful GPU-hour")},
                     {Text::tr("Up front")},
                     {Text::tr("Committed")},
                     {Text::tr("Payback")}}};
    for (const int o : evaluation.order) {
        const OptionResult& result = evaluation.options[o];
        const bool signs = result.capacityGpus > 0;
        TextTable::Row row = optionRow(evaluation, o);
        row.cells << QList<TextTable::Cell>{
            {signs ? format.number(result.capacityGpus, 0) : noValue},
            {signs ? format.number(evaluation.scenario.options[evaluation.mainOption(o)].termMonths, 0) : noValue},
            {format.wholeMoney(result.expectedCost)},
            {isUncertain ? format.wholeMoney(result.presentCost) : format.exactMoney(result.costPerUsefulGpuHour)},
            wholeMoneyCell(format, result.statement.upfront),
            wholeMoneyCell(format, result.statement.committed),
            {o == evaluation.today ? noValue : paybackText(format, result.payback)}};
        table.rows << row;
        if (!result.eligible())
            table.rows.append({{{Text::tr("Excluded. %1").arg(exclusionText(evaluation, o))}}, RowKind::Note});
    }
    part.add(table);
    part.add(
        Role::SmallPrint,
        Text::tr(
            "Present cost is all cash over the horizon, discounted, with staff, idle capacity, failures and the move. Committed is what cannot be cancelled once signed. Payback is against staying put."));
    if (std::ranges::any_of(evaluation.scenario.options, &Option::hasLoan))
        part.add(Role::SmallPrint, whyLoansSaveNothing());
    if (isUncertain)
        part.add(
            Role::SmallPrint,
            Text::tr(
                "The cost as planned is the present cost if the forecast comes true. Expected cost, by which the plans are ranked, also allows for demand being %1 lower or higher after a year.")
                .arg(format.percent(evaluation.scenario.finance.demandUncertainty)));
}

void addFiscalYears(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const Format format(evaluation.scenario.currency);
    const int option = evaluation.verdict.winner.value_or(evaluation.today);
    const auto yearsOf = [&](int o) {
        return fiscalYears(evaluation, o, facts.firstMonth, evaluation.scenario.report.fiscalYearStarts);
    };
    const FiscalYears plan = yearsOf(option);
    const FiscalYears today = yearsOf(evaluation.today);
    const bool moves = option != evaluation.today;

    const FiscalYears::Year& dearest =
        *std::ranges::max_element(plan.years, {}, [](const FiscalYears::Year& year) { return year.cash.total(); });
    part.add(Role::Lead,
             Text::tr("%1 takes %2 in its dearest fiscal year, %3.")
                 .arg(evaluation.nameOf(option), format.money(dearest.cash.total()), fiscalYearName(dearest)));

    TextTable byNature{{{Text::tr("Fiscal year"), Align::Left}, {Text::tr("Capital")}, {Text::tr("Operating")}}};
    QList<double FiscalCash::*> further;
    for (const auto& [line, sum] :
         {std::pair(Line::Financing, &FiscalCash::financing), {Line::Tax, &FiscalCash::tax}}) {
        if (std::ranges::any_of(plan.years,
                                [member = sum](const FiscalYears::Year& year) { return year.cash.*member != 0; })) {
            byNature.columns.append({labelOf(choiceOf(line))});
            further << sum;
        }
    }
    byNature.columns.append({Text::tr("Total")});

    // The page has room for no more columns.
    const bool showsToday = moves && further.isEmpty();
    if (showsToday)
        byNature.columns.append({Text::tr("Staying put")});
    if (moves)
        byNature.columns.append({Text::tr("Saving")});
    TextTable byBehaviour{{{Text::tr("Fiscal year"), Align::Left},
                           {Text::tr("Fixed")},
                           {Text::tr("Variable")},
                           {Text::tr("Moving")},
                           {Text::tr("Operating")}}};
    const auto addRow = [&](const QString& label, const FiscalCash& cash, const FiscalCash& staying, RowKind kind) {
        const auto rowOf = [&](const QList<double>& sums) {
            TextTable::Row row{{{label}}, kind};
            for (const double amount : sums)
                row.cells << wholeMoneyCell(format, amount);
            return row;
        };
        QList amounts{cash.capital, cash.operating()};
        for (const auto member : std::as_const(further))
            amounts << cash.*member;
        amounts << cash.total();
        if (showsToday)
            amounts << staying.total();
        if (moves)
            amounts << staying.total() - cash.total();
        byNature.rows << rowOf(amounts);
        byBehaviour.rows << rowOf({cash.fixed, cash.variable, cash.moving, cash.operating()});
    };
    for (int i = 0; i < countOf(plan.years); ++i)
        addRow(fiscalYearName(plan.years[i]), plan.years[i].cash, today.years[i].cash, RowKind::Plain);
    if (plan.closing.total() != 0 || today.closing.total() != 0)
        addRow(Text::tr("Settled at the horizon"), plan.closing, today.closing, RowKind::Plain);
    addRow(Text::tr("All years"), plan.all(), today.all(), RowKind::Strong);

    part.add(Role::Subheading, Text::tr("Capital against operating"));
    part.add(byNature);
    part.add(Role::Subheading, Text::tr("Operating cash: fixed against variable"));
    part.add(byBehaviour);
    part.add(
        Role::SmallPrint,
        Text::tr(
            "Cash, not discounted, with each sum rounded on its own. Capital is hardware bought, less hardware sold and grants. Moving is the setup, and today’s bill until it ends. What is settled at the horizon, such as resale value and unused prepayment, is a valuation and belongs in no budget. Your accounts may treat a long lease as capital."));

    const Scenario& scenario = evaluation.scenario;
    const Calendar calendar(scenario, facts.firstMonth.addMonths(-1));
    if (!further.isEmpty() || std::ranges::any_of(scenario.options, &Option::isLease)) {
        const AccountsText accounts =
            accountsText(evaluation, option, evaluation.today, {plan.years.begin(), plan.years.end()});
        part.add(Role::Subheading, Text::tr("In the accounts"));
        part.add(accounts.table);
        part.add(Role::SmallPrint, accounts.key);
    }
    if (!further.isEmpty() || scenario.finance.cashOnHand) {
        part.add(Role::Subheading, Text::tr("Funding"));
        part.add(Role::Body, fundingFinding(evaluation, option, calendar));
        if (const TextTable funding = fundingTable(evaluation, option, option, calendar); !funding.rows.isEmpty())
            part.add(funding);
    }
}

void addCostCurves(ReportPart& part, const ReportFacts& facts)
{
    const Scenario& scenario = facts.evaluation.scenario;
    part.add(Role::Lead,
             Text::tr("Each option is sized afresh at each point, and rings mark where two change places."));
    if (!std::ranges::all_of(facts.evaluation.options, &OptionResult::eligible))
        part.add(Role::SmallPrint, Text::tr("A dashed line with a hollow badge is an excluded option."));
    for (int i = 0; i < countOf(facts.curves); ++i) {
        const CostCurves& curves = facts.curves[i];
        const Slider slider = curves.request.slider;
        QStringList caption{costCurveSubtitle(scenario, slider, curves.request.steering) + u'.'};
        if (scenario.workloads.size() > 1 && slider != Slider::Spend)
            caption << Text::tr("The workload is %1.")
                           .arg(scenario.workloads[curves.request.steering.workload].displayName());
        part.add(costCurveTitle(slider), {ReportChart::Kind::CostCurve, i},
                 (caption << nearestChanges(scenario, curves)).join(u' '));
    }
}

void addCostByLine(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const Format format(evaluation.scenario.currency);
    const int first = evaluation.order.front();
    const Breakdown& present = evaluation.options[first].statement.present;
    part.add(Role::Lead, Text::tr("On %1, GPUs that do useful work take %2 of the %3.")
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
        if (countOf(shown) < best || o == evaluation.today) {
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

void addMatrix(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const std::optional<int> winner = evaluation.verdict.winner;
    part.add(Role::Lead, matrixLead(evaluation));
    TextTable table{{{Text::tr("Rule"), Align::Left},
                     {Text::tr("Ours"), Align::Left},
                     {Text::tr("Band"), Align::Left},
                     {Text::tr("Leans to"), Align::Left}}};
    if (winner)
        table.columns.append({Text::tr("Against the verdict"), Align::Left});
    for (const MatrixRow& rule : evaluation.matrix.rows) {
        const MatrixRowText text = matrixRowText(evaluation, rule);
        TextTable::Row row{{{text.name}, {text.value}, {text.band}, {text.lean}}};
        if (winner) {
            const bool agrees = rule.lean == sideOf(evaluation.scenario.options[evaluation.mainOption(*winner)]);
            row.cells.append(
                rule.lean == Lean::Neutral
                    ? TextTable::Cell{noValue}
                    : TextTable::Cell{agrees ? Text::tr("Agrees") : Text::tr("Disagrees"), {}, {}, !agrees});
        }
        table.rows << row;
    }
    part.add(table);
    const QStringList remarks{
        Text::tr("These are the trade’s rules of thumb. They stand beside the verdict, and never vote in it."),
        splitPatternSentence(evaluation.matrix), ownOrLeaseSentence(evaluation)};
    part.add(Role::SmallPrint, remarks.join(u' ').simplified());
}

} // namespace rackoner
