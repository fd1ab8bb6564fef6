#include "model/import/prices/listing.h"

#include "model/base/text.h"
#include "model/import/io/limits.h"

namespace rackoner::importing {

std::optional<double> memoryOfOneGpu(double gigabytes, double gpus)
{
    // Memory tells apart only models that have at most this much.
    constexpr double mostOfOne = 100;
    return gigabytes <= 0 ? std::nullopt
                          : std::optional(gigabytes <= mostOfOne ? gigabytes : gigabytes / std::max(1.0, gpus));
}

bool isLikeDollars(const QString& currency)
{
    return QStringList{"USD", "EUR", "GBP", "CHF", "CAD", "AUD", "SGD", "NZD"}.contains(currency);
}

void Listing::add(const ListedPrice& price)
{
    prices << price;
    if (prices.size() > 20 * mostPrices)
        throw Error(Text::tr("There are more prices than the limit of %L1.").arg(20 * mostPrices));
}

void Listing::reject(const DataTable& table, int column)
{
    if (unreadable++ > 0)
        return;
    remark({column == absent
                ? Text::tr("Rows with a fault were left out. The first: line %1 has too many or too few columns.")
                      .arg(table.line())
                : Text::tr("Rows with a fault were left out. The first: in line %1, “%2” cannot be read as %3.")
                      .arg(QString::number(table.line()), oneLine(textOf(table[column].substr(0, 200))),
                           oneLine(table.heading(column)))});
}

void Listing::remark(const Remark& remark)
{
    if (!remarks.contains(remark))
        remarks << remark;
}

QDate Listing::missingDate(const DataSource& source, const ImportOptions& options)
{
    if (options.priceDate.isValid())
        return options.priceDate;
    remark({Text::tr("Prices with no date got that of the file."), Setting::PriceDate});
    return source.modified;
}

} // namespace rackoner::importing
