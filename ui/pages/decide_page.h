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
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareHeight();

    Document& m_document;
    QWidget* m_charts;
    RankingCard* m_ranking;
    MatrixCard* m_matrix;
};

} // namespace rackoner
