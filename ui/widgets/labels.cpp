#include "ui/widgets/labels.h"

#include "model/base/conventions.h"
#include "ui/style/text_painting.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHelpEvent>
#include <QPainter>
#include <QTextBoundaryFinder>
#include <QTextLayout>
#include <QToolTip>

namespace rackoner {
namespace {

QStringList wrapped(const QString& text, TextRole role, int width)
{
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), fontFor(role));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace

QLabel* plainLabel(const QString& text, TextRole role, const QColor& color, Wrap wrap)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(fontFor(role));
    label->setWordWrap(wrap == Wrap::Yes);
    setTextColor(*label, color);
    return label;
}

QPushButton* linkButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setFlat(true);
    button->setAutoDefault(false);
    button->setFont(fontFor(TextRole::Small));
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

void setLinkColor(QPushButton& link, const QColor& color)
{
    QPalette palette = link.palette();
    palette.setColor(QPalette::Link, color);
    link.setPalette(palette);
}

void styleAsList(QAbstractItemView& view)
{
    view.setFrameShape(QFrame::NoFrame);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setSelectionMode(QAbstractItemView::SingleSelection);
    view.setTabKeyNavigation(false);
    QPalette palette = view.palette();
    palette.setColor(QPalette::Highlight, theme().accentWash);
    palette.setColor(QPalette::HighlightedText, theme().text);
    view.setPalette(palette);
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

void setItems(QComboBox& list, const QStringList& items)
{
    bool same = list.count() == items.size();
    for (int i = 0; same && i < list.count(); ++i)
        same = list.itemText(i) == items[i];
    if (same)
        return;
    list.clear();
    list.addItems(items);
}

LiveText::LiveText(TextRole role, const QColor& color, int fewestLines, int mostLines)
    : m_role(role), m_color(color), m_fewestLines(fewestLines), m_mostLines(mostLines), m_heldLines(fewestLines)
{
    setFont(fontFor(role));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LiveText::setText(const QString& text)
{
    if (text == m_text)
        return;
    m_text = text;
    setAccessibleName(text);
    breakLines();
    update();
}

void LiveText::setRole(TextRole role)
{
    if (std::exchange(m_role, role) == role)
        return;
    setFont(fontFor(role));
    breakLines();
    relax();
    updateGeometry();
}

void LiveText::setColor(const QColor& color)
{
    if (std::exchange(m_color, color) != color)
        update();
}

void LiveText::relax()
{
    const int needed = std::max(m_fewestLines, countOf(m_lines));
    if (std::exchange(m_heldLines, needed) != needed)
        updateGeometry();
}

void LiveText::setLines(int count)
{
    if (m_fewestLines == count && m_mostLines == count)
        return;
    m_fewestLines = m_mostLines = count;
    breakLines();
    relax();
    update();
}

int LiveText::linesIn(TextRole role) const
{
    if (textWidth(role, m_text) <= width())
        return m_text.isEmpty() ? 0 : 1;
    return countOf(wrapped(m_text, role, width()));
}

int LiveText::lineHeightOf(TextRole role)
{
    return QFontMetrics(fontFor(role)).height() + 2;
}

QSize LiveText::sizeHint() const
{
    return {100, m_heldLines * lineHeightOf(m_role)};
}

void LiveText::breakLines()
{
    m_lines.clear();
    m_cutShort = false;
    // Until the layout has given it a width, there is nothing to break at.
    if (m_text.isEmpty() || m_mostLines == 0 || !testAttribute(Qt::WA_Resized))
        return;
    if (!m_text.contains(u'\n') && textWidth(m_role, m_text) <= width())
        m_lines << m_text;
    else
        wrap();
    if (m_lines.size() > m_heldLines)
        relax();
}

void LiveText::wrap()
{
    m_lines = wrapped(m_text, m_role, width());
    m_cutShort = m_lines.size() > m_mostLines;
    if (!m_cutShort)
        return;
    // After a whole sentence, if one fits.
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, m_text);
    sentences.toEnd();
    for (qsizetype end = sentences.toPreviousBoundary(); end > 0; end = sentences.toPreviousBoundary()) {
        if (const QStringList lines = wrapped(m_text.left(end).trimmed() + m_ellipsis, m_role, width());
            lines.size() <= m_mostLines) {
            // Half of the next sentence says more than half an empty line.
            if (!m_ellipsis.isEmpty() && lines.size() == 1 && textWidth(m_role, lines.front()) < width() / 2)
                break;
            m_lines = lines;
            return;
        }
    }
    const QString rest = m_lines.mid(m_mostLines - 1).join(u' ');
    m_lines.resize(m_mostLines);
    m_lines.back() = fontMetrics().elidedText(rest, Qt::ElideRight, width());
}

bool LiveText::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_cutShort)
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), toolTipOf(m_text), this);
    return true;
}

void LiveText::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(m_color);
    for (int i = 0; i < countOf(m_lines); ++i)
        paintText(painter, QRect(0, i * lineHeightOf(m_role), width() + 2, lineHeightOf(m_role)), Qt::AlignLeft, m_role,
                  m_lines[i]);
}

void LiveText::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() == event->oldSize().width())
        return;
    breakLines();
    relax();
}

Chip::Chip()
{
    setFont(fontFor(TextRole::SmallStrong));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Chip::set(const QString& text, const QColor& ink, const QColor& ground)
{
    if (text == m_text && ink == m_ink)
        return;
    m_text = text;
    m_ink = ink;
    m_ground = ground;
    setAccessibleName(text);
    updateGeometry();
    update();
}

QSize Chip::sizeHint() const
{
    return {m_text.isEmpty() ? 0 : fontMetrics().horizontalAdvance(m_text) + 18, 20};
}

void Chip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), height() / 2.0, m_ground, m_ground);
    painter.setPen(m_ink);
    painter.drawText(rect(), Qt::AlignCenter, m_text);
}

} // namespace rackoner
