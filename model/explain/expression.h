#pragma once

#include "model/costs/numbers/reading.h"
#include "model/scenario/inputs/inputs.h"

#include <memory>
#include <vector>

namespace rackoner {

/// What a step is called, in the thread's language, and what it concerns.
struct Caption {
    QString label = {};
    Unit unit = Unit::None;
    Name::Role role = Name::Working;
    QString note = {};
    std::optional<int> option = {};
    /// The month that it stands in, if it has a value in each.
    std::optional<int> month = {};
    /// The first month of the tranche that it concerns.
    std::optional<int> fromMonth = {};
};

/// A number that remembers how it came about. Explain prints it in words, and the workbook as cell formulas.
/// Immutable, and cheap to copy.
class Expression {
public:
    enum class Kind {
        Constant,
        Input,
        /// By a search, an integral or the calendar. Its parts are what it depends on, and its note says how.
        Found,
        /// Its one part is its formula.
        Named,
        /// Of any number of parts, which all have names.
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
        /// The third part if the first is above the second, and otherwise the fourth.
        IfAbove,
    };

    /// One of the two numbers of a tier, or the amount of an extra cost, which counts as a rate.
    struct TierPart {
        int tier = 0;
        bool isRate = false;
    };

    struct Node {
        Kind kind = Kind::Constant;
        std::vector<Expression> parts = {};
        Caption caption = {};
        /// It follows an input other than through a quantity, and so can change in a workbook.
        bool isLive = false;
        InputRef input = {};
        std::optional<TierPart> tier = {};

        template <typename... About>
        static Caption captionOf(const Name& name, const About&... about)
        {
            Caption caption;
            QStringList words;
            (describe(about, caption, words), ...);
            return worded(std::move(caption), name, words);
        }
    };

    /// Not explicit, so that a formula can say 1 − x.
    Expression(double constant = 0) : m_value(constant) {}

    /// The input whose value lies at `member`.
    template <typename Member>
    static Expression input(const Scenario& scenario, Section section, int index, const Member* member)
    {
        return inputAt(scenario, section, index, member, *member);
    }
    static Expression tierInput(const Scenario& scenario, int option, const Tiers& tiers, int tier,
                                double Tier::*number);
    static Expression extraCostInput(const Scenario& scenario, int option, int entry);
    static Expression total(std::vector<Expression> parts);

    Expression named(Caption caption) const;
    Expression named(const QString& label, Unit unit = Unit::Money, const QString& note = {}) const
    {
        return named({label, unit, Name::Working, note});
    }
    Expression found(Caption caption, std::vector<Expression> parts) const;

    double value() const { return m_value; }
    const Node& node() const;
    Kind kind() const { return node().kind; }
    const QString& label() const { return node().caption.label; }
    bool hasName() const { return !label().isEmpty(); }
    /// Itself or, if it is a choice, the branch that holds now.
    const Expression& chosen() const;

    friend Expression operator+(const Expression& a, const Expression& b);
    friend Expression operator-(const Expression& a, const Expression& b);
    friend Expression operator*(const Expression& a, const Expression& b);
    friend Expression operator/(const Expression& a, const Expression& b);
    friend Expression operator/(double a, const Expression& b) { return Expression(a) / b; }
    friend Expression operator-(const Expression& a);
    friend Expression power(const Expression& base, const Expression& exponent);
    friend Expression larger(const Expression& a, const Expression& b);
    friend Expression smaller(const Expression& a, const Expression& b);
    friend Expression ifAbove(const Expression& value, const Expression& limit, const Expression& then,
                              const Expression& otherwise);
    friend Expression ratio(const Expression& part, const Expression& whole)
    {
        return ifAbove(whole, 0, part / whole, 0);
    }
    friend Expression roundUp(const Expression& a);
    friend Expression sqrt(const Expression& a);
    friend Expression expm1(const Expression& a);
    friend bool isNothing(const Expression& a) { return a.m_value == 0 && !a.node().isLive; }
    friend bool exceeds(const Expression& value, const Expression& limit) { return value.m_value > limit.m_value; }
    friend bool exceeds(const Expression& value, double limit) { return value.m_value > limit; }
    friend double laneOf(const Expression& a, int /*lane*/) { return a.m_value; }

private:
    Expression(double value, Node node) : m_value(value), m_node(std::make_shared<const Node>(std::move(node))) {}

    static Expression of(Kind kind, double value, std::vector<Expression> parts);
    static Expression inputAt(const Scenario& scenario, Section section, int index, const void* member, double value);
    bool is(double constant) const { return !m_node && m_value == constant; }

    static void describe(const Reading<Expression, Option>& option, Caption& caption, QStringList& words);
    static void describe(const Reading<Expression, Workload>& work, Caption&, QStringList& words);
    static void describe(RowOf row, Caption& caption, QStringList& words);
    static void describe(const Choice& choice, Caption&, QStringList& words) { words << labelOf(choice); }
    static void describe(int count, Caption&, QStringList& words) { words << QString::number(count); }
    static void describe(InMonth in, Caption& caption, QStringList&) { caption.month = in.month; }
    static void describe(FromMonth from, Caption& caption, QStringList&) { caption.fromMonth = from.month; }
    static Caption worded(Caption caption, const Name& name, const QStringList& words);

    double m_value;
    /// Null for a constant.
    std::shared_ptr<const Node> m_node;
};

/// "At the start", "Month 4".
QString timeLabel(int t);

} // namespace rackoner
