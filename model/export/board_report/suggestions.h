#pragma once

#include "model/decision/evaluation.h"

namespace rackoner {

/// An appendix that bears on the decision for a row.
struct SuggestedAppendix {
    ReportSection section = ReportSection::Accounts;
    QString why;
};

std::vector<SuggestedAppendix> suggestedAppendices(const Evaluation& evaluation, int row);

} // namespace rackoner
