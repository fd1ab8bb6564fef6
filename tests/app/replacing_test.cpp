#include "model/base/files.h"
#include "model/storage/library.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

/// What the commands do to a file that is already there.
class ReplacingTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = QTemporaryDir();
        qputenv("RACKONER_DATA_HOME", m_folder.filePath("data").toUtf8());
        QDir(m_folder.path()).mkdir("logs");
        writeFile(path("logs/jobs.csv"), importSample("jobs.csv"));
        saveScenario(path("source.rackoner"), simple(), {});
    }

    void aScenarioIsFirstKeptInTheLibrary_data() { addCommands(); }

    void aScenarioIsFirstKeptInTheLibrary()
    {
        const Scenario theirs = asSaved(withEverything());
        const Fingerprint before = saveScenario(target(), theirs, {});
        const Run done = runCommand();
        QCOMPARE(done.status, 0);
        VERIFY_CONTAINS(done.out, "is kept in the library");
        QVERIFY(fingerprintOf(target()) != before);
        const Database library;
        const QList<Revision> revisions = findRevisions(library, {});
        QCOMPARE(revisions.size(), 1);
        QCOMPARE(revisions[0].path, target());
        QVERIFY(scenarioOf(library, revisions[0]) == theirs);
    }

    void anythingElseTakesForce_data() { addCommands(); }

    void anythingElseTakesForce()
    {
        for (const QByteArray& content : {importSample("sacct.txt"), QByteArray("%PDF-1.4\n%%EOF"), QByteArray("PK")}) {
            writeFile(target(), content);
            const Run refused = runCommand();
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, "--force");
            QCOMPARE(readFile(target(), maxScenarioBytes), content);
        }
        QCOMPARE(runCommand({"--force"}).status, 0);
        QVERIFY(QFileInfo(target()).size() > 100);
    }

    void aScriptCanRunAgain_data() { addCommands(); }

    void aScriptCanRunAgain()
    {
        // As mktemp leaves it.
        writeFile(target(), QByteArray());
        QCOMPARE(runCommand({"--language", "de"}).status, 0);
        const Run again = runCommand({"--json"});
        QVERIFY2(again.status == 0, qPrintable(again.err));
        QCOMPARE(again.json().value("kept")["in"].toString(), target().endsWith(".rackoner") ? "library" : "");
    }

    void withoutALibraryItIsKeptBesideTheFile()
    {
        writeFile(Database::defaultPath(), QByteArray("no database").repeated(100));
        const QString plan = path("plan.rackoner");
        const Fingerprint first = saveScenario(plan, simple(), {});
        VERIFY_CONTAINS(run({"new", "startup", "--output", plan}).out, "plan.kept-1.rackoner");
        QCOMPARE(fingerprintOf(path("plan.kept-1.rackoner")), first);
        // The same one is not kept twice.
        for (int round = 0; round < 2; ++round)
            QCOMPARE(run({"new", "startup", "--output", plan, "--json"}).json().value("kept")["path"],
                     path("plan.kept-2.rackoner"));
        QCOMPARE(fingerprintOf(path("plan.kept-1.rackoner")), first);
    }

    void anInputIsNotReplaced()
    {
        const QString source = path("source.rackoner");
        const QString report = path("report.pdf");
        const QString log = path("logs/jobs.csv");
        QCOMPARE(run({"export", source, "--output", report, "--sections", "assumptions"}).status, 0);
        QVERIFY(QFile::link(source, path("link.csv")));
        const QList<QStringList> commands{{"export", report, "--no-attachment", "--output", report},
                                          {"export", source, "--output", path("link.csv")},
                                          {"simulate", source, "--samples", source},
                                          {"import", log, "--into", source, "--output", log},
                                          {"import", path("logs"), "--into", source, "--output", log}};
        for (const QStringList& command : commands) {
            const std::optional<Fingerprint> before = fingerprintOf(command.back());
            VERIFY_CONTAINS(run(command).err, "--force");
            QCOMPARE(fingerprintOf(command.back()), before);
        }
        // Even then, the only copy of a scenario is not lost.
        VERIFY_CONTAINS(run(commands.front() + QStringList("--force")).out, "is kept in the library");
        const Database library;
        QVERIFY(haveSameInputs(scenarioOf(library, findRevisions(library, {}).value(0)), simple()));
    }

    void aScenarioCanBeUpdatedInPlace()
    {
        const QString source = path("source.rackoner");
        const Run done = run({"import", path("logs"), "--into", source, "--output", source});
        VERIFY_CONTAINS(done.out, "is kept in the library");
        QVERIFY(loadScenario(source).scenario.workloads[0].usesMeasuredCurve());
    }

    void anExportThatSomeoneHasWorkedOnIsTheirs()
    {
        const QString source = path("source.rackoner");
        const QStringList report{"export", source, "--one-page", "--output", path("report.pdf")};
        QCOMPARE(run(report).status, 0);
        writeFile(report.back(), readFile(report.back(), maxScenarioBytes) + "99 0 obj\n<<>>\nendobj\n%%EOF\n");
        QCOMPARE(run(report).status, 1);

        QCOMPARE(run({"export", source, "--output", path("book.xlsx")}).status, 0);
        QCOMPARE(runTool("soffice", {"-env:UserInstallation=file://" + path("profile"), "--headless", "--convert-to",
                                     "xlsx", "--outdir", path("saved"), path("book.xlsx")})
                     .status,
                 0);
        QCOMPARE(run({"export", source, "--output", path("saved/book.xlsx")}).status, 1);

        QCOMPARE(run({"export", source, "--output", path("ledger.csv")}).status, 0);
        QCOMPARE(run({"simulate", source, "--trials", "5", "--samples", path("ledger.csv")}).status, 1);
    }

    void aLimitOnTheSizeOfFilesIsNamed_data() { addCommands(); }

    void aLimitOnTheSizeOfFilesIsNamed()
    {
        const Run failed = runTool("sh", QStringList{"-c", R"(ulimit -f 2; exec "$0" "$@")", program()} + command());
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.err, "File too large");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files), QStringList("source.rackoner"));
    }

    void aWorkbookIsNeverSavedInPart()
    {
        // Its sheets are larger than this, and the packed workbook is smaller.
        const Run failed =
            runTool("sh", {"-c", R"(ulimit -f 400; exec "$0" "$@")", program(), "export", casePath("one-node"), "--set",
                           "finance.horizon_months=120", "--output", path("book.xlsx")});
        VERIFY_CONTAINS(failed.err, "limit on the size of files");
        QVERIFY(!QFileInfo::exists(path("book.xlsx")));
    }

    void theDatabaseIsPrivate()
    {
        constexpr QFile::Permissions readable = QFile::ReadGroup | QFile::ReadOther;
        const QString folder = path("data/Rackoner");
        const QString database = folder + "/rackoner.sqlite";
        // New, and then as an earlier release left it.
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(run({"catalog", "list"}).status, 0);
            for (const QString& each : {folder, database}) {
                QVERIFY(QFileInfo::exists(each) && !QFile::permissions(each).testAnyFlags(readable));
                QVERIFY(QFile::setPermissions(each, QFile::permissions(each) | readable));
            }
        }
    }

private:
    static void addCommands()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("new.rackoner") << "new startup --output";
        QTest::newRow("import.rackoner") << "import @logs --into @source.rackoner --output";
        QTest::newRow("samples.csv") << "simulate @source.rackoner --offered --trials 50 --samples";
        QTest::newRow("ledger.csv") << "export @source.rackoner --output";
        QTest::newRow("book.xlsx") << "export @source.rackoner --output";
        QTest::newRow("report.pdf") << "export @source.rackoner --one-page --output";
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString target() const { return path(QTest::currentDataTag()); }

    QStringList command() const
    {
        QFETCH(const QString, words);
        return words.split(u' ').replaceInStrings("@", m_folder.path() + u'/') << target();
    }

    Run runCommand(const QStringList& flags = {}) const { return run(command() + flags); }

    QTemporaryDir m_folder;
};

RACKONER_SUITE(ReplacingTest)
#include "replacing_test.moc"
