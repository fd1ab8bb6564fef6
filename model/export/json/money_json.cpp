#include "model/export/json/money_json.h"

#include "model/costs/ledger/accounts.h"
#include "model/costs/ledger/funding.h"
#include "model/decision/fiscal_years.h"
#include "model/export/json/json_values.h"
#include "model/scenario/inputs/typing.h"

#include <QJsonArray>

namespace rackoner {
namespace {

void addFunding(QJsonObject& json, const Statement& plan, const Statement& against)
{
    const Funding funding = fundingOf(plan, against);
    json["peak_funding"] = funding.peak;
    json["irr"] = orNull(funding.soleRate());
    json["irr_kind"] = keyOf(funding.rate);
    json["payback_months"] = funding.payback ? QJsonValue(funding.payback->months) : QJsonValue();
    json["payback_only_with_closing"] = funding.payback && funding.payback->onlyWithClosing;
}

QJsonObject accountsJson(const Accounts<double>& accounts, const Accounts<double>& today)
{
    const auto periodJson = [&](Months months) {
        QJsonObject json;
        for (const AccountLine line : allAccountLines)
            json[keyOf(line)] = accounts.line(line, months);
        for (const auto& [key, line] :
             {std::pair("ebitda_effect", AccountLine::Operating), {"profit_effect", AccountLine::Expenses}})
            json[QLatin1String(key)] = today.line(line, months) - accounts.line(line, months);
        return json;
    };
    QJsonArray years;
    for (const FiscalYear& year : fiscalCalendar(accounts.forecast().scenario(), QDate::currentDate())) {
        QJsonObject json = periodJson(year.months);
        json["from"] = monthKey(year.first);
        json["to"] = monthKey(year.last);
        years << json;
    }
    return {{"opening", periodJson({0, 0})},
            {"years", years},
            {"closing", periodJson(Months::only(accounts.forecast().horizon() + 1))}};
}

QJsonArray loansJson(const Accounts<double>& accounts)
{
    QJsonArray months;
    for (int t = 0; t <= accounts.forecast().horizon(); ++t) {
        QJsonObject month{{"month", t}};
        bool isAny = false;
        for (const LoanPart part : allLoanParts) {
            const double amount = accounts.loans(part, t);
            month[keyOf(part)] = amount;
            isAny = isAny || costsMore(amount, 0);
        }
        if (isAny)
            months << month;
    }
    return months;
}

} // namespace

void addMoney(QJsonObject& option, const Evaluation& evaluation, const Forecast& forecast, int row)
{
    const Statement& statement = evaluation.options[row].statement;
    addFunding(option, statement, evaluation.options[evaluation.today].statement);
    option["against_rival"] = QJsonValue();
    if (const std::optional<int> rival = evaluation.rivalOf(row)) {
        QJsonObject against{{"id", evaluation.scenario.rowId(*rival)}};
        addFunding(against, statement, evaluation.options[*rival].statement);
        option["against_rival"] = against;
    }
    option["runway_months"] = orNull(statement.runway(evaluation.scenario.finance));
    const Accounts accounts(forecast, row, evaluation.options[row].decisions);
    option["accounts"] =
        accountsJson(accounts, {forecast, evaluation.today, evaluation.options[evaluation.today].decisions});
    option["loan_schedule"] = loansJson(accounts);
}

} // namespace rackoner
