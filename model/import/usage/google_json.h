#pragma once

#include "model/import/io/bytes.h"

namespace rackoner::importing {

/// BigQuery can write a bill's nested columns only as JSON.
bool isGoogleJson(const QByteArray& head);
/// The same rows as CSV, with every column that is read, and one that tells the rows apart.
Bytes googleJsonAsCsv(Bytes json);

} // namespace rackoner::importing
