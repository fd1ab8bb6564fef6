#include "app/cli/command.h"
#include "model/exports/csv.h"
#include "model/exports/workbook.h"
#include "model/report/verdict_text.h"
#include "model/scenario/text.h"
#include "model/scenario/typing.h"
#include "model/storage/files.h"
#include "model/storage/scenario_file.h"
#include "ui/pdf/pdf_output.h"
#include "ui/pdf/report_maker.h"

#include <QFileInfo>
#include <QJsonObject>

namespace rackoner::cli {
namespace {

QString summary()
{
    return Text::tr("Write the board report (.pdf), the workbook (.xlsx) or the ledger (.csv).");
}

void applyOptions(ReportSettings& report, const QCommandLineParser& parser)
{
    report.paper = choiceIn<Paper>(parser, "paper").value_or(report.paper);
    if (const std::optional<Language> language = choiceIn<Language>(parser, "language"))
        report.language = language;
    if (parser.isSet("sections")) {
        report.onePage = false;
        report.leftOut.set();
        for (const QString& section : parser.value("sections").split(u',', Qt::SkipEmptyParts))
            report.leftOut.reset(choiceIn("sections", section.trimmed(), choicesOf(ReportSection{})));
    }
    report.onePage = report.onePage || parser.isSet("one-page");
    report.attachesScenario = report.attachesScenario && !parser.isSet("no-attachment");
}

void run(const QStringList& words)
{
    const QList<QCommandLineOption> own{
        {"output", Text::tr("The file to write, whose suffix says what. One that exists is replaced."), "FILE"},
        {"paper", Text::tr("For a report: a4 or letter."), "a4|letter"},
        {"one-page", Text::tr("For a report: only page one.")},
        {"sections", Text::tr("For a report: the sections after page one, such as options,stresses."), "LIST"},
        {"no-attachment", Text::tr("For a report: leave the scenario file out of it.")}};
    Arguments arguments(QStringLiteral("export FILE --output OUT.pdf|OUT.xlsx|OUT.csv [OPTIONS]"), summary(),
                        own + scenarioOptions());
    if (!arguments.parse(words))
        return;
    const QString path = arguments.parser().value("output");
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"pdf" && suffix != u"xlsx" && suffix != u"csv")
        throw UsageError(Text::tr("Say where to write it, with --output and a name that ends in .pdf, .xlsx or .csv."));
    for (const QCommandLineOption& option : own.mid(1)) {
        if (suffix != u"pdf" && arguments.parser().isSet(option))
            warn({Text::tr("--%1 is for a report, and changes nothing here.").arg(option.names().front())});
    }
    Scenario scenario = loadInput(arguments).scenario;
    applyOptions(scenario.report, arguments.parser());

    const std::optional<ReportPages> report =
        suffix == u"pdf" ? std::optional(makeReport(scenario, QDate::currentDate())) : std::nullopt;
    const Evaluation evaluation = report ? report->report.facts.evaluation : evaluate(scenario);
    warn(scenarioWarnings(evaluation));
    try {
        writeFile(path, report              ? pdfOf(*report)
                        : suffix == u"xlsx" ? xlsxOf(workbookOf(evaluation))
                                            : ledgerCsv(evaluation));
    } catch (const Error& error) {
        throw Error(aboutFile(path, error.message()));
    }
    if (arguments.wantsJson())
        print(QJsonObject{{"output", path}, {"format", suffix}});
    else
        print(Text::tr("Wrote %1. Verdict: %2.").arg(path, verdictHeadline(evaluation)) + u'\n');
}

} // namespace

Subcommand exportCommand()
{
    return {"export", summary, run, true};
}

} // namespace rackoner::cli
