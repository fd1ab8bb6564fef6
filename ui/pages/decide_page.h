#pragma once

#include "ui/document/live_results.h"

#include <QScrollArea>

namespace rackoner {

class MatrixCard;
class RankingCard;

/// Two charts, and under them the ranking and the decision matrix.
class DecidePage : public QScrollArea {
    Q_OBJECT

public:
    DecidePage(Document& document, LiveResults& results);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void build();
    void shareHeight();

    Document& m_document;
    LiveResults& m_results;
    QWidget* m_charts = nullptr;
    RankingCard* m_ranking = nullptr;
    MatrixCard* m_matrix = nullptr;
};

} // namespace rackoner
