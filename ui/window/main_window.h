#pragma once

#include "ui/window/export_actions.h"
#include "ui/window/file_actions.h"

#include <QMainWindow>

namespace rackoner {

class PageStack;
struct Preferences;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens the file, if one is named, and brings back unsaved work.
    void start(const QString& path);
    /// The size, the place, the sliders and the page, as they were when a window was last closed.
    void restoreLayout();
    /// Stores them, and makes the window's content anew. The scenario and its undo steps stay.
    void adopt(const Preferences& preferences);
    void present();
    void importUsage(const QStringList& paths);

    Document& document() { return m_bench.document; }
    LiveResults& results() { return m_bench.results; }
    Workbench& bench() { return m_bench; }
    FileActions& files() { return m_files; }
    ExportActions& exports() { return m_exports; }
    PageStack& pages() { return *m_pages; }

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

    void build();
    void rebuild(const Preferences& preferences);
    void offerToPin(const QString& notice, const Scenario& state);
    void showFileState();

    Workbench m_bench;
    NoticeBar* m_notices;
    FileActions m_files;
    ExportActions m_exports;
    PageStack* m_pages = nullptr;
    QAction* m_showSliders = nullptr;
    std::optional<Offer> m_offered;
    /// The notice of what went with the last entry, which stands until the next change.
    QString m_entryNote;
    bool m_mayClose = false;
};

} // namespace rackoner
