#include "ui/document/ghost.h"

namespace rackoner {

Ghost::Ghost(Document& live) : m_live(live)
{
    connect(&live, &Document::replaced, this, [this] { show({}); });
    connect(&live, &Document::changed, this, &Ghost::follow);
}

void Ghost::show(const QString& pinName)
{
    m_name = pinName;
    follow();
}

void Ghost::follow()
{
    const Scenario& scenario = m_live.scenario();
    const auto pin = std::ranges::find(scenario.pins, m_name, &Pin::name);
    // Sums in two currencies cannot share an axis.
    if (pin == scenario.pins.end() || pin->state->currency != scenario.currency) {
        m_name.clear();
        if (std::exchange(m_shown, nullptr))
            emit replaced();
        return;
    }
    const bool isNew = !m_shown || m_shown->state != pin->state;
    if (isNew) {
        m_shown = std::make_unique<Shown>(pin->state);
        connect(&m_shown->results, &LiveResults::plansArrived, this, &Ghost::arrived);
        connect(&m_shown->results, &LiveResults::curvesArrived, this, &Ghost::arrived);
    }
    const Steering& steering = m_live.steering();
    m_shown->document.setSteering(
        {pin->state->findWorkload(scenario.workloads[steering.workload].id).value_or(pin->state->largestWorkload()),
         steering.hold});
    if (isNew)
        emit replaced();
}

} // namespace rackoner
