#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/scroll_page.h"

namespace rackoner {

class MatrixCard;
class RankingCard;

/// Two charts, and under them the ranking and the decision matrix.
class DecidePage : public ScrollPage {
    Q_OBJECT

public:
    explicit DecidePage(Workbench& bench);

protected:
    void build(QWidget& content) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareHeight();

    Workbench& m_bench;
    Document& m_document;
    LiveResults& m_results;
    QWidget* m_charts = nullptr;
    RankingCard* m_ranking = nullptr;
    MatrixCard* m_matrix = nullptr;
};

} // namespace rackoner
