#include "model/exports/board_report.h"

#include "model/exports/report_parts.h"
#include "model/scenario/text.h"

namespace rackoner {

void ReportPart::add(ReportText::Role role, const QString& text)
{
    if (!text.isEmpty())
        blocks.emplace_back(ReportText{role, text});
}

void ReportPart::add(const QString& heading, const ReportChart& chart, const QString& caption)
{
    add(ReportText::Role::Subheading, heading);
    add(ReportText::Role::SmallPrint, caption);
    blocks.emplace_back(chart);
}

BoardReport composeReport(ReportFacts facts)
{
    const Scenario& scenario = facts.evaluation.scenario;
    const ReportSettings& settings = scenario.report;
    const QString own = oneLine(settings.title).isEmpty() ? oneLine(scenario.title) : oneLine(settings.title);
    //: The report's date, as a pattern of Qt's.
    const QString date = displayLocale().toString(facts.date, Text::tr("d MMMM yyyy"));
    const QString author = oneLine(settings.author);

    BoardReport report{{},
                       own.isEmpty() ? Text::tr("How to source our GPUs") : own,
                       oneLine(settings.organization),
                       author.isEmpty() ? date : Text::tr("%1 · %2").arg(author, date),
                       frontPageOf(facts),
                       {}};
    constexpr std::array<void (*)(ReportPart&, const ReportFacts&), reportSectionCount> writers{
        addOptions, addFiscalYears, addCostCurves, addCostByLine, addReliability, addMigration,
        addMatrix,  addStresses,    addRisk,       addPins,       addAssumptions, addMethod};
    for (int i = 0; i < reportSectionCount; ++i) {
        const auto section = static_cast<ReportSection>(i);
        ReportPart part{labelOf(choiceOf(section))};
        if (settings.has(section))
            writers[i](part, facts);
        if (!part.blocks.empty())
            report.parts.push_back(std::move(part));
    }
    report.facts = std::move(facts);
    return report;
}

} // namespace rackoner
