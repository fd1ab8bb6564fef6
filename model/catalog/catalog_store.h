#pragma once

#include "model/catalog/catalog.h"
#include "model/storage/database.h"

namespace rackoner {

/// Replaces the shipped rows if `shipped` is a later edition. The user's own are never touched.
void updateShippedRows(const Database& database, const Catalog& shipped);
Catalog readCatalog(const Database& database);

/// Adds one of the user's own rows, or replaces the one with its id. Returns the id.
QString saveOwnRow(const Database& database, PriceRow row);
void removeOwnRow(const Database& database, const QString& id);

/// The id under which a later import replaces the row.
QString importedId(const PriceRow& row);
bool isImported(const PriceRow& row);
/// All or nothing. Returns how many rows were not stored, since the catalog has a later or an edited one.
int saveImported(const Database& database, const QList<PriceRow>& rows, const QList<InstanceType>& types);
void removeImportedRows(const Database& database);
/// Returns whether the user had such a type.
bool removeOwnType(const Database& database, const QString& name);

struct OpenedCatalog {
    Catalog catalog;
    /// If the database could not be used, why. The catalog then has the built-in rows.
    QString problem;
};

/// Never throws, so that a bad database stops nobody.
OpenedCatalog openCatalog(const QString& path = Database::defaultPath());

} // namespace rackoner
