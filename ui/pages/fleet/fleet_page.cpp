#include "ui/pages/fleet/fleet_page.h"

#include "model/base/text.h"
#include "ui/inputs/input_control.h"
#include "ui/pages/fleet/bill_view.h"
#include "ui/pages/fleet/holdings_view.h"
#include "ui/pages/fleet/plan_view.h"
#include "ui/pages/fleet/speeds_view.h"
#include "ui/pages/fleet/token_cost_view.h"
#include "ui/pages/fleet/tokens_view.h"
#include "ui/pages/fleet/workloads_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace rackoner {

QWidget* makeFleetPage(Workbench& bench)
{
    const Input& firstMonth = inputOf<&Scenario::firstMonth>();
    auto* month = new InputControl(bench.document, {&firstMonth});
    month->setFixedWidth(120);
    QObject::connect(month, &InputControl::problemChanged, &bench, [&bench](const QString& message) {
        if (!message.isEmpty())
            emit bench.editRefused(message);
    });
    return tabbedPage("fleetViews",
                      {{Text::tr("What we have"), pageOf({new HoldingsView(bench), new BillView(bench)})},
                       {Text::tr("What we need"), pageOf({new WorkloadsView(bench), new SpeedsView(bench)})},
                       {Text::tr("API or GPUs"), pageOf({new TokensView(bench), new TokenCostView(bench)})},
                       {Text::tr("The plan over time"), new PlanView(bench)}},
                      {plainLabel(firstMonth.label(), TextRole::Body), month});
}

} // namespace rackoner
