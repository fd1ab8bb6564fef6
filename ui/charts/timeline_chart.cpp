#include "ui/charts/timeline_chart.h"

#include "ui/style/text_painting.h"
#include "ui/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace rackoner {
namespace {

constexpr int rowPitch = 32;
constexpr int axisHeight = 20;
constexpr int barHeight = 16;

QString lengthOf(const TimelineRow& row)
{
    const QString length = row.weeks ? lengthText(Format({}), row.weeks->length()) : noValue;
    return row.late ? TimelineChart::tr("%1, too late").arg(length) : length;
}

} // namespace

TimelineChart::TimelineChart()
{
    setMouseTracking(true);
}

int TimelineChart::heightFor(int rows)
{
    return rows * rowPitch + 2 * axisHeight;
}

void TimelineChart::setPlan(const Scenario& scenario, int option, const Calendar& calendar)
{
    const Timeline timeline = timelineOf(scenario, option);
    const int signedAt = scenario.options[option].signatureMonth.value_or(0);
    m_rows = timelineRows(scenario, option, calendar);
    m_option = option;
    m_both = {timeline.overruns.from, timeline.standby.to};
    if (!m_dragged) {
        // Data that takes many times as long as the plan runs off the edge.
        m_lastWeek = 1 + 1.1 * std::clamp(timeline.allData.to, timeline.standby.to, 2 * timeline.standby.to);
    }
    m_months.clear();
    const int step = 1 + static_cast<int>(std::min(m_lastWeek / weeksPerMonth, 1e4) / 9);
    for (int month = 0; m_months.size() < 12; month += step) {
        const QDate date = calendar.dateAt(signedAt + month);
        const double week = static_cast<double>(calendar.dateAt(signedAt).daysTo(date)) / daysPerWeek;
        if (week > m_lastWeek)
            break;
        //: A month on an axis, as a pattern of Qt's.
        m_months.append({week, displayLocale().toString(date, step > 1 ? tr("MMM yy") : tr("MMM"))});
    }
    setFixedHeight(heightFor(countOf(m_rows)));
    update();
}

TextTable TimelineChart::table() const
{
    TextTable table{{{tr("Step"), TextTable::Align::Left}, {tr("Dates"), TextTable::Align::Left}, {tr("Length")}}};
    for (const TimelineRow& row : m_rows)
        table.rows.append({{{row.label}, {row.dates}, {lengthOf(row)}}});
    return table;
}

QRectF TimelineChart::area() const
{
    const double labels = std::min(190.0, width() * 0.36);
    return {labels, axisHeight, std::max(1.0, width() - labels - 4), static_cast<double>(countOf(m_rows) * rowPitch)};
}

double TimelineChart::xOf(double weeks) const
{
    return area().left() + area().width() * std::clamp(weeks / m_lastWeek, 0.0, 1.0);
}

QRectF TimelineChart::barOf(int row) const
{
    const Weeks weeks = m_rows[row].weeks.value_or(Weeks());
    return {xOf(weeks.from), area().top() + row * rowPitch + (rowPitch - barHeight) / 2.0,
            std::max(2.0, xOf(weeks.to) - xOf(weeks.from)), barHeight};
}

void TimelineChart::paintRow(QPainter& painter, int row, Medium medium) const
{
    using Kind = TimelineRow::Kind;
    const TimelineRow& shown = m_rows[row];
    const QRectF words(0, area().top() + row * rowPitch + 1, area().left() - 8, rowPitch / 2.0 - 1);
    painter.setPen(shown.weeks ? theme().text : theme().muted);
    paintText(painter, words, Qt::AlignLeft, shown.kind == Kind::Phase ? TextRole::SmallStrong : TextRole::Small,
              shown.label);
    painter.setPen(shown.late ? theme().bad : theme().muted);
    paintText(painter, words.translated(0, words.height()), Qt::AlignLeft, TextRole::Tiny, shown.dates);
    if (!shown.weeks)
        return;

    const QColor color = shown.late || shown.kind == Kind::Overruns ? theme().bad
                         : shown.kind == Kind::Phase                ? optionColor(m_option)
                         : shown.kind == Kind::Data                 ? theme().muted
                                                                    : theme().faint;
    const QRectF bar = barOf(row);
    painter.fillRect(bar, color);
    if (shown.factor > 1) {
        QPainterPath lines;
        addHatching(lines, bar.adjusted(bar.width() / shown.factor, 0, 0, 0), Slant::Rising, 6);
        painter.strokePath(lines, QPen(theme().card, 1.2));
    }
    const bool hasHandle = shown.input && medium == Medium::Screen;
    if (hasHandle)
        paintBox(painter, {bar.right() - 4, bar.top() - 2, 8, barHeight + 4}, 3, theme().card, theme().text);
    const QString note = lengthOf(shown);
    const double wide = textWidth(TextRole::Small, note) + 2;
    painter.setPen(shown.late ? theme().bad : theme().text);
    paintText(painter,
              {bar.right() + 8 + wide <= width() ? bar.right() + 8 : bar.left() - 6 - wide, bar.top(), wide, barHeight},
              Qt::AlignLeft, TextRole::Small, note);
}

void TimelineChart::paintOn(QPaintDevice& device, Medium medium)
{
    QPainter painter(&device);
    painter.fillRect(rect(), theme().card);
    const QRectF plot = area();
    const QRectF both(QPointF(xOf(m_both.from), plot.top()), QPointF(xOf(m_both.to), plot.bottom() + axisHeight));
    painter.fillRect(both, theme().cautionWash);
    painter.setPen(theme().caution);
    const QString label = tr("Paying for both");
    const double wide = textWidth(TextRole::Small, label) + 2;
    if (m_both.length() > 0)
        paintText(painter, {std::min(both.center().x() - wide / 2, width() - wide), plot.bottom(), wide, axisHeight},
                  Qt::AlignLeft, TextRole::Small, label);
    painter.setPen(theme().muted);
    for (const Tick& month : std::as_const(m_months)) {
        painter.fillRect(QRectF(std::round(xOf(month.at)), 4, 1, plot.bottom() - 4), theme().border);
        if (xOf(month.at) + 4 + textWidth(TextRole::Small, month.label) <= width())
            paintText(painter, {xOf(month.at) + 4, 0, 70, axisHeight}, Qt::AlignLeft, TextRole::Small, month.label);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < countOf(m_rows); ++row)
        paintRow(painter, row, medium);
}

std::optional<int> TimelineChart::handleAt(const QPointF& place) const
{
    for (int row = 0; row < countOf(m_rows); ++row) {
        const QRectF bar = barOf(row);
        if (m_rows[row].input && m_rows[row].weeks &&
            QRectF(bar.right() - 8, bar.top() - 6, 16, barHeight + 12).contains(place))
            return row;
    }
    return std::nullopt;
}

void TimelineChart::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<int> row = handleAt(event->position()); row && event->button() == Qt::LeftButton)
        m_dragged = m_rows[*row];
}

void TimelineChart::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragged)
        return setCursor(handleAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    const double end = (event->position().x() - area().left()) / area().width() * m_lastWeek;
    const double weeks = (end - m_dragged->weeks.value_or(Weeks()).from) / m_dragged->factor;
    emit draggedTo(m_dragged->input, m_dragged->input->valid.nearestTo(std::round(weeks * 2) / 2));
}

void TimelineChart::mouseReleaseEvent(QMouseEvent*)
{
    if (std::exchange(m_dragged, std::nullopt))
        emit dragFinished();
}

} // namespace rackoner
