#pragma once

#include "model/analysis/priced_case.h"
#include "model/base/job_control.h"

namespace rackoner {

/// Prices the best plan that takes a quote, on any terms: the plan that the quote leads, searched afresh, or one in
/// which it has a part.
class QuotePricer {
public:
    /// Those must outlive it.
    QuotePricer(const Scenario& scenario, int option, const StopRequest& stop)
        : m_scenario(scenario), m_option(option), m_stop(stop)
    {
    }

    const Option& quote() const { return m_scenario.options[m_option]; }

    /// From now on, the verdict at that price counts too, if it gives the quote a part. True if that is new. Unless it
    /// is the quote's own price, a few GPUs on top of another contract are no part.
    bool learnFromVerdictAt(double price);
    /// Whether the verdict takes it at its own price, once that has been asked.
    bool wins() const { return m_wins; }

    PricedCase priced(const Option& terms) const;
    PricedCase priced(Option terms, double price) const;
    /// The best plan that does without it. Its price counts only while it is in use today.
    std::optional<PricedCase> without(double price) const;
    bool isInUseToday() const;

    /// The highest price at which the plan on those terms costs no more than `bar(price)`, to within `tolerance`.
    /// Nothing if there is none, or no limit.
    std::optional<double> priceToMeet(const Option& terms, const std::function<double(double)>& bar, double tolerance,
                                      bool mustBeEligible) const;

private:
    Scenario withTerms(const Option& terms) const;

    const Scenario& m_scenario;
    int m_option;
    const StopRequest& m_stop;
    bool m_wins = false;
    std::optional<std::pair<int, Decisions>> m_company;
};

} // namespace rackoner
