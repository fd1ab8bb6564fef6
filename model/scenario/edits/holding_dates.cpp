#include "model/scenario/edits/holding_dates.h"

namespace rackoner {

namespace {

void setDates(Option& holding, int start, int end)
{
    holding.termMonths = end - start;
    holding.startsInMonths = std::max(0, start);
    holding.monthsLeft = start <= 0 && end > 0 ? std::optional(end) : std::nullopt;
    if (holding.reviewMonths && holding.termMonths % *holding.reviewMonths != 0)
        holding.reviewMonths.reset();
}

} // namespace

int heldSince(const Option& holding)
{
    return holding.heldUntil() - holding.termMonths;
}

void setHeldUntil(Option& holding, int months)
{
    const bool keepsStart = (holding.isOwned() || holding.startsInMonths > 0) && heldSince(holding) < months;
    setDates(holding, keepsStart ? heldSince(holding) : std::min(0, months - holding.termMonths), months);
}

void setHeldSince(Option& holding, int months)
{
    setDates(holding, months, months < holding.heldUntil() ? holding.heldUntil() : months + holding.termMonths);
}

} // namespace rackoner
