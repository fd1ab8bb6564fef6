#include "ui/pages/risk_page.h"

#include "ui/pages/map_view.h"
#include "ui/pages/simulation_view.h"
#include "ui/pages/stress_view.h"
#include "ui/pages/tornado_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/tabs.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace rackoner {

RiskPage::RiskPage(Workbench& bench)
{
    auto* tabs = new Tabs("riskViews", {tr("Winner map"), tr("What moves the lead"), tr("Stresses"), tr("Simulation")});
    auto* stack = new QStackedWidget;
    stack->addWidget(new MapView(bench));
    stack->addWidget(new TornadoView(bench));
    stack->addWidget(new StressView(bench));
    stack->addWidget(new SimulationView(bench));
    connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 0, cardGap, 0);
    top->addWidget(tabs);
    top->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(top);
    column->addWidget(stack, 1);
}

} // namespace rackoner
