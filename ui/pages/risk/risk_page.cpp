#include "ui/pages/risk/risk_page.h"

#include "ui/pages/risk/map_view.h"
#include "ui/pages/risk/simulation_view.h"
#include "ui/pages/risk/stress_view.h"
#include "ui/pages/risk/tornado_view.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>

namespace rackoner {

RiskPage::RiskPage(Workbench& bench)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tabbedPage("riskViews",
                                 {{tr("Winner map"), new MapView(bench)},
                                  {tr("What moves the lead"), new TornadoView(bench)},
                                  {tr("Stresses"), new StressView(bench)},
                                  {tr("Simulation"), new SimulationView(bench)}},
                                 {}));
}

} // namespace rackoner
