#include "model/decision/evaluation.h"
#include "model/export/board_report/disclosure.h"
#include "model/import/adoption/adoption.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/scenario_file.h"
#include "tests/support/imports.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

using namespace rackoner;
using namespace rackoner::importing;
using namespace rackoner::test;

namespace {

constexpr int secondsInDay = 86'400;
const QByteArray jobHeadings = "start,end,gpus,partition\n";

/// In seconds from Monday, 5 January 2026.
QByteArray jobRow(int from, int seconds, double gpus, const QByteArray& partition)
{
    constexpr int origin = 1'767'571'200;
    return QByteArray::number(origin + from) + ',' + QByteArray::number(origin + from + seconds) + ',' +
           QByteArray::number(gpus) + ',' + partition + '\n';
}

/// Each day, "early" holds `gpus` for the first `hours`, and "late" holds 8 for the rest.
QByteArray takingTurns(int gpus, int hours)
{
    QByteArray log = jobHeadings;
    for (int day = 0; day < 28; ++day)
        log += jobRow(day * secondsInDay, hours * 3600, gpus, "early") +
               jobRow(day * secondsInDay + hours * 3600, (24 - hours) * 3600, 8, "late");
    return log;
}

/// From 2 to 11 partitions, each with a job of 8 GPUs and many others.
QByteArray randomJobLog(QRandomGenerator& random, bool hasSlices, bool hasBurst)
{
    QByteArray log = jobHeadings;
    for (int p = 0, partitions = random.bounded(2, 12); p < partitions; ++p) {
        const QByteArray name = 'p' + QByteArray::number(p);
        log += jobRow(p * secondsInDay, secondsInDay, 8, name);
        for (int job = random.bounded(20, 200); job > 0; --job) {
            const int from = random.bounded(30 * secondsInDay);
            const int seconds = random.bounded(60, 2 * secondsInDay);
            log += jobRow(from, seconds, random.bounded(1, 33) / (hasSlices ? 4.0 : 1.0), name);
        }
    }
    return hasBurst ? log + jobRow(9 * secondsInDay, 600, 300'000, "p1") : log;
}

Scenario withLog(Scenario scenario, const QByteArray& log, std::optional<Facet> splitBy,
                 Placing placing = Placing::Replace)
{
    const Selection selection{.splitBy = splitBy};
    const Imported data = imported({log}, {}, selection);
    adopt(scenario, data.usage, data.measured, selection, {.placing = placing}, {2026, 12, 25});
    validate(scenario);
    return scenario;
}

/// "w" is the late part, 6 GPUs on average, and "early" has 4. Together they hold 8, and 16 for a quarter of the time.
Scenario twoShifts(const QString& settings = {})
{
    return with(withLog(simple("lease.kind=committed"), takingTurns(16, 6), Facet::Partition), settings);
}

Scenario withoutJointSteps(Scenario scenario)
{
    for (Workload& work : scenario.workloads)
        work.measured.joint.reset();
    return scenario;
}

double committedGpus(const Scenario& scenario)
{
    return evaluate(scenario).options[Lease].capacityGpus;
}

/// What overflows on average past a commitment of `gpus`, which costs $2 an hour where the cloud costs $5.
double overflowPast(int gpus, const Scenario& scenario)
{
    const Scenario hybrid = with(scenario, QStringLiteral("lease.overflow=cloud lease.capacity_gpus=%1").arg(gpus));
    return (evaluate(hybrid).options[Lease].presentCost / 8760 - gpus * 2) / 5;
}

/// The file of twoShifts(), with one key of the first workload's joint steps set, or removed if the value is undefined.
QByteArray withJointKey(const QString& key, const QJsonValue& value)
{
    QJsonObject root = QJsonDocument::fromJson(writeScenario(twoShifts(), {})).object();
    QJsonArray workloads = root["workloads"].toArray();
    QJsonObject work = workloads[0].toObject();
    QJsonObject measured = work["measured"].toObject();
    QJsonObject joint = measured["joint"].toObject();
    joint.insert(key, value);
    measured["joint"] = joint;
    work["measured"] = measured;
    workloads[0] = work;
    root["workloads"] = workloads;
    return QJsonDocument(root).toJson();
}

} // namespace

class JointPeakTest : public QObject {
    Q_OBJECT

private slots:
    void partsThatTakeTurnsShareTheirGpus()
    {
        const Scenario scenario = twoShifts();
        const auto stepsOf = [&](int workload) {
            const JointSteps joint = scenario.workloads[workload].measured.joint.value_or(JointSteps());
            QString text;
            for (const JointSteps::Step& step : joint.steps)
                text += QString::asprintf("%.2f for %.2f. ", step.level, step.timeShare);
            return text;
        };
        QCOMPARE(stepsOf(0), "0.50 for 0.75. 0.00 for 0.25. ");
        QCOMPARE(stepsOf(1), "0.00 for 0.75. 1.00 for 0.25. ");
        COMPARE_NEAR(scenario.peakGpus(), 16, 1e-9);
        QCOMPARE(committedGpus(scenario), 16);
        COMPARE_MONEY(evaluate(scenario).options[Lease].presentCost, 8760 * 16 * 2);
        COMPARE_NEAR(overflowPast(8, scenario), 0.25 * 8, 1e-6);

        // Taken to peak together, they hold 24 for a quarter of the time.
        const Scenario apart = withoutJointSteps(scenario);
        COMPARE_NEAR(apart.peakGpus(), 24, 1e-9);
        QCOMPARE(committedGpus(apart), 24);
        COMPARE_NEAR(overflowPast(8, apart), 0.25 * 16, 1e-6);
        QVERIFY(!haveSameInputs(scenario, apart));
    }

