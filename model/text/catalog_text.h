#pragma once

#include "model/catalog/catalog.h"
#include "model/text/text_table.h"

#include <QDate>
#include <QJsonObject>

namespace rackoner {

enum class PriceColumn { Provider, Gpu, Region, Kind, Price, Meets, Date, Source };

/// In the order of PriceColumn.
QStringList priceHeadings();
/// A price of more than six months ago is marked as old.
QStringList priceCells(const PriceRow& row, QDate today);
/// In one line.
QString apiRowText(const PriceRow& row);

QJsonObject priceJson(const PriceRow& row, QDate today);

TextTable instanceTypeTable(const QList<InstanceType>& types);

QStringList presetHeadings();
/// The presets that this release can read, in which each of the words occurs.
QList<QStringList> presetCells(const Catalog& catalog, const QString& words);

} // namespace rackoner
