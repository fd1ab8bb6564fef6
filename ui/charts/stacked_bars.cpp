#include "ui/charts/stacked_bars.h"

#include "model/base/conventions.h"
#include "model/base/text.h"
#include "ui/style/text_painting.h"
#include "ui/style/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QBoxLayout>
#include <QCategoryAxis>
#include <QChartView>
#include <QContextMenuEvent>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QToolTip>

namespace rackoner {
namespace {

constexpr int legendPitch = 17;
constexpr int swatch = 11;
constexpr int totalWidth = 54;
constexpr double barShare = 0.62;

void hatch(QPainterPath& lines, const QRectF& box, const BarPart& part)
{
    if (part.hatching)
        addHatching(lines, box, *part.hatching, 6);
}

void paintHatches(QPainter& painter, const QPainterPath& lines)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.strokePath(lines, QPen(theme().card, 1));
}

} // namespace

/// Draws names, totals and the legend itself, since Qt Charts would read them as HTML and cut them short.
class StackedBars::View : public QChartView {
public:
    explicit View(const StackedBars& bars) : m_bars(bars) {}

protected:
    void drawForeground(QPainter* painter, const QRectF&) override
    {
        m_bars.paintOverBars(*painter);
        m_bars.paintLabels(*painter);
    }

    void contextMenuEvent(QContextMenuEvent* event) override { event->ignore(); }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    const StackedBars& m_bars;
};

StackedBars::StackedBars(const QList<BarPart>& parts)
    : m_parts(parts), m_view(new View(*this)), m_names(new QBarCategoryAxis), m_values(new QCategoryAxis)
{
    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(barShare);
    for (int part = 0; part < countOf(parts); ++part) {
        auto* set = new QBarSet(QString());
        series->append(set);
        m_sets << set;
        connect(set, &QBarSet::clicked, this,
                [this, part](int index) { emit clicked(m_bars.at(m_bars.size() - 1 - index).option, part); });
        connect(set, &QBarSet::hovered, this, [this, part](bool over, int index) {
            QToolTip::showText(QCursor::pos(), over ? toolTipFor(countOf(m_bars) - 1 - index, part) : QString(),
                               m_view);
        });
    }
    QChart* chart = m_view->chart();
    chart->addSeries(series);
    chart->addAxis(m_names, Qt::AlignLeft);
    chart->addAxis(m_values, Qt::AlignBottom);
    series->attachAxis(m_names);
    series->attachAxis(m_values);
    for (int part = 0; part < countOf(parts); ++part) {
        m_sets[part]->setBrush(parts[part].color);
        m_sets[part]->setPen(QPen(Qt::transparent, 0));
    }
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_names->hide();
    m_values->setLineVisible(false);
    m_values->setLabelsVisible(false);
    m_values->setGridLinePen(QPen(theme().grid, 0));

    m_view->setBackgroundBrush(theme().card);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setAcceptDrops(false);
    m_view->viewport()->setAcceptDrops(false);
    m_view->setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
}

QList<QPoint> StackedBars::legendPlaces() const
{
    const QFontMetrics metrics(fontFor(TextRole::Small));
    QList<QPoint> places;
    QPoint next;
    for (const BarPart& part : m_parts) {
        const int entry = swatch + 5 + metrics.horizontalAdvance(part.label);
        if (next.x() > 0 && next.x() + entry > width())
            next = {0, next.y() + legendPitch};
        places << next;
        next.rx() += entry + 12;
    }
    return places;
}

void StackedBars::setBars(const QList<StackedBar>& bars, const TickWriter& write, Axes axes, ToolTip toolTip)
{
    m_bars = bars;
    m_toolTip = std::move(toolTip);
    double highest = 0;
    int nameWidth = 0;
    for (const StackedBar& bar : bars) {
        highest = std::max({highest, bar.total, bar.ghostTotal.value_or(0)});
        if (axes == Axes::Fit || m_nameWidth == 0)
            nameWidth = std::max(nameWidth, QFontMetrics(fontFor(TextRole::SmallStrong)).horizontalAdvance(bar.name));
    }
    m_nameWidth = nameWidth > 0 ? nameWidth : m_nameWidth;

    // Qt Charts lays all bars out again for each value, so during a drag those that would not move a pixel are let be.
    const double unseen = axes == Axes::Hold ? m_axis.high / (4 * std::max(1, width())) : 0;
    if (m_names->count() != m_bars.size()) {
        QStringList numbers;
        for (int i = 0; i < countOf(m_bars); ++i)
            numbers << QString::number(i);
        m_names->setCategories(numbers);
    }
    for (int part = 0; part < countOf(m_parts); ++part) {
        QBarSet& set = *m_sets[part];
        if (set.count() != m_bars.size()) {
            set.remove(0, set.count());
            set.append(QList<double>(m_bars.size(), 0));
        }
        // Qt Charts counts from the bottom.
        for (int i = 0; i < countOf(m_bars); ++i) {
            if (const double length = bars[bars.size() - 1 - i].lengths[part]; std::abs(length - set.at(i)) > unseen)
                set.replace(i, length);
        }
    }

    const bool holds = axes == Axes::Hold && !m_axis.ticks.isEmpty() && bars.front().total <= m_axis.high;
    if (const Axis axis = holds ? m_axis : roundAxis(0, highest, write); axis != m_axis) {
        m_axis = axis;
        for (const QString& label : m_values->categoriesLabels())
            m_values->remove(label);
        for (int i = 1; i < countOf(axis.ticks); ++i)
            m_values->append(QString::number(i), axis.ticks[i].at);
    }
    m_values->setRange(m_axis.low, m_axis.high);
    placePlotArea();
    m_view->viewport()->update();
}

