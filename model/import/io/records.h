#pragma once

#include <QtGlobal>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace rackoner::importing {

/// A row that needs no cutting into cells: one of a sheet, or an object of JSON.
struct Record {
    qint64 line = 0;
    std::vector<std::string> cells = {};
};

/// Each call gives the next row, and nothing at the end. It may throw Error.
using Records = std::function<std::optional<Record>()>;

/// The first rows, which the stream then gives again.
std::vector<Record> peek(Records& records, size_t count);

} // namespace rackoner::importing
