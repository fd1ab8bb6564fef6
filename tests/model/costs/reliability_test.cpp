#include "model/analysis/reliability/failure_responses.h"
#include "model/analysis/reliability/goodput_curves.h"
#include "model/analysis/reliability/spare_pool.h"
#include "model/analysis/reliability/sticker_price.h"
#include "model/analysis/reliability/useful_work.h"
#include "model/decision/evaluation.h"
#include "model/decision/reliability.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// Lives through runs of one job, failure by failure, and books every hour. It shares no formula with the model.
class FailureSimulation {
public:
    FailureSimulation(const Workload& work, const Option& option) : m_work(work), m_option(option) {}

    void run()
    {
        if (m_work.kind == WorkloadKind::Training)
            lost[Loss::Restart] += m_option.restartMinutes / 60;
        if (m_work.kind == WorkloadKind::Inference || m_option.isFaultTolerant())
            carryOn();
        else
            restartFromCheckpoints();
        useful += m_work.runHours;
    }

    double useful = 0;
    PerLoss<double> lost;

private:
    /// Whichever comes first: a GPU's failure, or the provider taking the job's GPUs back.
    double hoursToFailure()
    {
        const auto wait = [this](double mean) { return -std::log(1 - m_random.generateDouble()) * mean; };
        const double failure = wait(m_option.mtbfGpuHours.value_or(1e18) / m_work.jobGpus);
        return m_option.interruptionsPerDay > 0 ? std::min(failure, wait(24 / m_option.interruptionsPerDay)) : failure;
    }

    void restartFromCheckpoints()
    {
        const double interval = m_work.checkpointHours > 0 ? m_work.checkpointHours : m_work.runHours;
        for (double left = m_work.runHours; left > 0;) {
            const double write = left > interval ? m_work.checkpointWriteMinutes / 60 : 0;
            const double lasted = hoursToFailure();
            if (lasted >= interval + write) {
                left -= interval;
                lost[Loss::Checkpoints] += write;
                continue;
            }
            lost[Loss::Redone] += lasted;
            lost[Loss::Detection] += m_option.detectMinutes / 60;
            lost[Loss::Repair] += m_option.recovery == Recovery::ColdSpare ? m_option.repairHours : 0;
            lost[Loss::Restart] += m_option.restartMinutes / 60;
        }
    }

    void carryOn()
    {
        const double overhead = m_work.runHours * m_option.toleranceOverhead;
        lost[Loss::Overhead] += overhead;
        double left = m_work.runHours + overhead - hoursToFailure();
        while (left > 0) {
            lost[Loss::Detection] += m_option.detectMinutes / 60;
            lost[Loss::Restart] += m_option.failoverMinutes / 60;
            lost[Loss::Repair] +=
                m_option.repairHours * m_option.stalledGpus.value_or(m_option.blastGpus) / m_work.jobGpus;
            left -= hoursToFailure();
        }
    }

    const Workload& m_work;
    const Option& m_option;
    QRandomGenerator m_random{6};
};

Reliability reliabilityOn(const Scenario& scenario, int option)
{
    return reliabilityOf(Forecast(scenario), evaluate(scenario).options[option], option, 0);
}

} // namespace

