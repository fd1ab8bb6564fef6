#pragma once

#include "ui/charts/plot_annotations.h"

#include <QWidget>

class QCustomPlot;

namespace rackoner {

enum class Axes { Fit, Hold };

/// Draws a PlotContent with QCustomPlot, whose header only this class's source includes.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    CurvePlot();

    void setContent(PlotContent content, Axes axes);
    const PlotContent& content() const { return m_content; }

    /// The tooltip, as rich text, for a place in the widget.
    QString toolTipAt(const QPoint& place) const;

signals:
    /// Near a curve, by its place in the content, at one of the hover's x values.
    void clicked(int curve, int hoverIndex);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    PlotFrame frame() const;
    std::optional<int> hoverIndexAt(const QPoint& place) const;
    void clickAt(const QPoint& place);
    void applyMargins();
    void applyCurves();
    void hoverAt(std::optional<QPoint> place);

    QCustomPlot* m_plot;
    PlotContent m_content;
    int m_labelWidth = 0;
    std::optional<double> m_crosshair;
};

} // namespace rackoner
