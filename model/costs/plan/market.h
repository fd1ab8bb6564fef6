#pragma once

#include "model/scenario/scenario.h"

#include <QVarLengthArray>

#include <bitset>

namespace rackoner {

using WorkloadSet = std::bitset<maxWorkloads>;

/// How a scenario's options and workloads stand to each other. It holds in all of the scenario's futures. The scenario
/// must be valid and outlive it.
class Market {
public:
    /// What is known of one option. Sites, providers and pools go by the first option that has them.
    struct Offer {
        WorkloadSet serves;
        /// The workloads that it is the fallback of.
        WorkloadSet backs;
        std::optional<int> overflow;
        int site = 0;
        /// Whose credits can pay its bills.
        int provider = 0;
        /// Leased and owned GPUs of one model at one site can share a job.
        int pool = 0;
        bool syncsWeights = false;
    };

    explicit Market(const Scenario& scenario);

    const Scenario& scenario() const { return m_scenario; }
    const Offer& operator[](int option) const { return m_offers[option]; }
    int today() const { return m_today; }
    /// Today's option if that is on demand, and otherwise the first that is.
    int firstOnDemand() const { return m_firstOnDemand; }
    /// The options that back any workload.
    const QVarLengthArray<int, 2>& fallbacks() const { return m_fallbacks; }
    WorkloadSet allWork() const { return m_allWork; }
    WorkloadSet training() const { return m_training; }
    /// Those that require any compliance.
    WorkloadSet regulated() const { return m_regulated; }

private:
    void findSites();
    int fallbackOf(int workload) const;

    const Scenario& m_scenario;
    int m_today;
    int m_firstOnDemand;
    QVarLengthArray<Offer, 8> m_offers;
    QVarLengthArray<int, 2> m_fallbacks;
    WorkloadSet m_allWork;
    WorkloadSet m_training;
    WorkloadSet m_regulated;
};

} // namespace rackoner
