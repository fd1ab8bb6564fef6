#include "app/cli/output.h"
#include "model/base/text.h"
#include "model/start/starter.h"
#include "model/text/terminal_report.h"
#include "model/text/verdict_text.h"

#include <QJsonArray>

namespace rackoner::cli {
namespace {

QString newSummary()
{
    return Text::tr("Write a scenario file from a template, or list the templates.");
}

void list(bool asJson)
{
    QJsonArray templates;
    QList<QStringList> rows;
    for (const ScenarioTemplate& each : scenarioTemplates()) {
        templates << QJsonObject{{"id", each.id}, {"title", each.title}, {"about", each.about}};
        rows << QStringList{each.id, each.title};
    }
    if (asJson)
        print(QJsonObject{{"templates", templates}});
    else
        print(alignedColumns(rows, 2).join(u'\n') + u'\n');
}

void runNew(const QStringList& words)
{
    Arguments arguments(
        QStringLiteral("new TEMPLATE --output OUT.rackoner | --list"), newSummary(),
        {{"output", Text::tr("The file to write. A scenario that is there is first kept in the library."), "FILE"},
         forceOption(),
         {"list", Text::tr("List the templates.")},
         scenarioOptions().front()});
    if (!arguments.parse(words))
        return;
    if (arguments.parser().isSet("list"))
        return list(arguments.wantsJson());
    const QString id = arguments.onlyPositional(Text::tr("Name a template, or ask for --list."));
    const QString path = arguments.parser().value("output");
    if (path.isEmpty())
        throw UsageError(Text::tr("Say where to write it, with --output."));

    const QList<Override> overrides = arguments.overrides();
    Output output(arguments, path, FileContent::Scenario);
    Scenario scenario = fromTemplate(id);
    warn(applyOverrides(scenario, overrides));
    const Evaluation evaluation = evaluate(scenario);
    output.replace([&](const QString& file) { saveScenario(file, scenario, StoredVerdict::of(evaluation)); });
    if (arguments.wantsJson())
        print(output.withKept({{"template", id}, {"output", path}}));
    else
        print(QStringList(aboutFile(path, verdictHeadline(evaluation))) + output.keptLines());
}

} // namespace

Subcommand newCommand()
{
    return {"new", newSummary, runNew};
}

} // namespace rackoner::cli
