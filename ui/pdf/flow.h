#pragma once

#include "ui/style/typesetting.h"

namespace rackoner {

/// A block on its way to a page.
struct FlowItem {
    Block block;
    /// Dropped at the top of a page.
    double gapBefore = 0;
    bool keepWithNext = false;
    /// Put above it if it starts a page: its table's headings.
    std::shared_ptr<const Block> repeated = {};
    bool startsPage = false;
};

struct Pagination {
    std::vector<Drawing> pages;
    /// For each item, from 0.
    std::vector<int> pageOf;
};

/// Pages of that height, none of them empty.
Pagination paginate(std::vector<FlowItem> items, double pageHeight);

} // namespace rackoner
