#include "tests/support/suite.h"
#include "ui/document/job_runner.h"

#include <QDeadlineTimer>
#include <QThread>

#include <atomic>
#include <numeric>

namespace rackoner::test {

using Superseded = JobRunner::Superseded;

/// Leaves the event loop alone, so no timer fires and nothing is delivered meanwhile.
bool blockUntil(const std::function<bool()>& holds)
{
    for (const QDeadlineTimer deadline(patienceMs); !deadline.hasExpired(); QThread::usleep(100)) {
        if (holds())
            return true;
    }
    return false;
}

/// Holds a job until the test lets it go or it is asked to stop.
struct Gate {
    std::atomic<bool> isOpen = false;
    std::atomic<bool> wasReached = false;
    std::atomic<bool> sawStop = false;

    void hold(const JobControl& control)
    {
        wasReached = true;
        blockUntil([&] { return isOpen || control.stop(); });
        sawStop = control.stop();
    }
    bool awaitJob() const
    {
        return blockUntil([this] { return wasReached.load(); });
    }
};

/// A runner, and a log of what its owner hears.
struct RunnerOwner {
    explicit RunnerOwner(Superseded superseded = Superseded::IsCancelled)
    {
        runner.emplace(nullptr, superseded);
        QObject::connect(&*runner, &JobRunner::failed, [this](const QString& message) { heard << message; });
        QObject::connect(&*runner, &JobRunner::ended, [this] { heard << "ended"; });
    }

    void start(const QString& name, Gate* gate = nullptr)
    {
        runner->start([this, name, gate](const JobControl& control) -> JobRunner::Delivery {
            ++jobsRun;
            if (gate)
                gate->hold(control);
            return [this, name] { heard << name; };
        });
    }

    QString heardInTheEnd() const
    {
        return QTest::qWaitFor([this] { return !runner->isRunning(); }, patienceMs) ? heard.join(u' ') : "no end";
    }

    bool deliverWithoutTheEventLoop()
    {
        return blockUntil([this] {
            runner->deliverIfReady();
            return !heard.isEmpty();
        });
    }

    QStringList heard;
    std::atomic<int> jobsRun = 0;
    std::optional<JobRunner> runner;
};

class JobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void aJobRunsElsewhereAndDeliversHere()
    {
        RunnerOwner owner;
        const QThread* ranOn = nullptr;
        const QThread* deliveredOn = nullptr;
        QVERIFY(!owner.runner->isRunning());
        owner.runner->start([&](const JobControl&) -> JobRunner::Delivery {
            return [&, worker = QThread::currentThread()] {
                ranOn = worker;
                deliveredOn = QThread::currentThread();
            };
        });
        QVERIFY(owner.runner->isRunning());
        QCOMPARE(owner.heardInTheEnd(), "ended");
        QVERIFY(ranOn && ranOn != thread());
        QCOMPARE(deliveredOn, thread());
    }

    void theLatestWinsAndTheRunningJobIsStopped()
    {
        Gate gate;
        RunnerOwner owner;
        owner.start("first", &gate);
        QVERIFY(gate.awaitJob());
        owner.start("second");
        owner.start("third");
        QCOMPARE(owner.heardInTheEnd(), "third ended");
        QVERIFY(gate.sawStop);
        QCOMPARE(owner.jobsRun.load(), 2);
    }

    void aSupersededJobDeliversIfItIsQuick()
    {
        Gate gate;
        RunnerOwner owner(Superseded::DeliversIfQuick);
        owner.start("first", &gate);
        owner.start("second");
        owner.start("third");
        gate.isOpen = true;
        QVERIFY(owner.deliverWithoutTheEventLoop());
        QCOMPARE(owner.heard.front(), "first");
        QCOMPARE(owner.heardInTheEnd().section(u' ', -2), "third ended");
        QCOMPARE(owner.jobsRun.load(), 2);
    }

    void aSlowSupersededJobDeliversOnlyWhereAllDo()
    {
        Gate patientGate;
        RunnerOwner patient(Superseded::Delivers);
        patient.start("first", &patientGate);
        patient.start("second");
        patient.start("third");

        // Once this one has run out of patience, the earlier job is slow too.
        Gate impatientGate;
        RunnerOwner impatient(Superseded::DeliversIfQuick);
        impatient.start("first", &impatientGate);
        QVERIFY(impatientGate.awaitJob());
        impatient.start("second");
        QCOMPARE(impatient.heardInTheEnd(), "second ended");
        QVERIFY(impatientGate.sawStop);

        QCOMPARE(patient.heard, QStringList());
        patientGate.isOpen = true;
        QCOMPARE(patient.heardInTheEnd(), "first third ended");
        QVERIFY(!patientGate.sawStop);
    }

