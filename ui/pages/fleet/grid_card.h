#pragma once

#include "ui/document/workbench.h"
#include "ui/inputs/input_control.h"
#include "ui/widgets/card.h"

class QGridLayout;
class QLabel;
class QMenu;

namespace rackoner {

/// A card with a row of controls for each holding or workload, and one line for whatever any of them refuses.
class GridCard : public Card {
    Q_OBJECT

public:
    struct Column {
        QString heading;
        /// Its share of the width. At 0, it takes what it needs.
        int stretch = 0;
    };

    GridCard(Workbench& bench, const QString& title, const QString& subtitle, const QList<Column>& columns,
             const QList<QWidget*>& tools);

    QGridLayout& grid() { return *m_grid; }

    /// Not yet in the grid. It is in italics while its value is an estimate.
    InputControl* control(const Binding& binding);
    /// A button with a menu, which leads to all of the owner's inputs first. Returns the menu.
    QMenu* addMenu(int row, const InputRef& name);
    void showProblem(const QString& message);

private:
    Workbench& m_bench;
    QGridLayout* m_grid;
    QLabel* m_problem;
    int m_lastColumn;
};

} // namespace rackoner
