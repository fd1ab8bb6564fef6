#pragma once

#include "model/decision/evaluation.h"

namespace rackoner {

struct MatrixRowText {
    QString name;
    /// The user's value.
    QString value;
    /// The part of the rule that applies, such as "over $50k".
    QString band;
    QString lean;
    /// The whole rule, as a sentence.
    QString rule;
};

MatrixRowText matrixRowText(const Evaluation& evaluation, const MatrixRow& row);

QString overallLeanText(Lean lean);

/// The one sentence that sets the matrix's lean against the verdict. Empty without a verdict.
QString reconciliationSentence(const Evaluation& evaluation);

QString ownOrLeaseSentence(const Evaluation& evaluation);

/// Empty unless the workloads show the pattern.
QString splitPatternSentence(const Matrix& matrix);

} // namespace rackoner
