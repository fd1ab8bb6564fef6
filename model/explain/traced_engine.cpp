#include "model/explain/traced_engine.h"

#include "model/base/text.h"
#include "model/costs/costing_model.h"
#include "model/costs/demand/forecast_model.h"

#include <map>

namespace rackoner {
namespace {

/// One charge of one option, which many rows may have.
struct Item {
    const Charge* charge;
    int option;
    std::map<int, Expression> amounts = {};
};

Expression totalOfItem(const QString& label, const Item& item, const Series<Expression>& weights)
{
    std::vector<Expression> months;
    for (const auto& [t, amount] : item.amounts) {
        const bool isWeighted = weights[t].kind() != Expression::Kind::Constant;
        months.push_back((isWeighted ? amount.named(Text::tr("Cash")) * weights[t] : amount)
                             .named(item.amounts.size() == 1 ? label : timeLabel(t)));
    }
    return months.size() == 1 ? months.front() : Expression::total(months).named(label);
}

} // namespace

Expression totalOf(const ForecastOf<Expression>& forecast, const Ledger<Expression>& ledger, Months months,
                   const Series<Expression>& weights, const std::function<bool(const Entry&)>& counts)
{
    std::map<Line, std::vector<Item>> sorted;
    for (const Row<Expression>& row : ledger) {
        const Months shared = row.months & months;
        for (int t = shared.first; counts(row) && t <= shared.last; ++t) {
            if (row.amounts[t].value() == 0)
                continue;
            std::vector<Item>& items = sorted[row.line()];
            auto item = std::ranges::find_if(
                items, [&](const Item& each) { return each.charge == row.charge && each.option == row.option; });
            if (item == items.end())
                item = items.insert(item, {row.charge, row.option});
            item->amounts[t] = item->amounts[t] + row.amounts[t];
        }
    }
    std::vector<Expression> lines;
    for (const auto& [line, items] : sorted) {
        const bool isMixed = std::ranges::count(items, items.front().option, &Item::option) < countOf(items);
        std::vector<Expression> parts;
        for (const Item& item : items) {
            const QString label = labelOf(item.charge->name);
            parts.push_back(totalOfItem(
                isMixed ? Text::tr("%1, on %2").arg(label, forecast.option(item.option).displayName()) : label, item,
                weights));
        }
        // A charge of today's would be mistaken for the plan's own without its line.
        const bool isOwn = items.front().charge->line == line;
        if (isOwn && (sorted.size() == 1 || parts.size() == 1))
            lines.insert(lines.end(), parts.begin(), parts.end());
        else
            lines.push_back(Expression::total(parts).named(labelOf(choiceOf(line))));
    }
    return Expression::total(lines);
}

template class ForecastOf<Expression>;
template class Costing<Expression>;
template class Figures<Expression>;

} // namespace rackoner
