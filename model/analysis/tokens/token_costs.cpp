#include "model/analysis/tokens/token_costs.h"

#include "model/analysis/effort.h"
#include "model/analysis/tokens/token_volume.h"
#include "model/costs/ledger/workload_costs.h"
#include "model/ranking/ranking.h"
#include "model/ranking/search.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/tokens.h"

namespace rackoner {

namespace {

/// It keeps its place, so that nothing that refers to it has to change.
void silence(Workload& work)
{
    work.monthlyFactors = {0};
    work.storageTb = 0;
    work.compliance = ComplianceLevel::None;
    work.maxLatencyMs.reset();
    work.minGpuMemoryGb = 0;
}

std::optional<PricedCase> bestCaseOf(const Scenario& scenario, bool mustBeEligible)
{
    const Forecast forecast(scenario);
    const Ranking ranking = rank(forecast);
    const std::optional<int> row =
        mustBeEligible ? ranking.winner : cheapest(ranking, forecast.today(), [](int) { return true; });
    return row ? std::optional(PricedCase{scenario, *row, ranking.options[*row]}) : std::nullopt;
}

/// The best plan for all other work.
std::optional<PricedCase> restOf(Scenario scenario, int workload, Hosting hosting)
{
    for (int o = 0; o < countOf(scenario.options) && hosting == Hosting::OwnGpus; ++o) {
        if (scenario.options.at(o).chargesTokensFor(scenario.workloads.at(workload)) &&
            scenario.servedBy(o).count() > 1)
            scenario.options[o].ruledOut = scenario.options.at(o).id;
    }
    silence(scenario.workloads[workload]);
    return bestCaseOf(scenario, scenario.workloads.size() > 1);
}

/// From month 1 on, with the API's own fees and, unless it is in use, its setup.
PricedCase aloneOnApi(Scenario scenario, int workload, int api)
{
    anchorWork(scenario);
    scenario.today = {scenario.options.at(scenario.isHeld(api) ? api : scenario.fallbackOf(workload)).id};
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        if (w != workload)
            silence(scenario.workloads[w]);
    }
    Option& option = scenario.options[api];
    option.serves = QStringList(scenario.workloads.at(workload).id);
    option.overflow = QStringList();
    option.signatureMonth = 0;
    option.hasMigrationPlan = false;
    option.leadMonths = option.overlapMonths = 0;
    return {scenario, api, appraisalIn(scenario, api)};
}

std::optional<AddedCost> addedTo(const std::optional<PricedCase>& rest, Scenario scenario, int workload,
                                 Hosting hosting, int api)
{
    const auto added = [&](const PricedCase& with, const std::optional<PricedCase>& without) {
        return AddedCost{
            with, without,
            perMillionTokensOf(with.cost() - (without ? without->cost() : 0), Forecast(scenario), workload)};
    };
    if (hosting == Hosting::Api)
        return added(aloneOnApi(scenario, workload, api), std::nullopt);
    for (int o = 0; o < countOf(scenario.options) && hosting == Hosting::OwnGpus; ++o) {
        if (scenario.options.at(o).chargesTokensFor(scenario.workloads.at(workload)))
            scenario.options[o].ruledOut = scenario.options.at(o).id;
    }
    const std::optional<PricedCase> with = rest ? bestCaseOf(scenario, true) : std::nullopt;
    return with ? std::optional(added(*with, rest)) : std::nullopt;
}

std::vector<TokenCosts::Api> apisFor(const Scenario& scenario, int workload)
{
    constexpr size_t mostShown = 4;
    std::vector<TokenCosts::Api> apis;
    for (int o = 0; o < countOf(scenario.options); ++o) {
        if (!scenario.options.at(o).chargesTokensFor(scenario.workloads.at(workload)))
            continue;
        std::vector<Exclusion> failed;
        testHost(scenario, o, workload, 1, failed);
        apis.push_back({o, failed.empty() && !scenario.options[o].isRuledOut()});
    }
    std::ranges::stable_sort(apis, {}, [&](const TokenCosts::Api& api) {
        return std::pair(!api.isAllowed, netTokenPrice(scenario.options[api.option], scenario.workloads[workload]));
    });
    size_t place = 0;
    std::erase_if(apis,
                  [&](const TokenCosts::Api& api) { return ++place >= mostShown && !scenario.isHeld(api.option); });
    return apis;
}

} // namespace

