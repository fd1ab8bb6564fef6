#pragma once

#include "model/costs/cash_flow.h"
#include "model/ranking/ranking.h"

namespace rackoner {

/// Prices options in a variant of a scenario, with their first tranches already signed: sizing afresh would hide the
/// lock-in. Today is priced first, since the others need its running costs.
class SignedPricing {
public:
    explicit SignedPricing(const Forecast& variant) : m_forecast(variant) {}

    /// Calls `visit(placement, plan, flow)`. Pricing today a second time spoils it for the others.
    template <typename Visitor>
    void price(int option, const Signature& signature, Visitor visit)
    {
        const Placement placement(m_forecast, option);
        const Planner planner(placement);
        // An option that would never have started has signed nothing.
        const Plan plan = planner.plan(signature.nodes > 0 ? signature : planner.sizes().at(planner.sizes().most));
        visit(placement, plan,
              placement.moves() ? cashFlowOf({m_forecast, m_today}, placement, plan)
                                : todayCashFlow(placement, plan, signature, m_today));
    }

    /// Every option, at the size that `ranking` gave it.
    template <typename Visitor>
    void priceAll(const Ranking& ranking, Visitor visit)
    {
        todayFirst(m_forecast, [&](int o) { price(o, ranking.options[o].signature, visit); });
    }

private:
    const Forecast& m_forecast;
    TodayCosts m_today;
};

} // namespace rackoner
