#include "model/import/measure/usage_text.h"

#include "model/base/text.h"
#include "model/import/io/column_text.h"
#include "model/import/io/notation.h"
#include "model/text/calendar.h"

#include <QJsonArray>

namespace rackoner::importing {
namespace {

Format formatOf(const Usage& usage)
{
    return Format(usage.currency.isEmpty() ? Scenario().currency : usage.currency);
}

QString shownLabel(const std::optional<QString>& label)
{
    return !label ? Text::tr("All others") : label->isEmpty() ? Text::tr("Not named") : oneLine(*label);
}

QString count(qint64 rows)
{
    return displayLocale().toString(rows);
}

double utilizationOf(const Demand& demand)
{
    return demand.peakGpus > 0 ? std::min(1.0, demand.averageGpus / demand.peakGpus) : 0;
}

void addDemand(QJsonObject& json, const Demand& demand, const Usage& usage)
{
    json["gpu_hours"] = demand.gpuHours;
    json["average_gpus"] = demand.averageGpus;
    json["peak_gpus"] = demand.peakGpus;
    const bool isKnown = !demand.curve.isEmpty() && !usage.hidesPeak();
    json["utilization"] = !isKnown ? QJsonValue() : utilizationOf(demand);
    json["burstiness"] = !isKnown ? QJsonValue() : demand.curve.burstiness();
}

QJsonValue orNull(const std::optional<double>& value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue nameOrNull(const QString& name)
{
    return name.isEmpty() ? QJsonValue() : name;
}

QJsonArray modelsJson(const Usage& usage, const Measurement& measured)
{
    QJsonArray models;
    for (const ModelUse& use : measured.models) {
        QJsonArray paid;
        for (const PaidHours& each : usage.hasCosts ? use.paid : QList<PaidHours>())
            paid << QJsonObject{{"payment", keyOf(each.payment)},
                                {"gpu_hours", each.amount},
                                {"cost", each.cost},
                                {"price_per_gpu_hour", orNull(each.price())}};
        QJsonObject model{{"gpu", nameOrNull(use.model)}, {"provider", nameOrNull(use.provider)}, {"paid", paid}};
        addDemand(model, use.whole, usage);
        models << model;
    }
    return models;
}

QJsonArray spendingJson(const Usage& usage)
{
    QJsonArray lines;
    for (const Spending& line : usage.spending)
        lines << QJsonObject{
            {"for", keyOf(line.purpose)},
            {"gpu", nameOrNull(line.model)},
            {"payment", line.purpose == Purpose::Gpus ? QJsonValue(keyOf(line.payment)) : QJsonValue()},
            {"cost", line.amount}};
    return lines;
}

QString spendingLabel(const Spending& line)
{
    if (line.purpose == Purpose::Hosts)
        return Text::tr("The machines that hold the %1s", "a GPU model").arg(line.model);
    if (line.purpose != Purpose::Gpus || line.model.isEmpty())
        return labelOf(choiceOf(line.purpose));
    return line.payment == Payment::Unstated ? line.model
                                             : Text::tr("%1: %2", "a GPU model, and the way of paying")
                                                   .arg(line.model, labelOf(choiceOf(line.payment)));
}

} // namespace

QString usageHeading(const Usage& usage, const Measurement& measured)
{
    QStringList formats;
    for (const DataFormat format : usage.formats)
        formats << labelOf(choiceOf(format));
    const Period& period = measured.window.isEmpty() ? usage.whole : measured.window;
    return period.isEmpty() ? listed(formats)
                            : Text::tr("%1, %2 to %3", "a kind of file, and two days")
                                  .arg(listed(formats), dayText(usage, period.from), dayText(usage, period.to - 1e-3));
}

QList<UsageFigure> usageFigures(const Usage& usage, const Measurement& measured)
{
    const Format format = formatOf(usage);
    const Demand& whole = measured.whole;
    QList<UsageFigure> figures;
    if (!measured.isEmpty()) {
        const QString trend = measured.trend && measured.isTrendClear
                                  ? format.rounded(*measured.trend, Unit::Share).prepend(*measured.trend > 0 ? "+" : "")
                                  : noValue;
        figures = {
            {Text::tr("Average GPUs"), format.rounded(whole.averageGpus, Unit::None),
             Text::tr("%1 in %2")
                 .arg(format.rounded(whole.gpuHours, Unit::GpuHours),
                      durationText(format, measured.coveredHours).replace(u' ', QChar::Nbsp))},
            {Text::tr("Peak GPUs"), format.number(whole.peakGpus, 2),
             usage.hidesPeak() ? Text::tr("At least: the busiest row’s average") : Text::tr("The most at one time")},
            {Text::tr("Utilization"), usage.hidesPeak() ? noValue : format.rounded(utilizationOf(whole), Unit::Share),
             Text::tr("Average ÷ peak")},
            {Text::tr("Burstiness"), usage.hidesPeak() ? noValue : format.percent(whole.curve.burstiness()),
             Text::tr("100% is all or nothing")},
            {Text::tr("Trend a month"), trend,
             measured.isTrendClear ? Text::tr("Of the average, on a straight line")
             : measured.trend      ? Text::tr("Within the noise: no clear trend")
                                   : Text::tr("It takes two weeks to tell")}};
    }
    if (const std::optional<double> price = measured.price)
        figures.append({Text::tr("Paid a GPU-hour"), format.exactMoney(*price),
                        Text::tr("%1 for the GPUs").arg(format.exactMoney(measured.gpus.cost))});
    else if (usage.family == Family::Bills)
        figures.append({Text::tr("The whole bill"), format.exactMoney(usage.totalCost),
                        Text::tr("As billed, with tax and credits")});
    return figures;
}

QString busySentence(const Usage& usage, const ImportOptions& options)
{
    const Format format({});
    return usage.meanBusy
               ? Text::tr("A GPU counts as in use while it is more than %1 busy. On average, the GPUs were %2 busy.")
                     .arg(format.typed(options.busyAbove, Unit::Share), format.rounded(*usage.meanBusy, Unit::Share))
               : QString();
}

QString rowsSentence(const Usage& usage, const Measurement& measured)
{
    return (usage.family == Family::Jobs || usage.family == Family::Bills ? Text::tr("Rows used: %1 of %2")
                                                                          : Text::tr("Samples used: %1 of %2"))
        .arg(count(measured.rowsUsed), count(usage.rowsRead));
}

TextTable rowsTable(const Usage& usage, const Measurement& measured)
{
    TextTable table{{{Text::tr("Not used"), TextTable::Align::Left}, {Text::tr("Rows")}}};
    const auto add = [&](const QString& why, qint64 rows) {
        if (rows > 0)
            table.rows.append({{{why}, {count(rows)}}});
    };
    for (int skip = 0; skip < skipCount; ++skip)
        add(labelOf(choiceOf(static_cast<Skip>(skip))), usage.skipped[skip]);
    add(Text::tr("Outside what is chosen"), usage.rowsUsed() - measured.rowsUsed);
    return table;
}

TextTable labelTable(const Usage& usage, const Measurement& measured, Facet facet)
{
    constexpr int mostRows = 30;
    const Format format = formatOf(usage);
    TextTable table{{{labelOf(choiceOf(facet)), TextTable::Align::Left}, {Text::tr("GPU-hours")}}};
    if (usage.hasCosts)
        table.columns << TextTable::Column{Text::tr("Cost")} << TextTable::Column{Text::tr("Price")};
    for (const Total& total : measured.byLabel[facet].mid(0, mostRows)) {
        table.rows.append(
            {{{shownLabel(total.label)},
              {format.number(total.amount, total.amount < 100 ? 2 : 0), format.number(total.amount, 4)}}});
        if (usage.hasCosts)
            table.rows.back().cells << moneyCell(format, total.cost)
                                    << TextTable::Cell{total.price() && measured.price
                                                           ? format.exactMoney(total.price().value_or(0))
                                                           : noValue};
    }
    return table;
}

TextTable spendingTable(const Usage& usage)
{
    const Format format = formatOf(usage);
    TextTable table{{{Text::tr("Where the bill’s money went"), TextTable::Align::Left}, {Text::tr("Cost")}}};
    for (const Spending& line : usage.spending)
        table.rows.append({{{spendingLabel(line)}, {format.exactMoney(line.amount)}}});
    if (!table.rows.isEmpty())
        table.rows.append(
            {{{Text::tr("The whole bill")}, {format.exactMoney(usage.totalCost)}}, TextTable::RowKind::Strong});
    return table;
}

TextTable partsTable(const Usage& usage, const Measurement& measured, Facet facet)
{
    const Format format({});
    TextTable table{{{labelOf(choiceOf(facet)), TextTable::Align::Left},
                     {Text::tr("Average")},
                     {Text::tr("Peak")},
                     {Text::tr("Utilization")}}};
    for (const Demand& part : measured.parts)
        table.rows.append({{{shownLabel(part.label)},
                            {format.rounded(part.averageGpus, Unit::None)},
                            {usage.hidesPeak() ? noValue : format.number(part.peakGpus, 2)},
                            {usage.hidesPeak() ? noValue : format.rounded(utilizationOf(part), Unit::Share)}}});
    return table;
}

QJsonObject usageJson(const Usage& usage, const Measurement& measured)
{
    QJsonObject skipped;
    for (int skip = 0; skip < skipCount; ++skip) {
        if (usage.skipped[skip] > 0)
            skipped[keyOf(static_cast<Skip>(skip))] = usage.skipped[skip];
    }
    if (usage.rowsUsed() > measured.rowsUsed)
        skipped["not_chosen"] = usage.rowsUsed() - measured.rowsUsed;
    QJsonArray types;
    for (const Total& type : measured.byLabel[Facet::GpuType])
        types << QJsonObject{
            {"gpu", type.label}, {"gpu_hours", type.amount}, {"cost", usage.hasCosts ? type.cost : QJsonValue()}};
    QJsonArray parts;
    for (const Demand& demand : measured.parts) {
        QJsonObject part{{"label", demand.label ? QJsonValue(*demand.label) : QJsonValue()}};
        addDemand(part, demand, usage);
        parts << part;
    }
    const auto stamp = [&](double time) {
        return usage.hasCalendar && !measured.window.isEmpty()
                   ? QJsonValue(momentAt(std::round(time)).toString(u"yyyy-MM-ddTHH:mm:ss"))
                   : QJsonValue();
    };
    QJsonObject json{{"format", keyOf(usage.formats.front())},
                     {"rows_read", usage.rowsRead},
                     {"rows_used", measured.rowsUsed},
                     {"rows_skipped", skipped},
                     {"from", stamp(measured.window.from)},
                     {"to", stamp(measured.window.to)},
                     {"span_hours", measured.window.hours()},
                     {"covered_hours", measured.coveredHours},
                     {"trend_per_month", orNull(measured.trend)},
                     {"trend_is_clear", measured.isTrendClear},
                     {"gpu_types", types},
                     {"parts", parts},
                     {"models", modelsJson(usage, measured)},
                     {"columns", columnsJson(usage.columns)},
                     {"peak_is_known", !usage.hidesPeak()},
                     {"demand_uncertainty", orNull(measured.uncertainty)}};
    addDemand(json, measured.whole, usage);
    if (usage.meanBusy)
        json["mean_busy"] = *usage.meanBusy;
    if (usage.hasCosts) {
        json["currency"] = usage.currency;
        json["gpu_cost"] = measured.gpus.cost;
        json["price_per_gpu_hour"] = orNull(measured.price);
    }
    if (usage.family != Family::Bills)
        return json;

    QJsonArray unknown;
    for (const auto& [name, type] : usage.unknownTypes.asKeyValueRange())
        unknown << QJsonObject{{"name", name}, {"hours", type.hours}, {"cost", type.cost}};
    json["unknown_types"] = unknown;
    json["total_cost"] = usage.totalCost;
    json["spending"] = spendingJson(usage);
    json["storage_tb"] = measured.storage.amount;
    json["storage_cost_per_month"] = measured.storage.cost;
    json["egress_tb_per_month"] = measured.egress.amount;
    json["egress_cost_per_month"] = measured.egress.cost;
    return json;
}

} // namespace rackoner::importing
