#pragma once

#include "model/costs/ledger/statement.h"

namespace rackoner {

/// The rates for one period, from `lowest` up, at which flows at the ends of the periods are worth nothing together.
std::vector<double> internalRates(std::span<const double> flows, double lowest);

/// What one plan's cash comes to against another's.
struct Funding {
    enum class Rate {
        /// It pays more at first, and less later.
        Return,
        /// The other way round, so that a low rate is the good one.
        Borrowing,
        None,
        Several
    };

    /// The most by which it has paid more, and when.
    double peak = 0;
    int peakAt = 0;
    bool peaksBeforeClosing = false;
    Rate rate = Rate::None;
    /// Effective, above −99%.
    std::vector<double> yearlyRates;
    std::optional<Payback> payback;

    std::optional<double> soleRate() const
    {
        return yearlyRates.size() == 1 ? std::optional(yearlyRates.front()) : std::nullopt;
    }
};
std::span<const Choice> choicesOf(Funding::Rate);

Funding fundingOf(const Statement& plan, const Statement& against);

} // namespace rackoner
