#include "model/text/money_text.h"

#include "model/base/language.h"
#include "model/base/text.h"
#include "model/costs/ledger/accounts.h"
#include "model/costs/ledger/funding.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

QString columnName(const Calendar& calendar, int t)
{
    return t == 0 ? Text::tr("At the start") : Text::tr("End of %1").arg(calendar.shortMonth(t - 1));
}

/// A sum of nothing has no formula worth showing.
TextTable::Cell sumCell(const Format& format, double amount, const Topic& topic)
{
    const TextTable::Cell cell = wholeMoneyCell(format, amount);
    return cell.text == noValue ? cell : explained(cell, topic);
}

bool hasAnySum(const TextTable::Row& row)
{
    return std::ranges::any_of(row.cells, [](const TextTable::Cell& cell) { return cell.topic.has_value(); });
}

QString rateText(const Format& format, double yearly)
{
    constexpr double highestShown = 10;
    return yearly > highestShown ? Text::tr("Over %1").arg(format.rounded(highestShown, Unit::SharePerYear))
                                 : format.rounded(yearly, Unit::SharePerYear);
}

/// Why a rate is not a plain return. Empty if it is.
QString rateRemark(const Format& format, const Funding& funding, const QString& other)
{
    QStringList rates;
    for (const double rate : funding.yearlyRates)
        rates << rateText(format, rate);
    switch (funding.rate) {
    case Funding::Rate::Borrowing:
        return Text::
            tr("Against %1, it saves cash first and pays more later. That is like borrowing, so a low rate is the good one.")
                .arg(other);
    case Funding::Rate::Several:
        return Text::
            tr("Against %1, the cash changes direction more than once, and each of these rates fits: %2. Go by the present cost.")
                .arg(other, rates.join(u"; "));
    case Funding::Rate::None:
        return (funding.peak == 0
                    ? Text::tr("Against %1, it never has more money tied up, so there is no rate of return.")
                    : Text::tr("Against %1, it does not earn its money back at any rate of return."))
            .arg(other);
    case Funding::Rate::Return:
        break;
    }
    return {};
}

QString runwayText(const Scenario& scenario, const Statement& statement)
{
    const Format format(scenario.currency);
    const std::optional<double> months = statement.runway(scenario.finance);
    return months ? runwayMonths(format, *months)
                  : Text::tr("Over %1").arg(format.rounded(scenario.finance.horizonMonths, Unit::Months));
}

} // namespace

QString runwaySentence(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    const std::optional<double> months = evaluation.options[row].statement.runway(scenario.finance);
    const std::optional<double> staying = evaluation.options[evaluation.today].statement.runway(scenario.finance);
    QStringList sentences{months ? Text::tr("Under this plan, the cash lasts %1.").arg(runwayMonths(format, *months))
                                 : Text::tr("Under this plan, the cash lasts past the horizon.")};
    if (row != evaluation.today && (months || staying))
        sentences << (staying ? Text::tr("Staying put, it lasts %1.").arg(runwayMonths(format, *staying))
                              : Text::tr("Staying put, it lasts past the horizon."));
    return sentences.join(u' ');
}

QString taxAndLoansSentence(const Scenario& scenario)
{
    const bool borrows = std::ranges::any_of(scenario.options, &Option::hasLoan);
    if (scenario.finance.taxRate > 0)
        return borrows ? Text::tr("Costs are after tax and financing.") : Text::tr("Costs are after tax.");
    return borrows ? Text::tr("Costs are before tax.") : Text::tr("Costs are before tax and financing.");
}

QString fiscalYearName(const FiscalYear& year)
{
    //: A month and its year, as a pattern of Qt's.
    const auto month = [](QDate date) { return displayLocale().toString(date, Text::tr("MMM yyyy")); };
    return year.first == year.last ? month(year.first) : Text::tr("%1 to %2").arg(month(year.first), month(year.last));
}

QString cashFinding(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    const Format format(evaluation.scenario.currency);
    const OptionResult& result = evaluation.options[row];
    return Text::tr("This plan pays %1 by the end of %2, for a present cost of %3.")
        .arg(format.money(result.statement.total), calendar.month(evaluation.scenario.finance.horizonMonths - 1),
             format.money(result.presentCost));
}

