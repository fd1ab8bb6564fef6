#include "model/base/files.h"
#include "model/import/io/limits.h"
#include "model/storage/scenario_file.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void theJsonHasWhatScriptsNeed()
    {
        const QJsonObject json = run({"import", dataPath("imports/cur.csv"), "--json"}, "de_DE.UTF-8").json();
        QCOMPARE(json["format"], "aws_cur_legacy");
        for (const auto& [key, value] : {std::pair("rows_used", 2.0),
                                         {"gpu_hours", 24},
                                         {"peak_gpus", 16},
                                         {"average_gpus", 12},
                                         {"span_hours", 2},
                                         {"gpu_cost", 110.5}})
            QCOMPARE(json[key].toDouble(), value);
        VERIFY_CONTAINS(json["warnings"][0].toString(), "too short");
    }

    void noGpusIsAResultButNoScenario()
    {
        const QString path = write("none.csv", "time,gpus\n2026-03-16,\n");
        const Run none = run({"import", path});
        QCOMPARE(none.status, 0);
        VERIFY_CONTAINS(none.err, "No GPUs were found");
        QCOMPARE(run({"import", path, "--into", casePath("one-node"), "--output", m_folder.filePath("x")}).status, 1);
    }

    void archivesAndWorkbooksGiveTheSame()
    {
        const QString jobs = write("jobs.csv", importSample("jobs.csv"));
        const QString gz = write("packed.gz", {});
        QCOMPARE(runTool("sh", {"-c", R"(gzip -c "$0" > "$1")", jobs, gz}).status, 0);
        QCOMPARE(runTool("soffice", {"-env:UserInstallation=file://" + m_folder.filePath("profile"), "--headless",
                                     "--infilter=CSV:44,34,76,1,,1033,false,true", "--convert-to", "xlsx", "--outdir",
                                     m_folder.path(), jobs})
                     .status,
                 0);
        const QString book = m_folder.filePath("jobs.xlsx");
        const auto zipped = [&](const QString& name, const QStringList& files) {
            runTool("python3", QStringList{"-m", "zipfile", "-c", m_folder.filePath(name)} + files);
            return m_folder.filePath(name);
        };
        const QString parts = zipped("parts.zip", {gz, write("manifest.json", R"({"columns": []})")});
        const auto threeDeep = [&](const QString& name, const QString& file) {
            return zipped(name, {zipped("second.zip", {zipped("first.zip", {file})})});
        };
        for (const QString& path : {gz, book, parts, zipped("around.zip", {parts}), threeDeep("jobs.zip", jobs),
                                    threeDeep("book.zip", book)}) {
            const QJsonObject json = run({"import", path, "--json"}).json();
            QCOMPARE(json["gpu_hours"].toDouble(), 52.5);
            QCOMPARE(json["from"], "2026-03-16T00:00:00");
        }
        VERIFY_CONTAINS(run({"import", parts}).err, "manifest.json");
        VERIFY_CONTAINS(run({"import", threeDeep("four.zip", gz)}).err, "packed more than 3 times");

        const QByteArray packed = readFile(gz, 10'000);
        VERIFY_CONTAINS(run({"import", write("cut.gz", packed.chopped(9))}).err, "cut short");
        VERIFY_CONTAINS(run({"import", write("wrong.gz", packed.chopped(8) + "CRC!" + packed.right(4))}).err,
                        "damaged");
        VERIFY_CONTAINS(run({"import", zipped("bomb.zip", {write("lines", QByteArray(40'000'000, '\n'))})}).err,
                        "limit of 800 times");
    }

    void tarHasTheSameLimits()
    {
        // Members are given as a name and a text, and how often it is repeated.
        const auto tarred = [&](const QString& packing, const QStringList& member, int copies = 1) {
            QString path = m_folder.filePath("logs.tar." + packing);
            runTool("python3", QStringList{"-c", R"(
import io, sys, tarfile
path, packing, copies, name, text, times = sys.argv[1:]
data = text.encode() * int(times)
with tarfile.open(path, "w:" + packing) as tar:
    for copy in range(int(copies)):
        member = tarfile.TarInfo(name % copy)
        member.size = len(data)
        tar.addfile(member, io.BytesIO(data)))",
                                           path, packing, QString::number(copies)} +
                                   member);
            return path;
        };
        const QStringList jobs{"../jobs%d.csv", importSample("jobs.csv"), "1"};
        for (const char* packing : {"", "gz", "bz2", "xz"})
            QCOMPARE(run({"import", tarred(packing, jobs), "--json"}).json()["gpu_hours"].toDouble(), 52.5);
        QVERIFY(!QFileInfo::exists(m_folder.filePath("../jobs0.csv")));
        for (const char* packing : {"bz2", "xz"}) {
            const QByteArray packed = readFile(tarred(packing, jobs), 10'000);
            VERIFY_CONTAINS(run({"import", write("cut.tar", packed.chopped(packed.size() / 3))}).err, "cut short");
        }
        // Just after the first of two members: its header, and its text in whole blocks.
        const qsizetype firstEnd = 512 + (jobs[1].toUtf8().size() + 511) / 512 * 512;
        const QByteArray two = readFile(tarred("", jobs, 2), 100'000);
        VERIFY_CONTAINS(run({"import", write("cut.tar", two.left(firstEnd))}).err, "cut short");
        VERIFY_CONTAINS(run({"import", tarred("bz2", {"lines%d", "\n", "40000000"})}).err, "limit of 800 times");
        VERIFY_CONTAINS(run({"import", tarred("gz", {"empty%d", "", "0"}, importing::mostFiles + 1)}).err,
                        "more files than the limit");
    }

    void aBillThatCannotBeReadPointsToAQuery()
    {
        VERIFY_CONTAINS(run({"import", write("bill.parquet", "PAR1....")}).err, "--query athena|bigquery|duckdb");
        const QString query = run({"import", "--query", "duckdb"}).out;
        VERIFY_CONTAINS(query, "'lineitemusageamount'");
        QVERIFY(!query.contains("'resourceid'") && !query.contains('%'));
    }

    void theColumnsAreAccountedFor()
    {
        const QString path = write("noted.csv", "start,hours,gpus,note\n2026-03-16,2,8,x\n");
        const QJsonArray columns = run({"import", path, "--json"}).json()["columns"].toArray();
        QCOMPARE(columns[1], QJsonObject({{"heading", "hours"}, {"taken_for", "duration"}}));
        QCOMPARE(columns[3], QJsonObject({{"heading", "note"}, {"taken_for", QJsonValue()}}));
        VERIFY_CONTAINS(run({"import", path}).out, "ignored: note");
    }

    void aCommitmentsEndIsItsLastMonth()
    {
        const QString output = m_folder.filePath("fleet.rackoner");
        const QString start = m_folder.filePath("start.rackoner");
        saveScenario(start, simple("first_month=2027-01"), {});
        const QStringList command{"import", dataPath("imports/cur.csv"), "--into", start, "--output", output};
        VERIFY_CONTAINS(run(command).err, "--commitment-end YYYY-MM");
        QCOMPARE(run(command + QStringList{"--commitment-end", "soon"}).status, 2);
        QCOMPARE(run(command + QStringList{"--commitment-end", "2027-03"}).status, 0);
        const Scenario scenario = loadScenario(output).scenario;
        QCOMPARE(scenario.options[scenario.holdings().front()].monthsLeft, 3);
    }

    void aQuestionNamesItsFlagAndChangesNothing()
    {
        const QString output = m_folder.filePath("out.rackoner");
        const QStringList command{"import",   write("dates.csv", "start,hours,gpus\n03/04/2026,2,8\n"),
                                  "--into",   casePath("one-node"),
                                  "--output", output};
        const Run asked = run(command);
        QCOMPARE(asked.status, 1);
        VERIFY_CONTAINS(asked.err, "--date-order");
        QVERIFY(!QFileInfo::exists(output));
        QCOMPARE(run(command + QStringList{"--date-order", "ymd"}).status, 2);
        QCOMPARE(run(command + QStringList{"--date-order", "dmy"}).status, 0);
        VERIFY_CONTAINS(loadScenario(output).scenario.workloads[0].measured.about, "2026-04-03");
        QCOMPARE(run({"evaluate", output, "--json"}).json().value("demand")["measured"][0], "training");
        VERIFY_CONTAINS(run({"evaluate", output, "--set", "utilization=50%"}).err, "follows the formula");
    }

    void otherBytesPointToAnEncoding()
    {
        const QString path = write("latin.csv", importSample("jobs.csv").replace("long", "gro\xdf"));
        const Run plain = run({"import", path, "--json"});
        QCOMPARE(plain.json()["gpu_hours"].toDouble(), 52.5);
        VERIFY_CONTAINS(plain.err, "--encoding");
        QCOMPARE(run({"import", path, "--encoding", "windows-1252", "--partition", "groß", "--json"})
                     .json()["gpu_hours"]
                     .toDouble(),
                 40);
    }

    void theCatalogTakesPricesAndTypes()
    {
        QCOMPARE(run({"catalog", "import", dataPath("imports/vms.csv"), "--json"}).json()["stored"].toInt(), 3);
        VERIFY_CONTAINS(run({"catalog", "list", "--region", "us-west-2"}).out, "Outlier");
        const QString bill = write("new.csv", importSample("cur.csv").replace("p5.48", "p9.48"));
        VERIFY_CONTAINS(run({"import", bill}).err, "p9.48xlarge");
        QCOMPARE(run({"catalog", "types", "--add", "p9.48xlarge=4xX9"}).status, 0);
        QCOMPARE(run({"import", bill, "--json"}).json()["gpu_hours"].toDouble(), 12);
        QCOMPARE(run({"catalog", "types", "--remove", "p9.48xlarge"}).status, 0);
    }

private:
    QString write(const QString& name, const QByteArray& bytes)
    {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;
};

RACKONER_SUITE(ImportTest)

#include "import_test.moc"
