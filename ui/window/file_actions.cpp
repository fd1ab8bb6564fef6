#include "ui/window/file_actions.h"

#include "model/base/error.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/text/verdict_text.h"
#include "ui/dialogs/library_dialog.h"
#include "ui/dialogs/start_dialog.h"
#include "ui/document/recent_files.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/value_box.h"

#include <QFileInfo>

namespace rackoner {

FileActions::FileActions(QWidget& window, Workbench& bench, NoticeBar& notices)
    : m_window(window), m_document(bench.document), m_results(bench.results), m_store(bench.store), m_notices(notices),
      m_recovery(bench.document)
{
    connect(&m_document, &Document::replaced, &notices, &NoticeBar::clear);
    // Once is enough: it would otherwise come back after every edit.
    connect(
        &m_recovery, &CrashRecovery::failed, this, [this](const QString& message) { m_notices.add({message}); },
        Qt::SingleShotConnection);
}

void FileActions::startNew()
{
    auto* dialog = new StartDialog(m_store.catalog(), &m_window);
    connect(dialog, &StartDialog::created, this, &FileActions::startUnsaved, Qt::QueuedConnection);
    dialog->open();
}

void FileActions::startUnsaved(const Scenario& scenario)
{
    settleUnsavedWork([this, scenario] {
        m_document.replace(scenario, {});
        m_document.markUnsaved();
        if (!scenario.about.isEmpty())
            m_notices.add({plainText(scenario.about)});
    });
}

void FileActions::showLibrary()
{
    auto* dialog = new LibraryDialog(m_store, m_document.scenario(), &m_window);
    const auto restore = [this](const Scenario& revision, const QString& path) {
        if (path == m_document.origin().path)
            m_document.edit(
                tr("Restore a revision"), [&](Scenario& scenario) { scenario = revision; }, Document::Marking::None);
        else
            startUnsaved(revision);
    };
    connect(dialog, &LibraryDialog::restoreRequested, this, restore, Qt::QueuedConnection);
    dialog->open();
}

void FileActions::keepRevisionOf(const QString& path, const Evaluation& evaluation)
{
    const auto keep = [path, evaluation, verdict = revisionLabel(evaluation)](const Database& database) {
        keepRevision(database, path, evaluation, verdict, QDateTime::currentDateTime());
        return true;
    };
    m_store.run(
        this, keep, [](bool) {},
        [this](const QString& message) {
            m_notices.add({tr("The file is saved, but the library has no revision of it. %1").arg(message)});
        });
}

void FileActions::chooseAndOpen()
{
    askForScenario(
        m_window, tr("Open a scenario"), [this](const QString& path) { open(path); }, m_document.origin().folder());
}

std::optional<LoadedScenario> FileActions::load(const QString& path, Misspelt misspelt)
{
    try {
        return loadScenario(path, misspelt);
    } catch (const Error& error) {
        if (!QFileInfo::exists(path))
            forgetFile(path);
        if (misspelt != Misspelt::Refuse || !offerCorrections(path))
            tell(&m_window, QMessageBox::Warning, tr("The file cannot be opened."), error.message());
        return std::nullopt;
    }
}

bool FileActions::offerCorrections(const QString& path)
{
    constexpr int mostListed = 12;
    QStringList corrections;
    try {
        corrections = loadScenario(path, Misspelt::Correct).corrections;
    } catch (const Error&) {
        return false;
    }
    ask(&m_window, QMessageBox::Warning,
        tr("%n key(s) in this file seem to be misspelt.", nullptr, countOf(corrections)),
        bulleted(corrections.mid(0, mostListed)) + "\n\n" +
            tr("A misspelt key counts for nothing, which can change the verdict. The file changes only when you save."),
        {{tr("Correct and Open"), QMessageBox::AcceptRole, [this, path] { open(path, Misspelt::Correct); }},
         {tr("Open Uncorrected"), QMessageBox::DestructiveRole, [this, path] { open(path, Misspelt::Keep); }},
         {tr("Cancel"), QMessageBox::RejectRole}});
    return true;
}

void FileActions::open(const QString& path, Misspelt misspelt)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    // A bad file is refused before anyone is asked to give up work for it. Saving that work may then change the file.
    if (!load(absolute, misspelt))
        return;
    settleUnsavedWork([this, absolute, misspelt] {
        if (const std::optional<LoadedScenario> loaded = load(absolute, misspelt))
            adopt(absolute, *loaded);
    });
}

