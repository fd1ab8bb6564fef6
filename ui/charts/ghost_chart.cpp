#include "ui/charts/ghost_chart.h"

#include "model/base/text.h"
#include "ui/style/theme.h"

namespace rackoner {

void addGhost(PlotContent& live, const Scenario& scenario, const PlotContent& ghost, const Scenario& pinned,
              const QString& name, const TickWriter& write)
{
    if (live.curves.isEmpty())
        return;
    const auto isStrong = [](const Curve& curve) {
        return curve.labelWeight.value_or(curve.weight) == Curve::Weight::Strong;
    };
    QList<Curve> behind;
    for (Curve curve : ghost.curves) {
        const std::optional<int> same = curve.option ? scenario.findRow(pinned.rowId(*curve.option)) : std::nullopt;
        const bool leadsLive = same && std::ranges::any_of(std::as_const(live.curves), [&](const Curve& other) {
                                   return other.option == same && isStrong(other);
                               });
        const bool isDemand = !curve.option && curve.fill.isValid();
        if (curve.label.isEmpty() || !(isStrong(curve) || leadsLive || isDemand || same == scenario.todayRow()))
            continue;
        curve.label = isStrong(curve) ? Text::tr("Pinned: %1").arg(name) : QString();
        curve.color = same ? optionColor(*same) : theme().muted;
        curve.weight = Curve::Weight::Ghost;
        curve.option.reset();
        curve.labelWeight.reset();
        curve.fill = {};
        behind << curve;
    }
    live.curves = behind + live.curves;
    if (ghost.mustShow < live.y.low || ghost.mustShow > live.y.high)
        live.y =
            roundAxis(std::min(live.y.low, ghost.mustShow * 0.9), std::max(live.y.high, ghost.mustShow * 1.05), write);
}

} // namespace rackoner