    void aPartThatGrowsReordersTheSteps()
    {
        // The late part now holds 32, which is the busier step.
        const Scenario scenario = twoShifts("w.average_gpus=24");
        COMPARE_NEAR(scenario.peakGpus(), 32, 1e-9);
        QCOMPARE(committedGpus(scenario), 32);
        COMPARE_NEAR(overflowPast(24, scenario), 0.75 * 8, 1e-6);

        // In month m it holds 8 × 3^((m − 1)/12), which passes 16 from month 9 on.
        double overflow = 0;
        for (int month = 9; month <= 12; ++month)
            overflow += 0.75 * (8 * std::pow(3, (month - 1) / 12.0) - 16) / 12;
        COMPARE_NEAR(overflowPast(16, twoShifts("w.growth=2")), overflow, 1e-6);
    }

    void aTypedWorkloadPeaksWithTheLog()
    {
        // 8 more for the busier half: 8 for half of the time, and 16 and 24 for a quarter each.
        Scenario scenario = twoShifts();
        Workload typed = simple("w.average_gpus=4 w.utilization=0.5 w.burstiness=1").workloads[0];
        typed.id = "typed";
        addWorkload(scenario, typed, 0);
        COMPARE_NEAR(scenario.peakGpus(), 24, 1e-9);
        QCOMPARE(committedGpus(scenario), 24);
        COMPARE_NEAR(overflowPast(8, scenario), 0.25 * 8 + 0.25 * 16, 1e-6);
        COMPARE_NEAR(overflowPast(16, scenario), 0.25 * 8, 1e-6);
    }

    void withoutAllPartsEachHasItsOwnCurve()
    {
        // The whole is 8 at all times, in one step in which each part's mean is 4.
        const Scenario flat = withLog(simple("lease.kind=committed"), takingTurns(8, 12), Facet::Partition);
        QCOMPARE(committedGpus(flat), 8);
        QCOMPARE(committedGpus(with(flat, "w.average_gpus=16 lease.serves=w")), 32);
        QCOMPARE(committedGpus(twoShifts("early.burstiness=0.5")), 24);
        COMPARE_NEAR(twoShifts("early.burstiness=0.5").peakGpus(), 24, 1e-9);

        // A copy of one part does not stand in for the other: the two hold 16 for half of the time.
        Scenario copied = flat;
        remove(copied, {Section::Workload, 1});
        duplicate(copied, {Section::Workload, 0});
        COMPARE_NEAR(overflowPast(8, copied), 0.5 * 8, 1e-6);

        // Nor does a part of another log: this one's late 8 and that one's early 16.
        Scenario mixed = withLog(twoShifts(), takingTurns(16, 4), Facet::Partition, Placing::Add);
        remove(mixed, {Section::Workload, 2});
        remove(mixed, {Section::Workload, 1});
        QCOMPARE(committedGpus(mixed), 8 + 16);
    }

