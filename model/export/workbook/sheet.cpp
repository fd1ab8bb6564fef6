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
    return *this = {text == CellFormula().text ? other.text : text + u'+' + other.text, value + other.value};
}

QString addressOf(int row, int column)
{
    return QString::fromStdString(lettersOf(column) + std::to_string(row + 1));
}

Sheet::Sheet(const QString& name, const QString& title, const QString& note, std::vector<double> widths)
    : m_sheet{sheetName(name), std::move(widths), headingRow + 1, 1, headingRow}
{
    addText(0, 0, oneLine(title), Style::Title);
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

void Sheet::addInput(int row, int column, double value, Digits digits, double lowest, double highest)
{
    m_sheet.cells.push_back({row, column, CellKind::Number, {}, value, Style::Input, digits, lowest, highest});
}

CellFormula Sheet::from(int row, int column, double value) const
{
    return {u'\'' + name() + QString::fromStdString("'!$" + lettersOf(column) + '$' + std::to_string(row + 1)), value};
}

Sheet::Digits Sheet::digitsFor(Unit unit)
{
    return dimensionOf(unit) == Dimension::Money   ? Digits::Money
           : dimensionOf(unit) == Dimension::Share ? Digits::Share
                                                   : Digits::Quantity;
}

} // namespace rackoner
