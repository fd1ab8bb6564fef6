#include "app/cli/command.h"
#include "app/cli/import_flags.h"
#include "model/base/text.h"
#include "model/catalog/catalog_store.h"
#include "model/import/prices/price_list.h"
#include "model/text/catalog_text.h"
#include "model/text/terminal_report.h"

#include <QJsonArray>

namespace rackoner::cli {
namespace {

QString catalogSummary()
{
    return Text::tr("List the catalog’s prices, import price lists, or extend its instance types.");
}

PriceFilter filterIn(const QCommandLineParser& parser)
{
    PriceFilter filter{parser.value("search"), parser.value("gpu"), parser.value("region")};
    if (parser.isSet("kind"))
        filter.kind = fromKey<OptionKind>(parser.value("kind"));
    if (parser.isSet("compliance"))
        filter.atLeast = fromKey<ComplianceLevel>(parser.value("compliance"));
    return filter;
}

void listPrices(const QStringList& words)
{
    Arguments arguments(
        QStringLiteral("catalog list [OPTIONS] | import FILE... | types"), catalogSummary(),
        {{"gpu", Text::tr("Only this GPU."), "NAME"},
         {"region", Text::tr("Only prices that hold in this region."), "NAME"},
         {"kind", Text::tr("Only on_demand, spot, committed, leased, owned or per_token."), "KIND"},
         {"compliance", Text::tr("Only rows that meet at least this level."), "RUNG"},
         {"search", Text::tr("Only rows with these words in their provider, GPU, model, region or source."), "WORDS"}});
    if (!arguments.parse(words))
        return;
    const QString usage = Text::tr("Say what to do with the catalog: list, import or types.");
    if (arguments.onlyPositional(usage) != u"list")
        throw UsageError(usage);

    const PriceFilter filter = filterIn(arguments.parser());
    const PriceIndex index(usersCatalog().prices);
    const QDate today = QDate::currentDate();
    QJsonArray json;
    QJsonArray ofApis;
    QList<QStringList> table{priceHeadings()};
    for (const int i : index.matching(filter)) {
        if (arguments.wantsJson())
            (index.rows()[i].isApi() ? ofApis : json) << priceJson(index.rows()[i], today);
        else
            table << priceCells(index.rows()[i], today);
    }
    if (arguments.wantsJson())
        print(QJsonObject{{"prices", json}, {"api_prices", ofApis}});
    else
        print(alignedColumns(table, countOf(table.front())).join(u'\n') + u'\n');
}

void importPrices(const QStringList& words)
{
    using namespace importing;
    Arguments arguments(
        QStringLiteral("catalog import FILE... [OPTIONS]"),
        Text::tr(
            "Add SkyPilot’s vms.csv, JSON from gpurentalprices.com, litellm’s API prices, or a table of quotes or instance types to the catalog."),
        QList<QCommandLineOption>{
            {"provider", Text::tr("Whose prices they are, if the list does not say."), "NAME"},
            {"date", Text::tr("Their date, if the list does not say. By default, the file’s."), "YYYY-MM-DD"},
            {"per", Text::tr("Their unit, if the list does not say."), "gpu_hour|node_hour|node_month"},
            {"currency", Text::tr("Their currency, if the list does not say."), "CODE"},
            {"discount", Text::tr("Whether a listed discount is in the price already."), "included|deduct"},
            {"duration-unit", Text::tr("The unit of terms that are bare numbers."), "months|years"},
            {"skip-outliers", Text::tr("Leave the outliers out, in place of marking them.")},
            {"dry-run", Text::tr("Show what would be added, and add nothing.")}} +
            readingFlags(quoteRoles));
    if (!arguments.parse(words))
        return;
    const QCommandLineParser& parser = arguments.parser();
    const QStringList paths = parser.positionalArguments().mid(1);
    if (paths.isEmpty())
        throw UsageError(Text::tr("Name the files to import."));
    ImportOptions options = importOptionsIn(parser);
    options.instanceTypes = usersCatalog().instanceTypes;
    PriceList list;
    SourceOverview overview;
    namingFlags([&] { list = readPrices(paths, options, {}, shippedCatalog(), overview); });
    const QList<PriceRow> rows = list.rows(!parser.isSet("skip-outliers"));
    const int kept = parser.isSet("dry-run") ? 0 : saveImported(Database(), rows, list.listing.types);
    const qsizetype stored = parser.isSet("dry-run") ? 0 : rows.size() - kept;

    QStringList warnings;
    for (const Remark& remark : std::as_const(list.listing.remarks))
        warnings << withFlags(remark);
    if (const qsizetype outliers = list.prices.size() - list.rows(false).size(); outliers > 0)
        warnings << Text::tr("%n price(s) are outliers. Check them before use.", nullptr, static_cast<int>(outliers));
    if (kept > 0)
        warnings << keptPricesSentence(kept);
    warn(warnings);
    QJsonObject json = pricesJson(list, QDate::currentDate());
    json["stored"] = stored;
    json["warnings"] = QJsonArray::fromStringList(warnings);
    const QStringList lines{pricesSentence(list), Text::tr("Prices stored in the catalog: %1.").arg(stored)};
    arguments.wantsJson()
        ? print(json)
        : print((lines + tableLines(pricesTable(list, true)) + columnLines(list.listing.columns)).join(u'\n') + u'\n');
}

void listTypes(const QStringList& words)
{
    Arguments arguments(QStringLiteral("catalog types [OPTIONS]"),
                        Text::tr("List or extend the instance types by which bills are read."),
                        {{"add", Text::tr("Add a type, or correct one. Repeatable."), "NAME=8xH100"},
                         {"remove", Text::tr("Remove a type of your own. Repeatable."), "NAME"}});
    if (!arguments.parse(words))
        return;
    arguments.onlyPositional({});
    QList<InstanceType> added;
    for (const QString& type : arguments.parser().values("add"))
        added << parseInstanceType(type);
    if (!added.isEmpty())
        saveImported(Database(), {}, added);
    for (const QString& name : arguments.parser().values("remove")) {
        if (!removeOwnType(Database(), name))
            throw Error(Text::tr("You have no instance type “%1”.").arg(oneLine(name)));
    }
    const QList<InstanceType> types = usersCatalog().instanceTypes;
    QJsonArray json;
    for (const InstanceType& type : types)
        json << QJsonObject{{"name", type.name},
                            {"provider", type.provider},
                            {"gpu", type.gpu},
                            {"gpus", type.gpus},
                            {"own", !type.shipped}};
    arguments.wantsJson() ? print(QJsonObject{{"instance_types", json}})
                          : print(tableLines(instanceTypeTable(types)).mid(1).join(u'\n') + u'\n');
}

void runCatalog(const QStringList& words)
{
    // Flags may come before the verb.
    const auto verb = std::ranges::find_if(words, [](const QString& word) {
        return QStringList{"list", "import", "types"}.contains(word);
    });
    const QString action =
        verb == words.end() || std::any_of(words.begin(), verb, [](const QString& word) { return word != u"--json"; })
            ? QString()
            : *verb;
    action == u"import" ? importPrices(words) : action == u"types" ? listTypes(words) : listPrices(words);
}

} // namespace

Subcommand catalogCommand()
{
    return {"catalog", catalogSummary, runCatalog};
}

} // namespace rackoner::cli
