#pragma once

#include "model/decision/cost_stack.h"
#include "model/decision/evaluation.h"
#include "model/explain/formula_terms.h"
#include "model/explain/owning_levels.h"

#include <functional>

namespace rackoner {

/// One option, priced in formulas, and the sums that are shown of it.
class OptionFormulas {
public:
    using Filter = std::function<bool(const JournalEntry&)>;

    /// `today` is null for today itself.
    OptionFormulas(const Forecast& forecast, const InputFormulas& inputs, const OptionResult& result, int option,
                   const OptionFormulas* today);

    Formula presentCost() const;
    Formula perUsefulHour() const;
    Formula committed() const;
    Formula owedPastHorizon() const;
    Formula capacity() const;
    Formula monthlyCost() const;
    Formula fixedShare() const;
    Formula cash(int from, int to, std::optional<Line> line = {}) const;
    /// Without the orders placed at `t`, which pay for later months.
    Formula cashForMonthsUpTo(int t) const;
    Formula group(CostGroup group) const;
    OwningFacts<Formula> owningFacts() const;
    Formula stack(StackPart part) const;
    Formula upfront() const;
    Formula setup() const;
    /// These two are of the first month there.
    Formula engineers() const;
    Formula hourPrice() const;
    const PlanFormulas& planned() const { return m_terms.planned(); }
    int firstMonth() const { return std::min(m_placement.lead() + 1, m_placement.forecast().horizon()); }

private:
    struct CapacityHours {
        HoursOf<Formula> hours;
        Formula paidFor;
    };

    QString name() const { return m_placement.option().displayName(); }
    Formula atItsTime(const JournalEntry& entry, const QString& label, bool discounted) const;
    Formula byLine(const QString& label, bool discounted, const Filter& counts) const;
    std::vector<Formula> firstMonth(const Filter& counts, bool withWear) const;
    Formula capacityCost(bool discounted = true) const;
    CapacityHours capacityHours(bool discounted = true) const;
    Formula slice(const QString& label, CostGroup group, bool discounted = true) const;

    const InputFormulas& m_inputs;
    const Journal m_noJournal;
    Placement m_placement;
    Plan m_plan;
    FormulaTerms m_terms;
    Pricing<FormulaTerms> m_pricing;
    Journal m_journal;
};

} // namespace rackoner
