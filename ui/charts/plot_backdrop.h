#pragma once

#include "ui/charts/plot_annotations.h"

namespace rackoner {

void paintBackdrop(QPainter& painter, const PlotFrame& frame, const Backdrop& backdrop);

/// The mark of a close call, over boxes in pixels.
void paintHatching(QPainter& painter, const QList<QRectF>& boxes);

QRectF labelBoxOf(const Backdrop::Span& span, const PlotFrame& frame);

} // namespace rackoner
