#pragma once

#include "ui/style/drawing.h"

namespace rackoner {

/// A piece of a page, with its top left corner at the origin.
struct Block {
    Drawing drawing = {};
    double height = 0;

    /// Puts another under what it has, after a gap.
    void append(Block other, double gapBefore = 0, double left = 0);
    void appendRule(double width, const QColor& color, double gapBefore = 0);
};

double widthOf(const QString& line, const TextStyle& style);

/// Plain text, wrapped at that width and at its line breaks.
Block setText(const QString& text, const TextStyle& style, double width, Qt::Alignment alignment = Qt::AlignLeft);

/// The report's type and its one colour of its own.
namespace type {
inline const QColor navy(0x1f, 0x2f, 0x55);
TextStyle body(int pixels = 12);
TextStyle strong(int pixels = 12);
TextStyle muted(int pixels = 11);
} // namespace type

} // namespace rackoner
