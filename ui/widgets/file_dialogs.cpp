#include "ui/widgets/file_dialogs.h"

#include "model/base/text.h"
#include "model/storage/scenario_file.h"
#include "ui/document/recent_files.h"
#include "ui/widgets/messages.h"

#include <QFileDialog>

namespace rackoner {
namespace {

QFileDialog* fileDialog(QWidget& parent, const QString& caption, const QString& filter, const FileChosen& chosen,
                        QString folder)
{
    if (const QString latest = recentFiles().value(0); folder.isEmpty())
        folder = latest.isEmpty() ? QDir::homePath() : QFileInfo(latest).path();
    auto* dialog = new QFileDialog(&parent, caption, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters({filter, Text::tr("All files (*)")});
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, chosen, Qt::QueuedConnection);
    return dialog;
}

} // namespace

FileKind pdfFiles()
{
    return {Text::tr("PDF documents (*.pdf)"), QStringLiteral("pdf")};
}

FileKind scenarioFiles()
{
    return {Text::tr("Rackoner scenarios (*.rackoner)"), QLatin1String(scenarioSuffix)};
}

void askWhichToOpen(QWidget& parent, const QString& caption, const QString& filter, const FileChosen& chosen,
                    const QString& folder)
{
    QFileDialog* dialog = fileDialog(parent, caption, filter, chosen, folder);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askWhereToSave(QWidget& parent, const QString& caption, const FileKind& kind, const QString& stem,
                    const FileChosen& chosen, const QString& folder)
{
    // The dialog itself takes the ".2" of "plan v1.2" for a suffix, and so has asked about another file, if any.
    const auto withSuffix = [&parent, chosen, suffix = kind.suffix](const QString& typed) {
        if (QFileInfo(typed).suffix().compare(suffix, Qt::CaseInsensitive) == 0)
            return chosen(typed);
        const QString path = typed + u'.' + suffix;
        if (!QFileInfo::exists(path))
            return chosen(path);
        ask(&parent, QMessageBox::Warning, Text::tr("“%1” already exists.").arg(oneLine(QFileInfo(path).fileName())),
            Text::tr("Replacing it loses what it holds."),
            {{Text::tr("Cancel"), QMessageBox::RejectRole},
             {Text::tr("Replace"), QMessageBox::DestructiveRole, [chosen, path] { chosen(path); }}});
    };
    QFileDialog* dialog = fileDialog(parent, caption, kind.filter, withSuffix, folder);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffix);
    dialog->selectFile(stem + u'.' + kind.suffix);
    dialog->open();
}

void askForData(QWidget& parent, const QString& caption, const std::function<void(const QStringList&)>& chosen)
{
    QFileDialog* dialog = fileDialog(
        parent, caption,
        Text::tr("Logs, bills and tables (%1)")
            .arg("*.csv *.tsv *.txt *.log *.out *.json *.jsonl *.xlsx *.gz *.zip *.tar *.tgz *.zst *.xz *.bz2"),
        [](const QString&) {}, {});
    QObject::connect(dialog, &QFileDialog::filesSelected, &parent, chosen, Qt::QueuedConnection);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void askForScenario(QWidget& parent, const QString& caption, const FileChosen& chosen, const QString& folder)
{
    askWhichToOpen(parent, caption, Text::tr("Scenarios and board reports (*.rackoner *.pdf)"), chosen, folder);
}

} // namespace rackoner
