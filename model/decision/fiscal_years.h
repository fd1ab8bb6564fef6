#pragma once

#include "model/costs/ledger/account_lines.h"
#include "model/decision/evaluation.h"

#include <QDate>

namespace rackoner {

/// An option's cash in one fiscal year, cut in two ways.
struct FiscalCash {
    /// Hardware that is bought, less what is sold.
    double capital = 0;
    /// The operating cash: what is due whatever is used, what depends on use, and the move.
    double fixed = 0;
    double variable = 0;
    double moving = 0;
    /// Paid to lenders, less what they pay out.
    double financing = 0;
    double tax = 0;

    double operating() const { return fixed + variable + moving; }
    double total() const { return capital + operating() + financing + tax; }
    FiscalCash& operator+=(const FiscalCash& other);
};

struct FiscalYears {
    struct Year : FiscalYear {
        FiscalCash cash = {};
    };

    std::vector<Year> years;
    /// What is settled at the horizon, which belongs in no year's budget.
    FiscalCash closing;

    FiscalCash all() const;
};

/// Of a scenario that is looked at on `day`.
std::vector<FiscalYear> fiscalCalendar(const Scenario& scenario, QDate day);

/// An order is paid at the start of the month that it is placed for, and all else in its own month.
FiscalYears fiscalYears(const Evaluation& evaluation, int option, QDate firstMonth, int yearStarts);

} // namespace rackoner
