#include "app/cli/command.h"

#include "model/report/terminal_report.h"
#include "model/report/verdict_text.h"
#include "model/scenario/text.h"

namespace rackoner::cli {
namespace {

QString summary()
{
    return Text::tr("Print the verdict, every option’s cost and the decision matrix.");
}

void run(const QStringList& words)
{
    Arguments arguments(QStringLiteral("evaluate FILE [OPTIONS]"), summary(), scenarioOptions());
    if (!arguments.parse(words))
        return;
    const LoadedInput input = loadInput(arguments);
    const Evaluation evaluation = evaluate(input.scenario, input.workload);
    if (input.storedVerdict && !input.storedVerdict->matches(evaluation))
        warn({aboutFile(input.path, changedVerdictMessage(*input.storedVerdict, evaluation))});
    warn(scenarioWarnings(evaluation));
    if (arguments.wantsJson())
        print(evaluationJson(evaluation));
    else
        print(evaluationText(evaluation));
}

} // namespace

Subcommand evaluateCommand()
{
    return {"evaluate", summary, run};
}

} // namespace rackoner::cli
