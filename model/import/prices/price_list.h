#pragma once

#include "model/import/importer.h"
#include "model/import/prices/listing.h"
#include "model/text/text_table.h"

#include <QJsonObject>

namespace rackoner::importing {

struct ImportedPrice {
    PriceRow row;
    /// Why it stands out. Empty if it does not.
    QString doubt;
};

/// Price lists, made ready for the catalog: one row for each provider, GPU, region, kind and term.
struct PriceList {
    QList<ImportedPrice> prices;
    /// Its own prices have been moved into the above.
    Listing listing;
    /// The listed prices that another of the same row stands for.
    qint64 merged = 0;

    /// A doubt goes into the row's source.
    QList<PriceRow> rows(bool withOutliers) const;
};

bool isPriceTable(const DataTable& table);

/// `catalog` gives the names of providers, and the prices to compare with. Throws Error, which may be a Question.
PriceList readPrices(const SourceFeed& feed, const ImportOptions& options, const Catalog& catalog,
                     SourceOverview& overview);
PriceList readPrices(const QStringList& paths, const ImportOptions& options, const JobControl& control,
                     const Catalog& catalog, SourceOverview& overview);

/// How many rows became prices, and what became of the rest.
QString pricesSentence(const PriceList& list);
QString keptPricesSentence(int kept);
/// The outliers first.
TextTable pricesTable(const PriceList& list, bool onlyOutliers);
QJsonObject pricesJson(const PriceList& list, QDate today);

} // namespace rackoner::importing