    void cancellingDropsTheRunningJobAndTheWaitingOne()
    {
        for (const Superseded mode : {Superseded::IsCancelled, Superseded::DeliversIfQuick, Superseded::Delivers}) {
            Gate gate;
            RunnerOwner owner(mode);
            owner.start("first", &gate);
            QVERIFY(gate.awaitJob());
            owner.start("second");
            owner.runner->cancel();
            QVERIFY(!owner.runner->isRunning());
            owner.runner->cancel();
            QCOMPARE(owner.heard, QStringList("ended"));
            QVERIFY(blockUntil([&] { return gate.sawStop.load(); }));

            // This gives the second job its chance to run.
            RunnerOwner bystander;
            bystander.start("other");
            QCOMPARE(bystander.heardInTheEnd(), "other ended");

            owner.start("third");
            QCOMPARE(owner.heardInTheEnd(), "ended third ended");
            QCOMPARE(owner.jobsRun.load(), 2);
        }
    }

    void cancellingDropsAResultThatIsReady()
    {
        RunnerOwner owner(Superseded::Delivers);
        auto token = std::make_shared<int>();
        const std::weak_ptr<int> heldByTheJob = token;
        owner.runner->start([&, token = std::move(token)](const JobControl&) -> JobRunner::Delivery {
            return [&] { owner.heard << "first"; };
        });
        QVERIFY(blockUntil([&] { return heldByTheJob.expired(); }));
        owner.runner->cancel();
        owner.start("second");
        QCOMPARE(owner.heardInTheEnd(), "ended second ended");
    }

    void destructionStopsTheJobAndWaitsForIt()
    {
        Gate gate;
        RunnerOwner owner(Superseded::Delivers);
        owner.start("first", &gate);
        QVERIFY(gate.awaitJob());
        owner.start("second");
        owner.runner.reset();
        QVERIFY(gate.sawStop);
        QCoreApplication::processEvents();
        QCOMPARE(owner.heard, QStringList());
        QCOMPARE(owner.jobsRun.load(), 1);
    }

    void aDeliveryMayStartTheNextJob()
    {
        RunnerOwner owner;
        owner.runner->start([&](const JobControl&) -> JobRunner::Delivery { return [&] { owner.start("refined"); }; });
        QCOMPARE(owner.heardInTheEnd(), "refined ended");
    }

    void aJobThatThrowsFailsAndEnds()
    {
        RunnerOwner owner;
        owner.runner->start([](const JobControl&) -> JobRunner::Delivery { throw Error("Zu groß."); });
        QCOMPARE(owner.heardInTheEnd(), "Zu groß. ended");

        owner.heard.clear();
        owner.runner->start([](const JobControl&) -> JobRunner::Delivery { throw std::length_error("Too long."); });
        QCOMPARE(owner.heardInTheEnd(), "Too long. ended");
    }

    void progressIsTold()
    {
        Gate gate;
        double told = 0;
        RunnerOwner owner;
        connect(&*owner.runner, &JobRunner::progressed, [&](double share) { told = share; });
        owner.runner->start([&](const JobControl& control) -> JobRunner::Delivery {
            control.progress(0.25);
            gate.hold(control);
            return [] {};
        });
        QTRY_COMPARE_WITH_TIMEOUT(told, 0.25, patienceMs);
    }

    /// Nothing here is atomic or locked, so the thread sanitizer sees only the order that the runner gives.
    void aBurstOfParallelJobsDeliversInOrderAndEndsWithTheLast()
    {
        constexpr int jobs = 300;
        for (const Superseded mode : {Superseded::IsCancelled, Superseded::DeliversIfQuick, Superseded::Delivers}) {
            std::vector<int> sums;
            RunnerOwner owner(mode);
            for (int job = 1; job <= jobs; ++job) {
                owner.runner->start([&, given = std::vector(50, job)](const JobControl& control) {
                    std::vector<int> doubled(given.size());
                    inParallel(50, control, [&](int i) { doubled[i] = 2 * given[i]; });
                    return [&, doubled] { sums.push_back(std::reduce(doubled.begin(), doubled.end())); };
                });
                if (job % 17 == 0)
                    owner.runner->cancel();
                QThread::usleep(job % 7 * 200);
                QCoreApplication::processEvents();
            }
            QVERIFY(owner.heardInTheEnd().endsWith("ended"));
            QVERIFY(!sums.empty() && sums.back() == 100 * jobs);
            QVERIFY(std::ranges::adjacent_find(sums, std::greater_equal()) == sums.end());
            QVERIFY(std::ranges::all_of(sums, [](int sum) { return sum % 100 == 0; }));
        }
    }
};

RACKONER_SUITE(JobRunnerTest)

} // namespace rackoner::test

#include "job_runner_test.moc"
