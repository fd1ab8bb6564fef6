#include "ui/charts/cost_bars.h"

#include "model/base/format.h"
#include "ui/charts/chart_options.h"
#include "ui/style/theme.h"

namespace rackoner {
namespace {

constexpr auto shownGroups = std::span(allCostGroups).first<static_cast<size_t>(CostGroup::Credits)>();

/// None is an option's colour. Neighbours differ in lightness.
QColor colorOf(CostGroup group)
{
    constexpr std::array<QRgb, allCostGroups.size()> colors{0x27365c, 0xb42318, 0x8494b8, 0x5e4b3c, 0x9ec9c4, 0x3f7471,
                                                            0xd8c08a, 0x6b5b95, 0xc9ced8, 0x0b6b4d, 0x8a5a83, 0x4d6b0b};
    return legible(colors[static_cast<size_t>(group)]);
}

/// What buys no work is hatched.
QList<BarPart> groupParts()
{
    QList<BarPart> parts;
    for (const CostGroup group : shownGroups)
        parts.append({labelOf(choiceOf(group)), colorOf(group)});
    parts[static_cast<int>(CostGroup::LostGpus)].hatching = Slant::Rising;
    parts[static_cast<int>(CostGroup::IdleGpus)].hatching = Slant::Falling;
    return parts;
}

QString groupToolTip(const Format& format, const StackedBar& bar, const Breakdown& present, CostGroup group)
{
    QList<HoverLine> lines;
    const auto add = [&](CostGroup part, const QString& name, double cost) {
        if (costsMore(std::abs(cost), 0))
            lines.append({colorOf(part), name, {format.wholeMoney(cost)}, part == group});
    };
    for (const CostGroup slice : {CostGroup::UsefulGpus, CostGroup::LostGpus, CostGroup::IdleGpus})
        add(slice, labelOf(choiceOf(slice)), costOf(slice, present));
    for (const CostGroup part : allCostGroups) {
        for (const Line line : allLines) {
            if (line != Line::Gpus && traitsOf(line).group == part)
                add(part, labelOf(choiceOf(line)), present[line]);
        }
    }
    return Hover{CostBars::tr("%1: %2 present cost").arg(bar.name, format.wholeMoney(bar.total)), lines}.richText();
}

} // namespace

StackedBar barFor(const Evaluation& evaluation, int option, std::optional<int> focus)
{
    return {option,
            evaluation.nameOf(option),
            !evaluation.options[option].eligible(),
            option == evaluation.verdict.winner || option == focus,
            {},
            0,
            {}};
}

CostBars::CostBars() : StackedBars(groupParts()) {}

TextTable CostBars::table() const
{
    // Written only now, since a drag would pay for it at each step. What has no part of its own has a column here, so
    // that a row adds up.
    TextTable table = StackedBars::table();
    for (const CostGroup group : allCostGroups) {
        const auto hasIt = [group](const Breakdown& breakdown) { return costOf(group, breakdown) != 0; };
        if (group > CostGroup::Credits && std::ranges::none_of(m_breakdowns, hasIt))
            continue;
        if (group >= CostGroup::Credits)
            table.columns.insert(table.columns.size() - 1, {labelOf(choiceOf(group))});
        for (int bar = 0; bar < countOf(m_breakdowns); ++bar) {
            QList<TextTable::Cell>& cells = table.rows[bar].cells;
            cells.insert(cells.size() - 1, wholeMoneyCell(m_format, costOf(group, m_breakdowns[bar])));
        }
    }
    return table;
}

void CostBars::setContent(const Evaluation& evaluation, std::optional<int> focus, Axes axes, const Evaluation* ghost)
{
    const Format format(evaluation.scenario.currency);
    QList<StackedBar> bars;
    QList<Breakdown> breakdowns;
    for (const int o : chartOptions(evaluation.order, evaluation.today, focus)) {
        const OptionResult& result = evaluation.options[o];
        StackedBar& bar = bars.emplace_back(barFor(evaluation, o, focus));
        const auto costs = netCostsOf(allCostGroups, result.statement.present, shownGroups.size());
        bar.lengths = {costs.begin(), costs.begin() + shownGroups.size()};
        bar.total = result.presentCost;
        bar.totalText = format.money(bar.total);
        if (const std::optional<int> same =
                ghost ? ghost->scenario.findRow(evaluation.scenario.rowId(o)) : std::nullopt)
            bar.ghostTotal = ghost->options[*same].presentCost;
        breakdowns << result.statement.present;
    }
    m_format = format;
    m_breakdowns = breakdowns;
    setBars(
        bars, [&](double value) { return format.shortMoney(value); }, axes,
        [format, bars, breakdowns](int bar, int part) {
            return groupToolTip(format, bars[bar], breakdowns[bar], static_cast<CostGroup>(part));
        });
}

} // namespace rackoner
