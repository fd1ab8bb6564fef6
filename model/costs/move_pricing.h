#pragma once

#include "model/costs/migration/setup_cost.h"

namespace rackoner {

/// What it costs to get to an option, and away from today's.
template <typename Terms>
class MovePricing {
public:
    using Number = typename Terms::Number;

    MovePricing(const Terms& terms, const Placement& placement)
        : m_terms(terms), m_placement(placement), m_forecast(placement.forecast())
    {
    }

    Number setup() const
    {
        if (!m_placement.moves() || m_placement.move().signedAt >= m_forecast.horizon())
            return Number(0);
        Number cost = setupCostOf(m_terms, m_forecast.scenario(), m_placement.index());
        return m_forecast.migrationOverrun() == 1 ? cost : cost * m_forecast.migrationOverrun();
    }

    template <typename Books>
    void post(Books& books) const
    {
        const Option& today = m_forecast.option(m_forecast.today());
        const Migration& move = m_placement.move();
        const int horizon = m_forecast.horizon();
        const int left = m_forecast.monthsLeft().value_or(0);
        const int gone = m_placement.lastMovingMonth();
        const TranchePricing<Terms> held(m_terms, today, m_forecast.scenario().finance,
                                         {0, left > 0 ? left - today.termMonths : 0, m_terms.todayNodes()},
                                         Quantity::TodayNodes);

        books.add(Charge::SetupCost, Place::Own, std::min(move.signedAt, horizon), setup());
        for (int month = 1; month <= gone; ++month) {
            const bool sunk = month <= left && !today.isOwned();
            books.add(
                month <= move.start() ? Charge::UntilCutover : Charge::Overlap, Place::Own, month,
                whileMoving(m_terms, m_placement, month,
                            sunk ? m_terms.todayRunning(month) - held.rentPrepaid() : m_terms.todayRunning(month)));
        }
        // Or waiting would always pay, by running on hardware that staying put has to replace.
        for (int month = std::max(left, move.lead) + 1; today.isOwned() && month <= std::min(move.start(), horizon);
             ++month)
            books.add(Charge::WearWhileWaiting, Place::Own, month, held.monthlyWear());
        if (left == 0)
            return;
        if (today.isOwned())
            return books.add(gone < horizon ? Charge::ExitSale : Charge::ClosingExitSale, Place::Own, gone,
                             -held.resaleAt(gone));
        if (gone > 0 && gone <= left && m_placement.movingShare(gone) < 1)
            books.add(Charge::RemainingRent, Place::Own, gone,
                      held.rentDue() - whileMoving(m_terms, m_placement, gone, held.rentDue()));
        for (int month = gone + 1; month <= std::min(left, horizon); ++month)
            books.add(Charge::RemainingRent, Place::Own, month, held.rentDue());
        books.add(Charge::ClosingRemainingRent, Place::Own, horizon, held.owedAfter(horizon));
    }

private:
    const Terms& m_terms;
    const Placement& m_placement;
    const Forecast& m_forecast;
};

} // namespace rackoner
