#include "model/import/io/limits.h"
#include "tests/fuzz/targets.h"
#include "tests/support/imports.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStringEncoder>

using namespace rackoner;
using namespace rackoner::importing;
using namespace rackoner::test;

namespace {

QByteArray rowsOfSample(const char* name, std::initializer_list<int> rows)
{
    const QByteArrayList lines = importSample(name).split('\n');
    QByteArray text = lines[0] + '\n';
    for (const int row : rows)
        text += lines[row] + '\n';
    return text;
}

QByteArray curRow(const char* type, const char* usage, const char* amount, const char* cost)
{
    return QByteArrayList{"1",  type,      "2026-03-16T00:00:00Z", "2026-03-16T01:00:00Z", usage, amount, "USD",
                          cost, "Hrs,,,\n"}
        .join(',');
}

double hoursIn(const QByteArray& text, const ImportOptions& options = {})
{
    return imported({text}, options).measured.whole.gpuHours;
}

std::optional<Setting> askedAbout(const QByteArray& text)
{
    return questionOf([&] { imported({text}); });
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void samples_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QList<double>>("expected");
        // GPU-hours, the peak, the span, the rows used and the cost.
        const auto row = [](const char* name, const char* format, const QList<double>& expected) {
            QTest::newRow(name) << format << expected;
        };
        row("sacct.txt", "sacct", {52 + 4 + 16, 10, 26, 3, 0});
        row("jobs.csv", "job_table", {40 + 12 + 0.5, 12, 20, 3, 0});
        row("samples.csv", "sample_table", {5.75, 8, 2, 4, 0});
        row("cur.csv", "aws_cur_legacy", {24, 16, 2, 2, 110.5});
        row("focus.csv", "focus", {4, 4, 1, 1, 10.25});
        row("azure.csv", "azure", {192 + 12, 8, 48, 2, 1240.5});
        row("google.csv", "google_cloud", {8, 8, 1, 3, 70 + 5.3 + 4.2});
        row("google.jsonl", "google_cloud", {2, 2, 1, 2, 1.32});
        row("prometheus.json", "prometheus", {4, 2, 3, 6, 0});
        row("grafana.csv", "monitoring_table", {3, 2, 3, 5, 0});
        row("smi.csv", "nvidia_smi", {2, 1, 2, 4, 0});
    }

