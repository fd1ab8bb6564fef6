#pragma once

#include <QWidget>

class QPushButton;

namespace rackoner {

/// Rows of boxes and lists, to which rows can be added, for a dialog that reads them all at once. A cell's object name
/// is "cell", its row, "_" and its column.
class ListEditor : public QWidget {
    Q_OBJECT

public:
    struct Column {
        QString heading;
        /// For a list in place of a box.
        QStringList choices = {};
        QString example = {};
    };

    struct Cell {
        QString text = {};
        int choice = 0;
    };
    using Row = QList<Cell>;

    ListEditor(const QString& name, QList<Column> columns, int mostRows);

    /// There is always at least one row to type in.
    void setRows(const QList<Row>& rows);
    /// Without those whose boxes are all empty.
    QList<Row> rows() const;

private:
    QList<Row> allRows() const;

    QList<Column> m_columns;
    int m_mostRows;
    QWidget* m_body = nullptr;
    QList<QList<QWidget*>> m_cells;
    QPushButton* m_add;
};

} // namespace rackoner
