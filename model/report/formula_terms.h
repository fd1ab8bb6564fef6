#pragma once

#include "model/costs/charge.h"
#include "model/costs/terms.h"
#include "model/report/formula.h"

#include <map>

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
class FormulaTerms {
public:
    using Number = Formula;

    /// `today` is today's own journal, and may be empty for today itself.
    FormulaTerms(const Placement& placement, const Plan& plan, const Journal& today, double todayNodes);

    template <typename Member>
    Formula input(const Member& member) const
    {
        return inputAt(&member, member);
    }
    Formula tierInput(const Tiers& tiers, double value, bool isRate) const;
    Formula quantity(Quantity what, double value, Place place = Place::Own, int month = 0) const;
    static Formula named(Term term, const Formula& value);
    static double valueOf(const Formula& number) { return number.value(); }

    Formula priceIndex(int t) const;
    Formula inflation(int month) const;
    Formula discount(int t) const;
    Formula todayRunning(int month) const;
    Formula todayInvoiced(int month) const;
    double todayNodes() const { return m_todayNodes; }

    Formula usefulGpuHours() const;
    /// A charge's name, with the option that it is paid to if that is another.
    QString labelOf(Charge charge, Place place) const;

private:
    Formula inputAt(const void* address, double value) const;
    template <auto... members>
    std::vector<Formula> inputs(int index) const;
    template <auto... members>
    std::vector<Formula> inputsOfAllWork() const;
    Formula compounded(const QString& label, const double& rate, int months) const;
    Formula goodput(int option, int workload) const;
    Formula share(int month) const;
    std::vector<Formula> partsOfHours(Place place, int month) const;
    Formula todayCharges(const QString& label, int month, bool invoicedOnly) const;

    const Placement& m_placement;
    const Basis& m_basis;
    const Plan& m_plan;
    const Journal& m_today;
    double m_todayNodes;
    std::map<const void*, InputRef> m_inputs;
    /// What many quantities share, built once.
    mutable std::map<std::pair<Quantity, Place>, Formula> m_backgrounds;
};

} // namespace rackoner
