#include "ui/pdf/report_maker.h"

#include "ui/pdf/report_charts.h"

namespace rackoner {

ReportPages makeReport(const Scenario& scenario, QDate today)
{
    ReportPages pages = layOut(composeReport(gatherFacts(scenario, today).value_or(ReportFacts())));
    for (const ChartSlot& slot : pages.charts)
        drawChart(pages.report.facts, slot);
    return pages;
}

ReportMaker::ReportMaker(QObject* parent) : QObject(parent)
{
    connect(&m_job, &LongJob::failed, this, &ReportMaker::failed);
    connect(&m_drawing, &QTimer::timeout, this, &ReportMaker::drawNextChart);
}

void ReportMaker::make(const Scenario& scenario)
{
    m_drawing.stop();
    m_job.start([this, scenario](const Work& work) -> LongJob::Delivery {
        std::optional<ReportFacts> facts = gatherFacts(scenario, QDate::currentDate(), work);
        if (!facts)
            return {};
        return [this, pages = std::make_shared<const ReportPages>(layOut(composeReport(std::move(*facts))))] {
            m_pages = pages;
            m_drawn = 0;
            m_drawing.start();
        };
    });
}

void ReportMaker::drawNextChart()
{
    drawChart(m_pages->report.facts, m_pages->charts[m_drawn++]);
    if (m_drawn < m_pages->charts.size())
        return;
    m_drawing.stop();
    emit made(std::exchange(m_pages, nullptr));
}

} // namespace rackoner
