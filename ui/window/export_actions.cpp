#include "ui/window/export_actions.h"

#include "model/base/files.h"
#include "model/base/text.h"
#include "model/export/board_report/disclosure.h"
#include "model/export/csv.h"
#include "model/export/workbook/workbook.h"
#include "model/storage/scenario_file.h"
#include "model/text/verdict_text.h"
#include "ui/dialogs/brief_dialog.h"
#include "ui/dialogs/report/report_dialog.h"
#include "ui/pdf/pdf_output.h"
#include "ui/widgets/copying.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QPointer>
#include <QPrintDialog>
#include <QPrinter>
#include <QUrl>

namespace rackoner {

class ExportActions::Task : public QObject {
public:
    using QObject::QObject;

    /// The last step. Nothing is written once it has been cancelled.
    void write(const std::function<QByteArray()>& bytesOf)
    {
        finish([file = path, bytesOf](const JobControl& control) {
            if (const QByteArray bytes = bytesOf(); !control.stop())
                writeFile(file, bytes);
        });
    }

    void finish(const std::function<void(const JobControl&)>& step)
    {
        job.start([this, step](const JobControl& control) {
            step(control);
            return succeeded;
        });
    }

    QString path;
    QString notice;
    JobRunner::Delivery succeeded;
    ReportMaker maker;
    JobRunner job;
};

ExportActions::ExportActions(QWidget& window, Workbench& bench, NoticeBar& notices)
    : m_window(window), m_bench(bench), m_notices(notices)
{
}

ExportActions::Task& ExportActions::begin(const QString& path)
{
    auto* task = new Task(this);
    const QString name = oneLine(QFileInfo(path).fileName());
    task->path = path;
    task->notice = path.isEmpty() ? tr("Printing the board report…") : tr("Writing “%1”…").arg(name);
    task->succeeded = [this, task, path, name] {
        if (!path.isEmpty())
            m_notices.add({tr("“%1” is saved.").arg(name), tr("Open it"),
                           [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }});
        end(*task);
    };
    const auto fail = [this, task, path](const QString& message) {
        m_whenDone = {};
        end(*task);
        tell(&m_window, QMessageBox::Critical, tr("The export failed."),
             path.isEmpty() ? message : aboutFile(path, message));
    };
    connect(&task->maker, &ReportMaker::failed, this, fail);
    connect(&task->job, &JobRunner::failed, this, fail);

    ++m_underWay;
    m_notices.remove(tr("“%1” is saved.").arg(name));
    m_notices.add({task->notice, tr("Cancel"), [this, alive = QPointer(task)] {
                       if (alive)
                           end(*alive);
                   }});
    return *task;
}

void ExportActions::end(Task& task)
{
    task.maker.disconnect();
    task.job.cancel();
    task.deleteLater();
    m_notices.remove(task.notice);
    if (--m_underWay == 0 && m_whenDone)
        std::exchange(m_whenDone, {})();
}

void ExportActions::whenDone(const std::function<void()>& then)
{
    if (m_underWay == 0)
        then();
    else
        m_whenDone = then;
}

void ExportActions::showReport()
{
    if (!commitBeforeWriting(m_window))
        return;
    auto* dialog = new ReportDialog(m_bench.document, m_bench.results, &m_window);
    const auto close = [dialog] { dialog->accept(); };
    connect(dialog, &ReportDialog::saveRequested, this,
            [this, dialog, close] { savePdf(*dialog, dialog->attachment(), close); });
    connect(dialog, &ReportDialog::printRequested, this, [this, dialog, close] { print(*dialog, close); });
    dialog->open();
}

void ExportActions::savePdf(QWidget& parent, Attachment attachment, const std::function<void()>& chosen)
{
    const auto save = [this, attachment, chosen](const QString& path) {
        chosen();
        Task& task = begin(path);
        connect(&task.maker, &ReportMaker::made, &task,
                [&task, attachment](const std::shared_ptr<const ReportPages>& pages) {
                    task.write([pages, attachment] { return pdfOf(*pages, attachment); });
                });
        task.maker.make(m_bench.document.scenario());
    };
    const FileOrigin& origin = m_bench.document.origin();
    askWhereToSave(parent, tr("Save the board report"), pdfFiles(), origin.stem(), save, origin.folder());
}

void ExportActions::showBrief()
{
    if (!commitBeforeWriting(m_window))
        return;
    const Scenario scenario = m_bench.document.scenario();
    auto* dialog = new BriefDialog(scenario, &m_window);
    connect(dialog, &BriefDialog::saveRequested, this, [this, dialog, scenario](const BriefPicks& picks) {
        const auto save = [this, dialog, scenario, picks](const QString& path) {
            dialog->accept();
            begin(path).write([scenario, picks] {
                return pdfOf(makeBrief(scenario, picks, QDate::currentDate()), Attachment::None);
            });
        };
        // The scenario's own name may say too much.
        askWhereToSave(*dialog, tr("Save the copy for outsiders"), pdfFiles(), tr("GPU requirements", "a file name"),
                       save, m_bench.document.origin().folder());
    });
    dialog->open();
}

void ExportActions::print(QWidget& parent, const std::function<void()>& chosen)
{
    if (!commitBeforeWriting(m_window))
        return;
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(paperOf(m_bench.document.scenario().report));
    printer->setFullPage(true);
    auto* dialog = new QPrintDialog(printer.get(), &parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, printer, chosen] {
        if (chosen)
            chosen();
        Task& task = begin({});
        connect(&task.maker, &ReportMaker::made, &task,
                [&task, printer](const std::shared_ptr<const ReportPages>& report) {
                    task.finish([printer, report](const JobControl&) { printPages(*printer, *report); });
                });
        task.maker.make(m_bench.document.scenario());
    });
    dialog->open();
}

