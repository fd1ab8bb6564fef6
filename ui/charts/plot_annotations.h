#pragma once

#include "ui/charts/plot_content.h"

#include <QRectF>

class QPainter;

namespace rackoner {

/// Where a plot's values lie on the page.
struct PlotFrame {
    QRectF area;
    Axis x;
    Axis y;
    /// The room to the right of the area, for the curves' labels.
    double labelWidth = 0;

    QPointF pixelOf(const QPointF& value) const;
    /// Held within the axes.
    QPointF valueOf(const QPointF& pixel) const;
};

/// The room that the curves' labels would like.
int labelWidthFor(const PlotContent& content);

/// The curves' labels, "you are here", markers and callouts, placed so that none covers another.
void paintAnnotations(QPainter& painter, const PlotFrame& frame, const PlotContent& content);

} // namespace rackoner
