#include "ui/pages/money/money_view.h"

namespace rackoner {

MoneyView::MoneyView(Workbench& bench, Choosers choosers) : JobView(bench, Pace::Quick), m_choosers(choosers)
{
    for (const OptionChooser* chooser : {choosers.plan, choosers.against}) {
        connect(chooser, &OptionChooser::chosen, this, [this] {
            if (isVisible())
                restart();
        });
    }
}

JobRunner::Job MoneyView::jobFor(const Scenario& scenario)
{
    m_shown = {m_choosers.plan->option(), m_choosers.against->option()};
    return [this, scenario, rows = m_shown](const JobControl&) {
        const Evaluation evaluation = evaluate(scenario);
        return contentOf({evaluation, evaluation.rowOrFirst(rows.first), evaluation.rowOrFirst(rows.second),
                          Calendar(scenario, QDate::currentDate())});
    };
}

bool MoneyView::stillHolds(const Scenario& earlier, const Scenario& now) const
{
    return earlier == now && m_shown == std::pair(m_choosers.plan->option(), m_choosers.against->option());
}

} // namespace rackoner
