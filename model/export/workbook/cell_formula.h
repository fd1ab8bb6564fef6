#pragma once

#include "model/costs/quantities.h"

#include <QString>

#include <optional>

namespace rackoner {

/// A number with the spreadsheet formula that gives it.
class CellFormula {
public:
    /// What its parts are about, by which a step on the way finds its cell.
    struct Subject {
        std::optional<int> month = {};
        Place place = Place::Own;
        /// When the tranche starts.
        std::optional<int> tranche = {};
        /// The option whose input comes first in it.
        std::optional<int> option = {};
    };

    /// Not explicit, so that pricing can write 1 − x.
    CellFormula(double constant = 0);
    static CellFormula reference(const QString& address, double value, const Subject& subject);
    /// Such as SUM(B2:B9).
    static CellFormula call(const QString& text, double value) { return {text, value, Binding::Whole, {}}; }

    /// Without the equals sign.
    const QString& text() const { return m_text; }
    double value() const { return m_value; }
    const Subject& subject() const { return m_subject; }
    /// A constant or a reference, which needs no cell of its own.
    bool isSimple() const { return m_binding >= Binding::Reference; }

    friend CellFormula operator+(const CellFormula& a, const CellFormula& b);
    friend CellFormula operator-(const CellFormula& a, const CellFormula& b);
    friend CellFormula operator*(const CellFormula& a, const CellFormula& b);
    friend CellFormula operator/(const CellFormula& a, const CellFormula& b);
    friend CellFormula operator-(const CellFormula& a);
    friend CellFormula pow(const CellFormula& base, const CellFormula& exponent);
    friend CellFormula max(const CellFormula& a, const CellFormula& b);
    friend CellFormula min(const CellFormula& a, const CellFormula& b);
    /// `amount` if `bill` is over half a cent, and otherwise 0.
    friend CellFormula ifPositive(const CellFormula& bill, const CellFormula& amount);

private:
    enum class Binding { Sum, Product, Whole, Reference, Constant };

    CellFormula(QString text, double value, Binding binding, const Subject& subject);
    static CellFormula of(const CellFormula& a, const CellFormula& b, const QString& text, double value,
                          Binding binding);
    bool is(double constant) const { return m_binding == Binding::Constant && m_value == constant; }
    QString within(Binding least) const { return m_binding < least ? u'(' + m_text + u')' : m_text; }

    QString m_text;
    double m_value;
    Binding m_binding;
    Subject m_subject;
};

/// B7, from row 6 and column 1.
QString addressOf(int row, int column);
/// 'Inputs'!$B$7.
QString addressOn(const QString& sheet, int row, int column);

} // namespace rackoner
