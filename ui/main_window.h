#pragma once

#include "ui/export_actions.h"
#include "ui/file_actions.h"

#include <QMainWindow>

namespace rackoner {

class PageStack;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens the file, if one is named, and brings back unsaved work.
    void start(const QString& path);

    Document& document() { return m_bench.document; }
    LiveResults& results() { return m_bench.results; }
    Workbench& bench() { return m_bench; }
    FileActions& files() { return m_files; }
    ExportActions& exports() { return m_exports; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Inputs that a notice offers to pin.
    struct Offer {
        QString notice;
        Scenario state;
    };

    QAction* addMenuAction(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                           const std::function<void()>& action);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu(QWidget* rail);
    void addWhatIfMenu();
    void present();
    void importUsage(const QStringList& paths);
    void offerToPin(const QString& notice, const Scenario& state);
    void addHelpMenu();
    void fillRecentMenu(QMenu& menu);
    void showFileState();

    Workbench m_bench;
    NoticeBar* m_notices;
    FileActions m_files;
    ExportActions m_exports;
    PageStack* m_pages;
    std::optional<Offer> m_offered;
    bool m_mayClose = false;
};

} // namespace rackoner
