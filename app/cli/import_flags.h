#pragma once

#include "app/cli/command.h"
#include "model/catalog/catalog_store.h"
#include "model/import/io/import_options.h"
#include "model/text/text_table.h"

namespace rackoner::cli {

/// How files are written, and which columns have these roles.
QList<QCommandLineOption> readingFlags(std::span<const importing::Role> roles);
/// From whichever of the importers' flags the parser has. Throws UsageError.
importing::ImportOptions importOptionsIn(const QCommandLineParser& parser);

/// The remark, and the flags that it points to.
QString withFlags(const importing::Remark& remark);
/// Runs an import, and names the flag that answers a Question.
void namingFlags(const std::function<void()>& action);

/// Not valid if the flag is not there. Throws UsageError.
QDate dateIn(const QCommandLineParser& parser, const QString& flag);
/// Of a GPU-hour. Throws Error.
std::optional<double> priceIn(const QCommandLineParser& parser, const QString& flag);
/// Warns if the database cannot be used.
Catalog usersCatalog();
/// With an empty line before it. Nothing if it has no rows.
QStringList tableLines(const TextTable& table);
/// What each column was taken for, and which were ignored.
QStringList columnLines(const QList<importing::ColumnUse>& columns);

} // namespace rackoner::cli
