#include "ui/charts/cost_bars.h"

#include "model/scenario/format.h"
#include "ui/charts/chart_options.h"
#include "ui/widgets/theme.h"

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

/// None is an option's colour. Neighbours differ in lightness, and what buys no work is hatched.
QColor colorOf(CostGroup group)
{
    constexpr std::array<QRgb, allCostGroups.size()> colors{0x27365c, 0xb42318, 0x8494b8, 0x5e4b3c, 0x9ec9c4,
                                                            0x3f7471, 0xd8c08a, 0x6b5b95, 0xc9ced8, 0x0b6b4d};
    return QColor::fromRgb(colors[static_cast<size_t>(group)]);
}

void hatch(QPainterPath& lines, const QRectF& box, CostGroup group)
{
    if (group == CostGroup::LostGpus || group == CostGroup::IdleGpus)
        addHatching(lines, box, group == CostGroup::LostGpus ? Slant::Rising : Slant::Falling, 6);
}

void paintHatches(QPainter& painter, const QPainterPath& lines)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.strokePath(lines, QPen(theme().card, 1));
}

/// Credits have no segment of their own: they shorten the others.
std::span<const CostGroup> legendGroups()
{
    return std::span(allCostGroups).first(static_cast<size_t>(CostGroup::Credits));
}

/// Where each group's entry of the legend starts, in lines of that width.
QList<QPoint> legendPlaces(int width)
{
    const QFontMetrics metrics(fontFor(TextRole::Small));
    QList<QPoint> places;
    QPoint next;
    for (const CostGroup group : legendGroups()) {
        const int entry = swatch + 5 + metrics.horizontalAdvance(labelOf(choiceOf(group)));
        if (next.x() > 0 && next.x() + entry > width)
            next = {0, next.y() + legendPitch};
        places << next;
        next.rx() += entry + 12;
    }
    return places;
}

} // namespace

/// Draws names, totals and the legend itself, since Qt Charts would read them as HTML and cut them short.
class CostBars::View : public QChartView {
public:
    explicit View(const CostBars& bars) : m_bars(bars) {}

protected:
    void drawForeground(QPainter* painter, const QRectF&) override
    {
        m_bars.paintOverBars(*painter);
        m_bars.paintLabels(*painter);
    }

    void contextMenuEvent(QContextMenuEvent* event) override { event->ignore(); }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    const CostBars& m_bars;
};

