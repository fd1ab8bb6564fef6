#include "app/cli/output.h"
#include "model/analysis/risk/offered_ranges.h"
#include "model/base/text.h"
#include "model/export/csv.h"
#include "model/export/json/json_report.h"
#include "model/scenario/inputs/what_if_validation.h"
#include "model/storage/scenario_file.h"
#include "model/text/terminal_report.h"

namespace rackoner::cli {
namespace {

QString simulateSummary()
{
    return Text::tr("Print each option’s chance of being the cheapest, over the file’s ranges.");
}

void runSimulate(const QStringList& words)
{
    const QList<QCommandLineOption> own{
        {"trials", Text::tr("How many futures to simulate. By default, 100,000."), "N"},
        {"seed", Text::tr("The same seed gives the same result. By default, 1."), "S"},
        {"threads", Text::tr("By default, one for each core. The result does not depend on it."), "N"},
        {"samples", Text::tr("Also write every trial to this CSV file."), "FILE"},
        forceOption(),
        {"offered", Text::tr("Use the ranges that Rackoner offers, in place of the file’s.")}};
    Arguments arguments(QStringLiteral("simulate FILE [OPTIONS]"), simulateSummary(), own + scenarioOptions());
    if (!arguments.parse(words))
        return;
    SimulationRequest request;
    request.trials = static_cast<int>(arguments.count("trials", request.trials, 1, maxTrials));
    request.seed = static_cast<std::uint64_t>(arguments.count("seed", 1, 0, 1e15));
    const JobControl control{static_cast<int>(arguments.count("threads", 0, 1, 1024))};

    const LoadedInput input = loadInput(arguments);
    const Scenario& scenario = input.scenario;
    std::optional<Output> samples;
    if (arguments.parser().isSet("samples"))
        samples.emplace(arguments, arguments.parser().value("samples"), FileContent::SamplesCsv,
                        QStringList(input.path));
    // Drawing an uncertain forecast and nothing else would overstate the verdict's chance.
    const bool offered = arguments.parser().isSet("offered") ||
                         (scenario.uncertainty.isEmpty() && scenario.finance.demandUncertainty > 0);
    request.ranges = offered ? offeredRanges(scenario) : scenario.uncertainty;
    if (request.ranges.isEmpty() && scenario.finance.demandUncertainty == 0)
        warn({Text::tr(
            "The file has no “uncertainty”, so every trial is the same. Give some ranges, or add --offered.")});
    if (!offered)
        warn(whatIfWarnings(scenario));

    const Trials trials(scenario, request);
    const TrialCosts costs = priceTrials(trials, control).value();
    if (samples)
        samples->replace([&](const QString& path) { namingFile(path, [&] { writeSamplesCsv(path, trials, costs); }); });
    const Simulation simulation = summarize(trials, costs, control).value();
    if (arguments.wantsJson()) {
        const QJsonObject json = simulationJson(scenario, simulation);
        return print(samples ? samples->withKept(json) : json);
    }
    print(simulationText(evaluate(scenario), simulation));
    if (samples)
        print(samples->keptLines());
}

} // namespace

Subcommand simulateCommand()
{
    return {"simulate", simulateSummary, runSimulate};
}

} // namespace rackoner::cli
