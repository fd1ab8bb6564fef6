#pragma once

#include "ui/pdf/drawing.h"

class QPrinter;

namespace rackoner {

struct ReportPages;

// All of these run on any thread, and throw Error.

/// The pages that the printer asks for, scaled to its paper.
void printPages(QPrinter& printer, const ReportPages& report);

/// With the scenario attached, unless its settings say otherwise.
QByteArray pdfOf(const ReportPages& report);
/// One page of that size.
QByteArray pdfOf(const Drawing& drawing, QSizeF size, const QString& title);

} // namespace rackoner
