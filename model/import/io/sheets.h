#pragma once

#include "model/import/io/sources.h"
#include "model/import/io/xlsx.h"

namespace rackoner::importing {

using SheetReader = std::function<void(const Xlsx::Sheet& sheet, bool isOneOfSeveral)>;

/// Reads the chosen sheet. With none chosen, sheets with like headings belong together, and the largest such set that
/// holds anything known is read. `sizes` are those of the workbook's parts, by their names in lower case.
void readSheets(const Xlsx& book, const QMap<QString, qint64>& sizes, const QString& chosen, SourceNotes& notes,
                const SheetReader& read);

} // namespace rackoner::importing
