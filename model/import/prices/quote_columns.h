#pragma once

#include "model/import/tables/candidates.h"
#include "model/import/vocabulary/quote_words.h"

namespace rackoner::importing {

/// Each is an offer of its own.
struct OfferColumn : PriceWords {
    int column = absent;
};

struct QuoteColumns {
    ColumnChoice choice;
    QList<OfferColumn> prices;
};

QuoteColumns quoteColumnsIn(const DataTable& table, const ImportOptions& options);

} // namespace rackoner::importing
