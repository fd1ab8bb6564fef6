#pragma once

#include "model/export/board_report/board_report.h"
#include "model/scenario/inputs/inputs.h"

// The copy for outsiders, such as a vendor or a landlord: what the work needs, with no verdict, names or notes.

namespace rackoner {

/// What the user lets an outsider see beyond the need itself.
struct BriefPicks {
    /// Each is described by its kind, size and term.
    QList<int> options;
    /// Each brings its option along.
    QList<InputRef> prices;
};

/// Those of an option's inputs that are prices or terms of payment, and have been given.
QList<InputRef> pricesOf(const Scenario& scenario, int option);

BoardReport composeBrief(const Scenario& scenario, const BriefPicks& picks, QDate today);

} // namespace rackoner
