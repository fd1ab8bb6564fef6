#pragma once

#include "model/costs/ledger/ledger.h"

namespace rackoner {

/// A ledger's cash by time alone.
struct CashFlow {
    CashFlow(const Ledger<double>& ledger, int horizon);

    /// The most that is paid in twelve consecutive columns, or in all if there are fewer. The closing does not count.
    double dearestYear() const;

    /// For each t from 0 to the horizon. The last includes the closing.
    std::vector<double> cash;
    double closing = 0;
};

/// For each t, the cash of each line.
using CashByLine = std::vector<std::array<double, allLines.size()>>;
CashByLine cashByLine(const Ledger<double>& ledger, int horizon);

} // namespace rackoner
