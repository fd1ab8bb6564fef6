#include "model/catalog/catalog_store.h"
#include "model/storage/library.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <csignal>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace rackoner;
using namespace rackoner::test;

namespace {

#ifdef Q_OS_UNIX
/// A limit on the size of files stands in for a full disk.
QString errorOnAFullDisk(rlim_t room, const std::function<void()>& action)
{
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{room, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    QString error = errorOf(action);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    return error;
}

/// Root may write anywhere, so it becomes nobody for the while.
QString errorInReadOnly(const QString& folder, const std::function<void()>& action)
{
    constexpr uid_t nobody = 65534;
    const uid_t user = geteuid();
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        std::ignore = chown(qPrintable(file.filePath()), user == 0 ? nobody : user, static_cast<gid_t>(-1));
    chmod(qPrintable(folder), 0555);
    QString error = user != 0 || seteuid(nobody) == 0 ? errorOf(action) : QString();
    std::ignore = seteuid(user);
    chmod(qPrintable(folder), 0700);
    return error;
}
#endif

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = QTemporaryDir();
        m_file = m_folder.filePath("plan.rackoner");
        m_database = m_folder.filePath("rackoner.sqlite");
    }

    void aKilledProgramLosesNothingThatItHadSaved()
    {
        QRandomGenerator random(5);
        for (int kill = 0; kill < qMax(25, qEnvironmentVariableIntValue("RACKONER_KILLS")); ++kill) {
            QProcess writer;
            start(writer, 1'000'000);
            QVERIFY2(writer.waitForReadyRead(120'000), writer.readAllStandardError().constData());
            const QString who = QString::number(writer.processId());
            QThread::usleep(random.bounded(30'000));
            writer.kill();
            QVERIFY(writer.waitForFinished());
            const int done = static_cast<int>(writer.readAllStandardOutput().count('\n'));

            // Each holds the last round that was reported, or the one after it.
            const QStringList either{who + u' ' + QString::number(done), who + u' ' + QString::number(done + 1)};
            const Scenario saved = loadScenario(m_file).scenario;
            QVERIFY(either.contains(saved.title) && haveSameInputs(saved, exampleScenario()));
            const Database database(m_database);
            QVERIFY(isSound(database));
            QVERIFY(either.contains(scenarioOf(database, findRevisions(database, {}).at(0)).title));
        }
    }

    void twoProgramsOnOneFileLeaveItWhole()
    {
        std::array<QProcess, 2> writers;
        for (QProcess& writer : writers)
            start(writer, 30);
        for (QProcess& writer : writers) {
            while (writer.state() != QProcess::NotRunning) {
                if (!writer.waitForFinished(2) && QFile::exists(m_file))
                    QVERIFY(haveSameInputs(loadScenario(m_file).scenario, exampleScenario()));
            }
            QCOMPARE(writer.readAllStandardError(), "");
        }
        QVERIFY(loadScenario(m_file).scenario.title.endsWith(" 30"));
        QCOMPARE(findRevisions(Database(m_database), {}).size(), 60);
    }

    void aFailedWriteLeavesWhatWasThere()
    {
#ifdef Q_OS_UNIX
        const Fingerprint before = saveScenario(m_file, simple(), {});
        keep(simple());
        const auto save = [&] { saveScenario(m_file, exampleScenario(), {}); };
        const auto keepLarge = [&] { keep(atTheLimits()); };
        VERIFY_CONTAINS(errorOnAFullDisk(100, save),
                        "Nothing was saved, since the file cannot be written: File too large");
        VERIFY_CONTAINS(errorInReadOnly(m_folder.path(), save), "Nothing was saved");
        // With no room for the journal, and with room for that but not for the new pages.
        VERIFY_CONTAINS(errorOnAFullDisk(100, keepLarge), "The database cannot");
        VERIFY_CONTAINS(errorOnAFullDisk(QFileInfo(m_database).size(), keepLarge), "The database cannot");
        VERIFY_CONTAINS(errorInReadOnly(m_folder.path(), keepLarge), "read-only");

        QCOMPARE(fingerprintOf(m_file), before);
        const Database database(m_database);
        QVERIFY(isSound(database));
        QVERIFY(scenarioOf(database, findRevisions(database, {}).at(0)) == asSaved(simple()));
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList({"plan.rackoner", "rackoner.sqlite"}));
#else
        QSKIP("This needs Unix's limits and permissions.");
#endif
    }

private:
    void start(QProcess& writer, int rounds) const
    {
        writer.start(QCoreApplication::applicationDirPath() + "/test_writer",
                     {m_file, m_database, QString::number(rounds)});
    }

    void keep(const Scenario& scenario) const
    {
        Evaluation evaluation = evaluate(simple());
        evaluation.scenario = scenario;
        keepRevision(Database(m_database), m_file, evaluation, {}, QDateTime::currentDateTime());
    }

    static bool isSound(const Database& database)
    {
        return database.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1;
    }

    QTemporaryDir m_folder;
    QString m_file;
    QString m_database;
};

RACKONER_SUITE(DurabilityTest)
#include "durability_test.moc"
