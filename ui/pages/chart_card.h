#pragma once

#include "ui/charts/curve_plot.h"
#include "ui/document/workbench.h"
#include "ui/widgets/card.h"

class QStackedLayout;

namespace rackoner {

class Chip;
class CostBars;
class LiveText;

enum class ChartKind { CostByUtilization, CostBySpend, CostByRunLength, CumulativeCash, CostByLine, Demand };

/// One live chart, whose title switches to any other.
class ChartCard : public Card {
    Q_OBJECT

public:
    ChartCard(Document& document, LiveResults& results, ChartKind kind, const QString& name);

    /// Draws the chart afresh from the latest results.
    void refresh();

signals:
    void explainRequested(const rackoner::ExplainRequest& request);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    std::optional<Slider> curveSlider() const;
    void switchTo(ChartKind kind);
    void showCurves(Slider slider);
    void showEvaluation(const Evaluation& evaluation);
    void showPlot(PlotContent content, const QString& subtitle);
    void showStaleness();
    void explainPoint(int curve, int point);

    Document& m_document;
    LiveResults& m_results;
    ChartKind m_kind;
    LiveText* m_subtitle;
    Chip* m_note;
    QStackedLayout* m_stack;
    CurvePlot* m_plot;
    /// Built when first shown, since Qt Charts is slow to start.
    CostBars* m_bars = nullptr;
};

} // namespace rackoner
