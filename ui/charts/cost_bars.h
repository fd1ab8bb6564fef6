#pragma once

#include "model/decision/evaluation.h"
#include "ui/charts/stacked_bars.h"

namespace rackoner {

/// Each option's present cost by line. The parts are the cost groups, without the credits, which shorten the others.
class CostBars : public StackedBars {
    Q_OBJECT

public:
    CostBars();

    TextTable table() const override;
    /// A ghost's totals are marked on the bars of the same options.
    void setContent(const Evaluation& evaluation, std::optional<int> focus, Axes axes,
                    const Evaluation* ghost = nullptr);

private:
    Format m_format{{}};
    QList<Breakdown> m_breakdowns;
};

/// A bar with its option's name and standing, and nothing in it yet.
StackedBar barFor(const Evaluation& evaluation, int option, std::optional<int> focus);

} // namespace rackoner
