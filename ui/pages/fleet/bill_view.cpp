#include "ui/pages/fleet/bill_view.h"

#include "model/text/fleet_text.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/fleet_charts.h"
#include "ui/inputs/input_row.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/table.h"

#include <QVBoxLayout>

namespace rackoner {

BillView::BillView(Workbench& bench)
    : m_bench(bench), m_table(new Table({})), m_assumed(paragraph("assumedData")), m_gap(paragraph("invoiceGap")),
      m_ends(new CurvePlot)
{
    const QString billTitle = tr("The first month’s bill");
    const QString endsTitle = tr("What ends when");
    const QString endsKey = tr("Solid: signed or paid for. Pale: renewed if you stay put. Hatched: paid by the hour");
    m_table->setObjectName("bill");
    m_table->setAccessibleName(billTitle);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_ends->setObjectName("ends");
    m_ends->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_ends->setHeading(endsTitle, endsKey);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(cardGap);
    column->addWidget(titledCard(
        billTitle,
        tr("What providers, colocation and power would invoice if you stay put. Staff and what was paid earlier are not in it"),
        columnOf({m_table, m_assumed, new InputRow(bench.document, {&inputOf<&Finance::invoiceTotal>()}), m_gap})));
    column->addWidget(titledCard(endsTitle, endsKey, m_ends));

    connect(m_table, &Table::explainRequested, this,
            [this](const Topic& topic) { emit m_bench.explainRequested({topic}); });
    connect(&bench.results, &LiveResults::evaluated, this, &BillView::refresh);
    connect(&bench.results, &LiveResults::stalenessChanged, this,
            [this] { setVeiled(*m_table, m_bench.results.isEvaluationStale()); });
}

void BillView::showEvent(QShowEvent*)
{
    refresh();
}

void BillView::refresh()
{
    const Evaluation* evaluation = m_bench.results.evaluation();
    if (!evaluation || !isVisible())
        return;
    const Scenario& scenario = evaluation->scenario;
    const TodaysBill bill = todaysBill(*evaluation);
    m_table->setText(billTable(*evaluation, bill));
    const bool agrees = bill.gapTo(scenario.finance.invoiceTotal.value_or(bill.total)) == TodaysBill::Gap::None;
    setTextColor(*m_gap, agrees ? theme().good : theme().caution);
    setParagraph(*m_gap, {invoiceGapSentence(scenario, bill)});
    setParagraph(*m_assumed, {assumedDataSentence(scenario)});
    m_ends->setFixedHeight(50 + 40 * countOf(scenario.today));
    m_ends->setContent(holdingsChart(scenario, Calendar(scenario, QDate::currentDate())), Axes::Fit);
}

} // namespace rackoner
