#include "model/catalog/catalog.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/scenario/inputs/typing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rackoner {
namespace {

Source sourceIn(const QJsonValue& json)
{
    return {fromKey<Origin>(json["origin"].toString()), json["source"].toString(), json["date"].toString()};
}

void addPresets(Catalog& catalog, const QJsonValue& json)
{
    for (const QJsonValue name : json["names"].toArray()) {
        for (const QJsonValue setting : json["settings"].toArray()) {
            const QJsonObject values = setting["values"].toObject();
            for (auto value = values.begin(); value != values.end(); ++value)
                catalog.presets.append({fromKey<PresetCategory>(json["category"].toString()), name.toString(),
                                        value.key(), value->toString(), sourceIn(setting)});
        }
    }
}

PriceRow priceIn(const QJsonValue& json)
{
    PriceRow row{{},
                 true,
                 json["provider"].toString(),
                 json["gpu"].toString(),
                 json["region"].toString(),
                 fromKey<OptionKind>(json["kind"].toString()),
                 json["term_months"].toInt(),
                 json["price"].toDouble(),
                 QStringLiteral("USD"),
                 fromKey<ComplianceLevel>(json["meets"].toString()),
                 json["tier"].toString(),
                 sourceIn(json),
                 json["model"].toString(),
                 json["input_price"].toDouble(),
                 json["cached_price"].isDouble() ? std::optional(json["cached_price"].toDouble()) : std::nullopt};
    row.id = identityOf(row);
    return row;
}

} // namespace

std::span<const Choice> choicesOf(PresetCategory)
{
    static constexpr std::array choices{
        Choice{"kind", QT_TRANSLATE_NOOP("Text", "Kind")},
        Choice{"tier", QT_TRANSLATE_NOOP("Text", "Reliability tier")},
        Choice{"gpu", QT_TRANSLATE_NOOP("Text", "GPU")},
        Choice{"provider", QT_TRANSLATE_NOOP("Text", "Provider")},
        Choice{"region", QT_TRANSLATE_NOOP("Text", "Region")},
    };
    return choices;
}

int choiceIndex(const QString& key, std::span<const Choice> choices)
{
    if (const std::optional<Chosen> chosen = findChoice(key, choices))
        return chosen->index;
    QStringList keys;
    for (const Choice& choice : choices)
        keys << QLatin1String(choice.key);
    throw Error(Text::tr("“%1” is not one of: %2.").arg(oneLine(key), keys.join(u", ")));
}

QString identityOf(const PriceRow& row)
{
    return QStringList{row.provider, row.product(), row.region, keyOf(row.kind), QString::number(row.termMonths)}
        .join(u'/')
        .toLower();
}

const PriceRow* Catalog::find(const QString& id) const
{
    const auto found = std::ranges::find(prices, id, &PriceRow::id);
    return found == prices.end() ? nullptr : &*found;
}

QStringList Catalog::distinct(QString PriceRow::*member) const
{
    QStringList values;
    for (const PriceRow& row : prices)
        values << row.*member;
    values.removeDuplicates();
    values.removeAll(QString());
    return values;
}

const Catalog& shippedCatalog()
{
    static const Catalog shipped = [] {
        const QJsonValue root = QJsonDocument::fromJson(readResource(QStringLiteral("catalog.json"))).object();
        Catalog catalog{root["edition"].toInt(), {}, {}};
        for (const QJsonValue preset : root["presets"].toArray())
            addPresets(catalog, preset);
        for (const QJsonValue price : root["prices"].toArray())
            catalog.prices << priceIn(price);
        return catalog;
    }();
    return shipped;
}

PriceIndex::PriceIndex(QList<PriceRow> rows) : m_rows(std::move(rows))
{
    for (const PriceRow& row : std::as_const(m_rows))
        m_folded << QStringList{row.provider, row.product(), row.region, row.source.text}.join(u'\n').toCaseFolded();
}

std::vector<int> PriceIndex::matching(const PriceFilter& filter) const
{
    const QStringList words = filter.words.toCaseFolded().simplified().split(u' ', Qt::SkipEmptyParts);
    const auto fits = [](const QString& wanted, const QString& actual) {
        return wanted.isEmpty() || wanted.compare(actual, Qt::CaseInsensitive) == 0;
    };
    std::vector<int> found;
    for (int i = 0; i < countOf(m_rows); ++i) {
        const PriceRow& row = m_rows[i];
        if (row.meets >= filter.atLeast && filter.kind.value_or(row.kind) == row.kind && fits(filter.gpu, row.gpu) &&
            ((row.region.isEmpty() && !row.isApi()) || fits(filter.region, row.region)) &&
            std::ranges::all_of(words, [&](const QString& word) { return m_folded[i].contains(word); }))
            found.push_back(i);
    }
    return found;
}

} // namespace rackoner