TextTable cashTable(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    const Format format(evaluation.scenario.currency);
    const Statement& statement = evaluation.options[row].statement;
    const CashByLine ledger = cashByLine(evaluation.scenario, row, evaluation.options[row].decisions);
    const int horizon = countOf(ledger) - 1;
    TextTable table{{{Text::tr("Month"), TextTable::Align::Left}, {Text::tr("Total")}, {Text::tr("So far")}}};
    const auto cell = [&](double amount, int from, int to, std::optional<Line> line = {}) {
        return sumCell(format, amount, {Topic::Kind::Cash, row, from, to, line});
    };
    table.rows.append({{{Text::tr("All months")}, cell(statement.total, 0, horizon), {}}, TextTable::RowKind::Strong});
    const std::vector<double> soFar = statement.cumulativeCash();
    for (int t = 0; t <= horizon; ++t) {
        const QString name =
            t == 0 ? columnName(calendar, t) : Text::tr("%1 · %2").arg(format.number(t, 0), columnName(calendar, t));
        table.rows.append({{{name}, cell(statement.cash[t], t, t), cell(soFar[t], 0, t)}});
        table.rows.back().cells[1].strong = true;
    }
    for (const Line line : allLines) {
        const auto place = static_cast<size_t>(line);
        if (std::ranges::all_of(ledger, [place](const auto& month) { return month[place] == 0; }))
            continue;
        table.columns.append({labelOf(choiceOf(line))});
        table.rows.front().cells << cell(statement.totals[line], 0, horizon, line);
        for (int t = 0; t <= horizon; ++t)
            table.rows[t + 1].cells << cell(ledger[t][place], t, t, line);
    }
    return table;
}

AccountsText accountsText(const Evaluation& evaluation, int row, int against, const std::vector<FiscalYear>& years)
{
    using RowKind = TextTable::RowKind;
    const Format format(evaluation.scenario.currency);
    const Forecast forecast(evaluation.scenario);
    const Accounts own(forecast, row, evaluation.options[row].decisions);
    const Accounts other(forecast, against, evaluation.options[against].decisions);
    const Months closing = Months::only(forecast.horizon() + 1);

    AccountsText made{{}, {{{{}, TextTable::Align::Left}}}, {}};
    std::vector<Months> periods;
    const auto addPeriod = [&](const QString& name, Months months) {
        made.table.columns.append({name});
        periods.push_back(months);
    };
    const auto holdsAny = [](const Accounts<double>& accounts, Months months) {
        return std::ranges::any_of(
            allAccountLines, [&](AccountLine line) { return costsMore(std::abs(accounts.line(line, months)), 0); });
    };
    if (holdsAny(own, {0, 0}))
        addPeriod(Text::tr("At the start"), {0, 0});
    for (const FiscalYear& year : years)
        addPeriod(fiscalYearName(year), year.months);
    const bool closes = holdsAny(own, closing) || holdsAny(other, closing);
    if (closes)
        addPeriod(Text::tr("Closing"), closing);
    addPeriod(Text::tr("All years"), {1, closing.last});

    const auto rowOf = [&](const QString& label, AccountLine line, std::optional<int> compared) {
        TextTable::Row cells{{{label}}, line == AccountLine::Expenses && !compared ? RowKind::Strong : RowKind::Plain};
        for (const Months period : periods) {
            const Topic topic{.kind = Topic::Kind::Account,
                              .option = row,
                              .from = period.first,
                              .to = period.last,
                              .against = compared,
                              .account = line};
            if (isBalance(line) ? period.last == closing.last : period.last == 0)
                cells.cells.append(TextTable::Cell());
            else if (compared)
                cells.cells << sumCell(format, other.line(line, period) - own.line(line, period), topic);
            else
                cells.cells << sumCell(format, own.line(line, period), topic);
        }
        return cells;
    };
    QList<TextTable::Row> balances;
    for (const AccountLine line : allAccountLines) {
        if (const TextTable::Row cells = rowOf(labelOf(choiceOf(line)), line, {}); hasAnySum(cells))
            (isBalance(line) ? balances : made.table.rows) << cells;
    }
    if (against != row)
        made.table.rows << TextTable::Row{{{Text::tr("Against %1").arg(optionLabel(evaluation.scenario, against))}},
                                          RowKind::Heading}
                        << rowOf(Text::tr("Effect on EBITDA"), AccountLine::Operating, against)
                        << rowOf(Text::tr("Effect on profit"), AccountLine::Expenses, against);
    if (!balances.isEmpty())
        made.table.rows << TextTable::Row{{{Text::tr("At the year’s end")}}, RowKind::Heading} << balances;

    const FiscalYear dearest = std::ranges::max(
        years, {}, [&](const FiscalYear& year) { return own.line(AccountLine::Expenses, year.months); });
    made.finding = Text::tr("This plan weighs most on the profit of %1, with %2.")
                       .arg(fiscalYearName(dearest), format.money(own.line(AccountLine::Expenses, dearest.months)));
    QStringList key{
        Text::tr("EBITDA is the profit before interest, tax and depreciation. A negative tax is tax saved.")};
    if (costsMore(own.line(AccountLine::Depreciation, {1, closing.last}), 0))
        key << Text::tr("Hardware is depreciated evenly, down to its resale value.");
    if (closes)
        key << Text::tr(
            "The closing values what is left at the horizon as if it were sold and repaid, and belongs in no budget.");
    made.key = key.join(u' ');
    return made;
}