std::optional<AddedCost> addedCostOf(const Scenario& scenario, int workload, Hosting hosting, int api)
{
    return addedTo(hosting == Hosting::Api ? std::nullopt : restOf(scenario, workload, hosting), scenario, workload,
                   hosting, api);
}

double TokenCosts::cheapestApiAt(const Point& point) const
{
    double least = point.onApis.front();
    for (int i = 0; i < countOf(apis); ++i)
        least = apis[i].isAllowed ? std::min(least, point.onApis[i]) : least;
    return least;
}

bool TokenCosts::mixPaysAt(const Point& point) const
{
    return point.atBest && point.onOwnGpus && *point.atBest < 0.99 * std::min(*point.onOwnGpus, cheapestApiAt(point));
}

Scenario atVolume(Scenario scenario, int workload, double factor)
{
    scaleWorkload(scenario.workloads[workload], factor);
    return scenario;
}

std::vector<int> workloadsWithApi(const Scenario& scenario)
{
    std::vector<int> found;
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        if (!apisFor(scenario, w).empty())
            found.push_back(w);
    }
    return found;
}

TokenCosts tokenCosts(const Scenario& scenario, int workload, const JobControl& control)
{
    TokenCosts made{workload, apisFor(scenario, workload)};
    const std::optional<PricedCase> restWithoutApis = restOf(scenario, workload, Hosting::OwnGpus);
    const std::optional<PricedCase> rest = restOf(scenario, workload, Hosting::Best);
    const auto pointAt = [&](double factor) {
        const Scenario sized = atVolume(scenario, workload, factor);
        const auto costOf = [&](const std::optional<PricedCase>& base, Hosting hosting, int api) {
            const std::optional<AddedCost> added = addedTo(base, sized, workload, hosting, api);
            return added ? std::optional(added->perMillion) : std::nullopt;
        };
        TokenCosts::Point point{factor,
                                monthlyTokens(sized, workload),
                                {},
                                costOf(restWithoutApis, Hosting::OwnGpus, 0),
                                costOf(rest, Hosting::Best, 0)};
        for (const TokenCosts::Api& api : made.apis)
            point.onApis.push_back(costOf({}, Hosting::Api, api.option).value_or(0));
        return point;
    };

    // From a thirtieth to thirty times.
    const bool isLarge = searchEffortOf(scenario) > greatEffort;
    const int steps = isLarge ? 2 : 9;
    for (int step = -steps; step <= steps; ++step) {
        const double factor = std::pow(10.0, 1.5 * step / steps);
        made.here = step == 0 ? countOf(made.points) : made.here;
        if (isDemandValid(atVolume(scenario, workload, factor)))
            made.points.push_back({factor});
    }
    if (!inParallel(countOf(made.points), control, [&](int i) { made.points[i] = pointAt(made.points[i].factor); }))
        return made;

    const auto apiWins = [&](const TokenCosts::Point& point) {
        return !point.onOwnGpus || *point.onOwnGpus >= made.cheapestApiAt(point);
    };
    // Between a point at which `isBelow` holds and the next.
    const auto firstAbove = [&](auto next, const auto& isBelow) {
        double below = std::prev(next)->factor;
        TokenCosts::Point above = *next;
        for (int i = 0; i < (isLarge ? 3 : 7) && !control.stop(); ++i) {
            if (const TokenCosts::Point middle = pointAt(std::sqrt(below * above.factor)); isBelow(middle))
                below = middle.factor;
            else
                above = middle;
        }
        return above;
    };
    if (const auto next = std::find_if(made.points.rbegin(), made.points.rend(), apiWins).base();
        next != made.points.begin() && next != made.points.end())
        made.breakEven = firstAbove(next, apiWins);
    const auto mixIsIdle = [&](const TokenCosts::Point& point) { return !made.mixPaysAt(point); };
    if (const auto next = std::find_if_not(made.points.begin() + made.here, made.points.end(), mixIsIdle);
        next != made.points.begin() + made.here && next != made.points.end())
        made.mixBreakEven = firstAbove(next, mixIsIdle);
    return made;
}

} // namespace rackoner
