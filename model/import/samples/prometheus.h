#pragma once

#include "model/import/samples/samples.h"

namespace rackoner::importing {

bool isPrometheus(const QByteArray& head);
/// Reads the answer to a range query.
void readPrometheus(DataSource& source, Collector& collector, Samples& samples);

} // namespace rackoner::importing
