#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace rackoner::importing {

struct TextHash {
    using is_transparent = void;

    size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};

/// It finds a cell's text without copying it.
template <typename Value>
using TextMap = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;

} // namespace rackoner::importing
