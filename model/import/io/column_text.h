#pragma once

#include "model/import/io/import_options.h"
#include "model/text/text_table.h"

#include <QJsonArray>

namespace rackoner::importing {

/// The columns that were read, and what each was taken for.
TextTable columnsTable(const QList<ColumnUse>& columns);
/// Names the others. Empty if there are none.
QString ignoredColumnsSentence(const QList<ColumnUse>& columns);
QJsonArray columnsJson(const QList<ColumnUse>& columns);

} // namespace rackoner::importing