void ExportActions::saveEvaluation(const QString& caption, const FileKind& kind,
                                   const std::function<QByteArray(const Evaluation&)>& bytesOf)
{
    const auto save = [this, bytesOf](const QString& path) {
        begin(path).write([bytesOf, scenario = m_bench.document.scenario()] { return bytesOf(evaluate(scenario)); });
    };
    if (const FileOrigin& origin = m_bench.document.origin(); commitBeforeWriting(m_window))
        askWhereToSave(m_window, caption, kind, origin.stem(), save, origin.folder());
}

void ExportActions::saveWorkbook()
{
    const auto save = [this](Notes notes) {
        saveEvaluation(tr("Export the workbook"), {tr("Excel workbooks (*.xlsx)"), QStringLiteral("xlsx")},
                       [notes](const Evaluation& evaluation) { return xlsxOf(workbookOf(evaluation, notes)); });
    };
    if (!commitBeforeWriting(m_window))
        return;
    const QStringList notes = notesIn(m_bench.document.scenario());
    if (notes.isEmpty())
        return save(Notes::LeftOut);
    ask(&m_window, QMessageBox::Question, tr("Should your notes go into the workbook?"),
        tr("It always holds every input and price. These would go with them:") + u'\n' + bulleted(notes),
        {{tr("Leave Them Out"), QMessageBox::AcceptRole, [save] { save(Notes::LeftOut); }},
         {tr("Include Them"), QMessageBox::DestructiveRole, [save] { save(Notes::Included); }},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void ExportActions::saveLedger()
{
    saveEvaluation(tr("Export the ledger"), {tr("CSV tables (*.csv)"), QStringLiteral("csv")}, ledgerCsv);
}

void ExportActions::copyVerdict()
{
    if (commitBeforeWriting(m_window))
        m_bench.results.whenCurrent([this](Evaluation evaluation) {
            if (const SecondLook* look = m_bench.results.secondLook())
                evaluation.secondLook = *look;
            copyToClipboard(verdictTable(evaluation));
        });
}

} // namespace rackoner
