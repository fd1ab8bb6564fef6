#pragma once

#include <QString>

#include <vector>

namespace rackoner {

/// A workbook as plain data.
struct Spreadsheet {
    enum class Style { Plain, Title, Note, Heading, Strong, Input, Settled, Alert };
    enum class Digits { AsTheyAre, Money, Quantity, Share, Date };

    struct Cell {
        enum class Kind { Text, Number, Formula, TextFormula };

        int row = 0;
        int column = 0;
        Kind kind = Kind::Text;
        /// The text, or the formula without its equals sign.
        QString text = {};
        /// The number, or the formula's result.
        double value = 0;
        Style style = Style::Plain;
        Digits digits = Digits::AsTheyAre;
        /// For an input: the values that a spreadsheet will accept.
        double lowest = 0;
        double highest = 0;
        /// That of a formula which gives a text.
        QString result = {};
        /// For a text: the columns over which it wraps. At 1, it stays on one line.
        int span = 1;
    };

    struct Sheet {
        QString name;
        /// In characters. The last holds for all further columns.
        std::vector<double> widths = {};
        int frozenRows = 0;
        int frozenColumns = 0;
        /// The row whose headings wrap onto several lines.
        int tallRow = -1;
        std::vector<Cell> cells = {};
        bool fitsOnePage = false;
    };

    QString title;
    std::vector<Sheet> sheets;
};

} // namespace rackoner
