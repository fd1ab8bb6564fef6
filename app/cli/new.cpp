#include "app/cli/output.h"
#include "model/base/text.h"
#include "model/start/follow_up.h"
#include "model/start/starter.h"
#include "model/text/terminal_report.h"
#include "model/text/verdict_text.h"

#include <QJsonArray>

namespace rackoner::cli {
namespace {

QString newSummary()
{
    return Text::tr("Write a scenario file from a template or from your answers, or list the templates.");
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
    QList<QCommandLineOption> options{
        {"output", Text::tr("The file to write. A scenario that is there is first kept in the library."), "FILE"},
        forceOption(),
        {"list", Text::tr("List the templates.")},
        scenarioOptions().front()};
    for (const StartQuestion& question : startQuestions())
        options.append(
            {QLatin1String(question.key), Text::tr("For “guided”. %1").arg(Text::tr(question.help)), "VALUE"});
    Arguments arguments(QStringLiteral("new TEMPLATE|guided --output OUT.rackoner | --list"), newSummary(), options);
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
    const auto answerTo = [&](const QString& key) {
        if (arguments.parser().isSet(key) && id != u"guided")
            throw UsageError(Text::tr("--%1 is only for “new guided”. Change a template with --set.").arg(key));
        return arguments.parser().isSet(key) ? arguments.parser().value(key) : QString();
    };
    const StartAnswers answers = parseAnswers(answerTo, shippedCatalog());
    Scenario scenario = id == u"guided" ? startScenario(answers, shippedCatalog()) : fromTemplate(id);
    warn(applyOverrides(scenario, overrides, {}, followUpWith(shippedCatalog())));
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
