#include "app/cli/command.h"
#include "model/base/text.h"
#include "model/export/json/negotiation_json.h"
#include "model/text/terminal_report.h"

namespace rackoner::cli {

namespace {

QString negotiateSummary()
{
    return Text::tr("Find a quote’s walk-away price, and what each of its terms is worth.");
}

void runNegotiate(const QStringList& words)
{
    Arguments arguments(QStringLiteral("negotiate FILE --option ID [OPTIONS]"), negotiateSummary(),
                        QList<QCommandLineOption>{{"option", Text::tr("The quote to negotiate."), "ID"}} +
                            scenarioOptions());
    if (!arguments.parse(words))
        return;
    if (!arguments.parser().isSet("option"))
        throw UsageError(Text::tr("Name the quote to negotiate, with --option."));

    const Scenario scenario = loadInput(arguments).scenario;
    const Negotiation negotiation = negotiate(scenario, optionNamed(scenario, arguments.parser().value("option")));
    const Calendar calendar(scenario, QDate::currentDate());
    if (arguments.wantsJson())
        print(negotiationJson(negotiation, calendar));
    else
        print(negotiationText(negotiation, calendar));
}

} // namespace

Subcommand negotiateCommand()
{
    return {"negotiate", negotiateSummary, runNegotiate};
}

} // namespace rackoner::cli