QString fundingFinding(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    const Format format(evaluation.scenario.currency);
    const Funding funding =
        fundingOf(evaluation.options[row].statement, evaluation.options[evaluation.today].statement);
    QStringList sentences;
    if (row != evaluation.today)
        sentences << (funding.peak == 0 ? Text::tr("This plan never needs more cash than staying put.")
                                        : Text::tr("This plan needs up to %1 more cash than staying put, by %2.")
                                              .arg(format.money(funding.peak), calendar.day(funding.peakAt)));
    if (evaluation.scenario.finance.cashOnHand)
        sentences << runwaySentence(evaluation, row);
    return sentences.isEmpty() ? Text::tr("Staying put needs no funding beyond today’s.") : sentences.join(u' ');
}

TextTable fundingTable(const Evaluation& evaluation, int row, int against, const Calendar& calendar)
{
    const Format format(evaluation.scenario.currency);
    TextTable table{{{Text::tr("Against"), TextTable::Align::Left},
                     {Text::tr("Peak funding")},
                     {Text::tr("Reached on")},
                     {Text::tr("Payback")},
                     {Text::tr("Rate of return")},
                     {Text::tr("Present saving")}}};
    const std::optional<int> rival = evaluation.rivalOf(row);
    QList<int> listed{row};
    for (const int other : {evaluation.today, rival.value_or(row), against}) {
        if (listed.contains(other))
            continue;
        listed << other;
        const Funding funding = fundingOf(evaluation.options[row].statement, evaluation.options[other].statement);
        const auto about = [&](Topic::Kind kind) { return Topic{.kind = kind, .option = row, .against = other}; };
        const QString name = optionLabel(evaluation.scenario, other);
        const QString role = other == evaluation.today            ? Text::tr("Staying put: %1")
                             : other == evaluation.verdict.winner ? Text::tr("The verdict: %1")
                             : other == rival                     ? Text::tr("The runner-up: %1")
                                                                  : QStringLiteral("%1");
        const std::optional<double> rate = funding.soleRate();
        table.rows.append({{{evaluation.scenario.leaderOf(other) ? role.arg(name) : name, {}, other},
                            explained(wholeMoneyCell(format, funding.peak), about(Topic::Kind::PeakFunding)),
                            {funding.peak > 0 ? calendar.day(funding.peakAt) : noValue},
                            explained({paybackText(format, funding.payback)}, about(Topic::Kind::Payback)),
                            explained({rate ? rateText(format, *rate) : labelOf(choiceOf(funding.rate))},
                                      about(Topic::Kind::RateOfReturn)),
                            explained(wholeMoneyCell(format, evaluation.options[other].presentCost -
                                                                 evaluation.options[row].presentCost),
                                      about(Topic::Kind::Saving))}});
        QStringList remarks{rateRemark(format, funding, evaluation.nameOf(other))};
        if (funding.payback && funding.payback->onlyWithClosing)
            remarks << Text::tr("It pays back only with what is settled at the horizon.");
        if (const QString remark = remarks.join(u' ').trimmed(); !remark.isEmpty())
            table.rows.append({{{remark}}, TextTable::RowKind::Note});
    }
    return table;
}

