#include "model/import/io/records.h"

namespace rackoner::importing {

std::vector<Record> peek(Records& records, size_t count)
{
    std::vector<Record> first;
    for (std::optional<Record> record; first.size() < count && (record = records());)
        first.push_back(std::move(*record));
    records = [first, next = size_t(0), hasEnded = first.size() < count, rest = std::move(records)]() mutable {
        return next < first.size() ? std::optional(std::move(first[next++])) : hasEnded ? std::nullopt : rest();
    };
    return first;
}

} // namespace rackoner::importing
