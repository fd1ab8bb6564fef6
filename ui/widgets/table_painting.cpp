#include "ui/widgets/table_painting.h"

#include "ui/style/text_painting.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace rackoner {
namespace {

constexpr int padding = 6;
constexpr int badgeRoom = badgeSize + 8;
constexpr int noteFlags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

TextRole roleOf(const Cell& cell)
{
    return cell.emphasis == Emphasis::Strong ? TextRole::Strong : TextRole::Body;
}

QRect noteBox(const QRect& cell)
{
    return cell.adjusted(padding + badgeRoom, 0, -padding, 0);
}

void paintBar(QPainter& painter, const QRect& cell, const BarMark& bar)
{
    const QRectF box(cell.left(), cell.center().y() - 5, std::max(3.0, cell.width() * bar.length), 12);
    paintBox(painter, box, 3, bar.excluded ? theme().card : optionColor(bar.option), optionColor(bar.option));
}

void paintLean(QPainter& painter, const QRect& cell, const LeanMark& mark)
{
    const QRectF line(cell.left() + 7, cell.center().y() - 1, cell.width() - 14, 4);
    paintBox(painter, line, 2, theme().border, theme().border);
    const QPointF at(line.left() + line.width() * static_cast<int>(mark.lean) / 2, line.center().y());
    const QColor color = mark.lean == Lean::Neutral ? theme().faint : theme().text;
    if (mark.strength != Strength::Plain)
        paintBox(painter, QRectF(at.x() - 9, at.y() - 9, 18, 18), 9, theme().card, color);
    paintBox(painter, QRectF(at.x() - 5.5, at.y() - 5.5, 11, 11), 5.5, color, color);
}

} // namespace

int CellDelegate::widthOf(const Cell& cell)
{
    if (std::holds_alternative<BarMark>(cell.mark) || std::holds_alternative<LeanMark>(cell.mark))
        return 0;
    const int text = textWidth(roleOf(cell), cell.text);
    return text + 2 * padding + 1 + (std::holds_alternative<BadgeMark>(cell.mark) ? badgeRoom : 0);
}

int CellDelegate::widthOf(const TableColumn& column)
{
    int width = column.leastWidth;
    for (const QString& line : QString(column.heading).replace(u'\t', u' ').split(u'\n'))
        width = std::max(width, textWidth(TextRole::Small, line) + 2 * padding + 1);
    return std::min(width, column.mostWidth);
}

int CellDelegate::noteHeight(const Cell& note, int width)
{
    return QFontMetrics(fontFor(TextRole::Small))
               .boundingRect(noteBox({0, 0, width, 10'000}), noteFlags, note.text)
               .height() +
           6;
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Cell& cell = m_model.cell(index);
    painter->setRenderHint(QPainter::Antialiasing, false);
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, theme().accentWash);
    if (m_model.rows()[index.row()].isNote) {
        painter->setFont(fontFor(TextRole::Small));
        painter->setPen(theme().caution);
        painter->drawText(noteBox(option.rect), noteFlags, cell.text);
        return;
    }
    painter->fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 1)), theme().grid);
    if (option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange))
        paintFocusRing(*painter, option.rect);

    QRect box = option.rect.adjusted(padding, 1, -padding, 0);
    if (const auto* bar = std::get_if<BarMark>(&cell.mark))
        return paintBar(*painter, box, *bar);
    if (const auto* lean = std::get_if<LeanMark>(&cell.mark))
        return paintLean(*painter, box, *lean);
    if (const auto* badge = std::get_if<BadgeMark>(&cell.mark)) {
        paintBadge(*painter, QRect(box.left(), box.top() + (box.height() - badgeSize) / 2, badgeSize, badgeSize),
                   badge->option, badge->excluded);
        box.adjust(badgeRoom, 0, 0, 0);
    }
    painter->setPen(cell.emphasis == Emphasis::Muted ? theme().muted : theme().text);
    paintText(*painter, box, m_model.columns()[index.column()].alignment, roleOf(cell), cell.text);
}

PlainHeader::PlainHeader(const TableModel& model) : QHeaderView(Qt::Horizontal), m_model(model)
{
    setSectionResizeMode(QHeaderView::Fixed);
    setMinimumSectionSize(0);
    setFixedHeight(22);
}

void PlainHeader::paintSection(QPainter* painter, const QRect& rect, int section) const
{
    const TableColumn& column = m_model.columns()[section];
    const QRect box = rect.adjusted(padding, 0, -padding, -3);
    painter->fillRect(rect, theme().card);
    painter->setFont(fontFor(TextRole::Small));
    painter->setPen(theme().muted);
    // A heading with a tab in it labels the two ends of its column.
    const QStringList ends = column.heading.split(u'\t');
    QStringList lines = ends.front().split(u'\n');
    for (QString& line : lines)
        line = painter->fontMetrics().elidedText(line, Qt::ElideRight, box.width() + 1);
    painter->drawText(box, static_cast<int>((ends.size() > 1 ? Qt::AlignLeft : column.alignment) | Qt::AlignBottom),
                      lines.join(u'\n'));
    if (ends.size() > 1)
        painter->drawText(box, Qt::AlignRight | Qt::AlignBottom, ends.back());
}

} // namespace rackoner
