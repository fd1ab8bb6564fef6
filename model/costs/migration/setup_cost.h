#pragma once

#include "model/costs/migration/schedule_model.h"
#include "model/costs/plain_numbers.h"
#include "model/costs/tranche_pricing.h"

namespace rackoner {

/// What a migration plan's setup cost is made of.
inline constexpr std::array setupTerms{Term::MoveEngineers, Term::Benchmark, Term::DataTransfer, Term::FullStride,
                                       Term::Tools};

template <typename Terms>
typename Terms::Number setupPart(Term part, const Terms& terms, const Scenario& scenario, int index)
{
    using Number = typename Terms::Number;
    const Option& option = scenario.options[index];
    const ScheduleModel plan(plainNumbers, scenario, index);
    const auto in = [&](const double& member) -> Number { return terms.input(member); };
    const auto engineerMonth = [&] { return in(scenario.finance.costPerFte) / monthsPerYear; };
    switch (part) {
    case Term::MoveEngineers:
        return in(option.moveFte) * terms.quantity(Quantity::MonthsToCutover, plan.cutover() / weeksPerMonth) *
               engineerMonth();
    case Term::Benchmark:
        return option.isOwned()
                   ? Number(0)
                   : in(option.benchmarkGpus) * in(option.benchmarkDays) * hoursPerDay * netPriceOf(terms, option);
    case Term::DataTransfer:
        return terms.quantity(Quantity::TransferTb, plan.transferTb()) * gbPerTb * in(option.transferPerGb) +
               in(option.linkCost);
    case Term::FullStride:
        return in(option.strideFte) * in(option.strideMonths) * engineerMonth();
    default:
        return in(option.toolsCost);
    }
}

/// As it was typed, or as the option's migration plan gives it.
template <typename Terms>
typename Terms::Number setupCostOf(const Terms& terms, const Scenario& scenario, int index)
{
    if (!scenario.options[index].hasMigrationPlan)
        return terms.input(scenario.options[index].setupCost);
    typename Terms::Number sum(0);
    for (const Term part : setupTerms)
        sum = sum + terms.named(part, setupPart(part, terms, scenario, index));
    return terms.named(Term::PlannedSetup, sum);
}

} // namespace rackoner
