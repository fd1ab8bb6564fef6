#pragma once

#include "model/base/unit.h"
#include "model/storage/spreadsheet.h"

#include <QDate>
#include <QStringList>

namespace rackoner {

/// A spreadsheet formula, without the equals sign, and its result.
struct CellFormula {
    QString text = QStringLiteral("0");
    double value = 0;

    /// For sums of cells.
    CellFormula& operator+=(const CellFormula& other);
    /// Less a single cell.
    CellFormula operator-(const CellFormula& other) const;

    static CellFormula of(double constant);
    bool isNumber() const { return text == of(value).text; }
};

/// A formula that gives a text, and that text.
struct TextFormula {
    QString text;
    QString result;

    static TextFormula of(const QString& words);
    /// `holds` says whether the condition does now.
    static TextFormula choice(const QString& condition, bool holds, const TextFormula& then,
                              const TextFormula& otherwise);
};

/// B7, from row 6 and column 1.
QString addressOf(int row, int column);

/// One sheet of the workbook while it is being filled. Each begins with a title, a note and a row of headings.
class Sheet {
public:
    using Style = Spreadsheet::Style;
    using Digits = Spreadsheet::Digits;

    static constexpr int headingRow = 3;
    /// Time t is in this row plus t, on every sheet that has months.
    static constexpr int firstMonthRow = 5;

    /// The name is made fit for a sheet.
    Sheet(const QString& name, const QString& title, const QString& note, std::vector<double> widths);

    const QString& name() const { return m_sheet.name; }
    const Spreadsheet::Sheet& content() const { return m_sheet; }

    void addHeadings(int row, const QStringList& headings);
    void addText(int row, int column, const QString& text, Style style = Style::Plain);
    /// Each returns a reference to the cell, for use on this sheet.
    CellFormula addNumber(int row, int column, double value, Digits digits, Style style);
    CellFormula addFormula(int row, int column, const CellFormula& formula, Digits digits = Digits::Money,
                           Style style = Style::Plain);
    void addFormula(int row, int column, const TextFormula& formula, Style style = Style::Plain);
    void addDate(int row, int column, QDate date);
    /// A text that wraps over the first columns.
    void addParagraph(int row, int columns, const QString& text, Style style);
    void fitToOnePage() { m_sheet.fitsOnePage = true; }
    void addInput(int row, int column, double value, Digits digits, double lowest, double highest);

    /// For use on other sheets.
    CellFormula from(int row, int column, double value) const;
    QString range(int firstRow, int lastRow, int column) const;

    static Digits digitsFor(Unit unit);

private:
    Spreadsheet::Sheet m_sheet;
};

} // namespace rackoner
