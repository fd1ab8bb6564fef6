#include "model/ranking/appraisal.h"

namespace rackoner {

Decisions Expectation::inLowFuture(Decisions decisions) const
{
    for (int i = 0; i < countOf(leftAt); ++i)
        decisions.signings[i].order.leftAt = leftAt[i];
    return decisions;
}

} // namespace rackoner
