#include "app/cli/command.h"
#include "model/base/text.h"
#include "model/export/json/migration_json.h"
#include "model/text/migration_text.h"
#include "model/text/terminal_report.h"

namespace rackoner::cli {
namespace {

QString timingSummary()
{
    return Text::tr("Price an option for each month of signature, and name the best.");
}

void runTiming(const QStringList& words)
{
    Arguments arguments(QStringLiteral("timing FILE --option ID [OPTIONS]"), timingSummary(),
                        QList<QCommandLineOption>{{"option", Text::tr("The option to sign."), "ID"}} +
                            scenarioOptions());
    if (!arguments.parse(words))
        return;
    if (!arguments.parser().isSet("option"))
        throw UsageError(Text::tr("Name the option to sign, with --option."));
    const LoadedInput input = loadInput(arguments);
    const Scenario& scenario = input.scenario;
    const int option = optionNamed(scenario, arguments.parser().value("option"));
    const SigningScan timing = timingOf(scenario, option);
    const Calendar calendar(scenario, QDate::currentDate());
    warn(planProblems(signedAfter(scenario, option, 0), option));
    if (arguments.wantsJson())
        print(timingJson(scenario, timing, calendar));
    else
        print(timingText(scenario, timing, calendar));
}

} // namespace

Subcommand timingCommand()
{
    return {"timing", timingSummary, runTiming};
}

} // namespace rackoner::cli
