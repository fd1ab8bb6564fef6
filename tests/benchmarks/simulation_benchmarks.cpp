#include "model/analysis/risk/simulation.h"
#include "model/analysis/sensitivity/winner_map.h"
#include "model/export/workbook/workbook.h"
#include "model/storage/scenario_file.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/scenarios.h"
#include "ui/pdf/pdf_output.h"
#include "ui/pdf/report_maker.h"

#include <QProcess>

#include <cstdio>

namespace rackoner::benchmark {
namespace {

void simulateStartup(int trials, int threads)
{
    static const Scenario startup = test::loadCase("startup");
    constexpr Distribution even = Distribution::Uniform;
    const QList<Uncertainty> ranges{
        {"cloud.price_per_gpu_hour", even, 4.1, 9.6}, {"training.average_gpus", even, 21, 50},
        {"training.growth", even, -0.2, 0.4},         {"finance.price_trend", even, -0.25, 0.05},
        {"training.utilization", even, 0.44, 0.63},   {"own.resale_decline", even, 0.25, 0.6}};
    simulate(Trials(startup, {ranges, trials}), {threads});
}

double numPyMilliseconds()
{
    QProcess python;
    python.start("/usr/bin/python3", {test::dataPath("benchmarks/numpy_baseline.py")});
    python.waitForFinished();
    return 1000 * python.readAllStandardOutput().trimmed().toDouble();
}

} // namespace

void simulation()
{
    // In turns, since the host's load changes from one second to the next.
    std::vector<double> theirs;
    std::vector<double> ours;
    std::vector<double> ratios;
    for (int turn = 0; turn < 11; ++turn) {
        theirs.push_back(numPyMilliseconds());
        ours.push_back(medianMilliseconds(3, [] { simulateStartup(100'000, 2); }));
        ratios.push_back(theirs.back() / ours.back());
    }
    const double numPy = median(theirs);
    const double two = median(ours);
    const double one = medianMilliseconds(5, [] { simulateStartup(100'000, 1); });
    const double million = medianMilliseconds(3, [] { simulateStartup(1'000'000, 2); });
    std::printf("\n100,000 trials of the startup case, with six ranges and the summary\n");
    if (numPy > 0)
        std::printf("  NumPy %.0f ms, which is %.2f times two threads (%.2f to %.2f)\n", numPy, median(ratios),
                    std::ranges::min(ratios), std::ranges::max(ratios));
    else
        std::printf("  NumPy did not run: install python3-numpy\n");
    std::printf("  two threads %.0f ms, one thread %.0f ms, ratio %.2f\n", two, one, one / two);
    std::printf("  a million trials %.0f ms, ratio %.2f, with a peak of %.0f MB resident\n", million, million / two,
                megabytesOf("VmHWM:"));

    const Scenario example = exampleScenario();
    const Plane plane(example, {Slider::Utilization, {}}, {Slider::Spend, {}});
    std::printf("\nThe example's winner map\n");
    for (const int size : mapSizes(example))
        std::printf("  %d×%d in %.1f ms\n", size, size,
                    medianMilliseconds(5, [&] { winnerMap(example, plane, size); }));
}

void exports()
{
    const Scenario example = exampleScenario();
    QByteArray pdf;
    const double report = medianMilliseconds(
        5, [&] { pdf = pdfOf(makeReport(example, QDate::currentDate()), Attachment::PrintedInputs); });
    const double workbook = medianMilliseconds(5, [&] { xlsxOf(workbookOf(evaluate(example))); });
    std::printf("\nThe example's exports\n  the full report %.0f ms, %d kB. The workbook %.0f ms\n", report,
                countOf(pdf) / 1000, workbook);
}

} // namespace rackoner::benchmark
