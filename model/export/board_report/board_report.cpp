#include "model/export/board_report/board_report.h"

#include "model/base/text.h"
#include "model/export/board_report/disclosure.h"
#include "model/export/board_report/report_parts.h"
#include "model/text/money_text.h"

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

QString kickerOf(const ReportSettings& settings, const QString& kind)
{
    const QString organization = isolated(oneLine(settings.organization));
    return organization.isEmpty() ? kind : Text::tr("%1 · %2").arg(organization, kind);
}

QString bylineOf(const ReportSettings& settings, QDate date)
{
    //: The report's date, as a pattern of Qt's.
    const QString day = displayLocale().toString(date, Text::tr("d MMMM yyyy"));
    const QString author = isolated(oneLine(settings.author));
    return author.isEmpty() ? day : Text::tr("%1 · %2").arg(author, day);
}

BoardReport composeReport(ReportFacts facts)
{
    const Scenario& scenario = facts.evaluation.scenario;
    const ReportSettings& settings = scenario.report;
    const QString own = oneLine(settings.title).isEmpty() ? oneLine(scenario.title) : oneLine(settings.title);
    BoardReport report{{},
                       own.isEmpty() ? Text::tr("How to source our GPUs") : own,
                       kickerOf(settings, Text::tr("Board paper")),
                       bylineOf(settings, facts.date),
                       taxAndLoansSentence(facts.evaluation.scenario) + u' ' +
                           (attachesInputs(settings)
                                ? Text::tr("The PDF holds its inputs: open it in Rackoner to check any number.")
                                : Text::tr("Prepared with Rackoner.")),
                       frontPageOf(facts)};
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
