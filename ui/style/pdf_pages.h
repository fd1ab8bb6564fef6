#pragma once

#include "ui/style/drawing.h"

#include <QPagedPaintDevice>

#include <span>

// All of these run on any thread, and throw Error.

namespace rackoner {

/// Pages of that size, scaled to the device's paper.
void paintPages(QPagedPaintDevice& device, std::span<const Drawing> pages, QSizeF size);

/// `scenario` is attached unless it is empty.
QByteArray writePdf(std::span<const Drawing> pages, const QPageSize& paper, const QString& title,
                    const QByteArray& scenario);
/// One page of that size.
QByteArray pdfOf(const Drawing& drawing, QSizeF size, const QString& title);

} // namespace rackoner