    void aCopyAddsToItsPart()
    {
        Scenario scenario = twoShifts();
        duplicate(scenario, {Section::Workload, 1});
        QCOMPARE(committedGpus(scenario), 32);
        COMPARE_NEAR(overflowPast(8, scenario), 0.25 * 24, 1e-6);

        // The one step would give 2 × 4 + 4, but the doubled part alone holds 16.
        Scenario flat =
            withLog(simple("lease.kind=committed lease.gpus_per_node=1"), takingTurns(8, 12), Facet::Partition);
        duplicate(flat, {Section::Workload, 0});
        COMPARE_NEAR(flat.peakGpus(), 16, 1e-9);
        QCOMPARE(committedGpus(flat), 16);
    }

    void logsAddUp()
    {
        const Scenario twice = withLog(twoShifts(), takingTurns(16, 6), Facet::Partition, Placing::Add);
        COMPARE_NEAR(twice.peakGpus(), 32, 1e-9);
        COMPARE_NEAR(overflowPast(16, twice), 0.25 * 16, 1e-6);

        // The other holds 24 for half of the time: 16 in all for a half, and 32 and 40 for a quarter each.
        const Scenario two = withLog(twoShifts(), takingTurns(24, 12), Facet::Partition, Placing::Add);
        COMPARE_NEAR(two.peakGpus(), 40, 1e-9);
        QCOMPARE(committedGpus(two), 40);
        COMPARE_NEAR(overflowPast(24, two), 0.25 * 8 + 0.25 * 16, 1e-6);
    }

    void aPartOfNextToNothingJoinsTheOneBefore()
    {
        // Raised to the smallest average, these ten seconds would be a peak of some 240 GPUs.
        const Scenario scenario = withLog(simple(), takingTurns(16, 6) + jobRow(60, 10, 1, "debug"), Facet::Partition);
        QCOMPARE(scenario.workloads.size(), 2);
        COMPARE_NEAR(scenario.peakGpus(), 17, 1e-6);
    }

    void splittingALogChangesNoCost_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("variant");
        for (int seed = 0; seed < 12; ++seed) {
            for (const char* variant : {"", "w.growth=0.4", "w.waiting_share=0.05"})
                QTest::addRow("%d %s", seed, variant) << seed << QString(variant);
        }
    }

    void splittingALogChangesNoCost()
    {
        QFETCH(const int, seed);
        QFETCH(const QString, variant);
        QRandomGenerator random(seed);
        const QByteArray log = randomJobLog(random, seed % 3 == 1, seed % 4 == 3);
        const bool isAlone = seed % 2 == 0;
        const Scenario before = with(isAlone ? simple() : twoWorkloads("v.utilization=0.3"),
                                     "finance.horizon_months=24 lease.kind=committed lease.review_months=6 " + variant);
        const Scenario whole = withLog(before, log, {});
        const Scenario split = withLog(before, log, Facet::Partition);
        QVERIFY(split.workloads.size() > whole.workloads.size());
        for (const char* settings : {"", "lease.overflow=cloud"}) {
            const Evaluation expected = evaluate(with(whole, settings));
            const Evaluation actual = evaluate(with(split, settings));
            const double cost = expected.options[Lease].presentCost;
            QCOMPARE(actual.options[Lease].capacityGpus, expected.options[Lease].capacityGpus);
            // Beside a formula's curve, the work that fits is found to a millionth.
            COMPARE_NEAR(actual.options[Lease].presentCost, cost, (isAlone ? 1e-9 : 1e-6) * cost);
        }
        COMPARE_NEAR(split.peakGpus(), whole.peakGpus(), 1e-6);
    }

