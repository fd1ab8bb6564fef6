#pragma once

#include "ui/document/recovery.h"
#include "ui/document/workbench.h"
#include "ui/widgets/notice_bar.h"

namespace rackoner {

/// New, open, save and recovery, with the questions that keep work from being lost. Each step may wait for an answer
/// or for the evaluation, so what follows it is passed in as `then`.
class FileActions : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    FileActions(QWidget& window, Workbench& bench, NoticeBar& notices);

    void startNew();
    void chooseAndOpen();
    void showLibrary();
    void open(const QString& path, Misspelt misspelt = Misspelt::Refuse);
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// Calls `then` once there is no unsaved work, or the user has given it up.
    void settleUnsavedWork(const Then& then);
    /// Brings back what a crash left unsaved or, if a file is already open, offers to.
    void recover();

private:
    enum class Overwrite { IfUnchanged, Always };

    std::optional<LoadedScenario> load(const QString& path, Misspelt misspelt);
    /// For a file that was refused. False if correcting its keys would not open it either.
    bool offerCorrections(const QString& path);
    void adopt(const QString& path, const LoadedScenario& loaded);
    void write(const QString& path, Overwrite overwrite, const Then& then);
    void startUnsaved(const Scenario& scenario);
    void keepRevisionOf(const QString& path, const Evaluation& evaluation);

    QWidget& m_window;
    Document& m_document;
    LiveResults& m_results;
    Store& m_store;
    NoticeBar& m_notices;
    CrashRecovery m_recovery;
};

} // namespace rackoner
