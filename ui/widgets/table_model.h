#pragma once

#include "model/explain/explanation.h"

#include <QAbstractTableModel>

#include <variant>

namespace rackoner {

struct BadgeMark {
    int option = 0;
    bool excluded = false;

    bool operator==(const BadgeMark&) const = default;
};

struct BarMark {
    int option = 0;
    bool excluded = false;
    /// From 0 to 1.
    double length = 0;

    bool operator==(const BarMark&) const = default;
};

struct LeanMark {
    Lean lean = Lean::Neutral;
    Strength strength = Strength::Plain;

    bool operator==(const LeanMark&) const = default;
};

enum class Emphasis { Plain, Strong, Muted };

struct Cell {
    /// Beside a badge. With a bar or a lean it is not drawn, but read out.
    QString text = {};
    /// Plain text.
    QString toolTip = {};
    Emphasis emphasis = Emphasis::Plain;
    std::variant<std::monostate, BadgeMark, BarMark, LeanMark> mark = {};
    /// What a click on it explains.
    std::optional<Topic> topic = {};

    bool operator==(const Cell&) const = default;
};

struct TableRow {
    /// What the row is about, for its owner.
    int key = 0;
    QList<Cell> cells;
    /// Its one cell is a remark on the row above, and spans all columns.
    bool isNote = false;
};

struct TableColumn {
    enum class Width {
        /// As wide as its text.
        Fitted,
        /// The same, but cut short first where room is lacking.
        Shrinking,
        /// Takes the room that is left over.
        Stretching,
        /// Gives way down to its least width, and has all columns share the room that is left over.
        Leading,
        /// Left out where room is lacking.
        Optional,
        /// Takes the room that is left over, but is left out before any name is cut short.
        Spare,
    };

    QString heading;
    QString toolTip = {};
    Qt::Alignment alignment = Qt::AlignRight;
    Width width = Width::Fitted;
    int leastWidth = 0;
    int mostWidth = 10'000;

    bool operator==(const TableColumn&) const = default;
};

/// Rows that are ready to show. Replacing them signals only the cells that changed.
class TableModel : public QAbstractTableModel {
public:
    void setColumns(const QList<TableColumn>& columns);
    void setRows(const QList<TableRow>& rows);
    const QList<TableColumn>& columns() const { return m_columns; }
    const QList<TableRow>& rows() const { return m_rows; }
    const Cell& cell(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : countOf(m_rows); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : countOf(m_columns); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<TableColumn> m_columns;
    QList<TableRow> m_rows;
};

} // namespace rackoner
