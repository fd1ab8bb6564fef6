#include "ui/charts/plot_content.h"

#include "model/base/text.h"
#include "model/scenario/scenario.h"

#include <algorithm>
#include <cmath>

namespace rackoner {

bool Axis::canStandFor(const Axis& other) const
{
    constexpr double leastShare = 0.2;
    return low <= other.low && high >= other.high && other.high - other.low >= leastShare * (high - low);
}

Axis roundAxis(double low, double high, const TickWriter& write)
{
    constexpr int aboutIntervals = 6;
    if (high - low <= std::abs(high) * 1e-6)
        high = low + std::max(1.0, std::abs(low));
    const double rough = (high - low) / aboutIntervals;
    double step = std::pow(10.0, std::floor(std::log10(rough)));
    step *= rough <= step ? 1 : rough <= 2 * step ? 2 : rough <= 5 * step ? 5 : 10;

    const double first = std::floor(low / step + 1e-9);
    const int count = static_cast<int>(std::ceil(high / step - 1e-9) - first);
    Axis axis{first * step, (first + count) * step, false, {}};
    for (int i = 0; i <= count; ++i)
        axis.ticks.append({(first + i) * step, write((first + i) * step)});
    return axis;
}

Axis fixedAxis(double low, double high, bool logarithmic, const QList<double>& candidates, const TickWriter& write)
{
    Axis axis{low, high, logarithmic, {}};
    for (const double at : candidates) {
        if (at >= low && at <= high)
            axis.ticks.append({at, write(at)});
    }
    return axis;
}

Axis scaleAxis(const Scale& scale, const TickWriter& write)
{
    QList<double> ticks;
    if (scale.logarithmic) {
        const int first = static_cast<int>(std::floor(std::log10(scale.low)));
        const int last = static_cast<int>(std::log10(scale.high));
        for (int power = first; power <= last; power += 1 + (last - first) / 6)
            ticks << std::pow(10.0, power);
    } else {
        for (const Tick& tick : roundAxis(scale.low, scale.high, [](double) { return QString(); }).ticks)
            ticks << tick.at;
    }
    return fixedAxis(scale.low, scale.high, scale.logarithmic, ticks, write);
}

double Curve::yAt(double at) const
{
    if (x.size() < 2)
        return y.value(0);
    const qsizetype next = std::lower_bound(x.begin() + 1, x.end() - 1, at) - x.begin();
    return at >= x[next] ? y[next] : std::lerp(y[next - 1], y[next], (at - x[next - 1]) / (x[next] - x[next - 1]));
}

TextTable tableOf(const PlotContent& content)
{
    if (content.table)
        return content.table();
    TextTable table{{{{}, TextTable::Align::Left}}};
    // Two options may share a name, but not a colour too.
    QList<std::pair<QString, QColor>> series;
    for (int i = 0; i < countOf(content.hoverXs); ++i) {
        const Hover hover = content.hover(i);
        QList<TextTable::Cell> cells{{hover.heading}};
        for (const HoverLine& line : hover.lines) {
            if (!series.contains(std::pair(line.name, line.color))) {
                series.append({line.name, line.color});
                table.columns.append({line.name});
            }
            const QString values = line.values.join(u" · ");
            cells.resize(table.columns.size());
            cells[1 + series.indexOf(std::pair(line.name, line.color))] = {
                .text = line.excluded ? Text::tr("%1 (excluded)").arg(values) : values, .strong = line.strong};
        }
        table.rows.append({cells});
    }
    return table;
}

QString Hover::richText() const
{
    QString html = "<p style='white-space:pre; margin-bottom:2px'><b>" + heading.toHtmlEscaped() +
                   "</b></p><table style='white-space:pre'>";
    for (const HoverLine& line : lines) {
        html += QStringLiteral("<tr style='font-weight:%1'><td style='color:%2'>■ </td><td>%3</td>")
                    .arg(line.strong ? "600" : "400", line.color.name(),
                         (line.excluded ? Text::tr("%1 (excluded)").arg(line.name) : line.name).toHtmlEscaped());
        for (const QString& value : line.values)
            html += "<td align='right'>   " + value.toHtmlEscaped() + "</td>";
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace rackoner
