#include "ui/charts/tornado_chart.h"

#include "model/base/text.h"
#include "model/text/risk_text.h"
#include "ui/style/text_painting.h"
#include "ui/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rackoner {
namespace {

constexpr int headHeight = 40;
constexpr int barPitch = 35;

} // namespace

TornadoChart::TornadoChart()
{
    setMouseTracking(true);
}

int TornadoChart::heightFor(const Tornado& tornado)
{
    return headHeight + countOf(tornado.bars) * barPitch;
}

void TornadoChart::setTornado(const Scenario& scenario, const Tornado& tornado)
{
    const Format format(scenario.currency);
    m_format = format;
    m_rows.clear();
    m_lead = tornado.lead;
    double low = 0;
    double high = m_lead;
    for (const Tornado::Bar& bar : tornado.bars) {
        const auto valueOf = [&](const Tornado::End& end) {
            return format.rounded(end.value, bar.parameter.input().unit);
        };
        const auto leadAt = [&](const Tornado::End& end) {
            return tr("At %1, the lead is %2.").arg(valueOf(end), format.wholeMoney(end.lead));
        };
        const QString label = bar.parameter.label(scenario);
        const QString flip = flipText(scenario, bar);
        m_rows.append({label,
                       (bar.ownRange ? tr("%1 to %2") : tr("%1 to %2*")).arg(valueOf(bar.low), valueOf(bar.high)),
                       bar.low.lead, bar.high.lead, flip, bar.flip.has_value(),
                       QStringList{label, leadAt(bar.low), leadAt(bar.high), flip}.join(u'\n')});
        low = std::min({low, bar.low.lead, bar.high.lead});
        high = std::max({high, bar.low.lead, bar.high.lead});
    }
    m_axis = scaleAxis({low, std::max(high, low + 1)}, [&](double value) { return format.shortMoney(value); });
    setFixedHeight(heightFor(tornado));
    update();
}

TextTable TornadoChart::table() const
{
    using Align = TextTable::Align;
    TextTable table{{{Text::tr("Input"), Align::Left},
                     {Text::tr("Range"), Align::Left},
                     {tr("Lead at the low value")},
                     {tr("Lead at the high value")},
                     {tr("The verdict flips"), Align::Left}}};
    for (const Row& row : m_rows)
        table.rows.append({{{row.label},
                            {row.range},
                            moneyCell(m_format, row.lowLead),
                            moneyCell(m_format, row.highLead),
                            {row.flip}}});
    return table;
}

void TornadoChart::paintOn(QPaintDevice& device, Medium)
{
    if (m_rows.isEmpty())
        return;
    QPainter painter(&device);
    const QRectF area(width() * 0.36, headHeight, width() * 0.35, height() - headHeight);
    const double flipLeft = area.right() + 20;
    const auto xOf = [&](double lead) {
        return std::round(area.left() + area.width() * Scale{m_axis.low, m_axis.high}.positionOf(lead));
    };
    const QColor lowColor = legible(paled(theme().accent, 0.4).rgb());
    const QColor highColor = theme().text;

    painter.setPen(theme().muted);
    double keyLeft = area.left();
    for (const auto& [color, label] : {std::pair(lowColor, tr("Low value")), {highColor, tr("High value")}}) {
        painter.fillRect(QRectF(keyLeft, 4, 10, 10), color);
        paintText(painter, QRectF(keyLeft + 14, 0, area.width(), 18), Qt::AlignLeft, TextRole::Small, label);
        keyLeft += textWidth(TextRole::Small, label) + 28;
    }
    paintText(painter, QRectF(flipLeft, headHeight - 20, width() - flipLeft, 18), Qt::AlignLeft, TextRole::Small,
              tr("The verdict flips"));
    double taken = 0;
    for (const Tick& tick : std::as_const(m_axis.ticks)) {
        const double x = xOf(tick.at);
        const double half = textWidth(TextRole::Small, tick.label) / 2.0 + 3;
        painter.fillRect(QRectF(x, area.top(), 1, area.height()), tick.at == 0 ? theme().text : theme().grid);
        if (x - half > taken && x + half < flipLeft) {
            paintText(painter, QRectF(x - half, headHeight - 20, 2 * half, 18), Qt::AlignHCenter, TextRole::Small,
                      tick.label);
            taken = x + half;
        }
    }

    for (int i = 0; i < countOf(m_rows); ++i) {
        const Row& row = m_rows[i];
        const double top = area.top() + i * barPitch;
        painter.fillRect(QRectF(0, top, width(), 1), theme().grid);
        const auto bar = [&](double lead, double offset, const QColor& color) {
            painter.fillRect(
                QRectF(QPointF(xOf(m_lead), top + offset), QPointF(xOf(lead), top + offset + 11)).normalized(), color);
        };
        // Ends that lie on one side of the lead would hide each other on one line.
        const bool oneSided = (row.lowLead - m_lead) * (row.highLead - m_lead) > 0;
        bar(row.lowLead, oneSided ? 6 : 12, lowColor);
        bar(row.highLead, oneSided ? 18 : 12, highColor);
        painter.setPen(theme().text);
        paintText(painter, QRectF(0, top + 2, area.left() - 10, 16), Qt::AlignLeft, TextRole::Small, row.label);
        painter.setPen(theme().muted);
        paintText(painter, QRectF(0, top + 17, area.left() - 10, 16), Qt::AlignLeft, TextRole::Small, row.range);
        painter.setPen(row.flips ? theme().text : theme().muted);
        painter.drawText(
            QRectF(flipLeft, top, width() - flipLeft, barPitch), Qt::AlignVCenter | Qt::TextWordWrap,
            painter.fontMetrics().elidedText(row.flip, Qt::ElideRight, static_cast<int>((width() - flipLeft) * 1.6)));
    }
    painter.fillRect(QRectF(xOf(m_lead), area.top(), 1, area.height()), theme().faint);
}

void TornadoChart::mouseMoveEvent(QMouseEvent* event)
{
    const int y = event->pos().y() - headHeight;
    QToolTip::showText(event->globalPosition().toPoint(),
                       y < 0 ? QString() : toolTipOf(m_rows.value(y / barPitch).toolTip), this);
}

} // namespace rackoner
