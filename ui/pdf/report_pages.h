#pragma once

#include "model/export/board_report/board_report.h"
#include "ui/style/drawing.h"

#include <QPageSize>

namespace rackoner {

/// Room on a page for a chart, which only the window's thread can draw.
struct ChartSlot {
    ReportChart chart;
    QSize size;
    std::shared_ptr<Drawing> drawing = std::make_shared<Drawing>();
};

struct ReportPages {
    BoardReport report;
    QPageSize paper;
    std::vector<Drawing> pages = {};
    std::vector<ChartSlot> charts = {};

    QSizeF size() const { return paper.size(QPageSize::Inch) * drawingDpi; }
};

QPageSize paperOf(const ReportSettings& settings);

/// On any thread. The charts are left empty. Throws Error if the logo cannot be read.
ReportPages layOut(BoardReport report);

} // namespace rackoner
