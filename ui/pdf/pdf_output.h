#pragma once

#include "ui/style/drawing.h"

class QPrinter;

namespace rackoner {

struct ReportPages;
struct ReportSettings;

// All of these run on any thread, and throw Error.

/// The pages that the printer asks for, scaled to its paper.
void printPages(QPrinter& printer, const ReportPages& report);

/// The whole scenario file goes only with the export for which the user asks, and is no setting that is saved.
enum class Attachment { None, PrintedInputs, WholeScenario };

/// The inputs that a report prints, unless its settings say otherwise.
Attachment usualAttachment(const ReportSettings& settings);

QByteArray pdfOf(const ReportPages& report, Attachment attachment);

} // namespace rackoner
