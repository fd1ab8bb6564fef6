#include "model/analysis/risk/offered_ranges.h"
#include "model/analysis/risk/simulation.h"
#include "model/start/starter.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "ui/document/job_runner.h"
#include "ui/pages/decide/chart_card.h"
#include "ui/pages/options/negotiation_view.h"
#include "ui/pages/risk/risk_page.h"
#include "ui/widgets/option_chooser.h"
#include "ui/window/page_stack.h"

#include <QApplication>
#include <QFile>
#include <QKeyEvent>
#include <QLineEdit>
#include <QProcess>
#include <QTabBar>
#include <QTest>
#include <QThread>

#include <cstdio>

namespace rackoner::benchmark {
namespace {

using test::Driver;

void sendKey(QWidget& slider, int step, int stepsEachWay)
{
    QKeyEvent press(QEvent::KeyPress, (step + stepsEachWay / 2) / stepsEachWay % 2 == 0 ? Qt::Key_Right : Qt::Key_Left,
                    {});
    QApplication::sendEvent(&slider, &press);
}

void release(QWidget& slider)
{
    QKeyEvent released(QEvent::KeyRelease, Qt::Key_Right, {});
    QApplication::sendEvent(&slider, &released);
}

void waitUntil(const std::function<bool()>& done)
{
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // Layouts and paints that are pending.
    QCoreApplication::sendPostedEvents();
}

double millisecondsToPaint(const QString& program)
{
    QProcess process;
    const double time = millisecondsOf([&] {
        process.start(QCoreApplication::applicationDirPath() + u'/' + program, {});
        process.waitForReadyRead();
    });
    process.waitForFinished();
    return time;
}

void stepsAt(QSize size, const char* name, const Scenario& scenario, int count)
{
    Driver app(scenario);
    app.window.resize(size);
    app.find<QComboBox>("leftChartChooser")->setCurrentIndex(static_cast<int>(ChartKind::CostByUtilization));
    app.settle();
    const LiveResults& results = app.window.results();
    const QList<ChartCard*> charts = app.window.findChildren<ChartCard*>();

    for (const Slider which : {Slider::Utilization, Slider::RunLength, Slider::Spend}) {
        auto& slider = *app.find<TrackSlider>(QLatin1String(inputOf(which).key) + "Slider");
        std::array<std::vector<double>, 5> times;
        auto& [steps, withText, coarse, full, redraws] = times;
        const auto goBack = [&] {
            release(slider);
            app.document().undoStack().undo();
            app.settle();
        };
        // As many steps up from the start as down.
        for (int step = 0; step < count; ++step) {
            if (step == count / 2)
                goBack();
            steps.push_back(millisecondsOf([&] {
                sendKey(slider, step < count / 2 ? 0 : count, count);
                waitUntil([&] { return results.arePlansCurrent(); });
            }));
            withText.push_back(steps.back() +
                               millisecondsOf([&] { waitUntil([&] { return results.isTextCurrent(); }); }));
            coarse.push_back(withText.back() + millisecondsOf([&] {
                                 waitUntil(
                                     [&] { return results.haveChartsFollowed() && results.haveTracksFollowed(); });
                             }));
            full.push_back(coarse.back() + millisecondsOf([&] {
                               waitUntil(
                                   [&] { return results.areChartsCurrent() && results.tracks()->result.complete; });
                           }));
            waitUntil([&] { return results.isSettled(); });
            redraws.push_back(millisecondsOf([&] {
                for (ChartCard* chart : charts)
                    chart->refresh();
                QCoreApplication::sendPostedEvents();
            }));
        }
        goBack();
        std::printf("  %4d×%-4d %-6s %-12s %7.1f ms %7.1f ms %6.2f %7.1f ms %7.0f ms %7.0f ms\n", size.width(),
                    size.height(), name, inputOf(which).key, median(steps), median(redraws),
                    median(steps) / median(redraws), median(withText), median(coarse), median(full));
    }
}

} // namespace

void startUp()
{
    std::vector<double> empty;
    std::vector<double> verdict;
    for (int run = 0; run < 21; ++run) {
        empty.push_back(millisecondsToPaint("benchmark_empty_window"));
        verdict.push_back(millisecondsToPaint("benchmark_first_verdict"));
    }
    std::printf("\nStart-up, median\n  empty Qt window %.0f ms, first verdict %.0f ms, ratio %.2f\n", median(empty),
                median(verdict), median(verdict) / median(empty));
}

void sliderSteps()
{
    std::printf("\n%-31s %10s %10s %6s %10s %10s %10s\n", "Slider step, median", "step", "redraw", "ratio", "with text",
                "coarse", "full");
    stepsAt({1366, 768}, "guided", test::guidedStart(), 16);
    stepsAt({1920, 1080}, "guided", test::guidedStart(), 16);
    stepsAt({1366, 768}, "fleet", fromTemplate("mixed-fleet"), 4);
}

void busySteps()
{
    std::printf("\nA step of run length, to the painted verdict, at 1366×768\n");
    Driver app;
    auto& slider = *app.find<TrackSlider>("run_hoursSlider");
    const auto measure = [&](const char* name) {
        std::vector<double> steps;
        for (int step = 0; step < 120; ++step) {
            steps.push_back(millisecondsOf([&] {
                sendKey(slider, step, 30);
                waitUntil([&] { return app.window.results().isTextCurrent(); });
            }));
            QTest::qWait(16);
        }
        release(slider);
        std::ranges::sort(steps);
        std::printf("  %-44s median %5.1f ms, 95th percentile %5.1f ms\n", name, median(steps),
                    steps[steps.size() * 95 / 100]);
    };
    measure("on the Decide page");
    {
        JobRunner job;
        job.start([scenario = app.scenario()](const JobControl& control) {
            simulate(Trials(scenario, {offeredRanges(scenario), 5'000'000}), control);
            return [] {};
        });
        measure("the same, while an export simulates");
    }
    app.find<QTabBar>("pages")->setCurrentIndex(PageStack::Risk);
    measure("on the winner map, which starts afresh");
    app.find<QTabBar>("riskViews")->setCurrentIndex(RiskPage::Simulation);
    measure("on the simulation, which is under way");
}

void negotiation()
{
    std::printf("\nNegotiation on the mixed-fleet template, from choosing a quote to the filled view, median\n");
    Driver app(fromTemplate("mixed-fleet"));
    app.find<QTabBar>("pages")->setCurrentIndex(PageStack::Options);
    app.find<QTabBar>("optionViews")->setCurrentIndex(3);
    app.settle();
    auto& view = *app.window.findChild<NegotiationView*>();
    auto& chooser = *app.find<OptionChooser>("negotiatedOption");
    const int count = countOf(app.scenario().options);
    std::vector<std::vector<double>> fills(count);
    for (int turn = 0; turn < 3 * count; ++turn) {
        fills[turn % count].push_back(millisecondsOf([&] {
            chooser.setOption(turn % count);
            QCoreApplication::processEvents();
            waitUntil([&] { return view.isCurrent(); });
        }));
    }
    for (int option = 0; option < count; ++option)
        std::printf("  %-44s %5.0f ms\n", qPrintable(app.scenario().options[option].id), median(fills[option]));

    auto& slider = *app.find<TrackSlider>("run_hoursSlider");
    for (const int tab : {3, 0}) {
        app.find<QTabBar>("optionViews")->setCurrentIndex(tab);
        app.settle();
        std::vector<double> steps;
        for (int step = 0; step < 40; ++step) {
            steps.push_back(millisecondsOf([&] {
                sendKey(slider, step, 10);
                waitUntil([&] { return app.window.results().isTextCurrent(); });
            }));
            QTest::qWait(16);
        }
        release(slider);
        std::printf("  a slider step to the verdict, with the view %s: %.1f ms\n", tab == 3 ? "open" : "closed",
                    median(steps));
    }
}

void memory()
{
    Driver app;
    app.window.resize(1920, 1080);
    std::printf("\nResident memory at 1920×1080, each step undoable\n");
    auto& slider = *app.find<TrackSlider>("spendSlider");
    for (int step = 0; step <= 10'000; ++step) {
        sendKey(slider, step, 100);
        release(slider);
        waitUntil([&] { return app.window.results().isTextCurrent(); });
        if (step % 2500 == 0)
            std::printf("  after %5d steps %6.1f MB\n", step, megabytesOf("VmRSS:"));
    }
}

void limits()
{
    Driver app;
    app.document().replace(test::atTheLimits(), {});
    auto& slider = *app.find<TrackSlider>("utilizationSlider");
    double longest = 0;
    for (int frame = 0; frame < 600; ++frame) {
        longest = std::max(longest, millisecondsOf([&] {
                               if (frame < 300)
                                   sendKey(slider, frame, 10);
                               QCoreApplication::processEvents();
                           }));
        QThread::msleep(16);
    }
    std::printf(
        "\nAt the limits\n  longest pause of the window in a 5 s drag and 5 s after it: %.0f ms, with %.0f MB resident\n",
        longest, megabytesOf("VmRSS:"));
}

void catalog()
{
    constexpr int rowCount = 50'000;
    const Database database;
    database.transaction([&] {
        for (int i = 0; i < rowCount; ++i) {
            PriceRow row = shippedCatalog().prices[i % shippedCatalog().prices.size()];
            row.provider += QStringLiteral(" reseller %1").arg(i);
            saveOwnRow(database, row);
        }
    });
    Driver app;
    const auto loaded = [&] { return app.window.bench().store.index().rows().size() >= rowCount; };
    const double loading = millisecondsOf([&] {
        emit app.window.bench().catalogRequested();
        waitUntil(loaded);
    });
    auto* search = app.find<QLineEdit>("catalogSearch");
    std::vector<double> keys;
    for (int round = 0; round < 5; ++round) {
        search->clear();
        for (const char letter : QByteArray("reseller h100 12")) {
            keys.push_back(millisecondsOf([&] {
                QTest::keyClick(search, letter);
                QCoreApplication::processEvents();
            }));
        }
    }
    std::printf(
        "\nA catalog of 50,000 rows\n  loaded in %.0f ms. From a key to the painted list: median %.1f ms, longest %.1f ms\n",
        loading, median(keys), std::ranges::max(keys));
}

} // namespace rackoner::benchmark
