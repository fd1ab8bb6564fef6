#pragma once

#include "model/costs/plan.h"

// Pricing reads every number through a set of terms, so that the same code can run on plain doubles and on formulas
// that remember where they came from.

namespace rackoner {

/// What other options need to know of today's.
struct TodayCosts {
    /// By month: what it costs to keep going, and the part of that which its provider invoices.
    Columns running{};
    Columns invoiced{};
    /// Its first tranche.
    double nodes = 0;
};

/// A number that the plan has settled, and that no price changes.
enum class Quantity {
    /// In service in a month.
    Nodes,
    /// Of the tranche that starts at that time.
    TrancheNodes,
    TodayNodes,
    GpusRun,
    GpuHours,
    BusyShare,
    StorageTb,
    EgressTb,
    MonthsToCutover,
    TransferTb,
    /// The part of a month for which today's platform is still paid.
    OverlapShare,
    MonthsLeft,
    YearsInService
};

/// A step on the way to a charge that has a name of its own.
enum class Term {
    NetPrice,
    TrancheValue,
    TrancheRent,
    MarketRent,
    ValueInService,
    RentInService,
    Kilowatts,
    FullLoadPower,
    Engineers,
    EngineerMonth,
    FixedBill,
    UsageBill,
    EgressBill,
    WholeBill,
    SupportFee,
    Invoice,
    CreditsLeft,
    MoveEngineers,
    Benchmark,
    DataTransfer,
    FullStride,
    Tools,
    PlannedSetup,
    ResaleValue,
    Purchase
};

/// What terms have in common whose inputs stay as they are, so that pricing may skip whatever comes to nothing.
struct SettledTerms {
    static constexpr bool mayChange = false;

    /// `amount` in a month with a bill. Pricing asks only once it has seen one.
    template <typename Number>
    static Number ifBilled(const Number& /*bill*/, const Number& amount)
    {
        return amount;
    }
};

/// The part of one of today's monthly sums that is still paid in a month of the move.
template <typename Terms>
typename Terms::Number whileMoving(const Terms& terms, const Placement& placement, int month,
                                   const typename Terms::Number& sum)
{
    const double share = placement.movingShare(month);
    return share < 1 ? sum * terms.quantity(Quantity::OverlapShare, share, Place::Own, month) : sum;
}

class PlainTerms : public SettledTerms {
public:
    using Number = double;

    /// Today itself does not read `today`, which may then still be empty.
    PlainTerms(const Forecast& forecast, const TodayCosts& today) : m_forecast(forecast), m_today(today) {}

    /// A member of the scenario.
    template <typename Member>
    static Number input(const Member& member)
    {
        return member;
    }
    /// A number within a list of tiers.
    static Number tierInput(const Tiers&, double value, bool /*isRate*/) { return value; }
    static Number quantity(Quantity, double value, Place = Place::Own, int /*month*/ = 0) { return value; }
    static Number named(Term, Number value) { return value; }
    static double valueOf(Number number) { return number; }

    Number priceIndex(int t) const { return m_forecast.priceIndex()[t]; }
    Number inflation(int month) const { return m_forecast.inflation()[month]; }
    Number todayRunning(int month) const { return m_today.running[month]; }
    Number todayInvoiced(int month) const { return m_today.invoiced[month]; }
    double todayNodes() const { return m_today.nodes; }

private:
    const Forecast& m_forecast;
    const TodayCosts& m_today;
};

} // namespace rackoner
