#include "model/analysis/sensitivity/winner_map.h"

#include "model/analysis/effort.h"
#include "model/ranking/ranking.h"

namespace rackoner {
namespace {

WinnerMap::Cell cellOf(const Scenario& scenario)
{
    const Forecast forecast(scenario);
    const Ranking ranking = rank(forecast);
    WinnerMap::Cell cell{true, ranking.winner, std::nullopt};
    if (!ranking.winner)
        return cell;
    cell.cost = ranking.options[*ranking.winner].expectedCost;
    cell.runnerUp = runnerUpTo(*ranking.winner, forecast, ranking);
    if (cell.runnerUp) {
        cell.runnerUpCost = ranking.options[*cell.runnerUp].expectedCost;
        cell.closeCall = isCloseCall(cell.cost, cell.runnerUpCost);
    }
    return cell;
}

} // namespace

Plane::Plane(const Scenario& scenario, const Parameter& across, const Parameter& up)
    : x(across), y(up), xScale(across.usualScale(scenario)), yScale(up.usualScale(scenario))
{
}

std::optional<Scenario> Plane::at(const Scenario& scenario, double xValue, double yValue) const
{
    // Utilization comes last but for spend, since with the peak held it moves the average.
    const bool xIsLast = x.is(Slider::Spend) || (x.is(Slider::Utilization) && !y.is(Slider::Spend));
    const auto moved = [](const Parameter& parameter, const Scenario& from, double value) {
        return parameter.at(from, parameter.input().valid.nearestTo(value));
    };
    const std::optional<Scenario> half = xIsLast ? moved(y, scenario, yValue) : moved(x, scenario, xValue);
    if (!half)
        return std::nullopt;
    return xIsLast ? moved(x, *half, xValue) : moved(y, *half, yValue);
}

std::optional<Scenario> Plane::around(const Scenario& scenario, double xValue, double yValue) const
{
    const auto rounded = [](const Parameter& parameter, const Scale& scale, double value) {
        const bool isShare = dimensionOf(parameter.input().unit) == Dimension::Share;
        return std::clamp(QString::number(value, isShare ? 'f' : 'g', isShare ? 2 : 3).toDouble(), scale.low,
                          scale.high);
    };
    return at(scenario, rounded(x, xScale, xValue), rounded(y, yScale, yValue));
}

bool Plane::joins(const Scenario& first, const Scenario& second) const
{
    const Plane other(second, x, y);
    const std::optional<Scenario> moved = at(second, x.value(first), y.value(first));
    return moved && other.xScale == xScale && other.yScale == yScale && haveSameInputs(*moved, first);
}

std::optional<WinnerMap> winnerMap(const Scenario& scenario, const Plane& plane, int size, const JobControl& control)
{
    WinnerMap map{plane, size, std::vector<WinnerMap::Cell>(static_cast<size_t>(size) * size)};
    const bool done = inParallel(size * size, control, [&](int index) {
        const auto [row, column] = std::div(index, size);
        const std::optional<Scenario> moved =
            plane.at(scenario, plane.xScale.valueAt((column + 0.5) / size), plane.yScale.valueAt((row + 0.5) / size));
        if (moved)
            map.cells[index] = cellOf(*moved);
    });
    return done ? std::optional(std::move(map)) : std::nullopt;
}

std::vector<int> mapSizes(const Scenario& scenario)
{
    const double effort = searchEffortOf(scenario);
    return effort <= 3             ? std::vector{12, 36, 108}
           : effort <= 200         ? std::vector{6, 18, 54}
           : effort <= greatEffort ? std::vector{2, 6, 18}
                                   : std::vector{2, 6, 12};
}

} // namespace rackoner
