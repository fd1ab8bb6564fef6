#include "ui/pages/risk/tornado_view.h"

#include "model/analysis/effort.h"
#include "model/text/risk_text.h"
#include "ui/charts/tornado_chart.h"
#include "ui/widgets/card.h"
#include "ui/widgets/scroll_page.h"

#include <QBoxLayout>

namespace rackoner {

TornadoView::TornadoView(Workbench& bench) : JobView(bench, Pace::Slow), m_chart(new TornadoChart)
{
    m_chart->setHeading(tr("What moves the lead"), tornadoKey());
    auto* cards = new QVBoxLayout;
    cards->addWidget(titledCard(m_chart->accessibleName(), tornadoKey(), m_chart));
    arrange({}, scrolledCards(cards));
}

JobRunner::Job TornadoView::jobFor(const Scenario& scenario)
{
    return [this, scenario](const JobControl& control) -> JobRunner::Delivery {
        const int mostBars = effortOf(scenario) > 100 ? 20 : 150;
        return [this, scenario, found = tornado(scenario, mostBars, control).value_or(Tornado())] {
            m_chart->setTornado(scenario, found);
            setFinding(tornadoSentence(scenario, found));
        };
    };
}

} // namespace rackoner