void FileActions::adopt(const QString& path, const LoadedScenario& loaded)
{
    m_document.replace(loaded.scenario, loaded.attached ? FileOrigin() : FileOrigin{path, loaded.fingerprint});
    if (!loaded.corrections.isEmpty())
        m_document.markUnsaved();
    if (loaded.attached)
        m_notices.add({tr("This is the scenario from the report “%1”. Saving it makes a new file.")
                           .arg(oneLine(QFileInfo(path).fileName()))});
    rememberFile(path);
    if (const QStringList& warnings = loaded.warnings; warnings.size() == 1) {
        m_notices.add({warnings.front()});
    } else if (!warnings.isEmpty()) {
        const QString heading = tr("Some keys in this file need a look. They are kept when you save.");
        m_notices.add({heading, tr("Show them"), [this, heading, warnings] {
                           tell(&m_window, QMessageBox::Information, heading, warnings.join(u'\n'));
                       }});
    }
    m_results.whenCurrent([this, loaded](const Evaluation& evaluation) {
        if (loaded.verdict && evaluation.scenario == loaded.scenario && !loaded.verdict->matches(evaluation))
            m_notices.add({changedVerdictMessage(*loaded.verdict, evaluation)});
    });
}

void FileActions::save(const Then& then)
{
    if (m_document.origin().path.isEmpty())
        saveAs(then);
    else if (commitBeforeWriting(m_window))
        write(m_document.origin().path, Overwrite::IfUnchanged, then);
}

void FileActions::saveAs(const Then& then)
{
    if (!commitBeforeWriting(m_window))
        return;
    const FileOrigin& origin = m_document.origin();
    askWhereToSave(
        m_window, tr("Save the scenario"), scenarioFiles(), origin.stem(),
        [this, then](const QString& chosen) { write(chosen, Overwrite::Always, then); }, origin.folder());
}

void FileActions::write(const QString& path, Overwrite overwrite, const Then& then)
{
    // The file stores the verdict, which on a large scenario may still be on its way.
    m_results.whenCurrent([this, path, overwrite, then](const Evaluation& evaluation) {
        const Fingerprint& expected = m_document.origin().fingerprint;
        if (overwrite == Overwrite::IfUnchanged && fingerprintOf(path).value_or(expected) != expected) {
            ask(&m_window, QMessageBox::Warning,
                tr("“%1” has changed on disk.").arg(oneLine(QFileInfo(path).fileName())),
                tr("Something else has written to it since you opened or saved it. Overwriting it loses those changes."),
                {{tr("Save As…"), QMessageBox::AcceptRole, [this, then] { saveAs(then); }},
                 {tr("Overwrite"), QMessageBox::DestructiveRole,
                  [this, path, then] { write(path, Overwrite::Always, then); }},
                 {tr("Cancel"), QMessageBox::RejectRole}});
            return;
        }
        try {
            m_document.markSaved({path, saveScenario(path, evaluation.scenario, StoredVerdict::of(evaluation))});
        } catch (const Error& error) {
            tell(&m_window, QMessageBox::Critical, tr("The scenario could not be saved."), error.message());
            return;
        }
        rememberFile(path);
        keepRevisionOf(path, evaluation);
        if (then)
            then();
    });
}

void FileActions::settleUnsavedWork(const Then& then)
{
    ValueBox::commitAll(m_window);
    if (!m_document.isModified()) {
        then();
        return;
    }
    ask(&m_window, QMessageBox::Question, tr("Save the changes to this scenario?"),
        tr("They are lost unless you save them."),
        {{tr("Save"), QMessageBox::AcceptRole, [this, then] { save(then); }},
         {tr("Discard"), QMessageBox::DestructiveRole, then},
         {tr("Cancel"), QMessageBox::RejectRole}});
}

void FileActions::recover()
{
    const std::optional<CrashRecovery::Orphan> orphan = m_recovery.newestOrphan();
    if (!orphan)
        return;
    const QString time = displayLocale().toString(orphan->savedAt, QLocale::ShortFormat);
    const auto restore = [this, time, found = *orphan] {
        m_recovery.restore(found);
        m_notices.add({tr("Rackoner did not close properly. This is your unsaved work from %1.").arg(time)});
    };
    if (m_document.origin().path.isEmpty())
        restore();
    else
        m_notices.add({tr("Rackoner did not close properly, and has unsaved work from %1.").arg(time), tr("Restore it"),
                       [this, restore] { settleUnsavedWork(restore); }});
}

} // namespace rackoner
