#pragma once

#include "model/text/calendar.h"
#include "model/text/text_table.h"

namespace rackoner {

/// What the first order of a dedicated option costs, by its own terms.
struct QuoteTerms {
    QString summary;
    /// Each payment of the whole term, with what leaving would cost after it.
    TextTable schedule;
    QString key;
};

/// Nothing for a metered option, or one that never starts.
std::optional<QuoteTerms> quoteTerms(const Evaluation& evaluation, int option, const Calendar& calendar);

} // namespace rackoner
