#include "model/import/prices/price_list.h"

#include "model/base/text.h"
#include "model/catalog/catalog_store.h"
#include "model/import/io/column_text.h"
#include "model/import/io/json_objects.h"
#include "model/import/io/limits.h"
#include "model/import/vocabulary/gpu_names.h"
#include "model/text/catalog_text.h"

#include <QJsonArray>

namespace rackoner::importing {
namespace {

double medianPrice(std::vector<double> prices)
{
    std::ranges::sort(prices);
    return std::midpoint(prices[(prices.size() - 1) / 2], prices[prices.size() / 2]);
}

/// Gives a known provider the catalog's spelling, tier and compliance, and any other the most careful ones.
void placeProvider(PriceRow& row, const Catalog& catalog)
{
    const QString key = headingKey(providerNamed(row.provider));
    const auto known = std::ranges::find_if(catalog.prices, [&](const PriceRow& each) {
        return each.kind == (row.isApi() ? row.kind : OptionKind::OnDemand) && headingKey(each.provider) == key;
    });
    row.tier = row.isApi()                     ? QString()
               : row.kind == OptionKind::Owned ? QStringLiteral("own")
               : known == catalog.prices.end() ? QStringLiteral("silver")
                                               : known->tier;
    if (known != catalog.prices.end()) {
        row.provider = known->provider;
        row.meets = known->meets;
    }
}

/// The latest list counts, then the largest instance, and of its zones the middle price.
ImportedPrice representative(QList<ListedPrice> offers)
{
    const auto rank = [](const ListedPrice& offer) {
        return std::tuple(offer.row.source.date, offer.doubt.isEmpty(), offer.gpus, offer.seenAt);
    };
    const auto best = rank(std::ranges::max(offers, {}, rank));
    offers.removeIf([&](const ListedPrice& offer) { return rank(offer) != best; });
    std::ranges::sort(offers, {}, [](const ListedPrice& offer) { return offer.row.price; });
    const ListedPrice& middle = offers[(offers.size() - 1) / 2];
    return {middle.row, middle.doubt};
}

QString marketOf(const PriceRow& row)
{
    return QStringList{row.product(), keyOf(row.kind), row.currency}.join(u'\n');
}

QString outlierReason(const PriceRow& row, std::optional<double> median, const Catalog& catalog)
{
    constexpr double marketFactor = 4;
    constexpr double ownFactor = 1.3;

    const Format format(row.currency);
    const auto isOff = [&](double from, double factor) {
        return row.price > from * factor || row.price * factor < from;
    };
    std::optional<double> builtIn;
    for (const PriceRow& known : catalog.prices) {
        if (known.provider != row.provider || marketOf(known) != marketOf(row) || known.termMonths != row.termMonths)
            continue;
        if (!isOff(known.price, row.region.isEmpty() ? ownFactor : 2))
            return {};
        builtIn = builtIn.value_or(known.price);
    }
    if (builtIn)
        return Text::tr("The built-in price is %1").arg(format.exactMoney(*builtIn));
    if (median && isOff(*median, marketFactor))
        return (row.isApi() ? Text::tr("The median for this model is %1") : Text::tr("The median for this GPU is %1"))
            .arg(format.exactMoney(*median));
    const Range usual = row.kind == OptionKind::Owned ? Range{5000, 5e6} : Range{0.02, 40};
    return !row.isApi() && isLikeDollars(row.currency) && !usual.holds(row.price)
               ? Text::tr("No GPU costs that, so check the unit")
               : QString();
}

PriceList reviewed(Listing listing, const Catalog& catalog)
{
    QMap<QString, QList<ListedPrice>> byId;
    QHash<QString, PriceRow> placed;
    for (ListedPrice offer : std::exchange(listing.prices, {})) {
        PriceRow& row = offer.row;
        const QString who = row.provider + keyOf(row.kind);
        if (!placed.contains(who))
            placeProvider(placed[who] = row, catalog);
        std::tie(row.provider, row.tier, row.meets) =
            std::tie(placed[who].provider, placed[who].tier, placed[who].meets);
        row.id = importedId(row);
        byId[row.id] << offer;
    }
    if (byId.size() > mostPrices)
        throw Error(Text::tr("There are more prices than the limit of %L1.").arg(mostPrices));
    PriceList list{{}, std::move(listing)};
    QHash<QString, std::vector<double>> markets;
    for (const QList<ListedPrice>& offers : std::as_const(byId)) {
        list.prices << representative(offers);
        list.merged += offers.size() - 1;
        markets[marketOf(list.prices.back().row)].push_back(list.prices.back().row.price);
    }
    for (const PriceRow& known : catalog.prices)
        markets[marketOf(known)].push_back(known.price);
    constexpr size_t leastMarket = 4;
    QHash<QString, std::optional<double>> medians;
    for (const auto& [market, prices] : markets.asKeyValueRange())
        medians[market] = prices.size() < leastMarket ? std::nullopt : std::optional(medianPrice(prices));
    for (ImportedPrice& price : list.prices)
        price.doubt =
            price.doubt.isEmpty() ? outlierReason(price.row, medians[marketOf(price.row)], catalog) : price.doubt;
    std::stable_partition(list.prices.begin(), list.prices.end(),
                          [](const ImportedPrice& price) { return !price.doubt.isEmpty(); });
    return list;
}

void readSource(DataSource& source, NotationStyle& style, const ImportOptions& options, Listing& listing,
                std::optional<Preview>& preview)
{
    const Unrecognized unknown(Text::tr(
        "It is no price list. A table of quotes needs a column of GPU models, and one with the price of a GPU or a node as a number."));
    if (const QByteArray head = source.text ? peek(source.text) : QByteArray(); isJson(head))
        return isPriceJson(head)        ? readPriceJson(source, options, listing)
               : isTokenPriceJson(head) ? readTokenPrices(source, options, listing)
                                        : throw Unrecognized(unknown);
    DataTable table(source);
    Notation notation(options, style, table.layout().dialect.delimiter == ";");
    if (isSkyPilot(table) && options.columns.isEmpty())
        readSkyPilot(source, table, notation, options, listing);
    else if (isTypeTable(table))
        readTypeTable(table, notation, listing);
    else if (isQuoteTable(table, options))
        readQuoteTable(source, table, notation, options, listing, preview);
    else
        throw Unrecognized(unknown);
    for (const Remark& remark : notation.finish())
        listing.remark(remark);
    if (!notation.hasCalendar())
        throw Question(Setting::BareTime, Text::tr("Its dates are bare numbers. Write them like 2026-05-17."));
    addUses(listing.columns, table.uses());
}

} // namespace

QList<PriceRow> PriceList::rows(bool withOutliers) const
{
    QList<PriceRow> all;
    for (const ImportedPrice& price : prices) {
        if (!price.doubt.isEmpty() && !withOutliers)
            continue;
        all << price.row;
        if (!price.doubt.isEmpty())
            all.back().source.text =
                Text::tr("Outlier: %1. %2", "a doubt, and the source").arg(price.doubt, price.row.source.text);
    }
    return all;
}

bool isPriceTable(const DataTable& table)
{
    return isSkyPilot(table) || isQuoteTable(table) || isTypeTable(table);
}

PriceList readPrices(const SourceFeed& feed, const ImportOptions& options, const Catalog& catalog,
                     SourceOverview& overview)
{
    Listing listing;
    readUntilSettled([&](const auto& styleOfNext) {
        listing = {};
        overview = {};
        feed([&](DataSource& source) { readSource(source, styleOfNext(), options, listing, overview.preview); });
    });
    if (listing.prices.isEmpty() && listing.types.isEmpty())
        throw Error(
            Text::tr("None of its %Ln row(s) has a GPU or a model with a price.", nullptr,
                     static_cast<int>(listing.rowsRead)) +
            (listing.unreadable > 0 && !listing.remarks.isEmpty() ? u' ' + listing.remarks.back().text : QString()));
    return reviewed(std::move(listing), catalog);
}

PriceList readPrices(const QStringList& paths, const ImportOptions& options, const JobControl& control,
                     const Catalog& catalog, SourceOverview& overview)
{
    PriceList list =
        readPrices([&](const Reader& read) { forEachSource(paths, options, control, overview.notes, read); }, options,
                   catalog, overview);
    list.listing.remarks << overview.notes.remarks;
    return list;
}

QString pricesSentence(const PriceList& list)
{
    const Listing& listing = list.listing;
    QStringList sentences{Text::tr("%Ln row(s) were read.", nullptr, static_cast<int>(listing.rowsRead))};
    const auto add = [&](qint64 count, const QString& sentence) {
        if (count > 0)
            sentences << sentence.arg(displayLocale().toString(count));
    };
    add(list.prices.size(), Text::tr("Prices: %1."));
    add(list.prices.size() - list.rows(false).size(), Text::tr("Outliers among them: %1."));
    add(listing.types.size(), Text::tr("Instance types: %1."));
    add(list.merged, Text::tr("Other sizes, zones or dates of the same offers: %1."));
    add(listing.missing, Text::tr("With a blank price or 0, which is missing and not free: %1."));
    add(listing.notGpus, Text::tr("With no whole GPU: %1."));
    add(listing.notModels, Text::tr("For no language model: %1."));
    add(listing.absurd, Text::tr("With an absurd price: %1."));
    add(listing.unreadable, Text::tr("With a fault: %1."));
    return sentences.join(u' ');
}

QString keptPricesSentence(int kept)
{
    return Text::tr("%n price(s) were not stored, since the catalog has later ones, or ones that you edited.", nullptr,
                    kept);
}

TextTable pricesTable(const PriceList& list, bool onlyOutliers)
{
    constexpr int columns = static_cast<int>(PriceColumn::Meets);
    TextTable table;
    for (const QString& heading : priceHeadings().first(columns) + QStringList(Text::tr("Why it is an outlier")))
        table.columns.append({heading, TextTable::Align::Left});
    for (const ImportedPrice& price : list.prices) {
        if (onlyOutliers && price.doubt.isEmpty())
            break;
        TextTable::Row& row = table.rows.emplace_back();
        for (const QString& text : priceCells(price.row, {}).first(columns) + QStringList(price.doubt))
            row.cells.append({text});
    }
    return table;
}

QJsonObject pricesJson(const PriceList& list, QDate today)
{
    QJsonArray prices;
    QJsonArray ofApis;
    for (const ImportedPrice& price : list.prices) {
        QJsonObject json = priceJson(price.row, today);
        json["outlier"] = price.doubt.isEmpty() ? QJsonValue() : price.doubt;
        (price.row.isApi() ? ofApis : prices) << json;
    }
    const Listing& listing = list.listing;
    return {{"prices", prices},
            {"api_prices", ofApis},
            {"columns", columnsJson(listing.columns)},
            {"instance_types", listing.types.size()},
            {"rows_read", listing.rowsRead},
            {"rows_skipped", QJsonObject{{"merged", list.merged},
                                         {"no_price", listing.missing},
                                         {"no_gpus", listing.notGpus},
                                         {"no_model", listing.notModels},
                                         {"absurd", listing.absurd},
                                         {"unreadable", listing.unreadable}}}};
}

} // namespace rackoner::importing
