#pragma once

#include <QIcon>

class QPainter;

namespace rackoner {

enum class Glyph { ChevronDown, ChevronRight, Check, Close, Alert, Info, Padlock, Sidebar, Undo, Redo };

/// A line drawing, 16 pixels square, in the middle of `box`. Drawn, not loaded, so that it is sharp at any scale.
void paintGlyph(QPainter& painter, const QRectF& box, Glyph glyph, const QColor& color);

QIcon iconOf(Glyph glyph, const QColor& color);

} // namespace rackoner
