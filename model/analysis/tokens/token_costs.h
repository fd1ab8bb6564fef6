#pragma once

#include "model/analysis/priced_case.h"
#include "model/base/job_control.h"

namespace rackoner {

/// How one workload's tokens are made.
enum class Hosting {
    Api,
    /// By the best plan that sends no API any of them.
    OwnGpus,
    /// By the best plan of all, which may send an API the peaks.
    Best
};

/// What one workload adds to a plan.
struct AddedCost {
    PricedCase with;
    /// Nothing where `with` has no other work.
    std::optional<PricedCase> without;
    double perMillion = 0;
};

/// `api` counts only for that way of hosting. Nothing if no such plan meets the requirements.
std::optional<AddedCost> addedCostOf(const Scenario& scenario, int workload, Hosting hosting, int api);

/// The expected cost of a million tokens, against the tokens of a month.
struct TokenCosts {
    struct Api {
        int option = 0;
        /// It passes the workload's gates.
        bool isAllowed = true;
    };
    struct Point {
        /// On the workload's size.
        double factor = 1;
        double tokens = 0;
        /// For each of the APIs.
        std::vector<double> onApis = {};
        std::optional<double> onOwnGpus = {};
        std::optional<double> atBest = {};
    };

    int workload = 0;
    /// The few cheapest, with one that is in use. Those that are allowed come first.
    std::vector<Api> apis;
    std::vector<Point> points = {};
    /// The scenario's own point.
    int here = 0;
    /// From here on, as far as the points reach, own GPUs cost less than any API that is allowed.
    std::optional<Point> breakEven = {};
    /// Above the scenario's own point: where a plan with both starts to pay, unless it does already.
    std::optional<Point> mixBreakEven = {};

    /// Of those that are allowed, if any is.
    double cheapestApiAt(const Point& point) const;
    /// Whether a plan with both is over 1% cheaper there than either.
    bool mixPaysAt(const Point& point) const;
};

Scenario atVolume(Scenario scenario, int workload, double factor);
/// The workloads that some API can serve.
std::vector<int> workloadsWithApi(const Scenario& scenario);
/// Of one of those.
TokenCosts tokenCosts(const Scenario& scenario, int workload, const JobControl& control = {});

} // namespace rackoner
