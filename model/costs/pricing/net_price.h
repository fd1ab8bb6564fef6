#pragma once

#include "model/costs/numbers/reading.h"

namespace rackoner {

/// An option's price for a GPU-hour or, if owned, a node, after its discount.
template <Arithmetic N>
N netPriceOf(const Reading<N, Option>& option)
{
    const N listed = option(option->listPrice());
    return named({QT_TRANSLATE_NOOP("Text", "Price after discount")}, listed * (1 - option(&Option::discount)), option);
}

} // namespace rackoner
