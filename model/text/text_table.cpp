#include "model/text/text_table.h"

#include "model/base/text.h"
#include "model/text/option_text.h"

#include <QRegularExpression>

namespace rackoner {
namespace {

struct Pasted {
    QString text;
    bool isNumber = false;
    bool strong = false;
    int span = 1;
};

Pasted pasted(const TextTable::Cell& cell, bool strong)
{
    // Digits with their separators, and at most a currency or a percent sign. No name can pass for this and calculate.
    static const QRegularExpression number(QStringLiteral("^−?\\p{Sc}?\\d[\\d.,\\p{Zs}]*[%\\p{Sc}]?$"));
    QString text = (cell.exact.isEmpty() ? cell.text : cell.exact).simplified();
    const bool isNumber = !cell.option && text.contains(number);
    return {isNumber ? text.replace(u'−', u'-') : text, isNumber, strong || cell.strong};
}

QList<QList<Pasted>> pastedRows(const TextTable& table)
{
    QList<QList<Pasted>> rows(1);
    for (const TextTable::Column& column : table.columns)
        rows.back().append({column.heading.simplified(), false, true});
    if (std::ranges::all_of(table.columns, &QString::isEmpty, &TextTable::Column::heading))
        rows.clear();
    for (const TextTable::Row& row : table.rows) {
        QList<Pasted>& cells = rows.emplace_back();
        for (const TextTable::Cell& cell : row.cells)
            cells << pasted(cell, row.kind == TextTable::RowKind::Strong || row.kind == TextTable::RowKind::Heading);
        if (row.spans())
            cells.front().span = countOf(table.columns);
    }
    return rows;
}

} // namespace

TextTable::Cell moneyCell(const Format& format, double amount)
{
    return {format.money(amount), format.exactMoney(amount)};
}

TextTable::Cell wholeMoneyCell(const Format& format, double amount)
{
    return {costsMore(std::abs(amount), 0) ? format.wholeMoney(amount) : noValue, format.exactMoney(amount)};
}

TextTable::Cell changeCell(const Format& format, double amount)
{
    if (!costsMore(std::abs(amount), 0))
        return {noValue};
    TextTable::Cell cell = moneyCell(format, amount);
    if (amount > 0)
        cell.text.prepend(format.locale().positiveSign());
    return cell;
}

TextTable::Cell explained(TextTable::Cell cell, const Topic& topic)
{
    cell.topic = topic;
    return cell;
}

TextTable::Row optionRow(const Evaluation& evaluation, int option)
{
    using Kind = TextTable::RowKind;
    return {{{optionLabel(evaluation.scenario, option), {}, option}},
            !evaluation.options[option].eligible() ? Kind::Muted
            : option == evaluation.verdict.winner  ? Kind::Strong
                                                   : Kind::Plain};
}

QString inertText(const QString& text)
{
    static const QRegularExpression formula(QStringLiteral("^[\\s\"]*[=+\\-@]"));
    return text.contains(formula) ? u'\'' + text : text;
}

QString tabSeparated(const TextTable& table)
{
    QString text;
    for (const QList<Pasted>& row : pastedRows(table)) {
        QStringList cells;
        for (const Pasted& cell : row) {
            QString plain = cell.isNumber ? cell.text : inertText(cell.text);
            // Spreadsheets read a leading quotation mark as the start of a quoted field.
            cells << (plain.startsWith(u'"') ? u'"' + plain.replace(u'"', QStringLiteral("\"\"")) + u'"' : plain);
        }
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

QString htmlTable(const TextTable& table)
{
    // The last two attributes mark a cell as text: for Excel, and for LibreOffice.
    const QString textCell =
        QStringLiteral(R"(<td colspan="%1" style="%2mso-number-format:'\@'" sdnum="1033;0;@">%3</td>)");
    const QString numberCell = QStringLiteral(R"(<td colspan="%1" style="%2" align="right">%3</td>)");
    QString html = QStringLiteral(R"(<meta charset="utf-8"><table cellpadding="4" style="border-collapse:collapse">)");
    for (const QList<Pasted>& row : pastedRows(table)) {
        html += u"<tr>";
        for (const Pasted& cell : row) {
            const QString style =
                QStringLiteral("border-bottom:1px solid #dfe3ea;") + (cell.strong ? "font-weight:bold;" : "");
            html += (cell.isNumber ? numberCell : textCell)
                        .arg(QString::number(cell.span), style, cell.text.toHtmlEscaped());
        }
        html += u"</tr>";
    }
    return html + "</table>";
}

} // namespace rackoner
