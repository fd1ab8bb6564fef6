#pragma once

#include "model/costs/costing.h"
#include "model/ranking/appraisal.h"

namespace rackoner {

inline constexpr std::array threeFutures{Future::AsPlanned, Future::Low, Future::High};

template <Arithmetic N>
N expectedOf(const N& low, const N& planned, const N& high)
{
    return chanceOfEitherSide * low + (1 - 2 * chanceOfEitherSide) * planned + chanceOfEitherSide * high;
}

/// The forecast and, if that is uncertain, the low and the high future beside it.
class Futures {
public:
    /// It must outlive this.
    explicit Futures(const Forecast& planned);
    /// Under a stress, which comes after the first orders are signed. Both must outlive this.
    Futures(const Scenario& stressed, const Forecast& base, const Shock& shock);
    Q_DISABLE_COPY_MOVE(Futures)

    const Forecast& planned() const { return *m_planned; }
    const Forecast& operator[](Future future) const;
    bool areOne() const { return m_planned->finance()->demandUncertainty == 0; }

    /// Prices staying put, whose bill other plans then need not work out again.
    void stayPut(const Decisions& decisions);
    /// Null until then.
    const Costs<double>* stayingPut(Future future) const;

private:
    void addSides(const Scenario& scenario, const Forecast& base, Shock shock);

    // On the heap, since GCC clears all the room of an empty std::optional, which took a tenth of a ranking.
    std::array<std::unique_ptr<Forecast>, threeFutures.size()> m_own;
    const Forecast* m_planned;
    std::array<std::unique_ptr<PricedPlan<double>>, threeFutures.size()> m_stayingPut;
};

/// A plan's costing in all futures, for any order of the option that leads it.
class ExpectedCosting {
public:
    /// The futures must outlive it.
    ExpectedCosting(const Futures& futures, int row, const Decisions& decisions);

    const Costing<double>& planned() const { return m_planned; }
    /// With the orders of any later signings as they have come out.
    const Decisions& decisions() const { return m_decisions; }
    /// `plannedCost` is that of the same order.
    Expectation expectationOf(const Order& order, double plannedCost, Precision precision = Precision::Exact) const;

private:
    const Costing<double>& costingIn(Future future) const;
    void leaveWhereCheaper(const Order& order, Precision precision, Expectation& made) const;

    const Futures& m_futures;
    const Costing<double> m_planned;
    Decisions m_decisions;
    /// The low and the high one, once they are needed.
    mutable std::array<std::unique_ptr<Costing<double>>, 2> m_sides;
};

} // namespace rackoner
