#include "app/cli/output.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/decision/proposed_plan.h"
#include "model/export/board_report/disclosure.h"
#include "model/export/board_report/suggestions.h"
#include "model/export/csv.h"
#include "model/export/workbook/workbook.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/scenario_file.h"
#include "model/text/verdict_text.h"
#include "ui/pdf/pdf_output.h"
#include "ui/pdf/report_maker.h"

#include <QFileInfo>
#include <QJsonArray>

namespace rackoner::cli {
namespace {

QString exportSummary()
{
    return Text::tr("Write the board report (.pdf), the workbook (.xlsx) or the ledger (.csv).");
}

ReportSections suggestedFor(const Evaluation& evaluation)
{
    ReportSections sections;
    for (const SuggestedAppendix& each :
         suggestedAppendices(evaluation, proposedRow(evaluation).value_or(evaluation.today)))
        sections.set(static_cast<size_t>(each.section));
    return sections;
}

ReportSections sectionsNamed(const Scenario& scenario, const QString& flag, const QString& word)
{
    return word == u"all"         ? ReportSections().set()
           : word == u"suggested" ? suggestedFor(evaluate(scenario))
                                  : ReportSections().set(choiceIn(flag, word, choicesOf(ReportSection{})));
}

/// The suggested appendices that a report has left out.
QStringList missingAppendices(const Evaluation& evaluation)
{
    const ReportSections missing = suggestedFor(evaluation) & ~evaluation.scenario.report.sections;
    QStringList keys;
    for (int i = 0; i < reportSectionCount; ++i) {
        if (missing[i] && !evaluation.scenario.report.onePage)
            keys << keyOf(static_cast<ReportSection>(i));
    }
    return keys;
}

void applyOptions(Scenario& scenario, const QCommandLineParser& parser)
{
    ReportSettings& report = scenario.report;
    report.paper = choiceIn<Paper>(parser, "paper").value_or(report.paper);
    if (const std::optional<Language> language = choiceIn<Language>(parser, "language"))
        report.language = language;
    if (parser.isSet("propose"))
        report.proposal.plan = parser.value("propose");
    if (parser.isSet("reason"))
        report.proposal.reason = parser.value("reason");
    validate(scenario);
    if (parser.isSet("sections"))
        report.sections.reset();
    for (const QString flag : {"sections", "appendices"}) {
        report.onePage = report.onePage && !parser.isSet(flag);
        for (const QString& word : parser.values(flag).join(u',').split(u',', Qt::SkipEmptyParts))
            report.sections |= sectionsNamed(scenario, flag, word.trimmed());
    }
    report.onePage = report.onePage || parser.isSet("one-page");
    report.attachesScenario = report.attachesScenario && !parser.isSet("no-attachment");
}

enum class Export { Report, Brief, Workbook, LedgerCsv };

struct Flag {
    QCommandLineOption option;
    QList<Export> appliesTo;
};

QList<Flag> exportFlags()
{
    return {
        {{"paper", Text::tr("For a report: a4 or letter."), "a4|letter"}, {Export::Report, Export::Brief}},
        {{"one-page", Text::tr("For a report: only page one.")}, {Export::Report}},
        {{"sections", Text::tr("For a report: the sections after page one, such as options,stresses."), "LIST"},
         {Export::Report}},
        {{"appendices",
          Text::tr("For a report: appendices to add, such as accounts,assumptions, or suggested, or all."), "LIST"},
         {Export::Report}},
        {{"propose", Text::tr("For a report: the plan to propose in place of the verdict."), "ID"}, {Export::Report}},
        {{"reason", Text::tr("For a report: why you propose that plan."), "TEXT"}, {Export::Report}},
        {{"no-attachment", Text::tr("For a report: do not attach the inputs that it prints.")}, {Export::Report}},
        {{"attach-whole", Text::tr("For a report: attach the whole scenario file, with pins and notes.")},
         {Export::Report}},
        {{"with-notes", Text::tr("For a workbook: include your notes, and your reasons for ruling options out.")},
         {Export::Workbook}},
        {{"for-outsiders", Text::tr("Write a PDF for a vendor or a landlord: what you need, with no prices.")},
         {Export::Brief}},
        {{"show",
          Text::tr("For outsiders: options to describe and prices to show, such as own,lease.price_per_gpu_hour."),
          "LIST"},
         {Export::Brief}}};
}

Export exportIn(const QCommandLineParser& parser, const QString& suffix)
{
    if (suffix != u"pdf" && suffix != u"xlsx" && suffix != u"csv")
        throw UsageError(Text::tr("Say where to write it, with --output and a name that ends in .pdf, .xlsx or .csv."));
    // These are refused and not just passed over, since the file would hold more than was meant.
    if (parser.isSet("for-outsiders") && suffix != u"pdf")
        throw UsageError(Text::tr("The copy for outsiders is a PDF, so its name must end in .pdf."));
    if (parser.isSet("show") && !parser.isSet("for-outsiders"))
        throw UsageError(Text::tr("--show needs --for-outsiders."));
    if (parser.isSet("attach-whole") && parser.isSet("no-attachment"))
        throw UsageError(Text::tr("--attach-whole and --no-attachment contradict each other."));
    const Export kind = parser.isSet("for-outsiders") ? Export::Brief
                        : suffix == u"pdf"            ? Export::Report
                        : suffix == u"xlsx"           ? Export::Workbook
                                                      : Export::LedgerCsv;
    for (const Flag& flag : exportFlags()) {
        if (parser.isSet(flag.option) && !flag.appliesTo.contains(kind))
            warn({Text::tr("--%1 is for another kind of export, and changes nothing here.")
                      .arg(flag.option.names().front())});
    }
    return kind;
}

BriefPicks picksIn(const QCommandLineParser& parser, const Scenario& scenario)
{
    BriefPicks picks;
    for (const QString& word : parser.values("show").join(u',').split(u',', Qt::SkipEmptyParts)) {
        const QString key = word.trimmed();
        const int option = optionNamed(scenario, key.section(u'.', 0, 0));
        picks.options << option;
        if (!key.contains(u'.'))
            continue;
        const QList<InputRef> prices = pricesOf(scenario, option);
        QStringList keys;
        for (const InputRef& price : prices)
            keys << price.key(scenario);
        if (!keys.contains(key))
            throw Error(
                Text::tr("“%1” is no price of that option. Its prices are: %2.").arg(oneLine(key), keys.join(u", ")));
        picks.prices << prices[keys.indexOf(key)];
    }
    return picks;
}

struct Made {
    QByteArray bytes;
    /// Nothing for the copy for outsiders.
    std::optional<Evaluation> evaluation = {};
    Attachment attachment = Attachment::None;
    /// What goes with it only because a flag asked.
    QStringList alsoHolds = {};
};

Made make(Export kind, const Scenario& scenario, const QCommandLineParser& parser)
{
    const QDate today = QDate::currentDate();
    if (kind == Export::Brief)
        return {pdfOf(makeBrief(scenario, picksIn(parser, scenario), today), Attachment::None)};
    if (kind == Export::Report) {
        const ReportPages pages = makeReport(scenario, today);
        const bool whole = parser.isSet("attach-whole");
        const Attachment attachment = whole ? Attachment::WholeScenario : usualAttachment(scenario.report);
        return {pdfOf(pages, attachment), pages.report.facts.evaluation, attachment,
                whole ? unprintedParts(scenario) : QStringList()};
    }
    const Evaluation evaluation = evaluate(scenario);
    if (kind == Export::LedgerCsv)
        return {ledgerCsv(evaluation), evaluation};
    const bool withNotes = parser.isSet("with-notes");
    return {xlsxOf(workbookOf(evaluation, withNotes ? Notes::Included : Notes::LeftOut)), evaluation, Attachment::None,
            withNotes ? notesIn(scenario) : QStringList()};
}

void runExport(const QStringList& words)
{
    QList<QCommandLineOption> own{
        {"output", Text::tr("The file to write, whose suffix says what. An earlier export is replaced."), "FILE"},
        forceOption()};
    for (const Flag& flag : exportFlags())
        own << flag.option;
    Arguments arguments(QStringLiteral("export FILE --output OUT.pdf|OUT.xlsx|OUT.csv [OPTIONS]"), exportSummary(),
                        own + scenarioOptions());
    if (!arguments.parse(words))
        return;
    const QCommandLineParser& parser = arguments.parser();
    const QString path = parser.value("output");
    const QString suffix = QFileInfo(path).suffix().toLower();
    const Export kind = exportIn(parser, suffix);
    LoadedInput input = loadInput(arguments);
    applyOptions(input.scenario, parser);
    const FileContent content = kind == Export::Workbook    ? FileContent::Workbook
                                : kind == Export::LedgerCsv ? FileContent::LedgerCsv
                                                            : FileContent::Pdf;
    Output output(arguments, path, content, {input.path});

    const Made made = make(kind, input.scenario, parser);
    if (made.evaluation)
        warn(scenarioWarnings(*made.evaluation));
    output.replace([&](const QString& file) { namingFile(file, [&] { writeFile(file, made.bytes); }); });
    const QStringList suggested =
        kind == Export::Report && made.evaluation ? missingAppendices(*made.evaluation) : QStringList();
    if (arguments.wantsJson()) {
        constexpr std::array attachments{"none", "printed_inputs", "whole_scenario"};
        return print(output.withKept({{"output", path},
                                      {"format", suffix},
                                      {"suggested_appendices", QJsonArray::fromStringList(suggested)},
                                      {"attachment", attachments[static_cast<size_t>(made.attachment)]},
                                      {"also_holds", QJsonArray::fromStringList(made.alsoHolds)}}));
    }
    QStringList lines{made.evaluation ? Text::tr("Wrote %1. Verdict: %2.").arg(path, verdictHeadline(*made.evaluation))
                                      : Text::tr("Wrote %1.").arg(path)};
    if (!suggested.isEmpty())
        lines << Text::tr("These appendices bear on the decision: %1. Add them with --appendices suggested.")
                     .arg(suggested.join(u", "));
    if (!made.alsoHolds.isEmpty())
        lines << Text::tr("Whoever gets this file also gets:") << bulleted(made.alsoHolds);
    print(lines + output.keptLines());
}

} // namespace

Subcommand exportCommand()
{
    return {"export", exportSummary, runExport, true};
}

} // namespace rackoner::cli
