#include "model/analysis/sensitivity/crossover.h"

#include "model/analysis/effort.h"
#include "model/ranking/ranking.h"
#include "model/ranking/search.h"

#include <numeric>

namespace rackoner {
namespace {

constexpr int halvingsInFull = 44;
constexpr int halvingsForCharts = 9;

/// The pair's expected costs at one value.
struct Sample {
    double at = 0;
    double first = 0;
    double second = 0;

    bool ties() const { return !costsMore(first, second) && !costsMore(second, first); }
    bool firstIsCheaper() const { return first < second; }
};

class PairScan {
public:
    PairScan(const Scenario& scenario, const Parameter& parameter, OptionPair pair)
        : m_scenario(scenario), m_parameter(parameter), m_pair(pair)
    {
    }

    std::optional<Sample> sample(double value) const
    {
        const std::optional<Scenario> moved = m_parameter.at(m_scenario, value);
        if (!moved)
            return std::nullopt;
        const Forecast forecast(*moved);
        const int mix = moved->bestMixRow();
        if (m_pair.first == mix || m_pair.second == mix) {
            const Ranking ranking = rank(forecast);
            const auto costOf = [&](int row) {
                return row == mix ? ranking.mixCost : ranking.options[row].expectedCost;
            };
            return Sample{value, costOf(m_pair.first), costOf(m_pair.second)};
        }
        const Search search(forecast);
        return Sample{value, search.planOf(m_pair.first).expectedCost, search.planOf(m_pair.second).expectedCost};
    }

    std::vector<Crossover> crossovers(const std::vector<Sample>& samples, int halvings, const StopRequest& stop) const
    {
        std::vector<Crossover> found;
        const Sample* last = nullptr;
        for (const Sample& next : samples) {
            if (next.ties())
                continue;
            if (last && last->firstIsCheaper() != next.firstIsCheaper())
                found.push_back(refine(*last, next, halvings, stop));
            last = &next;
        }
        return found;
    }

private:
    Crossover refine(Sample low, Sample high, int halvings, const StopRequest& stop) const
    {
        const bool firstAbove = high.firstIsCheaper();
        for (int i = 0; i < halvings && !stop(); ++i) {
            double value = std::midpoint(low.at, high.at);
            if (m_parameter.input().valid.whole)
                value = std::floor(value);
            const std::optional<Sample> middle = value > low.at ? sample(value) : std::nullopt;
            if (!middle)
                break;
            (middle->firstIsCheaper() == firstAbove ? high : low) = *middle;
        }
        return firstAbove ? Crossover{high.at, m_pair.second, m_pair.first}
                          : Crossover{high.at, m_pair.first, m_pair.second};
    }

    const Scenario& m_scenario;
    const Parameter& m_parameter;
    OptionPair m_pair;
};

std::vector<double> scanValues(const Scale& scale, bool whole, int scanIntervals)
{
    std::vector<double> values;
    // A whole number may be valid only at multiples, of a node or a review, which an even scan would miss.
    if (whole && scale.high - scale.low <= 4 * scanIntervals) {
        for (int i = 0; std::ceil(scale.low) + i <= scale.high; ++i)
            values.push_back(std::ceil(scale.low) + i);
        return values;
    }
    for (int i = 0; i <= scanIntervals; ++i) {
        const double value = scale.valueAt(static_cast<double>(i) / scanIntervals);
        values.push_back(whole ? std::round(value) : value);
    }
    return values;
}

} // namespace

std::vector<Crossover> findCrossovers(const Scenario& scenario, const Parameter& parameter, const Scale& scale,
                                      OptionPair pair)
{
    const PairScan scan(scenario, parameter, pair);
    const std::vector<double> values =
        scanValues(scale, parameter.input().valid.whole, searchEffortOf(scenario) > notableEffort ? 500 : 5000);
    std::vector<std::optional<Sample>> tried(values.size());
    inParallel(countOf(values), {}, [&](int i) { tried[i] = scan.sample(values[i]); });
    std::vector<Sample> samples;
    for (const std::optional<Sample>& sample : tried) {
        if (sample)
            samples.push_back(*sample);
    }
    return scan.crossovers(samples, halvingsInFull, neverStop);
}

std::vector<Crossover> crossoversIn(std::span<const SweepPoint> points, const Scenario& scenario,
                                    const Parameter& parameter, OptionPair pair, const StopRequest& stop)
{
    std::vector<Sample> samples;
    samples.reserve(points.size());
    for (const SweepPoint& point : points)
        samples.push_back({point.at, point.costs[pair.first], point.costs[pair.second]});
    return PairScan(scenario, parameter, pair).crossovers(samples, halvingsForCharts, stop);
}

std::vector<Crossover> verdictCrossovers(const Sweep& points, const Scenario& scenario, const Parameter& parameter,
                                         const StopRequest& stop)
{
    std::vector<Crossover> found;
    for (size_t i = 1; i < points.size(); ++i) {
        const std::optional<int> below = points[i - 1].winner;
        const std::optional<int> above = points[i].winner;
        if (below && above && below != above && points[i].eligible[*below] && points[i - 1].eligible[*above]) {
            for (const Crossover& crossover :
                 crossoversIn(std::span(points).subspan(i - 1, 2), scenario, parameter, {*below, *above}, stop))
                found.push_back(crossover);
        }
    }
    return found;
}

} // namespace rackoner
