#pragma once

#include "ui/document/workbench.h"

#include <QWidget>

class QLabel;

namespace rackoner {

class CurvePlot;
class Table;

/// The first month's bill beside the invoice total, and what ends when.
class BillView : public QWidget {
    Q_OBJECT

public:
    explicit BillView(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workbench& m_bench;
    Table* m_table;
    QLabel* m_assumed;
    QLabel* m_gap;
    CurvePlot* m_ends;
};

} // namespace rackoner
