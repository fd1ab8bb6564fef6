#include "app/cli/import_flags.h"

#include "model/base/text.h"
#include "model/import/io/column_text.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "model/text/terminal_report.h"

namespace rackoner::cli {

using namespace importing;

namespace {

QString flagsFor(Setting setting)
{
    switch (setting) {
    case Setting::None:
        break;
    case Setting::Columns:
        return "--gpus-column NAME, --start-column NAME, --…-column NAME";
    case Setting::DateOrder:
        return "--date-order dmy|mdy";
    case Setting::DecimalMark:
        return "--decimal point|comma";
    case Setting::BareTime:
        return "--bare-times seconds|spreadsheet|yyyymmdd";
    case Setting::DurationUnit:
        return "--duration-unit seconds|minutes|hours|days";
    case Setting::Reading:
        return "--values gpus|busy|gpu_hours";
    case Setting::Encoding:
        return "--encoding NAME";
    case Setting::Sheet:
        return "--sheet NAME";
    case Setting::BusyAbove:
        return "--busy-above SHARE";
    case Setting::Overlaps:
        return "--add-overlaps";
    case Setting::InstanceTypes:
        return "--instance-type NAME=8xH100, rackoner catalog types --add";
    case Setting::Dates:
        return "--from, --to";
    case Setting::Selection:
        return "--partition, --account, --gpu-type, --split-by";
    case Setting::Provider:
        return "--provider NAME";
    case Setting::PriceDate:
        return "--date YYYY-MM-DD";
    case Setting::PricePer:
        return "--per gpu_hour|node_hour|node_month";
    case Setting::PriceColumns:
        return "--price-column NAME, --term-column NAME, --…-column NAME";
    case Setting::TermUnit:
        return "--duration-unit months|years";
    case Setting::Currency:
        return "--currency CODE";
    case Setting::Discounting:
        return "--discount included|deduct";
    case Setting::GpuRate:
        return "--gpu-rate PRICE";
    case Setting::Query:
        return "rackoner import --query athena|bigquery|duckdb";
    case Setting::Placing:
        return "--place replace|replace_all|add";
    case Setting::Pattern:
        return "--pattern steady|waves|bursts";
    case Setting::Payment:
        return "--paid on_demand|spot|savings_plan|reservation";
    case Setting::CommitmentEnd:
        return "--commitment-end YYYY-MM";
    case Setting::CommitmentPrice:
        return "--commitment-price PRICE";
    }
    return {};
}

} // namespace

QList<QCommandLineOption> readingFlags(std::span<const Role> roles)
{
    QList<QCommandLineOption> flags{
        {"date-order", Text::tr("Whether 03/04/2026 has the day or the month first."), "dmy|mdy"},
        {"decimal", Text::tr("The decimal mark, where 1.234 or 1,234 could be either."), "point|comma"},
        {"bare-times", Text::tr("What a time is that is a bare number."), "seconds|spreadsheet|yyyymmdd"},
        {"encoding", Text::tr("Of text that is not UTF-8 and has no byte order mark, such as windows-1252."), "NAME"},
        {"sheet", Text::tr("The one sheet of a workbook to read."), "NAME"}};
    for (const Role role : roles)
        flags.append(
            {keyOf(role) + "-column",
             Text::tr("A table’s column for “%1”: its heading, its number, or none.").arg(labelOf(choiceOf(role))),
             "NAME"});
    return flags;
}

QDate dateIn(const QCommandLineParser& parser, const QString& flag)
{
    if (!parser.optionNames().contains(flag))
        return {};
    const QDate date = QDate::fromString(parser.value(flag), Qt::ISODate);
    if (!date.isValid())
        throw UsageError(
            Text::tr("--%1 takes a day such as 2026-05-17, not “%2”.").arg(flag, oneLine(parser.value(flag))));
    return date;
}

std::optional<double> priceIn(const QCommandLineParser& parser, const QString& flag)
{
    if (!parser.optionNames().contains(flag))
        return std::nullopt;
    const double price = parseNumber(parser.value(flag), Unit::None, commandLineFormat({}));
    if (price <= 0)
        throw UsageError(Text::tr("--%1 takes the price of a GPU-hour, such as 2.50.").arg(flag));
    return price;
}

ImportOptions importOptionsIn(const QCommandLineParser& parser)
{
    const auto values = [&](const QString& flag) {
        return parser.optionNames().contains(flag) ? parser.values(flag) : QStringList();
    };
    ImportOptions options;
    for (int each = 0; each < countOf(choicesOf(Role{})); ++each) {
        const auto role = static_cast<Role>(each);
        if (QStringList names = values(keyOf(role) + "-column"); !names.isEmpty()) {
            names.removeAll("none");
            options.columns[role] = names;
        }
    }
    options.dateOrder = choiceIn<DateOrder>(parser, "date-order");
    options.decimalMark = choiceIn<DecimalMark>(parser, "decimal");
    options.bareTime = choiceIn<BareTime>(parser, "bare-times");
    options.durationUnit = choiceIn<TimeUnit>(parser, "duration-unit");
    options.reading = choiceIn<SampleKind>(parser, "values");
    options.pricePer = choiceIn<QuoteUnit>(parser, "per");
    options.discounting = choiceIn<Discounting>(parser, "discount");
    options.currency = oneLine(values("currency").value(0)).toUpper();
    options.gpuRate = priceIn(parser, "gpu-rate");
    options.encoding = parser.value("encoding");
    options.sheet = parser.value("sheet");
    options.provider = oneLine(values("provider").value(0));
    options.priceDate = dateIn(parser, "date");
    options.addOverlaps = parser.optionNames().contains("add-overlaps");
    for (const QString& share : values("busy-above")) {
        options.busyAbove = parseNumber(share, Unit::Share, commandLineFormat({}));
        if (options.busyAbove < 0 || options.busyAbove >= 1)
            throw UsageError(Text::tr("--busy-above takes a share under 100%, such as 5% or 0.05."));
    }
    return options;
}

QString withFlags(const Remark& remark)
{
    return remark.about == Setting::None
               ? remark.text
               : Text::tr("%1 See %2.", "a warning, and flags").arg(remark.text, flagsFor(remark.about));
}

void namingFlags(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Question& question) {
        throw Error(
            Text::tr("%1 Use %2.", "a question, and flags").arg(question.message(), flagsFor(question.about())));
    }
}

Catalog usersCatalog()
{
    const OpenedCatalog opened = openCatalog();
    if (!opened.problem.isEmpty())
        warn({opened.problem});
    return opened.catalog;
}

QStringList columnLines(const QList<ColumnUse>& columns)
{
    const QString ignored = ignoredColumnsSentence(columns);
    return tableLines(columnsTable(columns)) + (ignored.isEmpty() ? QStringList() : QStringList(ignored));
}

QStringList tableLines(const TextTable& table)
{
    QList<QStringList> rows(1);
    for (const TextTable::Column& column : table.columns)
        rows.front() << column.heading;
    for (const TextTable::Row& row : table.rows) {
        rows.emplace_back();
        for (const TextTable::Cell& cell : row.cells)
            rows.back() << cell.text;
    }
    const auto left = std::ranges::count(table.columns, TextTable::Align::Left, &TextTable::Column::align);
    return table.rows.isEmpty() ? QStringList() : QStringList(QString()) + alignedColumns(rows, static_cast<int>(left));
}

} // namespace rackoner::cli
