#pragma once

#include "model/catalog/catalog.h"
#include "model/import/io/notation.h"
#include "model/import/tables/candidates.h"

namespace rackoner::importing {

/// One price as a list gives it, before those of one provider, GPU, region and kind are made one.
struct ListedPrice {
    PriceRow row;
    /// In the instance that it is for.
    double gpus = 1;
    /// What the list leaves out of it.
    QString doubt = {};
    /// When in the day of its date it was seen, in seconds.
    double seenAt = 0;
};

/// What the readers of price lists have found.
struct Listing {
    QList<ListedPrice> prices;
    QList<InstanceType> types;
    QList<Remark> remarks;
    QList<ColumnUse> columns;
    qint64 rowsRead = 0;
    /// A price of zero, or none.
    qint64 missing = 0;
    /// Hosts, TPUs and parts of a GPU.
    qint64 notGpus = 0;
    /// In a list of APIs: what is no language model, and prices in the wrong unit.
    qint64 notModels = 0;
    qint64 absurd = 0;
    qint64 unreadable = 0;

    /// Throws Error past the limit.
    void add(const ListedPrice& price);
    /// Counts a row as unreadable, and names the first.
    void reject(const DataTable& table, int column);
    void remark(const Remark& remark);
    /// For prices that have none: the date that the user gave or, with a remark, the file's.
    QDate missingDate(const DataSource& source, const ImportOptions& options);
};

/// A list may give the memory of one GPU, or of all in the instance. Nothing for 0.
std::optional<double> memoryOfOneGpu(double gigabytes, double gpus);
/// Whether its unit is worth about a US dollar.
bool isLikeDollars(const QString& currency);

bool isPriceJson(const QByteArray& head);
bool isTokenPriceJson(const QByteArray& head);
bool isSkyPilot(const DataTable& table);
bool isQuoteTable(const DataTable& table, const ImportOptions& options = {});
bool isTypeTable(const DataTable& table);

// Each throws Error.
void readPriceJson(DataSource& source, const ImportOptions& options, Listing& listing);
/// litellm's model_prices_and_context_window.json.
void readTokenPrices(DataSource& source, const ImportOptions& options, Listing& listing);
void readSkyPilot(const DataSource& source, DataTable& table, Notation& notation, const ImportOptions& options,
                  Listing& listing);
/// The first table becomes the preview.
void readQuoteTable(const DataSource& source, DataTable& table, Notation& notation, const ImportOptions& options,
                    Listing& listing, std::optional<Preview>& preview);
void readTypeTable(DataTable& table, Notation& notation, Listing& listing);

} // namespace rackoner::importing
