#include "ui/document/recovery.h"

#include "model/base/data_folder.h"
#include "model/base/error.h"

#include <QDir>
#include <QSettings>
#include <QUuid>

namespace rackoner {
namespace {

constexpr int delayMs = 500;
constexpr auto originSuffix = "ini";
constexpr auto lockSuffix = "lock";

} // namespace

CrashRecovery::CrashRecovery(Document& document)
    : m_document(document), m_folder(dataFolder() + "/recovery"),
      m_name(QUuid::createUuid().toString(QUuid::WithoutBraces)), m_lock(pathOf(m_name, lockSuffix))
{
    m_disk.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMs);
    connect(&m_timer, &QTimer::timeout, this, [this] { keep(); });
    connect(&document, &Document::changed, this, &CrashRecovery::schedule);
    connect(&document, &Document::fileStateChanged, this, [this] {
        if (m_document.isModified())
            schedule();
        else
            keep();
    });
}

CrashRecovery::~CrashRecovery()
{
    m_disk.waitForDone();
    remove(m_name);
}

QString CrashRecovery::pathOf(const QString& name, const char* suffix) const
{
    return m_folder + u'/' + name + u'.' + QLatin1String(suffix);
}

void CrashRecovery::schedule()
{
    if (!m_timer.isActive())
        m_timer.start();
}

void CrashRecovery::remove(const QString& name) const
{
    QFile::remove(pathOf(name, scenarioSuffix));
    QFile::remove(pathOf(name, originSuffix));
}

void CrashRecovery::keep(const QString& supersedes)
{
    if (!m_document.isModified()) {
        m_disk.start([this] { remove(m_name); });
        return;
    }
    m_disk.start([this, supersedes, scenario = m_document.scenario(), origin = m_document.origin()] {
        try {
            if (!m_lock.isLocked() && QDir().mkpath(m_folder)) {
                makePrivate(m_folder);
                m_lock.tryLock();
            }
            QSettings note(pathOf(m_name, originSuffix), QSettings::IniFormat);
            note.setValue("path", origin.path);
            note.setValue("fingerprint", QString::fromLatin1(origin.fingerprint.toHex()));
            note.sync();
            saveScenario(pathOf(m_name, scenarioSuffix), scenario, std::nullopt);
            for (const char* suffix : {scenarioSuffix, originSuffix})
                makePrivate(pathOf(m_name, suffix));
            if (!supersedes.isEmpty())
                remove(supersedes);
        } catch (const Error& error) {
            emit failed(tr("Unsaved work would not survive a crash, so save often. %1").arg(error.message()));
        }
    });
}

std::optional<CrashRecovery::Orphan> CrashRecovery::newestOrphan() const
{
    for (const QFileInfo& copy :
         QDir(m_folder).entryInfoList({QStringLiteral("*.") + scenarioSuffix}, QDir::Files, QDir::Time)) {
        const QString name = copy.completeBaseName();
        QLockFile lock(pathOf(name, lockSuffix));
        // A lock is stale only when its process is gone, however old it is.
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        try {
            const QSettings note(pathOf(name, originSuffix), QSettings::IniFormat);
            const FileOrigin origin{note.value("path").toString(),
                                    QByteArray::fromHex(note.value("fingerprint").toByteArray())};
            return Orphan{name, copy.lastModified(), loadScenario(copy.filePath(), Misspelt::Keep).scenario, origin};
        } catch (const Error&) {
            // A newer release may have written it, and will find it again.
            continue;
        }
    }
    return std::nullopt;
}

void CrashRecovery::restore(const Orphan& orphan)
{
    m_document.replace(orphan.scenario, orphan.origin);
    m_document.markUnsaved();
    keep(orphan.name);
}

} // namespace rackoner
