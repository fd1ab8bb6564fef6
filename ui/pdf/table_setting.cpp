#include "ui/pdf/table_setting.h"

#include "model/text/option_text.h"
#include "ui/style/theme.h"

#include <numeric>

namespace rackoner {
namespace {

using RowKind = TextTable::RowKind;

constexpr double gutter = 10;
/// A line breaks where its last letter's ink would not fit, which may lie past its advance.
constexpr double slack = 2;
constexpr double badge = 14;
constexpr double roomForBadge = badge + 6;

struct SetColumn {
    int index = 0;
    bool isRight = false;
    /// Each includes the gutter. The width starts as the least that will do.
    double width = 0;
    double unwrapped = 0;
};

TextStyle styleOf(const TextTable::Row& row, const TextTable::Cell& cell, int pixels)
{
    return row.kind == RowKind::Muted                   ? type::muted(pixels)
           : row.kind == RowKind::Strong || cell.strong ? type::strong(pixels)
                                                        : type::body(pixels);
}

TextStyle headingStyle()
{
    return {10, QFont::DemiBold, type::navy};
}

std::vector<SetColumn> measured(const TextTable& table, int pixels)
{
    std::vector<SetColumn> columns;
    for (int i = 0; i < countOf(table.columns); ++i) {
        double cells = 0;
        for (const TextTable::Row& row : table.rows) {
            if (!row.spans())
                cells = std::max(cells, widthOf(row.cells[i].text, styleOf(row, row.cells[i], pixels)) +
                                            (row.cells[i].option ? roomForBadge : 0));
        }
        double longestWord = 0;
        for (const QString& word : table.columns[i].heading.split(u' '))
            longestWord = std::max(longestWord, widthOf(word, headingStyle()));
        const double heading = widthOf(table.columns[i].heading, headingStyle());
        const double least = std::min(std::max({cells, longestWord, heading / 3}), 120.0);
        columns.push_back({i, table.columns[i].align == TextTable::Align::Right, least + gutter + slack,
                           std::max(cells, i == 0 ? heading : least) + gutter + slack});
    }
    return columns;
}

/// First to the columns whose text would wrap, the least needy first, and then evenly.
void share(std::vector<SetColumn>& columns, double spare)
{
    std::vector<SetColumn*> needy;
    for (SetColumn& column : columns) {
        if (column.unwrapped > column.width)
            needy.push_back(&column);
    }
    std::ranges::sort(needy, {}, [](const SetColumn* column) { return column->unwrapped - column->width; });
    for (int i = 0; i < countOf(needy); ++i) {
        const double given = std::min(needy[i]->unwrapped - needy[i]->width, spare / (countOf(needy) - i));
        needy[i]->width += given;
        spare -= given;
    }
    for (SetColumn& column : columns)
        column.width += spare / countOf(columns);
}

/// Like paintBadge, which only the window's thread may call.
void addBadge(Drawing& drawing, const QPointF& at, int option, bool excluded)
{
    QPainterPath box;
    box.addRoundedRect(QRectF(at, QSizeF(badge, badge)), 3.5, 3.5);
    drawing.addShape(box, QPen(optionColor(option), 0.75), excluded ? theme().card : optionColor(option));
    const TextStyle style{8, QFont::DemiBold, excluded ? theme().muted : inkOn(optionColor(option))};
    drawing.addText(at + QPointF((badge - widthOf(optionLetter(option), style)) / 2, 10), optionLetter(option), style);
}

/// `cellOf` sets a column's text in the width that it is given.
Block sideBySide(const std::vector<SetColumn>& columns, Qt::Alignment alignment,
                 const std::function<Block(const SetColumn&, double)>& cellOf)
{
    std::vector<Block> cells;
    Block row;
    for (const SetColumn& column : columns)
        row.height = std::max(row.height, cells.emplace_back(cellOf(column, column.width - gutter)).height);
    double left = gutter / 2;
    for (size_t i = 0; i < cells.size(); left += columns[i++].width)
        row.drawing.place(std::move(cells[i].drawing),
                          {left, alignment == Qt::AlignBottom ? row.height - cells[i].height : 0});
    return row;
}

Block setRow(const TextTable::Row& row, const std::vector<SetColumn>& columns, int pixels, double width)
{
    const double padding = pixels > 10 ? 4 : 2;
    Block block;
    if (row.kind == RowKind::Note) {
        block.append(setText(row.cells.front().text, type::muted(pixels - 1), width - roomForBadge - gutter), 0,
                     roomForBadge + gutter / 2);
    } else if (row.kind == RowKind::Heading) {
        block.append(setText(row.cells.front().text, {pixels + 1, QFont::DemiBold, type::navy}, width - gutter), 10,
                     gutter / 2);
    } else {
        Block cells = sideBySide(columns, Qt::AlignTop, [&](const SetColumn& column, double room) {
            const TextTable::Cell& cell = row.cells[column.index];
            const double indent = cell.option ? roomForBadge : 0;
            Block made;
            made.append(setText(cell.text, styleOf(row, cell, pixels), room - indent,
                                column.isRight ? Qt::AlignRight : Qt::AlignLeft),
                        0, indent);
            if (cell.option)
                addBadge(made.drawing, {0, pixels > 10 ? 1.0 : 0.0}, *cell.option, row.kind == RowKind::Muted);
            return made;
        });
        if (row.kind == RowKind::Strong)
            block.drawing.fill({0, 0, width, cells.height + 2 * padding + 1}, theme().page);
        block.appendRule(width, theme().border);
        block.append(std::move(cells), padding);
    }
    block.height += padding;
    return block;
}

void addRows(std::vector<FlowItem>& items, const TextTable& table, const std::vector<SetColumn>& columns, int pixels,
             double width)
{
    constexpr int keptWhole = 14;
    auto headings =
        std::make_shared<Block>(sideBySide(columns, Qt::AlignBottom, [&](const SetColumn& column, double room) {
            return setText(table.columns[column.index].heading, headingStyle(), room,
                           column.isRight ? Qt::AlignRight : Qt::AlignLeft);
        }));
    headings->appendRule(width, type::navy, 4);
    items.push_back({*headings, 10, true});

    const int count = countOf(table.rows);
    for (int i = 0; i < count; ++i) {
        const bool followsHeading = i == 0 || table.rows[i - 1].kind == RowKind::Heading;
        const bool keeps =
            i + 1 < count && (count <= keptWhole || i + 2 == count || table.rows[i].kind == RowKind::Heading ||
                              table.rows[i + 1].kind == RowKind::Note || (followsHeading && !table.rows[i].spans()));
        items.push_back({setRow(table.rows[i], columns, pixels, width), 0, keeps, headings});
    }
    items.back().block.appendRule(width, theme().border);
}

} // namespace

std::vector<FlowItem> setTable(const TextTable& table, double width)
{
    // Long lists of assumptions are set smaller.
    const int pixels = table.rows.size() > 20 || table.columns.size() > 8 ? 10 : 11;
    const std::vector<SetColumn> all = measured(table, pixels);
    std::vector<FlowItem> items;
    for (size_t next = 1; next < all.size();) {
        std::vector<SetColumn> shown{all.front(), all[next++]};
        const auto sum = [&] {
            return std::transform_reduce(shown.begin(), shown.end(), 0.0, std::plus(), std::mem_fn(&SetColumn::width));
        };
        while (next < all.size() && sum() + all[next].width <= width)
            shown.push_back(all[next++]);
        share(shown, width - sum());
        addRows(items, table, shown, pixels, width);
    }
    return items;
}

} // namespace rackoner
