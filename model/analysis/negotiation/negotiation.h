#pragma once

#include "model/analysis/negotiation/levers.h"
#include "model/analysis/priced_case.h"
#include "model/base/job_control.h"

// Every price here is a net price, in the scenario's currency.

namespace rackoner {

/// Where a quote ties with the best plan that does without it.
struct WalkAway {
    enum class Outcome {
        Ties,
        /// Above the price, its plan fails a gate or becomes a dearer one.
        Jumps,
        /// It loses even for nothing.
        NoPrice,
        /// It fails a gate at any price.
        Excluded,
        /// No plan without it meets the requirements, or its price does not matter.
        AnyPrice
    };

    Outcome outcome = Outcome::AnyPrice;
    std::optional<double> price = {};
    /// At that price, or else at 0 if it loses.
    PricedCase with = {};
    std::optional<PricedCase> without = {};
};
std::span<const Choice> choicesOf(WalkAway::Outcome);

struct LeverWorth {
    Lever lever = Lever::LongerTerm;
    PricedCase changed = {};
    /// The expected cost that it saves. Negative if it is a concession.
    double worth = 0;
    /// How much more the price could be with it, for the same cost.
    std::optional<double> inPrice = {};
    /// It makes the plan fail a gate.
    bool excludes = false;
};

struct TermPrices {
    int months = 0;
    /// As good as the quote, and as good as doing without it.
    std::optional<double> asGood = {};
    std::optional<double> walkAway = {};
};

/// A round discount off the quote, so that the walk-away price cannot be worked out from it.
struct CounterOffer {
    double price = 0;
    PricedCase plan = {};
    /// By their place among the levers.
    std::vector<int> asks = {};
    std::optional<int> concession = {};
};

struct Negotiation {
    int option = 0;
    PricedCase quoted = {};
    /// The verdict takes it.
    bool wins = false;
    WalkAway walkAway = {};
    /// What saves most first, then what changes nothing, and then the concessions, the cheapest first.
    std::vector<LeverWorth> levers = {};
    /// Empty unless it is a rental.
    std::vector<TermPrices> byTerm = {};
    /// Nothing if no vendor would come down far enough.
    std::optional<CounterOffer> counter = {};

    const Option& quote() const { return quoted.scenario.options[option]; }
};

/// Anything but a contract that is running, whose price is signed.
bool canNegotiate(const Scenario& scenario, int option);
/// Throws Error unless it can. The result is incomplete if it was stopped.
Negotiation negotiate(const Scenario& scenario, int option, const JobControl& control = {});

} // namespace rackoner
