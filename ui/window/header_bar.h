#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QAction;

namespace rackoner {

struct HeaderActions {
    QAction* showSliders;
    QAction* undo;
    QAction* redo;
    QAction* startNew;
    QAction* save;
    QAction* present;
    QAction* report;
};

/// The scenario's title, which can be typed over, and the commands that are used most.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    HeaderBar(Document& document, const HeaderActions& actions, QWidget* tabs);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// In the order in which they give way where room is lacking. The menus have them all.
    QList<QWidget*> m_dispensable;
};

} // namespace rackoner
