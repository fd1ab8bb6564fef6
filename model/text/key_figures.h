#pragma once

#include "model/explain/explanation.h"

namespace rackoner {

/// One of the numbers beside the verdict.
struct KeyFigure {
    QString value;
    QString caption;
    /// A second, related number.
    QString detail;
    /// The exact values, and what they mean.
    QString explanation;
};

enum class Figure { PresentCost, Saving, Payback, Committed };
inline constexpr std::array allFigures{Figure::PresentCost, Figure::Saving, Figure::Payback, Figure::Committed};

/// Of the winner. Without one, the value is a dash.
KeyFigure keyFigure(const Evaluation& evaluation, Figure figure);

/// What explains the figure's value, and what its detail.
Topic valueTopic(Figure figure, int winner);
Topic detailTopic(Figure figure, const Scenario& scenario, int winner);

} // namespace rackoner
