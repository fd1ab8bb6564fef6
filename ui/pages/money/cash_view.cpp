#include "ui/pages/money/cash_view.h"

#include "model/explain/bridges.h"
#include "model/text/money_text.h"
#include "ui/charts/waterfall.h"
#include "ui/widgets/card.h"
#include "ui/widgets/layouts.h"

namespace rackoner {

CashView::CashView(Workbench& bench, Choosers choosers)
    : MoneyView(bench, choosers), m_difference(new Waterfall), m_owning(new Waterfall),
      m_table(makeTable("ledger", Table::Height::Scrolling))
{
    const QString differs = tr("Why they differ");
    const QString ownedHour = tr("What an owned hour really costs");
    m_difference->setObjectName("difference");
    m_owning->setObjectName("owningWalk");
    m_difference->setHeading(differs, {});
    m_owning->setHeading(ownedHour, {});
    m_table->setMinimumHeight(460);
    m_owningCard = titledCard(ownedHour, tr("From the naive figure to the cost of a useful GPU-hour"), m_owning);
    arrange(
        {},
        pageOf(
            {rowOf(
                 {{titledCard(differs, tr("In present cost. Click a step to see how it comes about"), m_difference), 1},
                  {m_owningCard, 1}}),
             titledCard(
                 tr("Month by month"),
                 tr("Cash, not discounted. An order is paid as the month before it ends, and the last month includes the closing. Click any sum to see its formula"),
                 m_table)}));
    for (const Waterfall* bridge : {m_difference, m_owning})
        connect(bridge, &Waterfall::explainRequested, this, &CashView::explainTopic);
}

JobRunner::Delivery CashView::contentOf(const Subject& subject)
{
    const Evaluation& evaluation = subject.evaluation;
    return [this, plan = subject.plan, against = subject.against, currency = evaluation.scenario.currency,
            finding = cashFinding(evaluation, subject.plan, subject.calendar),
            table = cashTable(evaluation, subject.plan, subject.calendar),
            difference = differenceBridge(evaluation, subject.against, subject.plan),
            owning = owningBridge(evaluation, subject.plan)] {
        setFinding(finding);
        m_difference->setBridge(difference, currency, optionColor(against), optionColor(plan));
        m_owningCard->setVisible(owning.has_value());
        if (owning)
            m_owning->setBridge(*owning, currency, theme().faint, optionColor(plan));
        m_table->setText(table);
    };
}

} // namespace rackoner
