#include "model/base/format.h"
#include "model/base/text.h"
#include "model/import/io/json_objects.h"
#include "model/import/prices/listing.h"
#include "model/import/vocabulary/api_names.h"
#include "model/scenario/edits/currency.h"
#include "model/scenario/tokens.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rackoner::importing {

namespace {

/// In dollars for a million tokens. The dearest real model costs 600, and a price in the wrong unit far more or less.
constexpr Range realTokenPrices{1e-4, 2000};

/// "bedrock/eu-west-1/…" and "eu.meta.…" run in Europe. London and Zurich are not in the EU, so they keep their names.
QString regionInId(const QString& id)
{
    static const QRegularExpression named(R"((?:^|/)(?:(us|eu)[./]|(([a-z]{2})-[a-z]+-\d)/))");
    const QRegularExpressionMatch match = named.match(id);
    const bool isPlain =
        match.capturedView(3) == u"us" ||
        (match.capturedView(3) == u"eu" && !QStringList{"eu-west-2", "eu-central-2"}.contains(match.captured(2)));
    return match.captured(match.capturedLength(1) > 0 ? 1 : isPlain ? 3 : 2);
}

} // namespace

bool isTokenPriceJson(const QByteArray& head)
{
    return head.contains("\"litellm_provider\"");
}

void readTokenPrices(DataSource& source, const ImportOptions& options, Listing& listing)
{
    const QJsonObject models = parsedJson(whole(source.text)).object();
    const Source published{Origin::Published, QStringLiteral("litellm’s price file"),
                           listing.missingDate(source, options).toString(Qt::ISODate)};
    for (auto entry = models.begin(); entry != models.end(); ++entry) {
        const QJsonValue json = entry.value();
        ++listing.rowsRead;
        if (!QStringList{"chat", "completion", "responses"}.contains(json["mode"].toString())) {
            ++listing.notModels;
            continue;
        }
        const auto perMillion = [&](const char* key) {
            return converted(json[QLatin1String(key)].toVariant().toDouble(), million);
        };
        const auto [model, variant] = modelNamed(oneLine(entry.key()));
        PriceRow row;
        row.kind = OptionKind::PerToken;
        row.provider = apiProviderNamed(oneLine(json["litellm_provider"].toString()));
        row.model = model;
        row.region = regionInId(entry.key());
        row.inputPrice = perMillion("input_cost_per_token");
        row.price = perMillion("output_cost_per_token");
        row.source = published;
        // A cached price of 0 is as likely to be missing as free.
        for (const char* key : {"input_cost_per_token_cache_hit", "cache_read_input_token_cost"})
            row.cachedPrice =
                perMillion(key) > 0 && perMillion(key) <= row.inputPrice ? perMillion(key) : row.cachedPrice;

        if (row.provider.isEmpty() || row.model.isEmpty() || row.price < 0 || row.inputPrice < 0) {
            ++listing.unreadable;
        } else if (row.price == 0 || row.inputPrice == 0) {
            ++listing.missing;
        } else if (realTokenPrices.holds(row.price) && realTokenPrices.holds(row.inputPrice)) {
            row.provider += variant.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(variant);
            listing.add({row});
        } else if (listing.absurd++ == 0) {
            listing.remark(
                {Text::tr("Prices that no model has were left out. The first: %1 would cost %2 for a million tokens.")
                     .arg(
                         oneLine(entry.key()),
                         Format(row.currency)
                             .typed(realTokenPrices.holds(row.inputPrice) ? row.price : row.inputPrice, Unit::Money))});
        }
    }
}

} // namespace rackoner::importing
