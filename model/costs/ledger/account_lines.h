#pragma once

#include "model/costs/ledger/charges.h"
#include "model/costs/numbers/months.h"

#include <QDate>

#include <vector>

namespace rackoner {

/// What the accounts show: a period's expenses and its cash, and then the balances at its end.
enum class AccountLine {
    Operating,
    Depreciation,
    Sales,
    Interest,
    Tax,
    Expenses,
    Cash,
    Hardware,
    Prepayments,
    RightOfUse,
    Debt,
    LeaseLiability,
    /// Not on the balance sheet.
    Commitments
};
inline constexpr std::array allAccountLines{
    AccountLine::Operating,   AccountLine::Depreciation, AccountLine::Sales, AccountLine::Interest,
    AccountLine::Tax,         AccountLine::Expenses,     AccountLine::Cash,  AccountLine::Hardware,
    AccountLine::Prepayments, AccountLine::RightOfUse,   AccountLine::Debt,  AccountLine::LeaseLiability,
    AccountLine::Commitments};
std::span<const Choice> choicesOf(AccountLine);

constexpr bool isBalance(AccountLine line)
{
    return line >= AccountLine::Hardware;
}

/// The columns of a loan's schedule. The payment is the interest and the repayment.
enum class LoanPart { Borrowed, Fee, Payment, Interest, Repaid, Owed };
inline constexpr std::array allLoanParts{LoanPart::Borrowed, LoanPart::Fee,    LoanPart::Payment,
                                         LoanPart::Interest, LoanPart::Repaid, LoanPart::Owed};
std::span<const Choice> choicesOf(LoanPart);

/// 1 if a charge adds to it, −1 if it takes from it, and otherwise 0.
int signIn(AccountLine line, const Charge& charge);
int signIn(LoanPart part, const Charge& charge);

/// As far as it lies within the horizon.
struct FiscalYear {
    /// The first days of its first and last months.
    QDate first;
    QDate last;
    Months months;
};

/// Month 1 is that of `firstMonth`, and each year starts with the calendar's month `yearStarts`.
std::vector<FiscalYear> fiscalCalendar(int horizon, QDate firstMonth, int yearStarts);

} // namespace rackoner
