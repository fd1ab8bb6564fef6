#pragma once

#include "model/costs/demand/forecast.h"

namespace rackoner {

/// What a payment of 1 at the end of each of so many periods is worth at their start.
template <Arithmetic N>
N annuityFactor(const N& rate, const N& periods)
{
    return ifAbove(rate, N(countTolerance), (1 - power(1 + rate, -periods)) / rate, periods);
}

template <Arithmetic N>
N monthlyDiscountRate(const Reading<N, Finance>& finance)
{
    return named({QT_TRANSLATE_NOOP("Text", "Monthly discount rate"), Unit::Share},
                 power(1 + finance(&Finance::discountRate), N(1) / monthsPerYear) - 1);
}

/// The scenario must have a borrowing rate.
template <Arithmetic N>
N monthlyBorrowingRate(const Reading<N, Finance>& finance)
{
    return named({QT_TRANSLATE_NOOP("Text", "Monthly borrowing rate"), Unit::Share},
                 finance(&Finance::borrowingRate) / monthsPerYear);
}

} // namespace rackoner
