#include "ui/pdf/report_maker.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "ui/pdf/report_charts.h"
#include "ui/style/theme.h"

#include <QFontDatabase>

namespace rackoner {

namespace {

void requireFont(const ReportSettings& settings)
{
    if (settings.language.value_or(currentLanguage()) == Language::Japanese &&
        QFontDatabase::families(QFontDatabase::Japanese).isEmpty())
        throw Error(Text::tr("A report in Japanese needs a Japanese font, such as Noto Sans CJK. Install one first."));
}

/// Nothing if it was stopped. The charts are left empty.
std::shared_ptr<const ReportPages> pagesOf(const Scenario& scenario, QDate today, const JobControl& control)
{
    requireFont(scenario.report);
    const InLanguage language(scenario.report.language);
    const OnPaper light;
    std::optional<ReportFacts> facts = gatherFacts(scenario, today, control);
    return facts ? std::make_shared<const ReportPages>(layOut(composeReport(std::move(*facts)))) : nullptr;
}

} // namespace

ReportPages makeReport(const Scenario& scenario, QDate today)
{
    ReportPages pages = *pagesOf(scenario, today, {});
    for (const ChartSlot& slot : pages.charts)
        drawChart(pages.report.facts, slot);
    return pages;
}

ReportPages makeBrief(const Scenario& scenario, const BriefPicks& picks, QDate today)
{
    requireFont(scenario.report);
    const InLanguage language(scenario.report.language);
    const OnPaper light;
    return layOut(composeBrief(scenario, picks, today));
}

ReportMaker::ReportMaker(QObject* parent) : QObject(parent)
{
    connect(&m_job, &JobRunner::failed, this, &ReportMaker::failed);
    connect(&m_drawing, &QTimer::timeout, this, &ReportMaker::drawNextChart);
}

void ReportMaker::make(const Scenario& scenario)
{
    m_drawing.stop();
    m_job.start([this, scenario](const JobControl& control) -> JobRunner::Delivery {
        const std::shared_ptr<const ReportPages> pages = pagesOf(scenario, QDate::currentDate(), control);
        if (!pages)
            return {};
        return [this, pages] {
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
