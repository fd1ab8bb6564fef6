#pragma once

#include "model/explain/expression.h"

namespace rackoner {

/// One line of an explanation.
struct ExplanationLine {
    QString label;
    QString value;
    /// The formula with names, or what the number is.
    QString inWords;
    /// The same with the values filled in. Empty if there is no formula.
    QString filledIn;
};

ExplanationLine describe(const Expression& named, const Scenario& scenario);

/// The numbers with names that it is made of, each once.
std::vector<Expression> namedParts(const Expression& named);

} // namespace rackoner
