#pragma once

#include "ui/style/theme.h"

// Shaping text costs more than drawing it, and a slider step redraws much that it has drawn before. These functions
// shape each line once.

namespace rackoner {

int textWidth(TextRole role, const QString& text);

/// A name that is too wide keeps its ending, by which it differs from others: "Managed… 24 months".
QString shortenedName(const QFontMetrics& metrics, const QString& name, int width);

/// One line, centred vertically in `box`, in the painter's pen. It is cut short if it is wider.
void paintText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, TextRole role, const QString& text);

} // namespace rackoner
