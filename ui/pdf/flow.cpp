#include "ui/pdf/flow.h"

#include "model/base/conventions.h"

#include <utility>

namespace rackoner {

Pagination paginate(std::vector<FlowItem> items, double pageHeight)
{
    std::vector<Drawing> pages;
    std::vector<int> pageOf;
    Block page;
    for (size_t i = 0; i < items.size(); ++i) {
        // A chain that no page could hold is broken wherever it has to be.
        double needed = items[i].gapBefore + items[i].block.height;
        const double alone = needed;
        const bool startsChain = i == 0 || !items[i - 1].keepWithNext;
        for (size_t last = i; startsChain && items[last].keepWithNext && last + 1 < items.size(); ++last)
            needed += items[last + 1].gapBefore + items[last + 1].block.height;
        if (page.height > 0 &&
            (items[i].startsPage ||
             page.height + (needed > pageHeight ? std::max(alone, pageHeight / 2) : needed) > pageHeight))
            pages.push_back(std::exchange(page, {}).drawing);

        pageOf.push_back(countOf(pages));
        FlowItem& item = items[i];
        const double gap = page.height == 0 ? 0 : item.gapBefore;
        if (page.height == 0 && item.repeated)
            page.append(*item.repeated);
        page.append(std::move(item.block), gap);
    }
    if (page.height > 0)
        pages.push_back(std::move(page.drawing));
    return {std::move(pages), pageOf};
}

} // namespace rackoner
