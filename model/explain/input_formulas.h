#pragma once

#include "model/costs/goodput/goodput_model.h"
#include "model/costs/migration/schedule_model.h"
#include "model/explain/formula.h"

#include <map>

namespace rackoner {

/// A scenario's inputs as formulas, found by where their values lie. The scenario must outlive it.
class InputFormulas {
public:
    using Number = Formula;

    explicit InputFormulas(const Scenario& scenario);

    /// A member of the scenario.
    template <typename Member>
    Formula input(const Member& member) const
    {
        return formulaOf(refAt(&member), member);
    }
    const InputRef& refAt(const void* member) const { return m_inputs.at(member); }
    static Formula formulaOf(const InputRef& ref, double value);

    /// (1 + rate)^(months ÷ 12).
    Formula compounded(const QString& label, const double& rate, int months) const;
    Formula discount(int t) const;

    static Formula named(GoodputTerm term, const Formula& value);
    static Formula named(ScheduleTerm term, const Formula& value);
    static double valueOf(const Formula& number) { return number.value(); }

private:
    const Scenario& m_scenario;
    std::map<const void*, InputRef> m_inputs;
};

/// What a yearly rate has come to after so many months.
template <typename Number>
Number compoundedRate(const Number& rate, const std::type_identity_t<Number>& months)
{
    return pow(1 + rate, months / monthsPerYear);
}

} // namespace rackoner
