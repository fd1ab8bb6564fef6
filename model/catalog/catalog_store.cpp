#include "model/catalog/catalog_store.h"

#include "model/base/error.h"
#include "model/base/text.h"

#include <QUuid>

namespace rackoner {
namespace {

const QString importedPrefix = QStringLiteral("own:imported/");
constexpr auto editionQuery = "SELECT value FROM meta WHERE key = 'catalog_edition'";

void insert(const Database& database, const PriceRow& row)
{
    database.run("INSERT OR REPLACE INTO prices VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {row.id, row.shipped, row.provider, row.gpu, row.region, keyOf(row.kind), row.termMonths, row.price,
                  row.currency, keyOf(row.meets), row.tier, keyOf(row.source.origin), row.source.text, row.source.date,
                  row.model, row.inputPrice, row.cachedPrice ? QVariant(*row.cachedPrice) : QVariant()});
}

Source sourceAt(const QSqlQuery& query, int column)
{
    return {fromKey<Origin>(query.value(column).toString()), query.value(column + 1).toString(),
            query.value(column + 2).toString()};
}

} // namespace

void updateShippedRows(const Database& database, const Catalog& shipped)
{
    if (database.number(editionQuery) >= shipped.edition)
        return;
    database.transaction([&] {
        if (database.number(editionQuery) >= shipped.edition)
            return;
        database.run("DELETE FROM presets");
        database.run("DELETE FROM prices WHERE shipped");
        for (const Preset& preset : shipped.presets) {
            database.run("INSERT INTO presets VALUES (?, ?, ?, ?, ?, ?, ?)",
                         {keyOf(preset.category), preset.name, preset.key, preset.value, keyOf(preset.source.origin),
                          preset.source.text, preset.source.date});
        }
        for (const PriceRow& row : shipped.prices)
            insert(database, row);
        database.run("INSERT OR REPLACE INTO meta VALUES ('catalog_edition', ?)", {shipped.edition});
    });
}

Catalog readCatalog(const Database& database)
{
    Catalog catalog{database.number(editionQuery), {}, {}};
    for (QSqlQuery query = database.run("SELECT * FROM presets ORDER BY rowid"); database.next(query);) {
        const auto text = [&](int column) { return query.value(column).toString(); };
        catalog.presets.append({fromKey<PresetCategory>(text(0)), text(1), text(2), text(3), sourceAt(query, 4)});
    }
    for (QSqlQuery query = database.run("SELECT * FROM prices ORDER BY shipped, rowid"); database.next(query);) {
        const auto text = [&](int column) { return query.value(column).toString(); };
        catalog.prices.append({text(0), query.value(1).toBool(), text(2), text(3), text(4),
                               fromKey<OptionKind>(text(5)), query.value(6).toInt(), query.value(7).toDouble(), text(8),
                               fromKey<ComplianceLevel>(text(9)), text(10), sourceAt(query, 11), text(14),
                               query.value(15).toDouble(),
                               query.isNull(16) ? std::nullopt : std::optional(query.value(16).toDouble())});
    }
    for (QSqlQuery query = database.run("SELECT * FROM instance_types ORDER BY name DESC"); database.next(query);)
        catalog.instanceTypes.prepend({query.value(0).toString(), query.value(1).toString(), query.value(2).toString(),
                                       query.value(3).toDouble()});
    return catalog;
}

QString saveOwnRow(const Database& database, PriceRow row)
{
    // No shipped id starts like this, so that no update can replace the row.
    const QString prefix = QStringLiteral("own:");
    if (!row.id.startsWith(prefix))
        row.id = prefix + QUuid::createUuid().toString(QUuid::WithoutBraces);
    row.shipped = false;
    insert(database, row);
    return row.id;
}

void removeOwnRow(const Database& database, const QString& id)
{
    database.run("DELETE FROM prices WHERE id = ? AND NOT shipped", {id});
}

QString importedId(const PriceRow& row)
{
    return importedPrefix + identityOf(row) + u'/' + row.currency.toLower();
}

bool isImported(const PriceRow& row)
{
    return row.id.startsWith(importedPrefix);
}

int saveImported(const Database& database, const QList<PriceRow>& rows, const QList<InstanceType>& types)
{
    int kept = 0;
    database.transaction([&] {
        for (const PriceRow& row : rows) {
            QSqlQuery better =
                database.run("SELECT 1 FROM prices WHERE id = ? AND (date > ? OR (origin = ? AND origin != ?))",
                             {row.id, row.source.date, keyOf(Origin::Entered), keyOf(row.source.origin)});
            if (database.next(better))
                ++kept;
            else
                insert(database, row);
        }
        for (const InstanceType& type : types)
            database.run("INSERT OR REPLACE INTO instance_types VALUES (?, ?, ?, ?)",
                         {type.name, type.provider, type.gpu, type.gpus});
    });
    return kept;
}

void removeImportedRows(const Database& database)
{
    database.run("DELETE FROM prices WHERE id LIKE ?", {QString(importedPrefix + u'%')});
}

bool removeOwnType(const Database& database, const QString& name)
{
    return database.run("DELETE FROM instance_types WHERE name = ?", {name}).numRowsAffected() > 0;
}

OpenedCatalog openCatalog(const QString& path)
{
    OpenedCatalog opened{shippedCatalog(), {}};
    try {
        const Database database(path);
        const Catalog stored = readCatalog(database);
        if (stored.edition >= opened.catalog.edition)
            return {stored, {}};
        // The user's rows can be shown even if the update then cannot be written.
        QList<PriceRow> own = stored.prices;
        own.removeIf([](const PriceRow& row) { return row.shipped; });
        opened.catalog.prices = own + opened.catalog.prices;
        opened.catalog.instanceTypes = stored.instanceTypes;
        updateShippedRows(database, shippedCatalog());
    } catch (const Error& error) {
        opened.problem = Text::tr("%1 The built-in prices are used.").arg(error.message());
    }
    return opened;
}

} // namespace rackoner
