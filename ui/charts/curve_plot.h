#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/plot_annotations.h"

class QCustomPlot;

namespace rackoner {

/// Draws a PlotContent with QCustomPlot, whose header only this class's source includes.
class CurvePlot : public Chart {
    Q_OBJECT

public:
    CurvePlot();

    void setContent(PlotContent content, Axes axes);
    const PlotContent& content() const { return m_content; }
    PlotFrame frame() const;
    TextTable table() const override { return tableOf(m_content); }

    /// The tooltip, as rich text, for a place in the widget.
    QString toolTipAt(const QPoint& place) const;

signals:
    /// Near a curve, by its place in the content, at one of the hover's x values.
    void clicked(int curve, int hoverIndex);
    /// On a map, from the press to the release.
    void draggedTo(const QPointF& value);
    void dragFinished();

protected:
    void paintOn(QPaintDevice& device, Medium medium) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QMargins margins() const;
    std::optional<int> hoverIndexAt(const QPoint& place) const;
    void clickAt(const QPoint& place);
    void applyCurves(Medium medium);
    void hoverAt(std::optional<QPoint> place);

    /// Never shown: it paints straight onto the device in hand, and so is sharp at any scale.
    QCustomPlot* m_plot;
    PlotContent m_content;
    int m_labelWidth = 0;
    std::optional<double> m_crosshair;
    bool m_dragging = false;
};

} // namespace rackoner
