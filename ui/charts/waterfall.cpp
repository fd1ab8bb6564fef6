#include "ui/charts/waterfall.h"

#include "ui/style/text_painting.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace rackoner {
namespace {

constexpr int stepHeight = 23;

} // namespace

Waterfall::Waterfall()
{
    setMouseTracking(true);
}

int Waterfall::heightFor(const Bridge& bridge)
{
    return (countOf(bridge.steps) + 2) * stepHeight;
}

void Waterfall::setBridge(const Bridge& bridge, const QString& currency, const QColor& startColor,
                          const QColor& endColor)
{
    m_rows = {bridge.start};
    m_rows.insert(m_rows.end(), bridge.steps.begin(), bridge.steps.end());
    m_rows.push_back(bridge.end);
    m_hourly = bridge.hourly;
    m_explains = bridge.explains;
    setCursor(m_explains ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_format = Format(currency);
    m_startColor = startColor;
    m_endColor = endColor;

    setFixedHeight(heightFor(bridge));
    update();
}

QString Waterfall::amountText(int row) const
{
    const double amount = m_rows[row].amount;
    const QString text = m_hourly ? m_format.exactMoney(amount) : m_format.money(amount);
    return isTotal(row) || amount < 0 ? text : u'+' + text;
}

TextTable Waterfall::table() const
{
    TextTable table{{{tr("Step"), TextTable::Align::Left}, {tr("Amount")}}};
    for (int row = 0; row < countOf(m_rows); ++row) {
        const Bridge::Step& step = m_rows[row];
        table.rows.append({{{step.label},
                            {.text = amountText(row),
                             .exact = m_format.exactMoney(step.amount),
                             .topic = m_explains ? std::optional(step.topic) : std::nullopt}},
                           isTotal(row) ? TextTable::RowKind::Strong : TextTable::RowKind::Plain});
    }
    return table;
}

void Waterfall::paintOn(QPaintDevice& device, Medium)
{
    std::vector<std::pair<double, double>> spans;
    double level = 0;
    double low = 0;
    double high = halfCent;
    int labelWidth = 0;
    int amountWidth = 0;
    for (int row = 0; row < countOf(m_rows); ++row) {
        const double from = isTotal(row) ? 0 : level;
        level = from + m_rows[row].amount;
        spans.emplace_back(from, level);
        low = std::min(low, level);
        high = std::max(high, level);
        amountWidth = std::max(amountWidth, textWidth(TextRole::Strong, amountText(row)) + 12);
        labelWidth = std::max(labelWidth, std::min(width() / 2, textWidth(TextRole::Strong, m_rows[row].label) + 12));
    }
    const auto xOf = [&](double value) {
        return std::round(labelWidth + (width() - labelWidth - amountWidth) * (value - low) / (high - low));
    };

    QPainter painter(&device);
    for (int row = 0; row < countOf(m_rows); ++row) {
        const QRectF line(0, row * stepHeight, width(), stepHeight);

        const TextRole role = isTotal(row) ? TextRole::Strong : TextRole::Body;
        painter.setPen(theme().text);
        paintText(painter, QRectF(0, line.top(), labelWidth - 8, stepHeight), Qt::AlignLeft, role, m_rows[row].label);
        paintText(painter, line, Qt::AlignRight, role, amountText(row));

        const auto [from, to] = spans[row];
        const QColor color = row == 0       ? m_startColor
                             : isTotal(row) ? m_endColor
                             : to > from    ? theme().bad
                                            : theme().good;
        if (row + 1 < countOf(m_rows))
            painter.fillRect(QRectF(xOf(to), line.top() + 5, 1, stepHeight + 13), theme().faint);
        painter.fillRect(
            QRectF(xOf(std::min(from, to)), line.top() + 5, std::abs(xOf(to) - xOf(from)) + 1, stepHeight - 10), color);
    }
}

void Waterfall::mouseMoveEvent(QMouseEvent* event)
{
    if (const int row = event->pos().y() / stepHeight; row >= 0 && row < countOf(m_rows))
        QToolTip::showText(event->globalPosition().toPoint(),
                           toolTipOf((m_format.exactMoney(m_rows[row].amount) + u'\n' + m_rows[row].note).trimmed()),
                           this);
}

void Waterfall::mousePressEvent(QMouseEvent* event)
{
    if (const int row = event->pos().y() / stepHeight;
        m_explains && event->button() == Qt::LeftButton && row >= 0 && row < countOf(m_rows))
        emit explainRequested(m_rows[row].topic);
}

} // namespace rackoner
