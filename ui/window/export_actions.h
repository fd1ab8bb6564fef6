#pragma once

#include "ui/document/job_runner.h"
#include "ui/document/workbench.h"
#include "ui/widgets/notice_bar.h"

namespace rackoner {

enum class Attachment;
struct FileKind;

/// The board report, the copy for outsiders, printing, the workbook and the ledger. Each evaluates the scenario afresh,
/// off the window's thread.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(QWidget& window, Workbench& bench, NoticeBar& notices);

    void showReport();
    void showBrief();
    void print() { print(m_window, {}); }
    void saveWorkbook();
    void saveLedger();
    void copyVerdict();

    /// Calls `then` once no export is under way.
    void whenDone(const std::function<void()>& then);

private:
    /// One export under way, with its notice. Deleting it cancels it.
    class Task;

    void savePdf(QWidget& parent, Attachment attachment, const std::function<void()>& chosen);
    void print(QWidget& parent, const std::function<void()>& chosen);
    void saveEvaluation(const QString& caption, const FileKind& kind,
                        const std::function<QByteArray(const Evaluation&)>& bytesOf);
    /// `path` is empty for printing.
    Task& begin(const QString& path);
    void end(Task& task);

    QWidget& m_window;
    Workbench& m_bench;
    NoticeBar& m_notices;
    int m_underWay = 0;
    std::function<void()> m_whenDone;
};

} // namespace rackoner
