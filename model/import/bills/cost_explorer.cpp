#include "model/import/bills/cost_explorer.h"

#include "model/base/conventions.h"
#include "model/base/text.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

struct ExplorerItem {
    int cost = absent;
    int usage = absent;
    QString unit;
    QString currency;
};

bool isExplorerTotal(const QString& key)
{
    return key.startsWith(u"totalcost") || key.startsWith(u"totalusage") || key.startsWith(u"合計");
}

} // namespace

bool isCostExplorer(const DataTable& table)
{
    const QList<QStringList>& rows = table.layout().sample;
    const bool isGrouped =
        QStringList{"instancetype", "usagetype", "service", "インスタンスタイプ", "使用タイプ"}.contains(
            table.keys().value(0)) ||
        (!rows.isEmpty() && rows.front().front().endsWith(u" total", Qt::CaseInsensitive));
    return isGrouped && std::ranges::any_of(table.keys(), isExplorerTotal) &&
           table.heading(1).normalized(QString::NormalizationForm_KC).endsWith(u')');
}

Records costExplorerRecords(DataTable& table)
{
    static const QRegularExpression headed(R"(^(.*?)\s*\(([^()]*)\)$)");
    QMap<QString, ExplorerItem> items;
    table.take(Role::Start, 0);
    for (int column = 1; column < table.width(); ++column) {
        const auto match = headed.match(table.heading(column).normalized(QString::NormalizationForm_KC));
        if (!match.hasMatch() || isExplorerTotal(table.keys()[column]))
            continue;
        ExplorerItem& item = items[match.captured(1)];
        if (const QString currency = currencyIn(match.captured(2)).usual; currency.isEmpty())
            std::tie(item.usage, item.unit) = std::tuple(table.take(Role::Quantity, column), match.captured(2));
        else
            std::tie(item.cost, item.currency) = std::tuple(table.take(Role::Cost, column), currency);
    }
    if (!(table.keys().front().endsWith(u"type") || table.keys().front().endsWith(u"タイプ")) ||
        std::ranges::all_of(items, [](const ExplorerItem& item) { return item.usage == absent; }))
        throw Error(Text::tr(
            "This download from AWS Cost Explorer has no hours by instance type. In Cost Explorer, group by instance type, filter by the usage type group “EC2: Running Hours”, and choose amortized costs. Or export a Cost and Usage Report."));

    return [&table, items, next = countOf(items), isFirst = true]() mutable -> std::optional<Record> {
        if (std::exchange(isFirst, false))
            return Record{1, {"Explorer day", "Item", "Usage", "Unit", "Cost", "Currency"}};
        for (; next == countOf(items);
             next = table[0].find_first_of("0123456789") == std::string_view::npos ? next : 0) {
            if (!table.next())
                return std::nullopt;
        }
        const auto item = std::next(items.cbegin(), next++);
        return Record{table.line(),
                      {std::string(table[0]), item.key().toStdString(),
                       table[item->usage].empty() && item->usage != absent ? "0" : std::string(table[item->usage]),
                       item->unit.toStdString(), std::string(table[item->cost]), item->currency.toStdString()}};
    };
}

} // namespace rackoner::importing