    void theStepsAreSavedAndPrinted()
    {
        QRandomGenerator random(10);
        const Scenario scenario = withLog(simple(), randomJobLog(random, true, false), Facet::Partition);
        const ReadScenario read = readScenario(writeScenario(scenario, {}));
        QCOMPARE(read.warnings, QStringList());
        QVERIFY(read.scenario == asSaved(scenario));

        const ReadScenario noted = readScenario(withJointKey("_note", "secret"));
        VERIFY_CONTAINS(noted.warnings.join(' '), "w.measured.joint._note is not a known key");
        QVERIFY(writeScenario(noted.scenario, {}).contains("secret"));
        VERIFY_CONTAINS(unprintedParts(noted.scenario).join(' '), "_note");
        const QByteArray attached = writeScenario(asPrinted(noted.scenario), {});
        QVERIFY(!attached.contains("secret"));
        QCOMPARE(committedGpus(readScenario(attached).scenario), 16);

        // What is left of a log tells of the part that is gone, and counts for nothing.
        Scenario halved = twoShifts();
        remove(halved, {Section::Workload, 1});
        QVERIFY(!asPrinted(halved).workloads[0].measured.joint);
        VERIFY_CONTAINS(unprintedParts(halved).join(' '), "do not count now");
    }

    void badStepsAreRefused_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& key, const QJsonValue& value, const QString& message) {
            QTest::newRow(name) << key << value << message;
        };
        const QString ofSteps = "w.measured.joint: It must list as many time_shares as steps";
        row("no log", "log", QJsonValue::Undefined, "w.measured.joint.log is required");
        row("a number as the log", "log", 5, "w.measured.joint.log cannot be 5");
        row("one part", "parts", 1, "w.measured.joint.parts cannot be 1");
        row("too many parts", "parts", 33, "w.measured.joint.parts cannot be 33");
        row("part 0", "part", 0, "w.measured.joint.part cannot be 0");
        row("a part past the last", "part", 3, "w.measured.joint.part cannot be 3");
        row("half a part", "part", 1.5, "w.measured.joint.part cannot be 1.5");
        row("no steps", "steps", QJsonValue::Undefined, "w.measured.joint.steps is required");
        row("too few steps", "steps", QJsonArray{0.5}, ofSteps);
        row("no list", "steps", 0.5, ofSteps);
        row("a word", "steps", QJsonArray{0.5, "x"}, ofSteps);
        row("past the peak", "steps", QJsonArray{0.5, 2}, ofSteps);
        row("no demand", "steps", QJsonArray{0, 0}, ofSteps);
        row("too little time", "time_shares", QJsonArray{0.5, 0.25}, ofSteps);
        row("a step of no time", "time_shares", QJsonArray{1, 0}, ofSteps);
    }

    void badStepsAreRefused()
    {
        QFETCH(const QString, key);
        QFETCH(const QJsonValue, value);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([&] { readScenario(withJointKey(key, value)); }), message);
    }

    void aMisspeltKeyIsNamed()
    {
        const auto errorWith = [](const char* key, const char* written) {
            return errorOf([&] { readScenario(writeScenario(twoShifts(), {}).replace(key, written)); });
        };
        VERIFY_CONTAINS(errorWith("\"joint\"", "\"jiont\""),
                        "w.measured.jiont is not a known key. It looks like joint");
        VERIFY_CONTAINS(errorWith("\"steps\"", "\"stepps\""),
                        "w.measured.joint.stepps is not a known key. It looks like steps");
    }

    void partsThatDisagreeAreNotOneLog()
    {
        QCOMPARE(committedGpus(readScenario(withJointKey("time_shares", QJsonArray{0.5, 0.5})).scenario), 24);
        QCOMPARE(committedGpus(readScenario(withJointKey("parts", 3)).scenario), 24);
        QCOMPARE(committedGpus(readScenario(withJointKey("log", "other")).scenario), 24);
    }
};

RACKONER_SUITE(JointPeakTest)
#include "joint_peak_test.moc"
