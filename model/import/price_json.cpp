#include "model/import/gpu_names.h"
#include "model/import/json_objects.h"
#include "model/import/listing.h"
#include "model/scenario/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rackoner::importing {

bool isPriceJson(const QByteArray& head)
{
    return head.contains("\"usd_hr\"");
}

void readPriceJson(DataSource& source, Listing& listing)
{
    const QJsonDocument document = parsedJson(whole(source.text));
    const QJsonArray offers = document.isArray() ? document.array() : document["offers"].toArray();
    for (const QJsonValue offer : offers) {
        ++listing.rowsRead;
        const QString kind = offer["kind"].toString().toLower();
        const double price = offer["usd_hr"].toVariant().toDouble();
        PriceRow row;
        row.provider = oneLine(offer["provider"].toString());
        row.gpu = catalogGpuName(oneLine(offer["gpu"].toString()), offer["vram_gb"].toDouble());
        row.kind = kind == u"spot" ? OptionKind::Spot : OptionKind::OnDemand;
        row.price = price;
        const QDate date =
            QDate::fromString(offer["fetched_at"].toString(document["date"].toString()).left(10), Qt::ISODate);
        row.source = {Origin::Published, QStringLiteral("gpurentalprices.com"),
                      (date.isValid() ? date : source.modified).toString(Qt::ISODate)};
        // They are other products than the provider's plain GPUs, so each keeps a row of its own.
        if (!QStringList{"", "spot", "on-demand", "secure"}.contains(kind))
            row.provider += QStringLiteral(" (%1)").arg(oneLine(kind));
        if (row.provider.isEmpty() || row.gpu.isEmpty() || !std::isfinite(price) || price < 0)
            ++listing.unreadable;
        else if (price == 0)
            ++listing.missing;
        else
            listing.add({row, offer["min_gpus"].toDouble(1)});
    }
}

} // namespace rackoner::importing
