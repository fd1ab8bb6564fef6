#include "ui/charts/refresh_chart.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "ui/charts/cash_chart.h"
#include "ui/style/theme.h"

namespace rackoner {

PlotContent refreshChart(const Scenario& scenario, const std::vector<RefreshPolicy>& policies)
{
    // From light to dark, and none of them an option's.
    constexpr std::array<QRgb, 5> colors{0xc9a227, 0x7fb069, 0x2a9d8f, 0x5b5fc7, 0x27233a};
    const Format format(scenario.currency);
    const double least = std::ranges::min_element(policies, {}, &RefreshPolicy::expectedCost)->expectedCost;
    QList<Curve> curves;
    for (const RefreshPolicy& policy : policies) {
        curves.append({Text::tr("%n year(s): %1", nullptr, policy.years).arg(format.money(policy.expectedCost)),
                       {},
                       legible(colors[curves.size() % colors.size()]),
                       policy.expectedCost == least ? Curve::Weight::Strong : Curve::Weight::Plain,
                       {},
                       {policy.cumulativeCash.begin(), policy.cumulativeCash.end()}});
    }
    return cashPlot(format, curves, std::numeric_limits<double>::max());
}

} // namespace rackoner
