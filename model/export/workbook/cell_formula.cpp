#include "model/export/workbook/cell_formula.h"

#include <QLocale>

namespace rackoner {
namespace {

QString lettersOf(int column)
{
    constexpr int letters = 26;
    return (column < letters ? QString() : lettersOf(column / letters - 1)) + QChar(u'A' + column % letters);
}

} // namespace

CellFormula::CellFormula(double constant)
    : CellFormula(QString::number(constant, 'G', QLocale::FloatingPointShortest), constant, Binding::Constant, {})
{
}

CellFormula::CellFormula(QString text, double value, Binding binding, const Subject& subject)
    : m_text(std::move(text)), m_value(value), m_binding(binding), m_subject(subject)
{
}

CellFormula CellFormula::reference(const QString& address, double value, const Subject& subject)
{
    return {address, value, Binding::Reference, subject};
}

CellFormula CellFormula::of(const CellFormula& a, const CellFormula& b, const QString& text, double value,
                            Binding binding)
{
    const Subject& first = a.m_subject;
    const Subject& second = b.m_subject;
    return {text,
            value,
            binding,
            {std::max(first.month, second.month), std::max(first.place, second.place),
             std::max(first.tranche, second.tranche), first.option ? first.option : second.option}};
}

CellFormula operator+(const CellFormula& a, const CellFormula& b)
{
    return a.is(0) ? b
           : b.is(0)
               ? a
               : CellFormula::of(a, b, a.m_text + u'+' + b.m_text, a.m_value + b.m_value, CellFormula::Binding::Sum);
}

CellFormula operator-(const CellFormula& a, const CellFormula& b)
{
    using Binding = CellFormula::Binding;
    return b.is(0) ? a
                   : CellFormula::of(a, b, a.m_text + u'-' + b.within(Binding::Product), a.m_value - b.m_value,
                                     Binding::Sum);
}

CellFormula operator*(const CellFormula& a, const CellFormula& b)
{
    using Binding = CellFormula::Binding;
    if (a.is(1) || b.is(0))
        return b;
    if (b.is(1) || a.is(0))
        return a;
    return CellFormula::of(a, b, a.within(Binding::Product) + u'*' + b.within(Binding::Product), a.m_value * b.m_value,
                           Binding::Product);
}

CellFormula operator/(const CellFormula& a, const CellFormula& b)
{
    using Binding = CellFormula::Binding;
    return CellFormula::of(a, b, a.within(Binding::Product) + u'/' + b.within(Binding::Whole), a.m_value / b.m_value,
                           Binding::Product);
}

CellFormula operator-(const CellFormula& a)
{
    return CellFormula::of(a, a, u'-' + a.within(CellFormula::Binding::Product), -a.m_value, CellFormula::Binding::Sum);
}

CellFormula pow(const CellFormula& base, const CellFormula& exponent)
{
    // Excel refuses 0 to the power of 0. No exponent depends on an input.
    if (exponent.m_value == 0)
        return 1;
    return CellFormula::of(base, exponent, QStringLiteral("POWER(%1,%2)").arg(base.m_text, exponent.m_text),
                           std::pow(base.m_value, exponent.m_value), CellFormula::Binding::Whole);
}

CellFormula max(const CellFormula& a, const CellFormula& b)
{
    return CellFormula::of(a, b, QStringLiteral("MAX(%1,%2)").arg(a.m_text, b.m_text), std::max(a.m_value, b.m_value),
                           CellFormula::Binding::Whole);
}

CellFormula min(const CellFormula& a, const CellFormula& b)
{
    return CellFormula::of(a, b, QStringLiteral("MIN(%1,%2)").arg(a.m_text, b.m_text), std::min(a.m_value, b.m_value),
                           CellFormula::Binding::Whole);
}

CellFormula ifPositive(const CellFormula& bill, const CellFormula& amount)
{
    return CellFormula::of(
        bill, amount, QStringLiteral("IF(%1>%2,%3,0)").arg(bill.m_text, CellFormula(halfCent).m_text, amount.m_text),
        costsMore(bill.m_value, 0) ? amount.m_value : 0, CellFormula::Binding::Whole);
}

QString addressOf(int row, int column)
{
    return lettersOf(column) + QString::number(row + 1);
}

QString addressOn(const QString& sheet, int row, int column)
{
    return QStringLiteral("'%1'!$%2$%3").arg(sheet, lettersOf(column), QString::number(row + 1));
}

} // namespace rackoner
