#include "app/cli/import_flags.h"
#include "app/cli/output.h"
#include "model/base/text.h"
#include "model/import/adoption/offers.h"
#include "model/import/importer.h"
#include "model/import/measure/usage_text.h"
#include "model/import/vocabulary/commands.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/scenario_file.h"
#include "model/text/terminal_report.h"
#include "model/text/verdict_text.h"

#include <QJsonArray>

namespace rackoner::cli {

using namespace importing;

namespace {

QString importSummary()
{
    return Text::tr("Measure demand from scheduler logs, cloud bills, monitoring exports or tables.");
}

QList<QCommandLineOption> importFlags()
{
    QList<QCommandLineOption> all{
        {"into", Text::tr("The scenario that takes the demand. It changes only if --output names it too."), "FILE"},
        {"output", Text::tr("Where to write the scenario with the demand in it."), "OUT.rackoner"},
        forceOption(),
        {"workload", Text::tr("The workload that is replaced. By default, the largest."), "ID"},
        {"place", Text::tr("Whether the demand replaces that workload or all, or is added."),
         "replace|replace_all|add"},
        {"take", Text::tr("What to take beside demand: price, storage, egress, jobs, trend, uncertainty, or none."),
         "LIST"},
        {"pattern", Text::tr("How use moves within a day, for rows that are daily or longer."), "steady|waves|bursts"},
        {"paid", Text::tr("How the GPUs were paid for, if the files do not say."),
         "on_demand|spot|savings_plan|reservation"},
        {"commitment-end", Text::tr("The last month of commitments whose end the bill lacks."), "YYYY-MM"},
        {"commitment-price", Text::tr("A GPU-hour’s price under commitments whose cost the bill lacks."), "PRICE"},
        {"set", Text::tr("Change an input of the scenario afterwards. Repeatable."), "KEY=VALUE"},
        {"from", Text::tr("The first day."), "YYYY-MM-DD"},
        {"to", Text::tr("The last day."), "YYYY-MM-DD"},
        {"partition", Text::tr("Only this partition. Repeatable."), "NAME"},
        {"account", Text::tr("Only this account. Repeatable."), "NAME"},
        {"gpu-type", Text::tr("Only this type of GPU. Repeatable."), "NAME"},
        {"split-by", Text::tr("Make a workload for each."), "partition|account|gpu-type"},
        {"add-overlaps", Text::tr("Count a row in each file that holds it.")},
        {"instance-type", Text::tr("The GPUs of a type that the catalog lacks. Repeatable."), "NAME=8xH100"},
        {"busy-above", Text::tr("A GPU is in use while it is busier than this. By default, 0%."), "SHARE"},
        {"values", Text::tr("What the series of a query, or the other columns of a table, hold."),
         "gpus|busy|gpu_hours"},
        {"duration-unit", Text::tr("The unit of durations that are bare numbers."), "seconds|minutes|hours|days"},
        {"gpu-rate", Text::tr("What OpenCost charged for a GPU-hour, if its file has only costs."), "PRICE"},
        {"query", Text::tr("Print a query that reduces a large bill, and import nothing."), "athena|bigquery|duckdb"}};
    return all + readingFlags(usageRoles);
}

Selection selectionIn(const QCommandLineParser& parser)
{
    Selection selection{dateIn(parser, "from"), dateIn(parser, "to"), {}, choiceIn<Facet>(parser, "split-by")};
    for (const Facet facet : allFacets)
        selection.only[facet] = parser.values(keyOf(facet));
    return selection;
}

Adoption adoptionIn(const Arguments& arguments, const Scenario& scenario)
{
    const QCommandLineParser& parser = arguments.parser();
    Adoption adoption{.workload = workloadIn(parser, scenario).value_or(scenario.largestWorkload()),
                      .placing = choiceIn<Placing>(parser, "place"),
                      .pattern = choiceIn<Pattern>(parser, "pattern"),
                      .payment = choiceIn<Payment>(parser, "paid"),
                      .commitmentPrice = priceIn(parser, "commitment-price")};
    if (parser.isSet("workload"))
        adoption.placing = adoption.placing.value_or(Placing::Replace);
    // A utilization that is set afterwards answers the same question.
    if (!parser.values("set").filter("utilization=").isEmpty())
        adoption.pattern = adoption.pattern.value_or(Pattern::Waves);
    if (parser.isSet("commitment-end")) {
        adoption.commitmentEnd = parseMonth(parser.value("commitment-end")).addMonths(1);
        if (!adoption.commitmentEnd.isValid())
            throw UsageError(Text::tr("--commitment-end takes a month such as 2027-03."));
    }
    return adoption;
}

/// Writes the scenario, and returns the lines that say what it got.
QStringList adoptInto(Scenario scenario, const Arguments& arguments, const Usage& usage, const Measurement& measured,
                      Output& output, QStringList& warnings)
{
    const QCommandLineParser& parser = arguments.parser();
    const QList<Offer> offers = offersOf(scenario, usage, measured);
    Adoption adoption = adoptionIn(arguments, scenario);
    adoption.extras = parser.isSet("take") ? QList<Extra>() : usualExtras(offers);
    for (const QString& word : parser.values("take").join(u',').split(u',', Qt::SkipEmptyParts)) {
        if (word == u"none")
            continue;
        adoption.extras << static_cast<Extra>(choiceIn("take", word, choicesOf(Extra{})));
        if (std::ranges::count(offers, adoption.extras.back(), &Offer::extra) == 0)
            warnings << Text::tr("--take %1 changes nothing, since these files do not give it.").arg(oneLine(word));
    }
    QStringList lines{QString()};
    for (const Offer& offer : offers) {
        const bool isTaken = adoption.extras.contains(offer.extra);
        lines << (isTaken ? Text::tr("Taken: %1").arg(offer.text)
                          : Text::tr("Not taken without --take %1: %2").arg(keyOf(offer.extra), offer.text));
        if (!isTaken && offer.extra == Extra::Price && parser.value("take") != u"none")
            warnings << QString(offer.doubt + u' ' +
                                Text::tr("The bill’s prices and commitments are not taken without --take price."))
                            .trimmed();
    }
    namingFlags(
        [&] { warnings << adopt(scenario, usage, measured, selectionIn(parser), adoption, QDate::currentDate()); });
    warnings << applyOverrides(scenario, arguments.overrides());
    const Evaluation evaluation = evaluate(scenario);
    output.replace([&](const QString& path) { saveScenario(path, scenario, StoredVerdict::of(evaluation)); });
    return lines << aboutFile(output.path(), verdictHeadline(evaluation)) << output.keptLines();
}

QStringList usageLines(const Usage& usage, const Measurement& measured, const ImportOptions& options,
                       std::optional<Facet> splitBy)
{
    QList<QStringList> figures;
    for (const UsageFigure& figure : usageFigures(usage, measured))
        figures << QStringList{figure.label, figure.value, figure.note};
    QStringList lines{usageHeading(usage, measured), busySentence(usage, options)};
    lines << alignedColumns(figures, 3);
    if (!measured.byLabel[Facet::GpuType].value(0).label.isEmpty() || measured.byLabel[Facet::GpuType].size() > 1)
        lines << tableLines(labelTable(usage, measured, Facet::GpuType));
    lines << tableLines(partsTable(usage, measured, splitBy.value_or(Facet::Partition)))
          << tableLines(spendingTable(usage));
    return lines << QString() << rowsSentence(usage, measured) << tableLines(rowsTable(usage, measured))
                 << columnLines(usage.columns);
}

void runImport(const QStringList& words)
{
    Arguments arguments(QStringLiteral("import DATA... [--into FILE --output OUT.rackoner] [OPTIONS]"),
                        importSummary() + u'\n' + Text::tr("For Slurm, run: %1").arg(sacctCommand()), importFlags());
    if (!arguments.parse(words))
        return;
    const QCommandLineParser& parser = arguments.parser();
    const QStringList paths = parser.positionalArguments();
    if (const std::optional<Warehouse> warehouse = choiceIn<Warehouse>(parser, "query"))
        return arguments.wantsJson() ? print(QJsonObject{{"query", billQuery(*warehouse)}})
                                     : print(billQuery(*warehouse));
    if (paths.isEmpty())
        throw UsageError(Text::tr("Name the files to import."));
    if (parser.isSet("into") != parser.isSet("output"))
        throw UsageError(Text::tr("--into and --output go together."));
    for (const char* flag :
         {"set", "take", "place", "workload", "pattern", "paid", "commitment-end", "commitment-price"}) {
        if (parser.isSet(flag) && !parser.isSet("into"))
            throw UsageError(Text::tr("--%1 needs a scenario, from --into.").arg(QLatin1String(flag)));
    }
    // The scenario that --into names is no such input: it may be updated in place.
    std::optional<Output> output;
    if (parser.isSet("output"))
        output.emplace(arguments, parser.value("output"), FileContent::Scenario, paths);

    ImportOptions options = importOptionsIn(parser);
    options.instanceTypes = usersCatalog().instanceTypes;
    for (const QString& type : parser.values("instance-type"))
        options.instanceTypes.prepend(parseInstanceType(type));
    const Selection selection = selectionIn(parser);
    const LoadedScenario into = parser.isSet("into") ? loadScenario(parser.value("into")) : LoadedScenario();

    Usage usage;
    Measurement measured;
    namingFlags([&] {
        SourceOverview overview;
        usage = readUsage(paths, options, {}, overview);
        measured = measure(usage, selection);
    });
    QStringList warnings = into.warnings;
    for (const Remark& remark : std::as_const(measured.warnings))
        warnings << withFlags(remark);
    if (usage.meanBusy && arguments.wantsJson())
        warnings << busySentence(usage, options);
    warn(warnings);
    QStringList lines = usageLines(usage, measured, options, selection.splitBy);
    QStringList later;
    if (output)
        lines << adoptInto(into.scenario, arguments, usage, measured, *output, later);
    warn(later);

    QJsonObject json = usageJson(usage, measured);
    json["warnings"] = QJsonArray::fromStringList(warnings + later);
    if (output) {
        json["output"] = output->path();
        json = output->withKept(json);
    }
    arguments.wantsJson() ? print(json) : print(lines);
}

} // namespace

Subcommand importCommand()
{
    return {"import", importSummary, runImport};
}

} // namespace rackoner::cli