TextTable runwayTable(const Evaluation& evaluation, const Calendar& calendar)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    TextTable table{{{Text::tr("Option"), TextTable::Align::Left},
                     {Text::tr("Runway")},
                     {Text::tr("Cash runs out")},
                     {Text::tr("Up front")}}};
    for (const int o : evaluation.order) {
        const Statement& statement = evaluation.options[o].statement;
        const std::optional<int> t = statement.runsOutIn(scenario.finance);
        TextTable::Row row = optionRow(evaluation, o);
        row.cells << explained({runwayText(scenario, statement)}, {Topic::Kind::Runway, o})
                  << TextTable::Cell{t ? calendar.shortMonth(std::max(0, *t - 1)) : noValue}
                  << sumCell(format, statement.upfront, {Topic::Kind::Upfront, o});
        table.rows << row;
    }
    return table;
}

LoanText loanText(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    const Format format(evaluation.scenario.currency);
    const Forecast forecast(evaluation.scenario);
    const Accounts accounts(forecast, row, evaluation.options[row].decisions);
    LoanText made{Text::tr("This plan has no loan."), {{{Text::tr("Month"), TextTable::Align::Left}}}};
    for (const LoanPart part : allLoanParts)
        made.schedule.columns.append({labelOf(choiceOf(part))});
    for (int t = 0; t <= forecast.horizon(); ++t) {
        TextTable::Row cells{{{columnName(calendar, t)}}};
        for (const LoanPart part : allLoanParts)
            cells.cells << sumCell(format, accounts.loans(part, t),
                                   {.kind = Topic::Kind::Loan, .option = row, .from = t, .loan = part});
        if (hasAnySum(cells))
            made.schedule.rows << cells;
    }
    if (made.schedule.rows.isEmpty())
        return made;
    if (const double left = accounts.totalFor(charges::closingLoan); costsMore(left, 0))
        made.schedule.rows.append({{{Text::tr("The last payment includes the %1 that is still owed at the horizon.")
                                         .arg(format.wholeMoney(left))}},
                                   TextTable::RowKind::Note});
    Scenario outright = evaluation.scenario;
    for (Option& option : outright.options)
        option.loanShare = 0;
    const Forecast unborrowed(outright);
    const double added =
        accounts.presentCost() - PricedPlan(unborrowed, row, evaluation.options[row].decisions).presentCost();
    made.finding =
        (costsMore(0, added) ? Text::tr("Interest and fees come to %1. Borrowing takes %2 off the present cost.")
                             : Text::tr("Interest and fees come to %1. Borrowing adds %2 to the present cost."))
            .arg(format.money(accounts.totalFor(charges::loanInterest) + accounts.totalFor(charges::loanFee)),
                 format.money(std::abs(added)));
    return made;
}

QString whyLoansSaveNothing()
{
    return Text::tr(
        "A loan at the market rate does not lower the present cost: what you repay is worth just what you borrow.");
}

QStringList moneyNotes(const Evaluation& evaluation, int winner)
{
    const Scenario& scenario = evaluation.scenario;
    const Finance& finance = scenario.finance;
    const QString rate = Format(scenario.currency).typed(finance.taxRate, Unit::Share);
    QStringList notes;
    if (finance.taxRate > 0)
        notes << (finance.taxFromMonth > finance.horizonMonths
                      ? Text::tr("No tax is saved, since there is no profit within the horizon.")
                      : Text::tr("All costs are after tax at %1, which an accountant should confirm.").arg(rate));
    if (finance.cashOnHand)
        notes << runwaySentence(evaluation, winner);
    for (const ExtraCost& cost : scenario.options[scenario.mainOption(evaluation.today)].extraCosts) {
        if (cost.basis == ExtraCost::Basis::Share)
            notes << Text::tr("Today’s costs include %1 on the bill, for “%2”.")
                         .arg(Format(scenario.currency).percent(cost.amount), isolated(oneLine(cost.name)));
    }
    if (!finance.borrowingRate && std::ranges::any_of(scenario.options, &Option::hasLoan))
        notes << Text::tr(
            "Each loan is taken to be at the market rate, so that only its fee adds to the cost. Interest rates can be compared only with a borrowing rate.");
    return notes;
}

} // namespace rackoner
