#pragma once

#include "ui/charts/curve_plot.h"
#include "ui/document/workbench.h"
#include "ui/widgets/card.h"

class QComboBox;
class QStackedLayout;

namespace rackoner {

class Chip;
class CostBars;
class LiveText;

enum class ChartKind {
    CostByUtilization,
    CostBySpend,
    CostByRunLength,
    CumulativeCash,
    CostByLine,
    Demand,
    OverTime,
    CashSaved
};

/// One live chart, whose title switches to any other.
class ChartCard : public Card {
    Q_OBJECT

public:
    ChartCard(Workbench& bench, ChartKind kind, const QString& name);

    void choose(ChartKind kind);
    /// Shows the plan over time, and afterwards its own chart again, unless the user has chosen one meanwhile.
    void showPlanWhile(bool isWanted);
    /// Draws the chart afresh from the latest results.
    void refresh();
    /// The cash saved is drawn on this axis wherever it suits, so that one case can be held against another by eye.
    void preferSavingAxis(const std::optional<Axis>& axis) { m_savingAxis = axis; }

signals:
    void explainRequested(const rackoner::ExplainRequest& request);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Plot {
        const Scenario* scenario;
        PlotContent content;
        QString subtitle;
    };

    std::optional<Slider> curveSlider() const;
    void switchTo(ChartKind kind);
    void stateNeeds(const ChartNeeds& needs);
    static std::optional<int> focusIn(const LiveResults& results);
    /// Nothing until its results have arrived.
    std::optional<Plot> plotOf(const LiveResults& results) const;
    void showPlot();
    void showBars(const Evaluation& evaluation);
    void showStaleness();
    void explainPoint(int curve, int point);

    Document& m_document;
    LiveResults& m_results;
    Ghost& m_ghost;
    ChartKind m_kind;
    bool m_isPlanWanted = false;
    std::optional<ChartKind> m_returnsTo;
    std::optional<Axis> m_savingAxis;
    QComboBox* m_chooser;
    LiveText* m_subtitle;
    Chip* m_note;
    QStackedLayout* m_stack;
    CurvePlot* m_plot;
    /// Built when first shown, since Qt Charts is slow to start.
    CostBars* m_bars = nullptr;
};

} // namespace rackoner
