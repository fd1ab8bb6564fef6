#pragma once

#include "model/decision/matrix.h"
#include "model/decision/option_result.h"

namespace rackoner {

/// How the decision matrix's lean stands to the verdict.
struct Reconciliation {
    enum class Kind {
        NoVerdict,
        MatrixNeutral,
        Agrees,
        /// The scenario has no option on the side that the matrix leans to.
        NoneOffered,
        /// All options on that side are excluded. `rival` is the cheapest.
        AllExcluded,
        /// The best option on that side, `rival`, costs more, mostly for `cause`.
        CostsMore,
    };

    Kind kind = Kind::NoVerdict;
    int rival = 0;
    CostGroup cause = CostGroup::UsefulGpus;
};

/// That of the option which a plan moves to. Among several holdings, that which runs most of the work.
Lean sideOf(const Scenario& scenario, const OptionResult& plan);

Reconciliation reconcile(const Forecast& forecast, const Ranking& ranking, const std::vector<OptionResult>& results,
                         Lean lean);

} // namespace rackoner
