#pragma once

#include "model/base/format.h"
#include "model/decision/evaluation.h"
#include "model/explain/topic.h"

namespace rackoner {

/// A table that is ready to show: in the window, in the report, in a terminal or on the clipboard.
struct TextTable {
    enum class Align { Left, Right };

    struct Column {
        QString heading;
        Align align = Align::Right;
    };

    struct Cell {
        QString text = {};
        /// For a rounded number: all of it.
        QString exact = {};
        /// The option whose badge goes in front.
        std::optional<int> option = {};
        bool strong = false;
        /// What a click on it explains.
        std::optional<Topic> topic = {};
    };

    enum class RowKind {
        Plain,
        Strong,
        /// An excluded option.
        Muted,
        /// One cell across all columns: a remark on the row above, or a heading for those below.
        Note,
        Heading
    };

    struct Row {
        QList<Cell> cells;
        RowKind kind = RowKind::Plain;

        bool spans() const { return kind == RowKind::Note || kind == RowKind::Heading; }
    };

    QList<Column> columns;
    QList<Row> rows = {};
};

inline const QString noValue = QStringLiteral("–");

TextTable::Cell moneyCell(const Format& format, double amount);
/// To the whole unit, and a dash for nothing.
TextTable::Cell wholeMoneyCell(const Format& format, double amount);
/// With its sign, and a dash for nothing.
TextTable::Cell changeCell(const Format& format, double amount);
TextTable::Cell explained(TextTable::Cell cell, const Topic& topic);

/// Begins with the option's badge and name, and is strong for the winner and muted if it is excluded.
TextTable::Row optionRow(const Evaluation& evaluation, int option);

/// A user's text, made harmless for a spreadsheet that would take it for a formula.
QString inertText(const QString& text);
/// For the clipboard, with exact numbers.
QString tabSeparated(const TextTable& table);
QString htmlTable(const TextTable& table);

} // namespace rackoner
