#include "model/text/catalog_text.h"

#include "model/base/built_in_words.h"
#include "model/base/error.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/catalog/catalog_options.h"
#include "model/explain/doubts.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {

QStringList priceHeadings()
{
    return {Text::tr("Provider"), Text::tr("GPU or model"), Text::tr("Region"), Text::tr("Kind"),
            Text::tr("Price"),    Text::tr("Meets"),        Text::tr("Date"),   Text::tr("Source")};
}

QStringList priceCells(const PriceRow& row, QDate today)
{
    const QString kind = labelOf(choiceOf(row.kind));
    const QString price = Format(row.currency).typed(row.price, row.priceUnit());
    const QString date = oneLine(row.source.date);
    return {oneLine(builtInWords(row.provider)),
            oneLine(row.product()),
            row.region.isEmpty() ? (row.isApi() ? noValue : Text::tr("any", "region")) : oneLine(row.region),
            row.termMonths > 0 ? Text::tr("%1, %2 mo").arg(kind, QString::number(row.termMonths)) : kind,
            row.isApi() ? Text::tr("%1 in, %2 out", "prices of tokens")
                              .arg(Format(row.currency).typed(row.inputPrice, Unit::Money), price)
            : row.kind == OptionKind::Owned ? Text::tr("%1 / node").arg(price)
                                            : price,
            labelOf(choiceOf(row.meets)),
            isOld(row.source.date, today) ? Text::tr("%1 (old)").arg(date) : date,
            sourceText(Source{row.source.origin, row.source.text})};
}

QString apiRowText(const PriceRow& row)
{
    return Text::tr("%1 on %2: %3", "a model, an API and its prices")
        .arg(oneLine(row.model), oneLine(row.provider), priceCells(row, {}).at(static_cast<int>(PriceColumn::Price)));
}

QJsonObject priceJson(const PriceRow& row, QDate today)
{
    QJsonObject json{{"id", row.id},
                     {"provider", row.provider},
                     {"region", row.region},
                     {"kind", choiceOf(row.kind).key},
                     {"currency", row.currency},
                     {"meets", choiceOf(row.meets).key},
                     {"origin", choiceOf(row.source.origin).key},
                     {"source", row.source.text},
                     {"date", row.source.date},
                     {"old", isOld(row.source.date, today)},
                     {"own", !row.shipped}};
    if (row.isApi()) {
        json["model"] = row.model;
        json["price_per_million_input"] = row.inputPrice;
        json["price_per_million_cached"] = row.cachedPrice ? QJsonValue(*row.cachedPrice) : QJsonValue();
        json["price_per_million_output"] = row.price;
    } else {
        json["gpu"] = row.gpu;
        json["term_months"] = row.termMonths;
        json["tier"] = row.tier;
        json[row.kind == OptionKind::Owned ? "node_price" : "price_per_gpu_hour"] = row.price;
    }
    return json;
}

TextTable instanceTypeTable(const QList<InstanceType>& types)
{
    constexpr auto left = TextTable::Align::Left;
    TextTable table{{{Text::tr("Instance type"), left},
                     {Text::tr("Provider"), left},
                     {Text::tr("GPU"), left},
                     {Text::tr("Source"), left},
                     {Text::tr("GPUs")}}};
    for (const InstanceType& type : types)
        table.rows.append({{{oneLine(type.name)},
                            {oneLine(type.provider)},
                            {oneLine(type.gpu)},
                            {type.shipped ? Text::tr("Built in") : labelOf(choiceOf(Origin::Entered))},
                            {Format({}).number(type.gpus, 3)}}});
    return table;
}

QStringList presetHeadings()
{
    return {Text::tr("For"), Text::tr("Name"), Text::tr("Input"), Text::tr("Value"), Text::tr("Source")};
}

QList<QStringList> presetCells(const Catalog& catalog, const QString& words)
{
    const QStringList wanted = words.simplified().split(u' ', Qt::SkipEmptyParts);
    QList<QStringList> rows;
    for (const Preset& preset : catalog.presets) {
        const Input* input = findInput(Section::Option, preset.key);
        if (!input)
            continue;
        const std::optional<Chosen> kind =
            preset.category == PresetCategory::Kind ? findChoice(preset.name, choicesOf(OptionKind{})) : std::nullopt;
        try {
            rows << QStringList{labelOf(choiceOf(preset.category)),
                                kind ? labelOf(choicesOf(OptionKind{})[kind->index]) : preset.name, input->label(),
                                valueText(valueOf(preset, *input), *input, Format(QStringLiteral("USD"))),
                                sourceText(preset.source)};
        } catch (const Error&) {
            // Written by a later release.
            continue;
        }
        if (!std::ranges::all_of(
                wanted, [&](const QString& word) { return !rows.back().filter(word, Qt::CaseInsensitive).isEmpty(); }))
            rows.removeLast();
    }
    std::ranges::stable_sort(rows, {}, [](const QStringList& row) { return std::pair(row[0], row[1]); });
    return rows;
}

} // namespace rackoner
