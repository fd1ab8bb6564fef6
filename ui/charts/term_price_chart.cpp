#include "ui/charts/term_price_chart.h"

#include "model/base/text.h"
#include "model/text/negotiation_text.h"
#include "ui/style/theme.h"

namespace rackoner {

PlotContent termPriceChart(const Negotiation& negotiation)
{
    const Format format(negotiation.quoted.scenario.currency);
    const Option& quote = negotiation.quote();
    Curve asGood{Text::tr("As good"), {}, optionColor(negotiation.option), Curve::Weight::Strong};
    Curve walkAway{Text::tr("Walk away"), {}, theme().muted, Curve::Weight::Dashed};
    PlotContent content;
    QList<double> prices{quote.netPrice()};
    for (const TermPrices& point : negotiation.byTerm) {
        content.hoverXs << point.months;
        for (const auto& [curve, price] : {std::pair(&asGood, point.asGood), {&walkAway, point.walkAway}}) {
            if (!price)
                continue;
            curve->x << point.months;
            curve->y << *price;
            prices << *price;
        }
    }
    for (const Curve& curve : {walkAway, asGood}) {
        if (curve.x.size() > 1)
            content.curves << curve;
    }

    const auto [least, most] = std::ranges::minmax(prices);
    content.x = fixedAxis(0, content.hoverXs.back(), false, content.hoverXs,
                          [&](double months) { return Text::tr("%1 mo").arg(format.number(months, 0)); });
    content.y = roundAxis(least * 0.95, most * 1.05, [&](double price) { return format.typed(price, Unit::Money); });
    content.mustShow = quote.netPrice();
    const QString offer = Text::tr("The offer: %1").arg(format.exactMoney(quote.netPrice()));
    content.markers.append({{static_cast<double>(quote.termMonths), quote.netPrice()}, asGood.color, offer, offer});

    TextTable table = termPriceTable(negotiation);
    content.table = [table] { return table; };
    content.hover = [table, colors = std::array{asGood.color, walkAway.color}](int i) {
        const QList<TextTable::Cell>& cells = table.rows[i].cells;
        return Hover{cells[0].text,
                     {{colors[0], table.columns[1].heading, {cells[1].text}, true},
                      {colors[1], table.columns[2].heading, {cells[2].text}}}};
    };
    return content;
}

} // namespace rackoner
