#include "model/costs/ledger/account_lines.h"

namespace rackoner {

std::span<const Choice> choicesOf(AccountLine)
{
    static constexpr std::array choices{
        Choice{"operating_cost", QT_TRANSLATE_NOOP("Text", "Operating cost")},
        Choice{"depreciation", QT_TRANSLATE_NOOP("Text", "Depreciation")},
        Choice{"loss_on_sales", QT_TRANSLATE_NOOP("Text", "Loss on selling hardware")},
        Choice{"interest", QT_TRANSLATE_NOOP("Text", "Interest and lenders’ fees")},
        Choice{"tax", QT_TRANSLATE_NOOP("Text", "Tax")},
        Choice{"expenses", QT_TRANSLATE_NOOP("Text", "All expenses")},
        Choice{"cash", QT_TRANSLATE_NOOP("Text", "Cash paid")},
        Choice{"book_value", QT_TRANSLATE_NOOP("Text", "Book value of hardware")},
        Choice{"prepayments", QT_TRANSLATE_NOOP("Text", "Prepayments")},
        Choice{"right_of_use", QT_TRANSLATE_NOOP("Text", "Right-of-use assets")},
        Choice{"debt", QT_TRANSLATE_NOOP("Text", "Debt")},
        Choice{"lease_liability", QT_TRANSLATE_NOOP("Text", "Lease liabilities")},
        Choice{"commitments", QT_TRANSLATE_NOOP("Text", "Commitments: rent still to pay")},
    };
    static_assert(choices.size() == allAccountLines.size());
    return choices;
}

std::span<const Choice> choicesOf(LoanPart)
{
    static constexpr std::array choices{
        Choice{"borrowed", QT_TRANSLATE_NOOP("Text", "Borrowed")},
        Choice{"fee", QT_TRANSLATE_NOOP("Text", "Lender’s fee")},
        Choice{"payment", QT_TRANSLATE_NOOP("Text", "Payment")},
        Choice{"interest", QT_TRANSLATE_NOOP("Text", "Interest")},
        Choice{"repaid", QT_TRANSLATE_NOOP("Text", "Repayment")},
        Choice{"owed", QT_TRANSLATE_NOOP("Text", "Still owed")},
    };
    static_assert(choices.size() == allLoanParts.size());
    return choices;
}

int signIn(AccountLine line, const Charge& charge)
{
    const auto debited = [&](Book first, Book last) {
        const auto counts = [&](Book book) { return book >= first && book <= last ? 1 : 0; };
        return counts(charge.debit) - counts(charge.credit);
    };
    if (line == AccountLine::Expenses || line == AccountLine::Commitments)
        return line == AccountLine::Expenses ? debited(Book::Operating, Book::Tax) : 0;
    constexpr std::array books{Book::Operating,   Book::Depreciation, Book::Sales, Book::Interest,
                               Book::Tax,         Book::None,         Book::Cash,  Book::Hardware,
                               Book::Prepayments, Book::RightOfUse,   Book::Debt,  Book::LeaseLiability};
    const Book book = books[static_cast<size_t>(line)];
    return book == Book::Cash || book >= Book::Debt ? -debited(book, book) : debited(book, book);
}

int signIn(LoanPart part, const Charge& charge)
{
    const bool repays = charge.debit == Book::Debt && charge.credit == Book::Cash && &charge != &charges::loanPaidOut;
    switch (part) {
    case LoanPart::Borrowed:
        return &charge == &charges::loanPaidOut ? -1 : 0;
    case LoanPart::Fee:
        return &charge == &charges::loanFee ? 1 : 0;
    case LoanPart::Payment:
        return repays || &charge == &charges::loanInterest ? 1 : 0;
    case LoanPart::Interest:
        return &charge == &charges::loanInterest ? 1 : 0;
    case LoanPart::Repaid:
        return repays ? 1 : 0;
    case LoanPart::Owed:
        break;
    }
    return signIn(AccountLine::Debt, charge);
}

std::vector<FiscalYear> fiscalCalendar(int horizon, QDate firstMonth, int yearStarts)
{
    std::vector<FiscalYear> years;
    for (int month = 1; month <= horizon; ++month) {
        const QDate date = QDate(firstMonth.year(), firstMonth.month(), 1).addMonths(month - 1);
        if (month == 1 || date.month() == yearStarts)
            years.push_back({date, date, Months::only(month)});
        years.back().last = date;
        years.back().months.last = month;
    }
    return years;
}

} // namespace rackoner