    void samples()
    {
        QFETCH(const QList<double>, expected);
        const QByteArray clean = importSample(QTest::currentDataTag());
        const auto encoded = [&](QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString(clean)));
        };
        QByteArrayList texts{clean,
                             QByteArray(clean).replace("\n", "\r\n\r\n"),
                             QByteArray(clean).replace('\n', '\r').trimmed(),
                             encoded(QStringConverter::Utf8),
                             encoded(QStringConverter::Utf16LE),
                             encoded(QStringConverter::Utf16BE)};
        if (!clean.startsWith('{') && !clean.startsWith("sep")) {
            const QByteArray headings = clean.left(clean.indexOf('\n') + 1);
            texts << "Our usage, M\xe4rz\n\nExported on 2026-04-01\n" + clean << clean + headings
                  << headings.toUpper() + clean.mid(headings.size())
                  << headings + "\xef\xbb\xbf" + clean.mid(headings.size());
        }
        for (const QByteArray& text : std::as_const(texts)) {
            const auto [usage, measured] = imported({text});
            QTEST(keyOf(usage.formats.front()), "format");
            COMPARE_NEAR(measured.whole.gpuHours, expected[0], 1e-6);
            COMPARE_NEAR(measured.whole.peakGpus, expected[1], 1e-6);
            COMPARE_NEAR(measured.window.hours(), expected[2], 1e-6);
            QCOMPARE(measured.rowsUsed, expected[3]);
            COMPARE_MONEY(measured.gpus.cost, expected[4]);
            QCOMPARE(usage.skipped[static_cast<size_t>(Skip::Unreadable)] +
                         usage.skipped[static_cast<size_t>(Skip::Misaligned)],
                     0);
        }
        // Two copies of a file are one history.
        COMPARE_NEAR(imported({clean, clean}).measured.whole.gpuHours, expected[0], 1e-6);
    }

    void aSavingsPlanHourCountsOnce()
    {
        const QByteArray covered = rowsOfSample("cur.csv", {1, 2});
        QCOMPARE(hoursIn(covered), 8);
        const Imported credited = imported({covered + curRow("Credit", "USE1-BoxUsage:p5.48xlarge", "1", "-40.5")});
        QCOMPARE(credited.measured.whole.gpuHours, 8);
        COMPARE_MONEY(credited.measured.gpus.cost, 40.5);
        VERIFY_CONTAINS(credited.warnings(), "Credits of $40.50");
    }

    void reservedUsageHasItsEffectiveCost()
    {
        COMPARE_MONEY(
            imported({rowsOfSample("cur.csv", {3}) + curRow("RIFee", "USE1-HeavyUsage:p5.48xlarge", "744", "26040")})
                .measured.gpus.cost,
            70);
        const Imported bare = imported(
            {"line_item_usage_start_date,line_item_line_item_type,product_instance_type,line_item_usage_amount\n2026-03-16 01:00,DiscountedUsage,p5.48xlarge,1\n"});
        QCOMPARE(bare.measured.whole.peakGpus, 8);
        QVERIFY(bare.usage.formats.front() == DataFormat::Aws2 && bare.usage.isPriceDoubtful);
    }

    void aCapacityBlocksFeeAddsCostButNoHours()
    {
        for (const char* type : {"Fee", "Usage"}) {
            const Imported block = imported(
                {rowsOfSample("cur.csv", {1}) + curRow(type, "USE1-CapacityBlockFee:p5.48xlarge", "1", "1000")});
            QCOMPARE(block.measured.whole.gpuHours, 8);
            COMPARE_MONEY(block.measured.gpus.cost, 1040.5);
            QCOMPARE(block.usage.spending.value(1).payment, Payment::Block);
        }
    }

    void storageAndEgressAreToldApart()
    {
        // 20 GB-months and 10 GB in two hours of 730.
        const Measurement measured = imported({importSample("cur.csv")}).measured;
        COMPARE_NEAR(measured.storage.amount, 7.3, 1e-9);
        COMPARE_MONEY(measured.storage.price().value_or(0), 23);
        COMPARE_NEAR(measured.egress.amount, 3.65, 1e-9);
    }

    void anUnknownTypeIsReportedAndCanBeAdded()
    {
        const QByteArray bill = rowsOfSample("cur.csv", {1}) + curRow("Usage", "USE1-BoxUsage:p9.48xlarge", "1", "99");
        VERIFY_CONTAINS(imported({bill}).warnings(), "“p9.48xlarge” looks like a GPU");
        VERIFY_CONTAINS(imported({importSample("azure.csv").replace("NC24ads A100 v4", "NC24 X9 v8")}).warnings(),
                        "“NC24 X9 v8” looks like");
        ImportOptions options;
        options.instanceTypes.prepend(parseInstanceType("p9.48xlarge=16xX9"));
        QCOMPARE(hoursIn(bill, options), 24);
    }

    void aRowCountsAsOftenAsInTheFileThatHoldsItMost()
    {
        const QByteArrayList files{rowsOfSample("cur.csv", {1, 1, 3}), rowsOfSample("cur.csv", {1, 1, 1}),
                                   rowsOfSample("cur.csv", {1, 3})};
        const Imported once = imported(files);
        QCOMPARE(once.measured.whole.gpuHours, 3 * 8 + 16);
        VERIFY_CONTAINS(once.warnings(), "The files overlap: 4 rows");
        ImportOptions adding;
        adding.addOverlaps = true;
        QCOMPARE(imported(files, adding).measured.whole.gpuHours, 6 * 8 + 2 * 16);
        VERIFY_CONTAINS(errorOf([&] { imported({files[0], importSample("sacct.txt")}); }), "one kind at a time");
        VERIFY_CONTAINS(errorOf([&] { imported({files[0], importSample("azure.csv")}); }), "one currency at a time");
    }

    void stepsAddNothingToAJob() { QCOMPARE(hoursIn(rowsOfSample("sacct.txt", {1, 2, 3})), 52); }

    void aJobsNameShiftsNoColumn()
    {
        const Imported barred = imported({importSample("sacct.txt").replace("train", "a|b")});
        QCOMPARE(barred.measured.whole.gpuHours, 72);
        QCOMPARE(barred.measured.byLabel[Facet::Partition].front().label, "long");
        VERIFY_CONTAINS(barred.warnings(), "holds the delimiter");
        for (const char* name : {"\"quoted", "two\nlines", "caf\xe9"})
            QCOMPARE(hoursIn(importSample("sacct.txt").replace("train", name)), 72);
        QCOMPARE(hoursIn(importSample("sacct.txt").replace("|", "|#").replace("train", "a|b")), 72);
        // In a plain table nothing says where the extra cell belongs.
        const Imported plain = imported({importSample("jobs.csv").replace("\nb,", "\nb,c,")});
        QCOMPARE(plain.measured.whole.gpuHours, 40.5);
        VERIFY_CONTAINS(plain.warnings(), "Line 3 has too many or too few columns");
    }

    void slurmInItsOtherForms()
    {
        const QByteArray fixed =
            "JobID                Start    Elapsed          AllocTRES \n------ ------------------- ---------- ------------------ \n7      2026-03-16T00:00:00   03:00:00   cpu=1,gres/gpu=2 \n";
        QCOMPARE(hoursIn(fixed), 6);
        VERIFY_CONTAINS(errorOf([&] { hoursIn(QByteArray(fixed).replace("gpu=2", "gpu:+")); }), "sacct -a -D");
        VERIFY_CONTAINS(errorOf([] { hoursIn("JobID|State|Elapsed|Start\n1|FAILED|00:10|2026-03-16\n"); }),
                        "no column AllocTRES");
        const Imported sliced =
            imported({"JobID|Start|ElapsedRaw|AllocTRES\n1|1773619200|25200|gres/gpu:1g.10gb=2,gres/gpu=2\n"});
        COMPARE_NEAR(sliced.measured.whole.gpuHours, 2, 1e-9);
        VERIFY_CONTAINS(sliced.warnings(), "MIG slices");
        // The clock is set back during it.
        QCOMPARE(
            hoursIn("JobID|Start|End|Elapsed|AllocTRES\n1|2026-10-25T02:30:00|2026-10-25T02:10:00|40:00|gres/gpu=3\n"),
            2);
    }

    void anAmbiguousDateIsNeverGuessed()
    {
        const QByteArray doubtful = "start,hours,gpus\n03/04/2026,2,8\n";
        QCOMPARE(askedAbout(doubtful), Setting::DateOrder);
        const auto firstDay = [](const QByteArray& text, const ImportOptions& options = {}) {
            return dateAt(imported({text}, options).measured.window.from);
        };
        ImportOptions dayFirst;
        dayFirst.dateOrder = DateOrder::DayFirst;
        QCOMPARE(firstDay(doubtful, dayFirst), QDate(2026, 4, 3));
        QCOMPARE(firstDay(doubtful + "25/04/2026,1,0\n"), QDate(2026, 4, 3));
        QCOMPARE(firstDay(doubtful + "04/25/2026,1,1\n"), QDate(2026, 3, 4));
        VERIFY_CONTAINS(errorOf([&] { firstDay(doubtful + "25/04/2026,1,1\n04/25/2026,1,1\n"); }),
                        "Some dates have the day first");
        VERIFY_CONTAINS(errorOf([&] { firstDay(doubtful + "04/25/2026,1,1\n", dayFirst); }), "does not fit");
    }

    void timesAsPeopleWriteThem()
    {
        const ImportOptions options;
        for (const char* text : {"2026-03-16T13:30:00Z", "2026-03-16 15:30:00+02:00", "2026-03-16T08:30:00.000-0500",
                                 "2026/03/16 13:30", "16.03.2026 13:30", "3/16/26 1:30 PM", "16 Mar 2026 13:30",
                                 "16-Mar-26 13:30", "Mon Mar 16 13:30:00 2026", "March 16th, 2026, 1:30 pm",
                                 "16. März 2026 13:30", "2026年3月16日 13:30", "1773667800", "1773667800000"}) {
            NotationStyle style;
            QVERIFY2(Notation(options, style, false).time(text) == 1'773'667'800, text);
        }
        NotationStyle style;
        Notation notation(options, style, false);
        for (const char* text : {"2026-02-30", "2026-03-16 25:00", "Ystday 12:00", "Total", "1970-01-01T00:00:00"})
            QVERIFY2(!notation.time(text), text);
        for (const char* text : {"1-02:00:00", "26:00:00", "1 day, 2:00:00", "1d 2h", "PT26H", "1560 min", "93600"})
            QVERIFY2(notation.duration(text, {}) == 93'600, text);
        QCOMPARE(askedAbout("start,duration,gpus\n2026-03-16,2:30,8\n"), Setting::DurationUnit);
        QCOMPARE(askedAbout("time,gpus\n46097,1\n46097.5,2\n"), Setting::BareTime);
        QCOMPARE(hoursIn("date,gpus\n20260316,1\n20260317,2\n"), 72);
        QCOMPARE(hoursIn("date,hour,gpus\n2026-03-16,0,1\n2026-03-16,1,2\n"), 3);
    }

    void numbersAsPeopleWriteThem()
    {
        const ImportOptions options;
        for (const char* text : {"1234.5", "1,234.5", "1.234,5", "1 234,5", "1\240234,5", "1'234.50", "$1,234.50",
                                 "1234,5 \x80", "1.2345E+3", "１２３４.５"}) {
            NotationStyle style;
            QVERIFY2(Notation(options, style, true).number(text) == 1234.5, text);
        }
        NotationStyle style;
        for (const char* text : {"inf", "#DIV/0!", "about 5", "1.2.3", "1,2,3", "12x", "0x10"})
            QVERIFY2(!Notation(options, style, false).number(text), text);
        const QByteArray german = "sep=;\nStart;Stunden;Dauer (h);GPUs\n16.03.2026;x;1.500;2\n";
        QCOMPARE(askedAbout(german), Setting::DecimalMark);
        QCOMPARE(hoursIn(german + "17.03.2026;x;0,5;2\n"), 3001);
        QCOMPARE(hoursIn(german + "17.03.2026;x;0.5;2\n"), 4);
    }

    void columnsAreGuessedOrAskedFor()
    {
        const QByteArray wide =
            "time,total_gpus,running_gpus,gpu_utilization\n2026-03-16 00:00,8,2,0.25\n2026-03-16 01:00,8,4,0.5\n";
        QCOMPARE(askedAbout(wide), Setting::Columns);
        ImportOptions chosen;
        chosen.columns[Role::Gpus] = {"Running GPUs"};
        QCOMPARE(hoursIn(wide, chosen), 6);
        QCOMPARE(askedAbout("job_id,submit_time,gpus\n1,2026-03-16,8\n2,2026-03-17,8\n"), Setting::Columns);
        QCOMPARE(hoursIn("start,duration_min,nodes,gpus_per_node\n2026-03-16,30,4,8\n"), 16);
        QCOMPARE(imported({"day,gpu_hours\n2026-03-16,48\n2026-03-17,24\n"}).measured.whole.peakGpus, 2);
        QCOMPARE(
            hoursIn(
                "time,node,gpus\n2026-03-16 00:00,a,1\n2026-03-16 00:00,b,2\n2026-03-16 01:00,a,3\n2026-03-16 01:00,b,4\n"),
            10);
        const Imported relative = imported({"submission_time,duration,num_gpu\n100,3600,2\n"});
        QVERIFY(relative.measured.whole.gpuHours == 2 && !relative.usage.hasCalendar);
        VERIFY_CONTAINS(relative.warnings(), "read as seconds");
    }

    void whatIsLeftOutIsSaid()
    {
        const Imported totalled = imported({importSample("jobs.csv") + "Total,,,12.5,\n"});
        QVERIFY(totalled.measured.whole.gpuHours == 52.5 && !totalled.warnings().contains("left out"));
        QCOMPARE(hoursIn(importSample("jobs.csv").replace("\nb,", "\ntotal,")), 52.5);
        VERIFY_CONTAINS(imported({importSample("jobs.csv").replace(",8,", ",n/a,")}).warnings(),
                        "1 row with no end, duration or amount");
        const Imported costless = imported({importSample("azure.csv").replace("1200.5", "")});
        QVERIFY(costless.usage.isPriceDoubtful && costless.warnings().contains("Some GPU rows have no cost"));
        COMPARE_MONEY(imported({importSample("cur.csv").replace("-55.04", "55.04-")}).usage.totalCost,
                      0.096 + 0.46 + 0.9 + 10);
        QCOMPARE(askedAbout("time,total_gpus,gpu_util\n2026-03-16,8,50\n2026-03-17,8,60\n"), Setting::Columns);
    }

    void busyIsNotAllocated()
    {
        ImportOptions strict;
        strict.busyAbove = 0.05;
        const Imported query = imported({importSample("prometheus.json")}, strict);
        QCOMPARE(query.measured.whole.gpuHours, 3);
        VERIFY_CONTAINS(query.warnings(), "Busy is not allocated");
        // Two GPUs that nothing names.
        QCOMPARE(
            imported(
                {"2026/03/16 00:00:00.100, 5 %, 2 MiB\n2026/03/16 00:00:00.102, 9 %, 2 MiB\n2026/03/16 00:01:00.100, 0 %, 2 MiB\n2026/03/16 00:01:00.102, 9 %, 2 MiB\n"})
                .measured.whole.peakGpus,
            2);
        VERIFY_CONTAINS(errorOf([] { hoursIn(importSample("prometheus.json").replace("values", "value")); }),
                        "one instant");
        VERIFY_CONTAINS(errorOf([] { hoursIn(importSample("prometheus.json").chopped(40)); }), "cut short");
        QCOMPARE(askedAbout(R"([{"metric": {}, "values": [[1773619200, "7"], [1773622800, "9"]]}])"), Setting::Reading);
    }

    void limitsAreRefused()
    {
        VERIFY_CONTAINS(errorOf([] { hoursIn(importSample("jobs.csv") + QByteArray(longestLineBytes + 1, 'x')); }),
                        "longer than the limit");
        VERIFY_CONTAINS(errorOf([] { hoursIn(importSample("jobs.csv") + QByteArray(mostColumns, ',')); }),
                        "more columns than the limit");
        VERIFY_CONTAINS(errorOf([] { hoursIn("start,hours,gpus\n1991-01-01,1,1\n2026-01-01,1,1\n"); }),
                        "limit of 30 years");
    }

    void mangledFilesAreReadOrRefused()
    {
        QRandomGenerator random(7);
        for (const QString& name : QDir(dataPath("imports")).entryList(QDir::Files)) {
            for (int i = 0; i < 40; ++i) {
                const QByteArray bytes = mangled(importSample(name), random);
                QVERIFY2(fuzzImporters(bytes).isEmpty(), bytes.toPercentEncoding().constData());
            }
        }
    }
};

RACKONER_SUITE(FormatsTest)
#include "formats_test.moc"
