#include "model/export/workbook/workings.h"

#include "model/base/text.h"

#include <QLocale>

namespace rackoner {
namespace {

/// These also lay out the plan, which a workbook does not do again.
bool shapesThePlan(const InputRef& ref)
{
    return ref.input == &inputOf<&Option::termMonths>() || ref.input == &inputOf<&Option::gpusPerNode>();
}

} // namespace

Workings::Workings(Sheet& sheet, const Scenario& scenario, int lead, const InputSheet& inputs, Workings* indexes,
                   int firstColumn, std::vector<Column> columns)
    : m_sheet(sheet), m_scenario(scenario), m_lead(lead), m_inputs(inputs), m_indexes(indexes),
      m_firstColumn(firstColumn), m_columns(std::move(columns))
{
}

CellFormula Workings::formulaOf(const Expression& expression)
{
    return {textOf(expression), expression.value()};
}

void Workings::reuse(int month, int column, const CellFormula& formula)
{
    m_reused.try_emplace({month, formula.text}, column);
}

CellFormula Workings::result(const QString& label, const CellFormula& formula)
{
    const int row = placeOf(label, {}, formula.text).row;
    m_sheet.addText(row, 0, label);
    m_sheet.addFormula(row, 1, formula);
    return m_sheet.from(row, 1, formula.value);
}

std::vector<Workings::Column> Workings::columns() const
{
    std::vector<Column> sorted = m_columns;
    std::ranges::stable_sort(sorted, {}, &Column::isQuantity);
    return sorted;
}

QStringList Workings::headings() const
{
    QStringList all;
    for (const Column& column : m_columns)
        all << column.heading;
    return all;
}

QString Workings::callOf(const char* function, const Expression& expression)
{
    QStringList arguments;
    for (const Expression& part : expression.node().parts)
        arguments << textOf(part);
    return QLatin1String(function) + u'(' + arguments.join(u',') + u')';
}

QString Workings::textOf(const Expression& expression, Binding least)
{
    using Kind = Expression::Kind;
    const Expression::Node& node = expression.node();
    const auto bound = [least](const QString& text, Binding binding) {
        return binding < least ? u'(' + text + u')' : text;
    };
    const auto infix = [&](char sign, Binding binding, Binding ofSecond) {
        const QString first = textOf(node.parts[0], binding);
        return bound(first + sign + textOf(node.parts[1], ofSecond), binding);
    };
    switch (node.kind) {
    case Kind::Input:
        return shapesThePlan(node.input) ? CellFormula::of(expression.value()).text : m_inputs.cellOf(expression).text;
    case Kind::Found:
    case Kind::Named: {
        const bool isElsewhere = node.caption.role == Name::Index && m_indexes;
        const Cell cell = (isElsewhere ? m_indexes : this)->cellOf(expression);
        return isElsewhere ? m_indexes->m_sheet.from(cell.row, cell.column, 0).text : addressOf(cell.row, cell.column);
    }
    case Kind::Total:
        return callOf("SUM", expression);
    case Kind::Add:
        return infix('+', Binding::Sum, Binding::Sum);
    case Kind::Subtract:
        return infix('-', Binding::Sum, Binding::Product);
    case Kind::Multiply:
        return infix('*', Binding::Product, Binding::Product);
    case Kind::Divide:
        return infix('/', Binding::Product, Binding::Whole);
    case Kind::Negate:
        return bound(u'-' + textOf(node.parts[0], Binding::Product), Binding::Sum);
    case Kind::Power:
        return callOf("POWER", expression);
    case Kind::Larger:
        return callOf("MAX", expression);
    case Kind::Smaller:
        return callOf("MIN", expression);
    case Kind::RoundUp:
        return QStringLiteral("ROUNDUP(%1,0)").arg(textOf(node.parts[0]));
    case Kind::SquareRoot:
        return callOf("SQRT", expression);
    case Kind::Growth:
        return bound(callOf("EXP", expression) + "-1", Binding::Sum);
    case Kind::IfAbove: {
        QString text = "IF(" + textOf(node.parts[0]) + u'>';
        for (size_t i = 1; i < node.parts.size(); ++i)
            text += textOf(node.parts[i]) + (i + 1 < node.parts.size() ? u',' : u')');
        return text;
    }
    case Kind::Constant:
        break;
    }
    return CellFormula::of(expression.value()).text;
}

Workings::Cell Workings::cellOf(const Expression& named)
{
    if (const auto known = m_cells.find(&named.node()); known != m_cells.end())
        return known->second.first;
    const Caption& caption = named.node().caption;
    const bool isQuantity = caption.role == Name::Quantity;
    const CellFormula formula = isQuantity ? CellFormula::of(named.value()) : formulaOf(named.node().parts.front());
    if (const auto reused = m_reused.find({caption.month.value_or(-1), formula.text});
        reused != m_reused.end() && !isQuantity)
        return {Sheet::firstMonthRow + reused->first.first, reused->second};
    QString label = caption.label;
    if (caption.option.value_or(m_lead) != m_lead)
        label = Text::tr("%1, on %2").arg(label, m_scenario.options[caption.option.value_or(m_lead)].displayName());
    if (caption.fromMonth > 1)
        label = Text::tr("%1, from month %2").arg(label, QString::number(caption.fromMonth.value_or(1)));

    const size_t before = m_texts.size() + m_listRows.size();
    const Cell cell = placeOf(label, caption, formula.text);
    if (m_texts.size() + m_listRows.size() > before) {
        if (!caption.month)
            m_sheet.addText(cell.row, 0, label);
        if (isQuantity)
            m_sheet.addNumber(cell.row, cell.column, formula.value, Sheet::Digits::Quantity, Sheet::Style::Settled);
        else
            m_sheet.addFormula(cell.row, cell.column, formula, Sheet::digitsFor(caption.unit));
    }
    m_cells.try_emplace(&named.node(), cell, named);
    return cell;
}

/// The first cell under that label that is free, or holds the same already.
Workings::Cell Workings::placeOf(const QString& label, const Caption& caption, const QString& text)
{
    if (!caption.month)
        return {m_listRows.try_emplace({label, text}, firstListRow() + countOf(m_listRows)).first->second, 1};
    for (int column = 0;; ++column) {
        if (column == countOf(m_columns))
            m_columns.push_back({label, caption.role == Name::Quantity});
        if (m_columns[column].heading == label &&
            m_texts.try_emplace({column, *caption.month}, text).first->second == text)
            return {Sheet::firstMonthRow + *caption.month, m_firstColumn + column};
    }
}

} // namespace rackoner
