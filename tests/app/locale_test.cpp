#include "model/base/files.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

/// Every reader and writer, where the C library writes 6,88.
class LocaleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(runTool("locale", {"decimal_point"}, german).out, ",\n"); }

    void theWorkbookHasDecimalPoints()
    {
        const auto exported = [&](const QString& locale) {
            return workbookXml(written({"export", everything(), "--json", "--output"}, "book.xlsx", locale));
        };
        const QString xml = exported(german);
        VERIFY_CONTAINS(xml, "<v>6.88</v>");
        QVERIFY(xml == exported(plain));
    }

    void filesAreTheSame_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("ledger.csv") << QStringList{"export", everything(), "--output"};
        QTest::newRow("samples.csv") << QStringList{"simulate", everything(), "--trials", "50", "--samples"};
        QTest::newRow("new.rackoner") << QStringList{"new", "startup", "--set", "utilization=0.655", "--output"};
        QTest::newRow("imported.rackoner") << QStringList{
            "import",  dataPath("imports/cur.csv"), "--into", casePath("goodput"), "--commitment-end", "2030-01",
            "--output"};
    }

    void filesAreTheSame()
    {
        QFETCH(const QStringList, command);
        const auto bytes = [&](const QString& locale) {
            return readFile(written(command, QTest::currentDataTag(), locale), maxScenarioBytes);
        };
        QCOMPARE(bytes(german), bytes(plain));
    }

    void aReportIsDrawnAndOpenedAlike()
    {
        const QStringList command{"export", casePath("goodput"), "--sections", "assumptions", "--json", "--output"};
        const QString ours = written(command, "report.pdf", german);
        const QString theirs = written(command, "report.pdf", plain);
        QCOMPARE(pdfText(ours), pdfText(theirs));
        QCOMPARE(pdfAttachment(ours), pdfAttachment(theirs));
        QCOMPARE(run({"evaluate", ours, "--json"}, german).out, run({"evaluate", casePath("goodput"), "--json"}).out);
    }

    void readersGiveTheSame_data()
    {
        QTest::addColumn<QStringList>("command");
        for (const QFileInfo& file : QDir(dataPath("imports")).entryInfoList(QDir::Files)) {
            const bool hasPrices = QStringList{"offers", "quotes", "vms"}.contains(file.baseName());
            QTest::newRow(qPrintable(file.fileName()))
                << (hasPrices ? QStringList{"catalog", "import", "--dry-run"} : QStringList("import")) +
                       QStringList(file.filePath());
        }
        QTest::newRow("a scenario") << QStringList{"evaluate", everything(), "--set", "utilization=0.655"};
    }

    void readersGiveTheSame()
    {
        QFETCH(const QStringList, command);
        const Run ours = run(command + QStringList("--json"), german);
        QVERIFY2(ours.status == 0, qPrintable(ours.err));
        QCOMPARE(ours.out, run(command + QStringList("--json")).out);
    }

    void theDatabaseKeepsItsDecimals()
    {
        QCOMPARE(run({"catalog", "import", dataPath("imports/vms.csv")}, german).status, 0);
        const QStringList list{"catalog", "list", "--json"};
        VERIFY_CONTAINS(run(list).out, "\"price_per_gpu_hour\": 3.99");
        QCOMPARE(run(list, german).out, run(list).out);
    }

private:
    static constexpr auto german = "de_DE.UTF-8";
    static constexpr auto plain = "C.UTF-8";

    static QString everything() { return dataPath("fixtures/version-1-everything.rackoner"); }

    /// The command ends in the flag that takes the file.
    QString written(const QStringList& command, const QString& name, const QString& locale)
    {
        QString path = m_folder.filePath(locale + name);
        if (const Run done = run(command + QStringList(path), locale); done.status != 0)
            QTest::qFail(qPrintable(done.err), __FILE__, __LINE__);
        return path;
    }

    QTemporaryDir m_folder;
};

RACKONER_SUITE(LocaleTest)
#include "locale_test.moc"
