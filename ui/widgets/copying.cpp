#include "ui/widgets/copying.h"

#include "model/base/text.h"
#include "ui/widgets/card.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTreeView>

namespace rackoner {
namespace {

QString textIn(const QWidget* widget)
{
    if (!widget)
        return {};
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        return label->text();
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
        return button->text().replace(QStringLiteral("&&"), QStringLiteral("&"));
    if (const auto* box = qobject_cast<const QLineEdit*>(widget))
        return box->text();
    if (const auto* list = qobject_cast<const QComboBox*>(widget))
        return list->currentText();
    return textIn(widget->findChild<QWidget*>({}, Qt::FindDirectChildrenOnly));
}

} // namespace

void copyToClipboard(const TextTable& table)
{
    auto* data = new QMimeData;
    data->setText(tabSeparated(table));
    data->setHtml(htmlTable(table));
    QApplication::clipboard()->setMimeData(data);
}

void offerCopy(QWidget& widget, const std::function<TextTable()>& table)
{
    auto* action = new QAction(Text::tr("Copy the Table"), &widget);
    action->setObjectName("copyTable");
    action->setShortcut(QKeySequence::Copy);
    action->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(action, &QAction::triggered, &widget, [&widget, table] {
        if (isVeiled(widget))
            QApplication::beep();
        else
            copyToClipboard(table());
    });
    widget.addAction(action);
    widget.setContextMenuPolicy(Qt::ActionsContextMenu);
}

TextTable textOf(const QAbstractItemView& view)
{
    const QAbstractItemModel& model = *view.model();
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    TextTable table;
    for (int column = 0; column < model.columnCount(); ++column)
        table.columns.append({model.headerData(column, Qt::Horizontal).toString()});
    for (QModelIndex index = model.index(0, 0); index.isValid();
         index = tree ? tree->indexBelow(index) : index.siblingAtRow(index.row() + 1)) {
        TextTable::Row& row = table.rows.emplace_back();
        for (int column = 0; column < model.columnCount(); ++column)
            row.cells.append({index.siblingAtColumn(column).data().toString()});
    }
    return table;
}

TextTable textOf(const QGridLayout& grid)
{
    TextTable table;
    for (int row = 0; row < grid.rowCount(); ++row) {
        QList<TextTable::Cell> cells;
        const QLayoutItem* last = nullptr;
        for (int column = 0; column < grid.columnCount(); ++column) {
            const QLayoutItem* item = grid.itemAtPosition(row, column);
            cells.append({item && std::exchange(last, item) != item ? textIn(item->widget()) : QString()});
        }
        if (std::ranges::all_of(std::as_const(cells), &QString::isEmpty, &TextTable::Cell::text))
            continue;
        if (!table.columns.isEmpty()) {
            table.rows.append({cells});
            continue;
        }
        for (const TextTable::Cell& cell : std::as_const(cells))
            table.columns.append({cell.text});
    }
    return table;
}

} // namespace rackoner
