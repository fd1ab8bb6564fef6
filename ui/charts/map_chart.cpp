#include "ui/charts/map_chart.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "ui/style/theme.h"

#include <map>

namespace rackoner {
namespace {

// Regions are options, or one of these.
constexpr int nothingEligible = maxOptions;
constexpr int notPossible = maxOptions + 1;

int regionOf(const WinnerMap::Cell& cell)
{
    return cell.valid ? cell.winner.value_or(nothingEligible) : notPossible;
}

QString whyNoWinner(bool possible)
{
    return possible ? Text::tr("Nothing eligible") : Text::tr("Not possible");
}

/// From cells to values.
QPointF cornerOf(const WinnerMap& map, double column, double row)
{
    return {map.plane.xScale.valueAt(column / map.size), map.plane.yScale.valueAt(row / map.size)};
}

/// Visits each stretch of a row in which `traitOf` is the same.
template <typename Trait, typename Visitor>
void forEachRun(const WinnerMap& map, Trait traitOf, Visitor visit)
{
    for (int row = 0; row < map.size; ++row) {
        for (int first = 0, column = 1; column <= map.size; ++column) {
            const auto trait = std::invoke(traitOf, map.at(first, row));
            if (column < map.size && std::invoke(traitOf, map.at(column, row)) == trait)
                continue;
            visit(trait, QRectF(cornerOf(map, first, row), cornerOf(map, column, row + 1)));
            first = column;
        }
    }
}

/// Whole nodes make the winner flicker from cell to cell in places, where outlines would hide the colours.
QList<QLineF> bordersOf(const WinnerMap& map)
{
    const auto at = [&](int column, int row) {
        return regionOf(map.at(std::clamp(column, 0, map.size - 1), std::clamp(row, 0, map.size - 1)));
    };
    const int depth = map.size / 24;
    const auto divides = [&](int column, int row, int across, int up) {
        bool holds = at(column, row) != at(column - across, row - up);
        for (int i = 1; holds && i <= depth; ++i)
            holds = at(column + i * across, row + i * up) == at(column, row) &&
                    at(column - (i + 1) * across, row - (i + 1) * up) == at(column - across, row - up);
        return holds;
    };
    QList<QLineF> borders;
    for (int row = 0; row < map.size; ++row) {
        for (int column = 0; column < map.size; ++column) {
            if (divides(column, row, 1, 0))
                borders << QLineF(cornerOf(map, column, row), cornerOf(map, column, row + 1));
            if (divides(column, row, 0, 1))
                borders << QLineF(cornerOf(map, column, row), cornerOf(map, column + 1, row));
        }
    }
    return borders;
}

/// The middle of the largest square that fits into a region.
QPointF heartOf(const WinnerMap& map, int region)
{
    std::vector<int> sides(map.cells.size());
    const auto sideAt = [&](int column, int row) { return column < 0 || row < 0 ? 0 : sides[row * map.size + column]; };
    for (int row = 0; row < map.size; ++row) {
        for (int column = 0; column < map.size; ++column) {
            if (regionOf(map.at(column, row)) == region)
                sides[row * map.size + column] =
                    1 + std::min({sideAt(column - 1, row), sideAt(column, row - 1), sideAt(column - 1, row - 1)});
        }
    }
    const auto largest = std::ranges::max_element(sides);
    const auto [row, column] = std::div(static_cast<int>(largest - sides.begin()), map.size);
    return cornerOf(map, column + 1 - *largest / 2.0, row + 1 - *largest / 2.0);
}

QString written(const Format& format, const Parameter& parameter, double at)
{
    return format.rounded(parameter.input().valid.nearestTo(at), parameter.input().unit);
}

/// Some of the cells, evenly spread, with the highest y at the top as on the map.
TextTable winnersTable(const Scenario& scenario, const WinnerMap& map)
{
    constexpr int columns = 9;
    constexpr int rows = 12;
    const Format format(scenario.currency);
    const auto spread = [&](int i, int count) { return i * (map.size - 1) / (count - 1); };
    TextTable table{{{map.plane.y.label(scenario), TextTable::Align::Left}}};
    for (int i = 0; i < columns; ++i)
        table.columns.append(
            {written(format, map.plane.x, cornerOf(map, spread(i, columns) + 0.5, 0).x()), TextTable::Align::Left});
    for (int j = rows - 1; j >= 0; --j) {
        QList<TextTable::Cell> cells{{written(format, map.plane.y, cornerOf(map, 0, spread(j, rows) + 0.5).y())}};
        for (int i = 0; i < columns; ++i) {
            const WinnerMap::Cell& cell = map.at(spread(i, columns), spread(j, rows));
            cells.append({cell.winner ? scenario.rowName(*cell.winner) : whyNoWinner(cell.valid), {}, cell.winner});
        }
        table.rows.append({cells});
    }
    return table;
}

QList<Tick> rulesOn(const Scenario& scenario, const Parameter& parameter, const Scale& scale)
{
    const Thresholds& rules = scenario.thresholds;
    const QList<double> values = parameter.is(Slider::Utilization) ? QList{rules.lowUtilization, rules.highUtilization}
                                 : parameter.is(Slider::Spend)     ? QList{rules.monthlySpend}
                                 : parameter.is(Slider::RunLength) ? QList{rules.shortRunHours, rules.longRunHours}
                                                                   : QList<double>();
    const auto write = [&](double value) { return Format(scenario.currency).rounded(value, parameter.input().unit); };
    return fixedAxis(scale.low, scale.high, scale.logarithmic, values, write).ticks;
}

Hover mapHoverAt(const Scenario& scenario, const WinnerMap& map, const QPointF& value)
{
    const Format format(scenario.currency);
    const Plane& plane = map.plane;
    const auto indexOf = [&](const Scale& scale, double at) {
        return std::clamp(static_cast<int>(scale.positionOf(at) * map.size), 0, map.size - 1);
    };
    const int column = indexOf(plane.xScale, value.x());
    const int row = indexOf(plane.yScale, value.y());
    const WinnerMap::Cell& cell = map.at(column, row);
    const QPointF middle = cornerOf(map, column + 0.5, row + 0.5);

    QList<HoverLine> lines;
    if (cell.winner)
        lines.append({optionColor(*cell.winner), scenario.rowName(*cell.winner), {format.money(cell.cost)}, true});
    else
        lines.append({theme().faint, whyNoWinner(cell.valid), {}});
    if (cell.runnerUp)
        lines.append(
            {optionColor(*cell.runnerUp), scenario.rowName(*cell.runnerUp), {format.money(cell.runnerUpCost)}});
    return Hover{
        Text::tr("At %1 and %2").arg(written(format, plane.x, middle.x()), written(format, plane.y, middle.y())),
        lines};
}

} // namespace

PlotContent mapChart(const Scenario& scenario, const WinnerMap& map, Rules rules)
{
    const Format format(scenario.currency);
    const Plane& plane = map.plane;
    PlotContent content;
    content.x = scaleAxis(plane.xScale, [&](double value) { return format.rounded(value, plane.x.input().unit); });
    content.y = scaleAxis(plane.yScale, [&](double value) { return format.rounded(value, plane.y.input().unit); });

    Backdrop& backdrop = content.backdrop;
    std::map<int, QList<QRectF>> regions;
    forEachRun(map, regionOf, [&](int region, const QRectF& box) { regions[region] << box; });
    forEachRun(map, &WinnerMap::Cell::closeCall, [&](bool close, const QRectF& box) {
        if (close)
            backdrop.hatched << box;
    });
    for (const auto& [region, boxes] : regions) {
        if (region < maxOptions) {
            backdrop.regions.append({boxes, paled(optionColor(region), 0.42)});
            backdrop.badges.append({heartOf(map, region), region});
            backdrop.keys.append({scenario.rowName(region), region});
        } else {
            backdrop.regions.append({boxes, region == nothingEligible ? theme().controlBorder : theme().page});
            backdrop.keys.append({whyNoWinner(region == nothingEligible), {}, backdrop.regions.back().color});
        }
    }
    backdrop.keys.append({Text::tr("Close call")});
    backdrop.borders = bordersOf(map);
    if (rules == Rules::Shown) {
        backdrop.xGuides = rulesOn(scenario, plane.x, plane.xScale);
        backdrop.yGuides = rulesOn(scenario, plane.y, plane.yScale);
    }
    const auto shared = std::make_shared<const WinnerMap>(map);
    content.hoverAnywhere = [scenario, shared](QPointF value) { return mapHoverAt(scenario, *shared, value); };
    content.table = [scenario, shared] { return winnersTable(scenario, *shared); };
    return content;
}

PlotContent withPlace(PlotContent content, const Scenario& scenario, const Plane& plane)
{
    content.markers = {{{plane.x.value(scenario), plane.y.value(scenario)}, theme().text, Text::tr("You are here")}};
    return content;
}

} // namespace rackoner
