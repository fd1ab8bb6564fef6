#include "model/base/error.h"
#include "model/base/text.h"
#include "model/import/io/json_objects.h"
#include "model/import/prices/listing.h"
#include "model/import/vocabulary/gpu_names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rackoner::importing {

bool isPriceJson(const QByteArray& head)
{
    return head.contains("\"usd_hr\"");
}

void readPriceJson(DataSource& source, const ImportOptions& options, Listing& listing)
{
    const QJsonDocument document = parsedJson(whole(source.text));
    const QJsonArray offers = document.isArray() ? document.array() : document["offers"].toArray();
    static const QMap<QString, std::optional<Role>> roles{
        {"provider", Role::Provider}, {"gpu", Role::GpuType},   {"vram_gb", Role::Memory}, {"usd_hr", Role::Price},
        {"kind", Role::Kind},         {"min_gpus", Role::Gpus}, {"fetched_at", Role::Date}};
    for (const QString& key : offers.at(0).toObject().keys())
        addUses(listing.columns, {{oneLine(key), roles.value(key)}});
    for (const QJsonValue offer : offers) {
        ++listing.rowsRead;
        const QString kind = offer["kind"].toString().toLower();
        const double price = offer["usd_hr"].toVariant().toDouble();
        PriceRow row;
        row.provider = oneLine(offer["provider"].toString());
        row.gpu = catalogGpuName(oneLine(offer["gpu"].toString()),
                                 memoryOfOneGpu(offer["vram_gb"].toVariant().toDouble(), 1));
        row.kind = kind == u"spot" ? OptionKind::Spot : OptionKind::OnDemand;
        row.price = price;
        const QString written = offer["fetched_at"].toString(document["date"].toString());
        const QDate date =
            written.isEmpty() ? listing.missingDate(source, options) : QDate::fromString(written.left(10), Qt::ISODate);
        if (!date.isValid())
            throw Error(Text::tr("“%1” is no date. Write it like 2026-05-17.").arg(oneLine(written)));
        row.source = {Origin::Published, QStringLiteral("gpurentalprices.com"), date.toString(Qt::ISODate)};
        // They are other products than the provider's plain GPUs, so each keeps a row of its own.
        if (!QStringList{"", "spot", "on-demand", "secure"}.contains(kind))
            row.provider += QStringLiteral(" (%1)").arg(oneLine(kind));
        if (row.provider.isEmpty() || row.gpu.isEmpty() || !std::isfinite(price) || price < 0)
            ++listing.unreadable;
        else if (price == 0)
            ++listing.missing;
        else
            listing.add({row, std::max(1.0, offer["min_gpus"].toVariant().toDouble())});
    }
}

} // namespace rackoner::importing
