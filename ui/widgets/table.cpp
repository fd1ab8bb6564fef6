#include "ui/widgets/table.h"

#include "ui/widgets/card.h"
#include "ui/widgets/copying.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/table_text.h"

#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>

#include <numeric>

namespace rackoner {
namespace {

std::vector<int> headingWidths(const QList<TableColumn>& columns)
{
    std::vector<int> widths;
    for (const TableColumn& column : columns)
        widths.push_back(CellDelegate::widthOf(column));
    return widths;
}

} // namespace

Table::Table(const QList<TableColumn>& columns, Height height) : m_height(height), m_widths(headingWidths(columns))
{
    m_model.setColumns(columns);
    setHorizontalHeader(new PlainHeader(m_model));
    setModel(&m_model);
    setItemDelegate(&m_delegate);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    setShowGrid(false);
    setFrameShape(QFrame::NoFrame);
    const bool scrolls = height == Height::Scrolling;
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAutoScroll(scrolls);
    setSizePolicy(QSizePolicy::Ignored, scrolls ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    // The delegate draws the selection.
    QPalette colors = palette();
    colors.setColor(QPalette::Highlight, Qt::transparent);
    setPalette(colors);
    offerCopy(*this, [this] { return text(); });
    layOutColumns();
    layOutRows();
}

void Table::setColumns(const QList<TableColumn>& columns)
{
    if (columns == m_model.columns())
        return;
    // First, since each of the next steps can resize the view, which lays out the new columns.
    m_widths = headingWidths(columns);
    m_model.setColumns(columns);
    const bool hasTwoLines =
        std::ranges::any_of(columns, [](const TableColumn& column) { return column.heading.contains(u'\n'); });
    horizontalHeader()->setFixedHeight(hasTwoLines ? 36 : 22);
    layOutColumns();
}

void Table::setText(const TextTable& table)
{
    setColumns(columnsOf(table));
    setRows(rowsOf(table));
    relax();
    layOutRows();
}

TextTable Table::text() const
{
    return textOf(m_model);
}

std::optional<Topic> Table::topicAt(const QModelIndex& index) const
{
    return index.isValid() ? m_model.cell(index).topic : std::nullopt;
}

void Table::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(topicAt(indexAt(event->position().toPoint())) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

bool Table::measure(const QList<TableRow>& rows, const QList<TableRow>& alreadyMeasured)
{
    bool widened = false;
    for (int row = 0; row < countOf(rows); ++row) {
        for (int column = 0; !rows[row].isNote && column < countOf(rows[row].cells); ++column) {
            const Cell& cell = rows[row].cells[column];
            if (row < alreadyMeasured.size() && alreadyMeasured[row].cells.value(column) == cell)
                continue;
            const int width = std::min(CellDelegate::widthOf(cell), m_model.columns()[column].mostWidth);
            widened = widened || width > m_widths[column];
            m_widths[column] = std::max(m_widths[column], width);
        }
    }
    return widened;
}

void Table::setRows(const QList<TableRow>& rows)
{
    const bool widened = measure(rows, m_model.rows());
    const auto hasNotes = [](const QList<TableRow>& some) { return std::ranges::any_of(some, &TableRow::isNote); };
    const bool reshaped = rows.size() != m_model.rows().size() || hasNotes(rows) || hasNotes(m_model.rows());
    m_model.setRows(rows);
    if (widened || reshaped)
        layOutColumns();
    if (reshaped)
        layOutRows();
}

void Table::relax()
{
    m_widths = headingWidths(m_model.columns());
    measure(m_model.rows(), {});
    layOutColumns();
}

void Table::setLineHeight(int height)
{
    if (std::exchange(m_lineHeight, height) != height)
        layOutRows();
}

void Table::layOutColumns()
{
    using Width = TableColumn::Width;
    const QList<TableColumn>& columns = m_model.columns();
    std::vector<int> widths = m_widths;
    const auto spare = [&] {
        return (m_height == Height::Scrolling ? viewport()->width() : width()) -
               std::reduce(widths.begin(), widths.end());
    };
    // Where that is left out, the names take its room.
    const bool hasSpareColumn = std::ranges::count(columns, Width::Spare, &TableColumn::width) > 0;
    for (const Width kind : {Width::Optional, Width::Spare, Width::Shrinking, Width::Stretching, Width::Leading}) {
        for (int column = 0; column < countOf(columns); ++column) {
            if (columns[column].width != kind)
                continue;
            if (kind == Width::Leading) {
                std::ranges::for_each(widths,
                                      [share = std::max(0, spare()) / countOf(widths)](int& each) { each += share; });
                widths[column] =
                    std::max(std::min(widths[column], columns[column].leastWidth), widths[column] + spare());
            } else if (kind == Width::Stretching)
                widths[column] = std::max(columns[column].alignment == Qt::AlignRight ? widths[column] : 0,
                                          widths[column] + spare());
            else if (kind == Width::Spare)
                widths[column] = spare() < 0 ? 0 : widths[column] + spare();
            else if (spare() < 0 || (kind == Width::Shrinking && hasSpareColumn))
                widths[column] =
                    kind == Width::Optional ? 0 : std::max(columns[column].leastWidth, widths[column] + spare());
        }
    }
    for (int column = 0; column < countOf(columns); ++column) {
        setColumnHidden(column, widths[column] == 0);
        if (widths[column] > 0)
            setColumnWidth(column, widths[column]);
    }
}

void Table::layOutRows()
{
    int total = horizontalHeader()->maximumHeight();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const TableRow& content = m_model.rows()[row];
        if (const int span = content.isNote ? m_model.columnCount() : 1; span != columnSpan(row, 0))
            setSpan(row, 0, 1, span);
        const int height = content.isNote ? CellDelegate::noteHeight(content.cells.front(), width()) : m_lineHeight;
        setRowHeight(row, height);
        total += height;
    }
    if (m_height != Height::Scrolling)
        setFixedHeight(total +
                       (horizontalHeader()->length() > width() ? horizontalScrollBar()->sizeHint().height() : 0));
}

std::optional<int> Table::selectedKey() const
{
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty() ? std::nullopt : std::optional(m_model.rows()[selected.front().row()].key);
}

void Table::selectKey(std::optional<int> key)
{
    if (key == selectedKey())
        return;
    const auto row = std::ranges::find(m_model.rows(), key, &TableRow::key);
    if (row == m_model.rows().end())
        clearSelection();
    else
        selectRow(static_cast<int>(row - m_model.rows().begin()));
}

void Table::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    // Unless it has been given a name, it goes by its card's title.
    for (QWidget* outer = parentWidget(); outer && accessibleName().isEmpty(); outer = outer->parentWidget()) {
        if (const QLabel* title = dynamic_cast<Card*>(outer) ? outer->findChildren<QLabel*>().value(0) : nullptr)
            setAccessibleName(title->text());
    }
}

void Table::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    layOutColumns();
    layOutRows();
}

void Table::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const QModelIndex index = indexAt(event->position().toPoint());
    if (const std::optional<Topic> topic = topicAt(index)) {
        emit explainRequested(*topic);
        return;
    }
    if (!index.isValid() || selectionMode() == NoSelection)
        return;
    const int key = m_model.rows()[index.row()].key;
    selectKey(key == selectedKey() ? std::nullopt : std::optional(key));
    emit keySelected(selectedKey());
}

void Table::keyPressEvent(QKeyEvent* event)
{
    const std::optional<int> before = selectedKey();
    if (const std::optional<Topic> topic = topicAt(currentIndex());
        topic && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit explainRequested(*topic);
    else if (event->key() == Qt::Key_Escape && before && m_height == Height::OfItsRows)
        clearSelection();
    else
        QTableView::keyPressEvent(event);
    if (event->isAccepted() && currentIndex().isValid()) {
        scrollTo(currentIndex());
        scrollIntoView(*viewport(), visualRect(currentIndex()).center());
    }
    if (selectedKey() != before)
        emit keySelected(selectedKey());
}

void Table::wheelEvent(QWheelEvent* event)
{
    if (m_height == Height::Scrolling)
        QTableView::wheelEvent(event);
    else
        event->ignore();
}

} // namespace rackoner
