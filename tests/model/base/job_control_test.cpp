#include "model/base/job_control.h"
#include "tests/support/suite.h"

#include <QMutex>
#include <QSemaphore>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <vector>

using namespace rackoner;
using namespace rackoner::test;

class JobControlTest : public QObject {
    Q_OBJECT

private slots:
    void everyNumberIsTakenOnce()
    {
        for (const int threads : {0, 1, 2, 8}) {
            for (const int count : {0, 1, 3, 1000}) {
                std::vector<int> taken(count);
                QVERIFY(inParallel(count, {threads}, [&](int number) { ++taken[number]; }));
                QVERIFY(taken == std::vector(count, 1));
            }
        }
    }

    void tasksMayHaveTasksOfTheirOwn()
    {
        constexpr int count = 30;
        std::vector<std::vector<int>> taken(count, std::vector<int>(count));
        inParallel(count, {}, [&](int outer) { inParallel(count, {}, [&](int inner) { ++taken[outer][inner]; }); });
        QVERIFY(taken == std::vector(count, std::vector(count, 1)));
    }

    void tasksRunSideBySide()
    {
        constexpr int threads = 3;
        QSemaphore arrivals;
        std::atomic<int> met = 0;
        inParallel(threads, {threads}, [&](int) {
            arrivals.release();
            if (arrivals.tryAcquire(threads, patienceMs)) {
                ++met;
                arrivals.release(threads);
            }
        });
        QCOMPARE(met.load(), threads);
    }

    void oneThreadTakesOneTaskAtATime()
    {
        std::atomic<int> running = 0;
        std::atomic<bool> overlapped = false;
        inParallel(20, {1}, [&](int) {
            if (++running > 1)
                overlapped = true;
            QThread::msleep(1);
            --running;
        });
        QVERIFY(!overlapped);
    }

    void noTaskBeginsAfterAStop()
    {
        constexpr int threads = 4;
        std::atomic<int> begun = 0;
        QVERIFY(!inParallel(1000, {threads, [&] { return begun >= 10; }}, [&](int) { ++begun; }));
        // The other threads may each have asked just before the tenth began.
        QVERIFY(begun >= 10 && begun < 10 + threads);
    }

    void progressCountsEachTask()
    {
        QMutex mutex;
        std::vector<double> shares;
        const auto note = [&](double share) {
            const QMutexLocker lock(&mutex);
            shares.push_back(share);
        };
        QVERIFY(inParallel(4, {2, neverStop, note}, [](int) {}));
        std::ranges::sort(shares);
        QVERIFY(shares == std::vector({0.25, 0.5, 0.75, 1.0}));
    }

    void aPartKeepsToItsStretch()
    {
        double told = 0;
        bool stopped = false;
        const JobControl whole{3, [&] { return stopped; }, [&](double share) { told = share; }};
        const JobControl part = whole.part(0.2, 1).part(0.5, 0.75);
        part.progress(0);
        QCOMPARE(told, 0.6);
        part.progress(1);
        QCOMPARE(told, 0.8);
        QCOMPARE(part.threads, 3);
        QVERIFY(!part.stop());
        stopped = true;
        QVERIFY(part.stop());
    }

    void aTasksErrorReachesTheCaller()
    {
        const auto task = [](int number) {
            if (number == 7)
                throw Error("Not the seventh.");
        };
        QCOMPARE(errorOf([&] { inParallel(100, {4}, task); }), "Not the seventh.");
    }
};

RACKONER_SUITE(JobControlTest)
#include "job_control_test.moc"