class ReliabilityTest : public QObject {
    Q_OBJECT

private slots:
    void simulatedFailuresAgreeWithTheFormulas_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("cold spare") << "w.checkpoint_hours=2 w.checkpoint_write_minutes=3";
        QTest::newRow("hot spare") << "w.checkpoint_hours=0.5 w.checkpoint_write_minutes=1 lease.recovery=hot_spare";
        QTest::newRow("no checkpoints") << "w.run_hours=8";
        QTest::newRow("spot") << "w.checkpoint_hours=1 w.checkpoint_write_minutes=5 lease.interruptions_per_day=6";
        QTest::newRow("fault-tolerant") << "lease.recovery=fault_tolerant lease.tolerance_overhead=10% "
                                           "lease.failover_minutes=2 lease.stalled_gpus=256";
        QTest::newRow("inference") << "w.kind=inference lease.failover_minutes=5 lease.blast_gpus=64";
    }

    void simulatedFailuresAgreeWithTheFormulas()
    {
        QFETCH(const QString, settings);
        const Scenario scenario =
            simple("w.average_gpus=2048 w.job_gpus=2048 w.run_hours=48 lease.repair_hours=1 "
                   "lease.mtbf_gpu_hours=15000 lease.detect_minutes=30 lease.restart_minutes=15 " +
                   settings);
        const Workload& work = scenario.workloads[0];
        const Option& option = scenario.options[Lease];
        FailureSimulation simulated(work, option);
        for (int i = 0; i < 20'000; ++i)
            simulated.run();

        // Each row sees 40,000 failures or more, so 2% of a loss is over three standard errors.
        const double all = simulated.useful + simulated.lost.sum();
        COMPARE_NEAR(1 - goodput(work, option), simulated.lost.sum() / all, 0.02 * simulated.lost.sum() / all);
        for (const Loss loss : allLosses)
            COMPARE_NEAR(lostShares(work, option)[loss], simulated.lost[loss] / all, 0.02 * simulated.lost[loss] / all);
    }

    void theRlBuyerLosesWhatWasPublished()
    {
        const Scenario gold = simple("w.average_gpus=2048 w.job_gpus=64 w.checkpoint_hours=1 "
                                     "lease.mtbf_gpu_hours=25000 lease.repair_hours=0.25 lease.restart_minutes=10 "
                                     "w.run_hours=8000");
        COMPARE_NEAR(lostShares(gold.workloads[0], gold.options[Lease]).sum(), 0.0023, 0.0001);
    }

    void lostHoursArePricedAtWhatTheOptionPays()
    {
        // A run of 24 h takes 30, so 5,840 useful hours take 7,300, at $4.
        const Reliability spot = reliabilityOn(simple("spot.restart_minutes=360"), Spot);
        COMPARE_NEAR(spot.lostHours(Loss::Restart), 1460, 1e-6);
        COMPARE_MONEY(spot.lostCost({}), 5840);
        // Two spares for eight GPUs, at $2.
        const Reliability lease = reliabilityOn(simple("lease.spare_share=25%"), Lease);
        COMPARE_NEAR(lease.lostHours(Loss::Spares), 2 * 730, 1e-6);
        COMPARE_MONEY(lease.lostCost(Loss::Spares), 2920);
    }

    void theStackAndTheCausesAddUp()
    {
        QRandomGenerator random(21);
        for (int i = 0; i < 100; ++i) {
            const Evaluation evaluation = evaluate(randomScenario(random, Values::Plausible));
            const int o = random.bounded(countOf(evaluation.options));
            const Statement& statement = evaluation.options[o].statement;
            double sum = 0;
            for (const StackPart part : allStackParts)
                sum += costOf(part, statement.totals);
            COMPARE_NEAR(sum, statement.total, halfCent + 1e-11 * (std::abs(statement.total) + statement.committed));

            const Workload& work = evaluation.scenario.workloads[0];
            const Option& option = evaluation.scenario.options[evaluation.scenario.mainOption(o)];
            COMPARE_NEAR(lostShares(work, option).sum() + goodput(work, option) / (1 + option.spareShare), 1, 1e-6);
        }
    }

    void theStackCutsGoodputLossOutOfTheGpus()
    {
        const Breakdown totals = evaluate(simple("spot.restart_minutes=360")).options[Spot].statement.totals;
        COMPARE_MONEY(costOf(StackPart::Gpus, totals), 12 * 23'360);
        COMPARE_MONEY(costOf(StackPart::GoodputLoss, totals), 12 * 5840);
    }

    void theLessReliableOfferBreaksEvenAtALowerPrice()
    {
        // It takes 30 hours for 24, so it matches $5 at $4.
        const StickerComparison found = compareAtOnePrice(simple("spot.restart_minutes=360"), {Spot, Cloud});
        QCOMPARE(found.other, Spot);
        COMPARE_MONEY(evaluate(found.atOnePrice).options[Spot].presentCost, 12 * 36'500);
        COMPARE_NEAR(found.breakEven.value_or(0), 4, 1e-6);
    }

    void theBestIntervalIsTheTopOfItsCurve()
    {
        // Llama 3's failures, and Daly's interval for a write of 60 s.
        Scenario scenario = simple("w.average_gpus=16384 w.job_gpus=16384 w.run_hours=1000 w.checkpoint_hours=4 "
                                   "w.checkpoint_gb=6000 lease.storage_gb_per_second=100 lease.mtbf_gpu_hours=50677");
        const IntervalCurve curve =
            goodputByInterval(scenario.workloads[0], scenario.options[Lease]).value_or(IntervalCurve());
        COMPARE_NEAR(curve.writeHours * 3600, 60, 1e-9);
        COMPARE_NEAR(curve.bestHours * 3600, 1116.3, 0.05);
        COMPARE_NEAR(std::ranges::max(curve.goodput), curve.bestGoodput, 1e-4);

        const GoodputCurve bySize = goodputByJobSize(scenario.workloads[0], scenario.options[Lease]);
        COMPARE_NEAR(bySize.at.front(), 8, 1e-9);
        COMPARE_NEAR(bySize.at.back(), 100'000, 1e-6);
        QVERIFY(std::ranges::is_sorted(bySize.goodput, std::greater()));
    }

    void theSparePoolCoversNearlyEveryFailure()
    {
        // Poisson tables: with a mean of 1, P(X ≤ 3) = 0.981 and P(X ≤ 4) = 0.996.
        const SparePool pool =
            suggestedSpares(simple("w.average_gpus=4000 cloud.mtbf_gpu_hours=16000 cloud.repair_hours=4"), Cloud);
        COMPARE_NEAR(pool.underRepair, 1, 1e-12);
        QCOMPARE(pool.gpus, 5 * 8);
        QCOMPARE(pool.share, 0.01);
        QCOMPARE(suggestedSpares(simple(), Lease).gpus, 0);
    }

    void eachResponseHasItsOwnPrice()
    {
        const auto under = [](Response response, const QString& settings = {}) {
            Scenario scenario = simple(settings);
            applyResponse(scenario, Spot, response);
            return evaluate(scenario).options[Spot];
        };
        COMPARE_MONEY(under(Response::TorchFt).presentCost, 12 * 23'360 * 1.1);
        COMPARE_MONEY(under(Response::Checkpointless).presentCost, 12 * 23'360 * 1.05);
        QCOMPARE(gatesOf(under(Response::Checkpointless, "w.min_gpu_memory_gb=80 spot.gpu_memory_gb=80")).size(), 1);
        COMPARE_MONEY(under(Response::TorchPass).presentCost, 12 * 5840 * (1 + 32.0 / 5184) * 4.05);
        // What an earlier response cost goes with it.
        COMPARE_MONEY(under(Response::ColdSpare, "spot.recovery=fault_tolerant spot.tolerance_overhead=10% "
                                                 "spot.licence_per_gpu_hour=1 spot.spare_share=5%")
                          .presentCost,
                      12 * 23'360);
    }

    void aChangeToTodayKeepsTheUsefulWork()
    {
        Scenario scenario = simple("w.utilization=50%");
        const double spot = evaluate(scenario).options[Spot].presentCost;
        applyResponse(scenario, Cloud, Response::TorchFt);
        COMPARE_MONEY(evaluate(scenario).options[Cloud].presentCost, 12 * 29'200 * 1.1);
        COMPARE_MONEY(evaluate(scenario).options[Spot].presentCost, spot);
        COMPARE_NEAR(scenario.peakGpus(), 16, 1e-9);
    }
};

RACKONER_SUITE(ReliabilityTest)
#include "reliability_test.moc"
