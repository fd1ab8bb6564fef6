#pragma once

#include "model/import/usage/samples.h"

namespace rackoner::importing {

bool isPrometheus(const QByteArray& head);
/// Reads the answer to a range query. Returns whether it had bytes that are not UTF-8.
bool readPrometheus(DataSource& source, Collector& collector, Samples& samples);

} // namespace rackoner::importing