CostBars::CostBars() : m_view(new View(*this)), m_names(new QBarCategoryAxis), m_money(new QCategoryAxis)
{
    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(barShare);
    for (const CostGroup group : allCostGroups) {
        auto* set = new QBarSet(QString());
        series->append(set);
        m_sets << set;
        connect(set, &QBarSet::clicked, this,
                [this, group](int index) { emit clicked(m_bars.at(m_bars.size() - 1 - index).option, group); });
        connect(set, &QBarSet::hovered, this, [this, group](bool over, int index) {
            QToolTip::showText(QCursor::pos(), over ? toolTipFor(countOf(m_bars) - 1 - index, group) : QString(),
                               m_view);
        });
    }
    QChart* chart = m_view->chart();
    chart->addSeries(series);
    chart->addAxis(m_names, Qt::AlignLeft);
    chart->addAxis(m_money, Qt::AlignBottom);
    series->attachAxis(m_names);
    series->attachAxis(m_money);
    for (const CostGroup group : allCostGroups) {
        m_sets[static_cast<int>(group)]->setBrush(colorOf(group));
        m_sets[static_cast<int>(group)]->setPen(QPen(Qt::transparent, 0));
    }
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_names->hide();
    m_money->setLineVisible(false);
    m_money->setLabelsVisible(false);
    m_money->setGridLinePen(QPen(theme().grid, 0));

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

void CostBars::setContent(const Evaluation& evaluation, std::optional<int> focus, Axes axes, const Evaluation* ghost)
{
    const Format format(evaluation.scenario.currency);
    m_currency = evaluation.scenario.currency;
    m_bars.clear();
    double highest = 0;
    int nameWidth = 0;
    for (const int o : chartOptions(evaluation.order, evaluation.today, focus)) {
        const OptionResult& result = evaluation.options[o];
        m_bars.append({o, evaluation.nameOf(o), !result.eligible(), o == evaluation.verdict.winner || o == focus,
                       result.presentCost, result.statement.present, std::nullopt});
        if (const std::optional<int> same =
                ghost ? ghost->scenario.findOption(evaluation.scenario.options[o].id) : std::nullopt)
            m_bars.back().ghostCost = ghost->options[*same].presentCost;
        highest = std::max({highest, result.presentCost, m_bars.back().ghostCost.value_or(0)});
        if (axes == Axes::Fit || m_nameWidth == 0)
            nameWidth =
                std::max(nameWidth, QFontMetrics(fontFor(TextRole::SmallStrong)).horizontalAdvance(m_bars.back().name));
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
    for (const CostGroup group : allCostGroups) {
        QBarSet& set = *m_sets[static_cast<int>(group)];
        if (set.count() != m_bars.size()) {
            set.remove(0, set.count());
            set.append(QList<double>(m_bars.size(), 0));
        }
        // Qt Charts counts from the bottom.
        for (int i = 0; i < countOf(m_bars); ++i) {
            if (const double cost = netCostOf(group, m_bars.at(m_bars.size() - 1 - i).present);
                std::abs(cost - set.at(i)) > unseen)
                set.replace(i, cost);
        }
    }

    const bool holds = axes == Axes::Hold && !m_axis.ticks.isEmpty() && m_bars.front().presentCost <= m_axis.high;
    if (const Axis axis =
            holds ? m_axis : roundAxis(0, highest, [&](double value) { return format.shortMoney(value); });
        axis != m_axis) {
        m_axis = axis;
        for (const QString& label : m_money->categoriesLabels())
            m_money->remove(label);
        for (int i = 1; i < countOf(axis.ticks); ++i)
            m_money->append(QString::number(i), axis.ticks[i].at);
    }
    m_money->setRange(m_axis.low, m_axis.high);
    placePlotArea();
    m_view->viewport()->update();
}

void CostBars::paintOn(QPaintDevice& device, Medium)
{
    // On the screen, the view covers this widget and paints itself.
    if (&device == this)
        return;
    m_view->chart()->layout()->activate();
    QPainter painter(&device);
    m_view->render(&painter);
}

void CostBars::resizeEvent(QResizeEvent*)
{
    placePlotArea();
}

void CostBars::placePlotArea()
{
    const int left = std::min(m_nameWidth, width() * 3 / 10) + badgeSize + 16;
    const int legendHeight = legendPlaces(width()).back().y() + legendPitch;
    const QRectF area(left, 4, std::max(1, width() - left - totalWidth), std::max(1, height() - legendHeight - 28));
    if (area != m_view->chart()->plotArea())
        m_view->chart()->setPlotArea(area);
}

double CostBars::xOf(double money) const
{
    const QRectF area = m_view->chart()->plotArea();
    return area.left() + area.width() * std::clamp(money / m_axis.high, 0.0, 1.0);
}

void CostBars::paintOverBars(QPainter& painter) const
{
    const QRectF area = m_view->chart()->plotArea();
    const double pitch = area.height() / std::max(1, countOf(m_bars));
    QPainterPath lines;
    for (int i = 0; i < countOf(m_bars); ++i) {
        const double top = area.top() + pitch * (i + (1 - barShare) / 2);
        double reached = 0;
        for (const CostGroup slice : {CostGroup::UsefulGpus, CostGroup::LostGpus, CostGroup::IdleGpus}) {
            const double left = xOf(reached);
            reached += netCostOf(slice, m_bars[i].present);
            hatch(lines, {left, top, xOf(reached) - left, pitch * barShare}, slice);
        }
        if (const std::optional<double> ghost = m_bars[i].ghostCost)
            painter.fillRect(QRectF(area.left(), top + pitch * barShare + 1, xOf(*ghost) - area.left(), 4),
                             theme().faint);
    }
    paintHatches(painter, lines);
}

void CostBars::paintLabels(QPainter& painter) const
{
    const Format format(m_currency);
    const QRectF area = m_view->chart()->plotArea();
    for (int i = 0; i < countOf(m_bars); ++i) {
        const Bar& bar = m_bars[i];
        const double top = std::round(area.top() + area.height() * (i + 0.5) / countOf(m_bars) - badgeSize / 2.0);
        paintBadge(painter, QRectF(0, top, badgeSize, badgeSize), bar.option, bar.excluded);
        painter.setFont(fontFor(bar.strong ? TextRole::SmallStrong : TextRole::Small));
        painter.setPen(bar.excluded ? theme().muted : theme().text);
        const QRectF name(badgeSize + 6, top, area.left() - badgeSize - 12, badgeSize);
        painter.drawText(name, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(bar.name, Qt::ElideRight, static_cast<int>(name.width())));
        painter.drawText(QRectF(xOf(bar.presentCost) + 6, top, totalWidth, badgeSize),
                         Qt::AlignVCenter | Qt::TextDontClip, format.money(bar.presentCost));
    }

    painter.setFont(fontFor(TextRole::Small));
    painter.setPen(theme().muted);
    for (const Tick& tick : m_axis.ticks)
        painter.drawText(QRectF(xOf(tick.at) - 40, area.bottom() + 3, 80, legendPitch), Qt::AlignCenter, tick.label);
    const QList<QPoint> places = legendPlaces(width());
    for (const CostGroup group : legendGroups()) {
        const QPoint place = places[static_cast<int>(group)] + QPoint(0, height() - places.back().y() - legendPitch);
        const QRect box(place + QPoint(0, 3), QSize(swatch, swatch));
        painter.fillRect(box, colorOf(group));
        QPainterPath lines;
        hatch(lines, box, group);
        paintHatches(painter, lines);
        painter.drawText(QRect(place + QPoint(swatch + 5, 0), QSize(width(), legendPitch)), Qt::AlignVCenter,
                         labelOf(choiceOf(group)));
    }
}

QString CostBars::toolTipFor(int bar, CostGroup group) const
{
    if (bar < 0 || bar >= m_bars.size())
        return {};
    const Format format(m_currency);
    const Breakdown& present = m_bars[bar].present;
    QList<HoverLine> lines;
    const auto add = [&](CostGroup part, const QString& name, double cost) {
        if (costsMore(std::abs(cost), 0))
            lines.append({colorOf(part), name, {format.wholeMoney(cost)}, part == group});
    };
    for (const CostGroup slice : {CostGroup::UsefulGpus, CostGroup::LostGpus, CostGroup::IdleGpus})
        add(slice, labelOf(choiceOf(slice)), costOf(slice, present));
    for (const CostGroup part : allCostGroups) {
        for (const Line line : allLines) {
            if (line != Line::Gpus && groupOf(line) == part)
                add(part, labelOf(choiceOf(line)), present[line]);
        }
    }
    return hoverTable(tr("%1: %2 present cost").arg(m_bars[bar].name, format.wholeMoney(m_bars[bar].presentCost)),
                      lines);
}

} // namespace rackoner
