#pragma once

#include "model/base/small_list.h"
#include "model/costs/plan/signed_move.h"
#include "model/scenario/scenario.h"

namespace rackoner {

/// What an option is there for in a plan.
struct Assignment {
    int option = 0;
    WorkloadSet serves = {};
    /// Of capacity: what does not fit is meant to run elsewhere, and its size is chosen with that in mind.
    bool overflows = false;
    bool isHybrid = false;
    /// It parts training from inference, which then needs each new set of weights sent over.
    bool syncsWeights = false;

    bool operator==(const Assignment&) const = default;
};

/// How a scenario's options and workloads stand to each other. It holds in all of the scenario's futures. The scenario
/// must be valid and outlive it.
class Market {
public:
    /// What is known of one option. Sites, providers and pools go by the first option that has them.
    struct Offer {
        WorkloadSet serves;
        /// Those of them that it takes as a typed overflow. Where `serves` is left open, that is what its gates allow.
        WorkloadSet takes;
        /// The workloads that it is the fallback of.
        WorkloadSet backs;
        /// As typed, and then the overflows of those.
        SmallList<int, 2> overflow;
        /// Of capacity: what does not fit is meant to run elsewhere, on its overflow or on a metered holding.
        bool overflows = false;
        bool isHeld = false;
        int site = 0;
        /// Whose credits can pay its bills.
        int provider = 0;
        /// Leased and owned GPUs of one model at one site can share a job.
        int pool = 0;
    };

    explicit Market(const Scenario& scenario);

    const Scenario& scenario() const { return m_scenario; }
    const Offer& operator[](int option) const { return m_offers[option]; }
    /// As it was typed.
    Assignment roleOf(int option) const;
    /// For an option that is not in use yet.
    Assignment roleOf(int option, WorkloadSet serves, bool isHybrid) const;
    /// The row of staying put.
    int today() const { return m_today; }
    const SmallList<int, 4>& holdings() const { return m_holdings; }
    const SignedMove& signedMove() const { return m_signedMove; }
    int runsOn(int workload) const { return m_runsOn[workload]; }
    /// The workloads that run on demand today, and so evidently find room there, whatever is required of them.
    WorkloadSet onDemandToday(int option) const;
    /// The options that back any workload.
    const SmallList<int, 2>& fallbacks() const { return m_fallbacks; }
    WorkloadSet allWork() const { return m_allWork; }
    WorkloadSet training() const { return m_training; }
    /// Those that require any compliance.
    WorkloadSet regulated() const { return m_regulated; }

private:
    void findOverflows(int option);
    void findSites();
    int fallbackOf(int workload) const;
    bool passesGates(int option, int workload) const;

    const Scenario& m_scenario;
    SmallList<int, 4> m_holdings;
    int m_today;
    /// For each workload. The second is its fallback if gates are set aside.
    SmallList<int, 4> m_runsOn;
    SmallList<int, 4> m_firstOnDemand;
    SmallList<Offer, 8> m_offers;
    SmallList<int, 2> m_fallbacks;
    WorkloadSet m_allWork;
    WorkloadSet m_training;
    WorkloadSet m_regulated;
    SignedMove m_signedMove;
};

} // namespace rackoner
