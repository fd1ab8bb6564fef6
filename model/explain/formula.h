#pragma once

#include "model/scenario/inputs/inputs.h"

#include <memory>
#include <vector>

namespace rackoner {

/// A number that remembers how it came about. Immutable, and cheap to copy.
class Formula {
public:
    enum class Kind {
        Constant,
        Input,
        /// Found by a search, an integral or the calendar. Its parts are what it depends on, and its note says how.
        Planned,
        /// Has a name. Its one part is its expression.
        Named,
        /// Has a name, and is the sum of its parts, which all have names.
        Total,
        Add,
        Subtract,
        Multiply,
        Divide,
        Negate,
        Power,
        Larger,
        Smaller,
        RoundUp,
        SquareRoot,
        /// e^x − 1.
        Growth,
    };

    struct Node {
        Kind kind = Kind::Constant;
        double value = 0;
        std::vector<Formula> parts = {};
        QString label = {};
        Unit unit = Unit::None;
        QString note = {};
        InputRef input = {};
    };

    /// Not explicit, so that pricing can write 1 − x.
    Formula(double constant) : Formula(Node{Kind::Constant, constant}) {}
    explicit Formula(Node node) : m_node(std::make_shared<const Node>(std::move(node))) {}

    static Formula named(const QString& label, Unit unit, const Formula& expression, const QString& note = {});
    static Formula total(const QString& label, std::vector<Formula> parts, Unit unit = Unit::Money);
    static Formula planned(const QString& label, double value, Unit unit, const QString& note,
                           std::vector<Formula> parts = {});

    const Node& node() const { return *m_node; }
    double value() const { return m_node->value; }
    bool hasName() const { return !m_node->label.isEmpty(); }

    friend Formula operator+(const Formula& a, const Formula& b);
    friend Formula operator-(const Formula& a, const Formula& b);
    friend Formula operator*(const Formula& a, const Formula& b);
    friend Formula operator/(const Formula& a, const Formula& b);
    friend Formula operator-(const Formula& a);
    friend Formula pow(const Formula& base, const Formula& exponent);
    friend Formula max(const Formula& a, const Formula& b);
    friend Formula min(const Formula& a, const Formula& b);
    friend Formula roundUp(const Formula& a);
    friend Formula sqrt(const Formula& a);
    friend Formula expm1(const Formula& a);

private:
    std::shared_ptr<const Node> m_node;
};

/// One line of an explanation.
struct FormulaText {
    QString label;
    QString value;
    /// The formula with names, or what the number is.
    QString inWords;
    /// The same with the values filled in. Empty if there is no formula.
    QString filledIn;
};

FormulaText describe(const Formula& named, const Scenario& scenario);

/// The numbers with names that it is made of, each once.
std::vector<Formula> namedParts(const Formula& named);

} // namespace rackoner
