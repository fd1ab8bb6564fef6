#include "model/export/workbook/sheet.h"

#include "model/base/text.h"

#include <QRegularExpression>

namespace rackoner {
namespace {

using CellKind = Spreadsheet::Cell::Kind;

QString sheetName(const QString& wanted)
{
    constexpr int longest = 31;
    static const QRegularExpression forbidden(QStringLiteral(R"([\[\]:*?/\\'"])"));
    QString name = oneLine(wanted).replace(forbidden, QStringLiteral(" ")).simplified().left(longest).trimmed();
    if (name.back().isHighSurrogate())
        name.chop(1);
    return name;
}

std::string lettersOf(int column)
{
    constexpr int letters = 26;
    return (column < letters ? std::string() : lettersOf(column / letters - 1)) +
           static_cast<char>('A' + column % letters);
}

} // namespace

CellFormula& CellFormula::operator+=(const CellFormula& other)
{
    if (other.text == CellFormula().text)
        return *this;
    return *this = {text == CellFormula().text ? other.text : text + u'+' + other.text, value + other.value};
}

CellFormula CellFormula::operator-(const CellFormula& other) const
{
    if (other.text == CellFormula().text)
        return *this;
    return {(text == CellFormula().text ? QString() : text) + u'-' + other.text, value - other.value};
}

CellFormula CellFormula::of(double constant)
{
    return {QString::number(constant, 'G', QLocale::FloatingPointShortest), constant};
}

TextFormula TextFormula::of(const QString& words)
{
    // A formula's limit.
    constexpr int longest = 255;
    const QString shown = plainText(words).left(longest);
    return {u'"' + QString(shown).replace(u'"', QStringLiteral("\"\"")) + u'"', shown};
}

TextFormula TextFormula::choice(const QString& condition, bool holds, const TextFormula& then,
                                const TextFormula& otherwise)
{
    return {"IF(" + condition + u',' + then.text + u',' + otherwise.text + u')',
            holds ? then.result : otherwise.result};
}

QString addressOf(int row, int column)
{
    return QString::fromStdString(lettersOf(column) + std::to_string(row + 1));
}

Sheet::Sheet(const QString& name, const QString& title, const QString& note, std::vector<double> widths)
    : m_sheet{sheetName(name), std::move(widths), headingRow + 1, 1, headingRow}
{
    addText(0, 0, oneLine(title), Style::Title);
    if (!note.isEmpty())
        addText(1, 0, note, Style::Note);
}

void Sheet::addHeadings(int row, const QStringList& headings)
{
    for (int column = 0; column < countOf(headings); ++column)
        addText(row, column, headings[column], Style::Heading);
}

void Sheet::addText(int row, int column, const QString& text, Style style)
{
    m_sheet.cells.push_back({row, column, CellKind::Text, plainText(text), 0, style});
}

CellFormula Sheet::addNumber(int row, int column, double value, Digits digits, Style style)
{
    m_sheet.cells.push_back({row, column, CellKind::Number, {}, value, style, digits});
    return {addressOf(row, column), value};
}

CellFormula Sheet::addFormula(int row, int column, const CellFormula& formula, Digits digits, Style style)
{
    m_sheet.cells.push_back({row, column, CellKind::Formula, formula.text, formula.value, style, digits});
    return {addressOf(row, column), formula.value};
}

void Sheet::addFormula(int row, int column, const TextFormula& formula, Style style)
{
    m_sheet.cells.push_back({.row = row,
                             .column = column,
                             .kind = CellKind::TextFormula,
                             .text = formula.text,
                             .style = style,
                             .result = plainText(formula.result)});
}

void Sheet::addDate(int row, int column, QDate date)
{
    addNumber(row, column, static_cast<double>(QDate(1899, 12, 30).daysTo(date)), Digits::Date, Style::Plain);
}

void Sheet::addParagraph(int row, int columns, const QString& text, Style style)
{
    addText(row, 0, text, style);
    m_sheet.cells.back().span = columns;
}

void Sheet::addInput(int row, int column, double value, Digits digits, double lowest, double highest)
{
    m_sheet.cells.push_back({row, column, CellKind::Number, {}, value, Style::Input, digits, lowest, highest});
}

CellFormula Sheet::from(int row, int column, double value) const
{
    return {u'\'' + name() + QString::fromStdString("'!$" + lettersOf(column) + '$' + std::to_string(row + 1)), value};
}

QString Sheet::range(int firstRow, int lastRow, int column) const
{
    return from(firstRow, column, 0).text + u':' + from(lastRow, column, 0).text.section(u'!', -1);
}

Sheet::Digits Sheet::digitsFor(Unit unit)
{
    return dimensionOf(unit) == Dimension::Money   ? Digits::Money
           : dimensionOf(unit) == Dimension::Share ? Digits::Share
                                                   : Digits::Quantity;
}

} // namespace rackoner
