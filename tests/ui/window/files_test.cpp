#include "model/base/data_folder.h"
#include "model/base/files.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/document/recent_files.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

// Windows keeps the data folder private by other means, which these do not show.
#ifdef Q_OS_WIN
constexpr QFile::Permissions othersMayRead;
#else
constexpr QFile::Permissions othersMayRead = QFile::ReadGroup | QFile::ReadOther;
#endif

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_path = m_folder.filePath(QString(QTest::currentTestFunction()) + ".rackoner");
        saveScenario(m_path, simple(), StoredVerdict::of(evaluate(simple())));
    }

    void saveAsGivesAColleagueTheSameNumbers()
    {
        Driver app;
        app.type("spendBox", "200k");
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.chooseFile(m_folder.filePath("new plan"));
        QTRY_VERIFY(!app.window.isWindowModified());
        VERIFY_CONTAINS(app.window.windowTitle(), "new plan.rackoner");
        QCOMPARE(recentFiles().value(0), m_folder.filePath("new plan.rackoner"));

        Driver colleague;
        colleague.trigger("open");
        colleague.chooseFile(m_folder.filePath("new plan.rackoner"));
        QTRY_VERIFY(colleague.scenario() == asSaved(app.scenario()));
        colleague.settle();
        QCOMPARE(colleague.text("figure0"), app.text("figure0"));
        QCOMPARE(colleague.notices(), "");
    }

    void aNameWithADotGetsItsSuffixToo()
    {
        Driver app(m_path);
        const QString path = m_folder.filePath("plan v1.2.rackoner");
        app.trigger("saveAs");
        app.chooseFile(m_folder.filePath("plan v1.2"));
        QTRY_COMPARE(app.document().origin().path, path);

        app.type("utilizationBox", "40");
        app.trigger("saveAs");
        app.chooseFile(m_folder.filePath("plan v1.2"));
        VERIFY_CONTAINS(app.answer("Cancel"), "already exists");
        QVERIFY(loadScenario(path).scenario == asSaved(simple()));
    }

    void aMisspeltKeyIsCorrectedOnRequest()
    {
        const QByteArray typed =
            readFile(m_path, maxScenarioBytes).replace("\"setup_cost\": 0", "\"setup_costs\": 3000000");
        writeFile(m_path, typed);
        Driver app(m_path);
        VERIFY_CONTAINS(app.answer("Correct and Open"), "own.setup_costs is not a known key. It looks like setup_cost");
        QCOMPARE(app.scenario().options[Own].setupCost, 3e6);
        QVERIFY(app.window.isWindowModified());
        QCOMPARE(readFile(m_path, maxScenarioBytes), typed);

        Driver other(m_path);
        other.answer("Open Uncorrected");
        QCOMPARE(other.scenario().options[Own].kept.size(), 1);
    }

    void aValueStillBeingTypedIsSaved()
    {
        Driver app(m_path);
        app.type("utilizationBox", "40", Driver::Enter::No);
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadScenario(m_path).scenario.workloads.at(0).utilization, 0.4);

        app.type("utilizationBox", "forty", Driver::Enter::No);
        app.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(app.answer("OK"), "Nothing was saved");
    }

    void unsavedWorkIsAskedAbout()
    {
        Driver app(m_path);
        app.type("utilizationBox", "40");
        app.window.close();
        app.answer("Cancel");
        QVERIFY(app.window.isVisible());
        app.window.files().open(casePath("burst"));
        app.answer("Discard");
        QVERIFY(app.scenario() == loadCase("burst"));
        QVERIFY(loadScenario(m_path).scenario == asSaved(simple()));

        app.window.files().open(m_path);
        app.type("utilizationBox", "30", Driver::Enter::No);
        app.window.close();
        app.answer("Save");
        QTRY_VERIFY(!app.window.isVisible());
        QCOMPARE(loadScenario(m_path).scenario.workloads.at(0).utilization, 0.3);
    }

    void aBadFileLeavesTheOpenScenarioAlone()
    {
        Driver app;
        app.type("utilizationBox", "40");
        const Scenario before = app.scenario();
        writeFile(m_path, "{\n oops");
        app.window.files().open(m_path);
        VERIFY_CONTAINS(app.answer("OK"), "line 2, column 2");
        QVERIFY(app.scenario() == before);
        QVERIFY(app.document().undoStack().canUndo());
    }

    void aFileChangedOnDiskIsNotOverwrittenUnasked()
    {
        Driver app(m_path);
        app.type("utilizationBox", "40");
        const Fingerprint theirs = saveScenario(m_path, simple("run_hours=1"), {});
        app.trigger("save");
        VERIFY_CONTAINS(app.answer("Cancel"), "has changed on disk");
        QCOMPARE(fingerprintOf(m_path), theirs);
        app.trigger("save");
        app.answer("Overwrite");
        QVERIFY(loadScenario(m_path).scenario == app.scenario());
    }

    void aFailedSaveKeepsTheWindowOpen()
    {
        QTemporaryDir folder;
        saveScenario(folder.filePath("a.rackoner"), simple(), {});
        Driver app(folder.filePath("a.rackoner"));
        app.type("utilizationBox", "40");
        folder.remove();
        app.window.close();
        app.answer("Save");
        VERIFY_CONTAINS(app.answer("OK"), "could not be saved");
        QVERIFY(app.window.isVisible() && app.window.isWindowModified());
    }

    void openingSaysWhatIsOdd()
    {
        writeFile(
            m_path,
            readFile(m_path, maxScenarioBytes).replace("\"node_price\": 120000", "\"node_price\": 1e6, \"colour\": 1"));
        Driver app(m_path);
        VERIFY_CONTAINS(app.notices(), "own.colour is not a known key");
        VERIFY_CONTAINS(app.notices(), "The verdict differs");
    }

    void filesOpenByDropAndFromTheRecentOnes()
    {
        Driver app;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_path)});
        QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(app.window.windowHandle(), &enter);
        QDropEvent drop({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(app.window.windowHandle(), &drop);
        QVERIFY(app.scenario() == asSaved(simple()));

        app.document().replace(exampleScenario(), {});
        auto* recent = app.find<QMenu>("recentFiles");
        emit qobject_cast<QMenu*>(recent->parent())->aboutToShow();
        recent->actions().front()->trigger();
        QVERIFY(app.scenario() == asSaved(simple()));
    }

    void unsavedWorkComesBackAfterACrash()
    {
        const auto recovery = [] { return QDir(dataFolder() + "/recovery"); };
        QMap<QString, QByteArray> leftBehind;
        {
            Driver app(m_path);
            app.type("utilizationBox", "40");
            QTRY_COMPARE(recovery().entryList({"*.rackoner"}).size(), 1);
            for (const QFileInfo& each : recovery().entryInfoList({"*.rackoner", "*.ini", ".", ".."}))
                QTRY_VERIFY(!QFile::permissions(each.filePath()).testAnyFlags(othersMayRead));
            // A copy that a running window holds is nobody else's.
            QVERIFY(Driver().scenario() == exampleScenario());
            for (const QString& name : recovery().entryList({"*.rackoner", "*.ini"}))
                leftBehind[recovery().filePath(name)] = readFile(recovery().filePath(name), maxScenarioBytes);
        }
        QCOMPARE(recovery().entryList(QDir::Files), QStringList());
        for (const QString& path : leftBehind.keys())
            writeFile(path, leftBehind[path]);

        Driver app;
        VERIFY_CONTAINS(app.notices(), "This is your unsaved work");
        QVERIFY(app.window.isWindowModified());
        app.trigger("save");
        QCOMPARE(loadScenario(m_path).scenario.workloads.at(0).utilization, 0.4);
        QTRY_COMPARE(recovery().entryList({"*.rackoner"}), QStringList());
    }

private:
    QTemporaryDir m_folder;
    QString m_path;
};

RACKONER_SUITE(FilesTest)
#include "files_test.moc"
