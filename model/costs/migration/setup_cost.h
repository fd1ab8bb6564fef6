#pragma once

#include "model/costs/migration/schedule_model.h"
#include "model/costs/pricing/net_price.h"

namespace rackoner {

/// What a migration plan's setup cost is made of.
enum class SetupPart { Engineers, Benchmark, DataTransfer, FullStride, Tools };
inline constexpr std::array setupPartNames{
    Name{QT_TRANSLATE_NOOP("Text", "Engineers’ time on the move")}, Name{QT_TRANSLATE_NOOP("Text", "The benchmark")},
    Name{QT_TRANSLATE_NOOP("Text", "Data transfer")}, Name{QT_TRANSLATE_NOOP("Text", "Getting into full stride")},
    Name{QT_TRANSLATE_NOOP("Text", "Tools and other costs")}};

/// In the order of SetupPart.
template <typename N>
using SetupParts = std::array<N, setupPartNames.size()>;

template <Arithmetic N>
SetupParts<N> setupPartsOf(const Variants<N>& variants, int index, WorkloadSet serves = {})
{
    const Reading<N, Option> option(variants, index);
    const ScheduleModel<N> plan(variants, index, serves);
    const N engineerMonth = Reading<N, Finance>(variants)(&Finance::costPerFte) / monthsPerYear;
    const N months = named({QT_TRANSLATE_NOOP("Text", "Months to the cutover"), Unit::Months, Name::Quantity},
                           plan.cutover() / weeksPerMonth);
    const N data =
        named({QT_TRANSLATE_NOOP("Text", "Data to move"), Unit::Terabytes, Name::Quantity}, plan.transferTb());
    return {option(&Option::moveFte) * months * engineerMonth,
            option->isOwned() || option->isApi()
                ? N(0)
                : option(&Option::benchmarkGpus) * option(&Option::benchmarkDays) * hoursPerDay * netPriceOf(option),
            data * gbPerTb * option(&Option::transferPerGb) + option(&Option::linkCost),
            option(&Option::strideFte) * option(&Option::strideMonths) * engineerMonth, option(&Option::toolsCost)};
}

/// As it was typed, or as the option's migration plan gives it.
template <Arithmetic N>
N setupCostOf(const Variants<N>& variants, int index, WorkloadSet serves = {})
{
    const Reading<N, Option> option(variants, index);
    if (!option->hasMigrationPlan && isNothing(option(&Option::setupCostPerGpu)))
        return option(&Option::setupCost);
    if (!option->hasMigrationPlan)
        return option(&Option::setupCost) +
               option(&Option::setupCostPerGpu) * ScheduleModel<N>(variants, index, serves).movingGpus();
    const SetupParts<N> parts = setupPartsOf<N>(variants, index, serves);
    N sum(0);
    for (size_t i = 0; i < parts.size(); ++i)
        sum = sum + named(setupPartNames[i], parts[i], option);
    return named({QT_TRANSLATE_NOOP("Text", "Setup cost, by the plan")}, sum, option);
}

} // namespace rackoner
