#include "app/cli/command.h"

#include "model/report/catalog_text.h"
#include "model/report/terminal_report.h"
#include "model/scenario/text.h"
#include "model/storage/catalog_store.h"

#include <QJsonArray>

namespace rackoner::cli {
namespace {

QString summary()
{
    return Text::tr("List the prices in the catalog.");
}

PriceFilter filterIn(const QCommandLineParser& parser)
{
    PriceFilter filter{parser.value("search"), parser.value("gpu"), parser.value("region")};
    if (parser.isSet("kind"))
        filter.kind = fromKey<OptionKind>(parser.value("kind"));
    if (parser.isSet("compliance"))
        filter.atLeast = fromKey<Rung>(parser.value("compliance"));
    return filter;
}

void run(const QStringList& words)
{
    Arguments arguments(
        QStringLiteral("catalog list [OPTIONS]"), summary(),
        {{"gpu", Text::tr("Only this GPU."), "NAME"},
         {"region", Text::tr("Only prices that hold in this region."), "NAME"},
         {"kind", Text::tr("Only on_demand, spot, committed, leased or owned."), "KIND"},
         {"compliance", Text::tr("Only rows that meet at least this level."), "RUNG"},
         {"search", Text::tr("Only rows with these words in their provider, GPU, region or source."), "WORDS"}});
    if (!arguments.parse(words))
        return;
    const QString usage = Text::tr("Say what to do with the catalog: list.");
    if (arguments.onlyPositional(usage) != u"list")
        throw UsageError(usage);

    const PriceFilter filter = filterIn(arguments.parser());
    const OpenedCatalog opened = openCatalog();
    if (!opened.problem.isEmpty())
        warn({opened.problem});
    const PriceIndex index(opened.catalog.prices);
    const QDate today = QDate::currentDate();
    QJsonArray json;
    QList<QStringList> table{priceHeadings()};
    for (const int i : index.matching(filter)) {
        if (arguments.wantsJson())
            json << priceJson(index.rows()[i], today);
        else
            table << priceCells(index.rows()[i], today);
    }
    if (arguments.wantsJson())
        print(QJsonObject{{"prices", json}});
    else
        print(alignedColumns(table, countOf(table.front())).join(u'\n') + u'\n');
}

} // namespace

Subcommand catalogCommand()
{
    return {"catalog", summary, run};
}

} // namespace rackoner::cli