QString StackedBars::toolTipFor(int bar, int part) const
{
    if (bar < 0 || bar >= m_bars.size())
        return {};
    if (m_toolTip)
        return m_toolTip(bar, part);
    const StackedBar& shown = m_bars[bar];
    Hover hover{Text::tr("%1: %2", "a number’s name and its value").arg(shown.name, shown.totalText), {}};
    for (int i = 0; i < countOf(m_parts); ++i) {
        if (!shown.partTexts[i].isEmpty())
            hover.lines.append({m_parts[i].color, m_parts[i].label, {shown.partTexts[i]}, i == part});
    }
    return hover.richText();
}

TextTable StackedBars::table() const
{
    TextTable table{{{Text::tr("Option"), TextTable::Align::Left}}};
    for (const BarPart& part : m_parts)
        table.columns.append({part.label});
    table.columns.append({Text::tr("Total")});
    for (const StackedBar& bar : m_bars) {
        QList<TextTable::Cell> cells{
            {bar.excluded ? Text::tr("%1 (excluded)").arg(bar.name) : bar.name, {}, bar.option}};
        for (const QString& text : bar.partTexts + QStringList(bar.totalText))
            cells.append({text.isEmpty() ? noValue : text});
        table.rows.append({cells, bar.excluded ? TextTable::RowKind::Muted : TextTable::RowKind::Plain});
    }
    return table;
}

void StackedBars::paintOn(QPaintDevice& device, Medium)
{
    // On the screen, the view covers this widget and paints itself.
    if (&device == this)
        return;
    m_view->chart()->layout()->activate();
    QPainter painter(&device);
    m_view->render(&painter);
}

void StackedBars::resizeEvent(QResizeEvent*)
{
    placePlotArea();
}

void StackedBars::placePlotArea()
{
    const int left = std::min(m_nameWidth, width() * 3 / 10) + badgeSize + 16;
    const int legendHeight = legendPlaces().back().y() + legendPitch;
    const QRectF area(left, 4, std::max(1, width() - left - totalWidth), std::max(1, height() - legendHeight - 28));
    if (area != m_view->chart()->plotArea())
        m_view->chart()->setPlotArea(area);
}

double StackedBars::xOf(double value) const
{
    const QRectF area = m_view->chart()->plotArea();
    return area.left() + area.width() * std::clamp(value / m_axis.high, 0.0, 1.0);
}

void StackedBars::paintOverBars(QPainter& painter) const
{
    const QRectF area = m_view->chart()->plotArea();
    const double pitch = area.height() / std::max(1, countOf(m_bars));
    QPainterPath lines;
    for (int i = 0; i < countOf(m_bars); ++i) {
        const double top = area.top() + pitch * (i + (1 - barShare) / 2);
        double reached = 0;
        for (int part = 0; part < countOf(m_parts); ++part) {
            const double left = xOf(reached);
            reached += m_bars[i].lengths[part];
            hatch(lines, {left, top, xOf(reached) - left, pitch * barShare}, m_parts[part]);
        }
        if (const std::optional<double> ghost = m_bars[i].ghostTotal)
            painter.fillRect(QRectF(area.left(), top + pitch * barShare + 1, xOf(*ghost) - area.left(), 4),
                             theme().faint);
    }
    paintHatches(painter, lines);
}

void StackedBars::paintLabels(QPainter& painter) const
{

    const QRectF area = m_view->chart()->plotArea();
    for (int i = 0; i < countOf(m_bars); ++i) {
        const StackedBar& bar = m_bars[i];
        const double top = std::round(area.top() + area.height() * (i + 0.5) / countOf(m_bars) - badgeSize / 2.0);
        paintBadge(painter, QRectF(0, top, badgeSize, badgeSize), bar.option, bar.excluded);
        painter.setFont(fontFor(bar.strong ? TextRole::SmallStrong : TextRole::Small));
        painter.setPen(bar.excluded ? theme().muted : theme().text);
        const QRectF name(badgeSize + 6, top, area.left() - badgeSize - 12, badgeSize);
        painter.drawText(name, Qt::AlignVCenter,
                         shortenedName(painter.fontMetrics(), bar.name, static_cast<int>(name.width())));
        painter.drawText(QRectF(xOf(bar.total) + 6, top, totalWidth, badgeSize), Qt::AlignVCenter | Qt::TextDontClip,
                         bar.totalText);
    }

    painter.setFont(fontFor(TextRole::Small));
    painter.setPen(theme().muted);
    for (const Tick& tick : m_axis.ticks)
        painter.drawText(QRectF(xOf(tick.at) - 40, area.bottom() + 3, 80, legendPitch), Qt::AlignCenter, tick.label);
    const QList<QPoint> places = legendPlaces();
    for (int part = 0; part < countOf(m_parts); ++part) {
        const QPoint place = places[part] + QPoint(0, height() - places.back().y() - legendPitch);
        const QRect box(place + QPoint(0, 3), QSize(swatch, swatch));
        painter.fillRect(box, m_parts[part].color);
        QPainterPath lines;
        hatch(lines, box, m_parts[part]);
        paintHatches(painter, lines);
        painter.drawText(QRect(place + QPoint(swatch + 5, 0), QSize(width(), legendPitch)), Qt::AlignVCenter,
                         m_parts[part].label);
    }
}

} // namespace rackoner
