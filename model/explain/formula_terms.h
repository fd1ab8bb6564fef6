#pragma once

#include "model/costs/charge.h"
#include "model/costs/terms.h"
#include "model/explain/plan_formulas.h"

namespace rackoner {

struct JournalEntry {
    Charge charge;
    Place place;
    int t;
    Formula amount;
};

/// Books that keep each charge that is not zero, as a formula.
struct Journal {
    std::vector<JournalEntry> entries;

    void add(Charge charge, Place place, int t, const Formula& amount)
    {
        if (amount.value() != 0)
            entries.push_back({charge, place, t, amount});
    }
};

/// The counterpart of PlainTerms, for pricing one option in formulas.
class FormulaTerms : public SettledTerms {
public:
    using Number = Formula;

    /// `today` is today's own journal, and may be empty for today itself.
    FormulaTerms(const InputFormulas& inputs, const Placement& placement, const Plan& plan, const Journal& today,
                 Formula todayNodes);

    template <typename Member>
    Formula input(const Member& member) const
    {
        return m_inputs.input(member);
    }
    Formula tierInput(const Tiers& tiers, double value, bool isRate) const;
    Formula quantity(Quantity what, double value, Place place = Place::Own, int month = 0) const;
    static Formula named(Term term, const Formula& value);
    static double valueOf(const Formula& number) { return number.value(); }

    Formula priceIndex(int t) const;
    Formula inflation(int month) const;
    Formula todayRunning(int month) const;
    Formula todayInvoiced(int month) const;
    double todayNodes() const { return m_todayNodes.value(); }

    const PlanFormulas& planned() const { return m_planned; }

private:
    Formula todayCharges(const QString& label, int month, bool invoicedOnly) const;

    const InputFormulas& m_inputs;
    const Placement& m_placement;
    const Journal& m_today;
    Formula m_todayNodes;
    PlanFormulas m_planned;
};

/// A name, with the option that it is paid to if that is another.
QString labelAt(const QString& label, const Placement& placement, Place place);

struct TermName {
    QString label;
    Unit unit;
};

TermName nameOf(Term term);

} // namespace rackoner
