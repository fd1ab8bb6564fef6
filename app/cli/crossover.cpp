#include "app/cli/command.h"
#include "model/base/text.h"
#include "model/export/json/json_report.h"
#include "model/scenario/edits/overrides.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "model/text/terminal_report.h"

namespace rackoner::cli {
namespace {

QString crossoverSummary()
{
    return Text::tr("Find where two options cost the same as one input moves.");
}

QList<QCommandLineOption> crossoverFlags()
{
    return QList<QCommandLineOption>{
               {"between", Text::tr("The ids of the two options."), "A B"},
               {"over", Text::tr("What to move: utilization, spend, run_hours, or any number’s key."), "KEY"},
               {"hold", Text::tr("What stays while utilization moves. By default, spend."), "spend|peak"},
               {"from", Text::tr("Where the scan starts. By default, the slider’s or the key’s usual range."), "X"},
               {"to", Text::tr("Where the scan ends."), "Y"}} +
           scenarioOptions();
}

/// QCommandLineParser gives an option one value, so "--between A B" becomes "--between A --between B".
QStringList withBetweenTwice(QStringList words)
{
    const QString flag = QStringLiteral("--between");
    for (qsizetype i = 0; i < words.size(); ++i) {
        const qsizetype second = words[i] == flag ? i + 2 : words[i].startsWith(flag + u'=') ? i + 1 : words.size();
        if (second < words.size() && !words[second].startsWith(u"--")) {
            words.insert(second, flag);
            break;
        }
    }
    return words;
}

Hold holdIn(const QCommandLineParser& parser)
{
    const QString hold = parser.isSet("hold") ? parser.value("hold") : QStringLiteral("spend");
    if (hold != u"spend" && hold != u"peak")
        throw UsageError(Text::tr("--hold takes spend or peak, not “%1”.").arg(oneLine(hold)));
    return hold == u"peak" ? Hold::Peak : Hold::Spend;
}

Scale scaleIn(const QCommandLineParser& parser, const Scenario& scenario, const Parameter& parameter)
{
    const Input& input = parameter.input();
    const auto end = [&](const QString& name, double usual) {
        if (!parser.isSet(name))
            return usual;
        const double value = parseNumber(parser.value(name), input, commandLineFormat(scenario));
        if (!input.valid.holds(value))
            throw Error(wrongValueMessage("--" + name, fileNumber(value), input));
        return value;
    };
    Scale scale = parameter.usualScale(scenario);
    scale.low = end(QStringLiteral("from"), scale.low);
    scale.high = end(QStringLiteral("to"), scale.high);
    if (scale.low >= scale.high)
        throw Error(Text::tr("The scan would run from %1 to %2, but --from must be below --to.")
                        .arg(fileNumber(scale.low), fileNumber(scale.high)));
    scale.logarithmic = scale.low > 0 && (scale.logarithmic || scale.high >= 1000 * scale.low);
    return scale;
}

void runCrossover(const QStringList& words)
{
    Arguments arguments(QStringLiteral("crossover FILE --between A B --over KEY [OPTIONS]"), crossoverSummary(),
                        crossoverFlags());
    if (!arguments.parse(withBetweenTwice(words)))
        return;
    const QCommandLineParser& parser = arguments.parser();
    const QStringList ids = parser.values("between");
    if (ids.size() != 2 || ids[0] == ids[1])
        throw UsageError(Text::tr("Name two different options, with --between A B."));
    if (!parser.isSet("over"))
        throw UsageError(Text::tr("Say what to move, with --over."));
    const Hold hold = holdIn(parser);

    const LoadedInput input = loadInput(arguments);
    const Scenario& scenario = input.scenario;
    const auto rowNamed = [&](const QString& id) {
        const std::optional<int> row = scenario.findRow(id);
        return row ? *row : optionNamed(scenario, id);
    };
    const OptionPair pair{rowNamed(ids[0]), rowNamed(ids[1])};
    const Parameter parameter = Parameter::fromKey(scenario, parser.value("over"), {input.workload, hold});
    if (hold == Hold::Peak && !parameter.held())
        warn({Text::tr("--hold matters only when utilization moves.")});
    const Scale scale = scaleIn(parser, scenario, parameter);
    const CrossoverScan scan{parser.value("over"), parameter, scale, pair,
                             findCrossovers(scenario, parameter, scale, pair)};
    if (arguments.wantsJson())
        print(crossoverJson(scenario, scan));
    else
        print(crossoverScanText(scenario, scan));
}

} // namespace

Subcommand crossoverCommand()
{
    return {"crossover", crossoverSummary, runCrossover};
}

} // namespace rackoner::cli
