#pragma once

#include "ui/document/workbench.h"
#include "ui/window/preferences.h"

#include <QMenuBar>

namespace rackoner {

class MainWindow;

/// The main window's commands. Each action has an object name, by which buttons and tests find it.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    explicit MenuBar(MainWindow& window);

private:
    QAction* addMenuAction(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                           const std::function<void()>& action);
    template <typename Enum>
    void addPreference(QMenu& menu, std::optional<Enum> Preferences::*member, const QStringList& labels);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addWhatIfMenu();
    void addHelpMenu();
    void fillRecentMenu(QMenu& menu);
    void showChartTable();

    MainWindow& m_window;
    Workbench& m_bench;
};

} // namespace rackoner
