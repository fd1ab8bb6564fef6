#include "ui/widgets/table_text.h"

#include "ui/style/text_painting.h"

namespace rackoner {
namespace {

/// At the space that is nearest to its middle.
QString inTwoLines(QString heading)
{
    const qsizetype middle = heading.size() / 2;
    const qsizetype before = heading.lastIndexOf(u' ', middle);
    const qsizetype after = heading.indexOf(u' ', middle);
    const qsizetype space = before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
    if (space >= 0 && textWidth(TextRole::Small, heading) > 64)
        heading[space] = u'\n';
    return heading;
}

} // namespace

QList<TableColumn> columnsOf(const TextTable& table)
{
    constexpr int widestText = 230;
    QList<TableColumn> columns;
    for (const TextTable::Column& column : table.columns) {
        const bool isFirst = columns.isEmpty();
        columns.append({isFirst || table.columns.size() <= 6 ? column.heading : inTwoLines(column.heading),
                        column.heading, column.align == TextTable::Align::Left ? Qt::AlignLeft : Qt::AlignRight,
                        isFirst ? TableColumn::Width::Leading : TableColumn::Width::Fitted, isFirst ? 130 : 62,
                        isFirst ? 2 * widestText : widestText});
    }
    return columns;
}

QList<TableRow> rowsOf(const TextTable& table)
{
    using Kind = TextTable::RowKind;
    QList<TableRow> rows;
    for (const TextTable::Row& row : table.rows) {
        QList<Cell> cells;
        for (const TextTable::Cell& cell : row.cells) {
            const Emphasis emphasis = row.kind == Kind::Muted ? Emphasis::Muted
                                      : row.kind == Kind::Strong || row.kind == Kind::Heading || cell.strong
                                          ? Emphasis::Strong
                                          : Emphasis::Plain;
            cells.append({cell.text, cell.exact.isEmpty() ? cell.text : cell.exact, emphasis, {}, cell.topic});
            if (cell.option)
                cells.back().mark = BadgeMark{*cell.option, row.kind == Kind::Muted};
        }
        rows.append({countOf(rows), cells, row.kind == Kind::Note});
    }
    return rows;
}

TextTable textOf(const TableModel& model)
{
    const auto isBar = [&](int column) {
        return !model.rows().isEmpty() &&
               std::holds_alternative<BarMark>(model.rows().front().cells.value(column).mark);
    };
    TextTable table;
    for (int column = 0; column < model.columnCount(); ++column) {
        if (!isBar(column))
            table.columns.append({QString(model.columns()[column].heading).replace(u'\t', QStringLiteral(" – "))});
    }
    for (const TableRow& row : model.rows()) {
        TextTable::Row& copied = table.rows.emplace_back(
            TextTable::Row{{}, row.isNote ? TextTable::RowKind::Note : TextTable::RowKind::Plain});
        for (int column = 0; column < countOf(row.cells); ++column) {
            // A number's tooltip is that number in full.
            const Cell& cell = row.cells[column];
            const bool isNumber = model.columns()[column].alignment == Qt::AlignRight;
            const auto* badge = std::get_if<BadgeMark>(&cell.mark);
            if (!isBar(column))
                copied.cells.append({cell.text, isNumber ? cell.toolTip : QString(),
                                     badge ? std::optional(badge->option) : std::nullopt,
                                     cell.emphasis == Emphasis::Strong});
        }
    }
    return table;
}

} // namespace rackoner
