#include "ui/pages/decide_page.h"

#include "ui/pages/chart_card.h"
#include "ui/pages/matrix_card.h"
#include "ui/pages/ranking_card.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>

namespace rackoner {

DecidePage::DecidePage(Document& document, LiveResults& results) : m_document(document), m_results(results)
{
    setObjectName("decidePage");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The bar is invisible until needed, and takes the place of the right margin, so that nothing shifts when it is.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void DecidePage::paintEvent(QPaintEvent*)
{
    // The cards take longer to build than all the rest, so the first verdict does not wait for them.
    if (!widget())
        QTimer::singleShot(0, this, &DecidePage::build);
}

void DecidePage::build()
{
    if (widget())
        return;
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
    place(charts, new ChartCard(m_document, m_results, ChartKind::CostByUtilization, "leftChart"), 53);
    place(charts, new ChartCard(m_document, m_results, ChartKind::CumulativeCash, "rightChart"), 47);
    place(tables, m_ranking, 60);
    place(tables, m_matrix, 40);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(cardGap, 0, 0, cardGap);
    column->setSpacing(cardGap);
    column->addWidget(m_charts);
    column->addLayout(tables, 1);
    shareHeight();
    setWidget(content);
    setTabOrderFromLayout(*window());
    connect(&m_document, &Document::gestureEnded, this, &DecidePage::shareHeight);
}

void DecidePage::resizeEvent(QResizeEvent* event)
{
    // The verdict above may gain a line during a drag. The charts keep their size until it ends.
    if (widget() && !m_document.isInGesture())
        shareHeight();
    QScrollArea::resizeEvent(event);
}

void DecidePage::shareHeight()
{
    constexpr int usualOptions = 6;
    constexpr int tableChrome = 60;
    const int room = viewport()->height() - 2 * cardGap;
    const int lineHeight = std::clamp(room / 21, 25, 38);
    m_ranking->table().setLineHeight(lineHeight);
    m_matrix->table().setLineHeight(lineHeight);
    m_charts->setFixedHeight(std::max(270, room - tableChrome - usualOptions * lineHeight));
}

} // namespace rackoner
