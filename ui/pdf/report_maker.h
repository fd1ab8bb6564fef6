#pragma once

#include "model/export/board_report/brief.h"
#include "ui/document/job_runner.h"
#include "ui/pdf/report_pages.h"

namespace rackoner {

/// All at once, on the window's thread. Throws Error.
ReportPages makeReport(const Scenario& scenario, QDate today);

/// The copy for outsiders, which has no charts and so can be made on any thread. Throws Error.
ReportPages makeBrief(const Scenario& scenario, const BriefPicks& picks, QDate today);

/// Makes a report without holding the window up. A new request cancels the last.
class ReportMaker : public QObject {
    Q_OBJECT

public:
    explicit ReportMaker(QObject* parent = nullptr);

    void make(const Scenario& scenario);

signals:
    void made(const std::shared_ptr<const rackoner::ReportPages>& pages);
    void failed(const QString& message);

private:
    void drawNextChart();

    std::shared_ptr<const ReportPages> m_pages;
    size_t m_drawn = 0;
    QTimer m_drawing;
    JobRunner m_job;
};

} // namespace rackoner
