#pragma once

#include "model/text/calendar.h"
#include "model/text/text_table.h"

// One plan's money, in words and tables. `against` is the row that it is compared with.

namespace rackoner {

/// "Apr 2027 to Mar 2028".
QString fiscalYearName(const FiscalYear& year);

QString cashFinding(const Evaluation& evaluation, int row, const Calendar& calendar);
/// Month by month, with a column for each line that has any cash.
TextTable cashTable(const Evaluation& evaluation, int row, const Calendar& calendar);

struct AccountsText {
    QString finding;
    /// A column for each fiscal year.
    TextTable table;
    QString key;
};
AccountsText accountsText(const Evaluation& evaluation, int row, int against, const std::vector<FiscalYear>& years);

QString fundingFinding(const Evaluation& evaluation, int row, const Calendar& calendar);
/// Against staying put, against its rival, and against one more row.
TextTable fundingTable(const Evaluation& evaluation, int row, int against, const Calendar& calendar);
/// Of every plan. The scenario must have cash on hand.
TextTable runwayTable(const Evaluation& evaluation, const Calendar& calendar);

struct LoanText {
    QString finding;
    /// It has no rows if the plan has no loan.
    TextTable schedule;
};
LoanText loanText(const Evaluation& evaluation, int row, const Calendar& calendar);
QString whyLoansSaveNothing();

/// Whether costs are before or after them.
QString taxAndLoansSentence(const Scenario& scenario);
/// The scenario must have cash on hand.
QString runwaySentence(const Evaluation& evaluation, int row);

/// What the verdict says of tax, loans and the runway. Nothing if the scenario leaves them out.
QStringList moneyNotes(const Evaluation& evaluation, int winner);

} // namespace rackoner
