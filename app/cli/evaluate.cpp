#include "app/cli/command.h"
#include "model/base/text.h"
#include "model/export/json/json_report.h"
#include "model/text/migration_text.h"
#include "model/text/terminal_report.h"
#include "model/text/verdict_text.h"

namespace rackoner::cli {
namespace {

QString evaluateSummary()
{
    return Text::tr("Print the verdict, every option’s cost and the decision matrix.");
}

void runEvaluate(const QStringList& words)
{
    Arguments arguments(QStringLiteral("evaluate FILE [OPTIONS]"), evaluateSummary(), scenarioOptions());
    if (!arguments.parse(words))
        return;
    const LoadedInput input = loadInput(arguments);
    const Evaluation evaluation = evaluateInFull(input.scenario, input.workload);
    if (input.storedVerdict && !input.storedVerdict->matches(evaluation))
        warn({aboutFile(input.path, changedVerdictMessage(*input.storedVerdict, evaluation))});
    warn(scenarioWarnings(evaluation));
    for (int o = 0; o < countOf(evaluation.options); ++o) {
        for (const QString& problem : planProblems(input.scenario, o))
            warn({Text::tr("%1: %2", "an option and a doubt about it").arg(evaluation.nameOf(o), problem)});
    }
    if (arguments.wantsJson())
        print(evaluationJson(evaluation));
    else
        print(evaluationText(evaluation));
}

} // namespace

Subcommand evaluateCommand()
{
    return {"evaluate", evaluateSummary, runEvaluate};
}

} // namespace rackoner::cli
