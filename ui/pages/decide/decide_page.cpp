#include "ui/pages/decide/decide_page.h"

#include "ui/pages/decide/chart_card.h"
#include "ui/pages/decide/matrix_card.h"
#include "ui/pages/decide/plan_card.h"
#include "ui/pages/decide/ranking_card.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>

namespace rackoner {

DecidePage::DecidePage(Workbench& bench)
    : ScrollPage("decidePage"), m_bench(bench), m_document(bench.document), m_results(bench.results)
{
}

void DecidePage::build(QWidget& content)
{
    m_charts = new QWidget;
    m_ranking = new RankingCard(m_document, m_results);
    m_matrix = new MatrixCard(m_document, m_results);
    auto* charts = new QHBoxLayout(m_charts);
    charts->setContentsMargins({});
    charts->setSpacing(cardGap);
    auto* tables = new QHBoxLayout;
    const auto place = [](QHBoxLayout* row, QWidget* card, int share) {
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(card, share);
    };
    auto* left = new ChartCard(m_bench, ChartKind::CostByUtilization, "leftChart");
    m_bench.preselect(*left, [left](const Evaluation& evaluation) {
        if (const Scenario& scenario = evaluation.scenario;
            scenario.today.size() > 1 || std::ranges::any_of(scenario.workloads, &Workload::isCampaign))
            left->choose(ChartKind::OverTime);
    });
    connect(&m_results, &LiveResults::plansArrived, left,
            [this, left] { left->showPlanWhile(m_results.focus().has_value()); });
    place(charts, left, 53);
    place(charts, new ChartCard(m_bench, ChartKind::CashSaved, "rightChart"), 47);
    place(tables, m_ranking, 60);
    auto* beside = new QWidget;
    auto* stacked = new QVBoxLayout(beside);
    stacked->setContentsMargins({});
    stacked->setSpacing(cardGap);
    stacked->addWidget(new PlanCard(m_bench));
    stacked->addWidget(m_matrix, 1);
    place(tables, beside, 40);

    auto* column = new QVBoxLayout(&content);
    column->setContentsMargins(cardGap, 0, 0, cardGap);
    column->setSpacing(cardGap);
    column->addWidget(m_charts);
    column->addLayout(tables, 1);
    shareHeight();
    for (const ChartCard* chart : m_charts->findChildren<ChartCard*>())
        connect(chart, &ChartCard::explainRequested, &m_bench, &Workbench::explainRequested);
    connect(&m_ranking->table(), &Table::explainRequested, this,
            [this](const Topic& topic) { emit m_bench.explainRequested({topic}); });
}

void DecidePage::resizeEvent(QResizeEvent* event)
{
    if (widget())
        shareHeight();
    QScrollArea::resizeEvent(event);
}

void DecidePage::shareHeight()
{
    constexpr int usualOptions = 5;
    constexpr int tableChrome = 60;
    const int room = viewport()->height() - 2 * cardGap;
    const int lineHeight = std::clamp(room / 21, 25, 38);
    m_ranking->table().setLineHeight(lineHeight);
    m_matrix->table().setLineHeight(lineHeight);
    m_charts->setFixedHeight(std::max(230, room - tableChrome - usualOptions * lineHeight));
}

} // namespace rackoner
