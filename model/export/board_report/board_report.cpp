#include "model/export/board_report/board_report.h"

#include "model/base/text.h"
#include "model/export/board_report/disclosure.h"
#include "model/export/board_report/report_parts.h"
#include "model/text/money_text.h"

namespace rackoner {
namespace {

void writeSection(ReportPart& part, ReportSection section, const ReportFacts& facts, const BoardReport& soFar)
{
    switch (section) {
    case ReportSection::Plan:
        return addPlan(part, facts);
    case ReportSection::FiscalYears:
        return addFiscalYears(part, facts);
    case ReportSection::Options:
        return addOptions(part, facts);
    case ReportSection::Matrix:
        return addMatrix(part, facts);
    case ReportSection::CostCurves:
        return addCostCurves(part, facts);
    case ReportSection::Stresses:
        return addStresses(part, facts);
    case ReportSection::KeyAssumptions:
        return addKeyAssumptions(part, facts);
    case ReportSection::Glossary:
        return addGlossary(part, soFar);
    case ReportSection::CostByLine:
        return addCostByLine(part, facts);
    case ReportSection::Accounts:
        return addAccounts(part, facts);
    case ReportSection::Risk:
        return addRisk(part, facts);
    case ReportSection::Pins:
        return addPins(part, facts);
    case ReportSection::Reliability:
        return addReliability(part, facts);
    case ReportSection::Migration:
        return addMigration(part, facts);
    case ReportSection::Assumptions:
        return addAssumptions(part, facts);
    case ReportSection::Method:
        break;
    }
    addMethod(part);
}

struct OwnWords {
    QString heading;
    QString text;
};

OwnWords ownWordsFor(ReportSection section, const Proposal& proposal)
{
    return section == ReportSection::FiscalYears ? OwnWords{Text::tr("Source of funds"), proposal.sourceOfFunds}
           : section == ReportSection::Stresses  ? OwnWords{Text::tr("Other risks that we see"), proposal.ownRisks}
                                                 : OwnWords();
}

} // namespace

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

void ReportPart::addOwnWords(const QString& text)
{
    for (const QString& line : plainText(text).split(u'\n'))
        add(ReportText::Role::Body, line.simplified());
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
    const auto add = [&](ReportPart part, const std::function<void(ReportPart&)>& write) {
        if (!settings.onePage)
            write(part);
        if (!part.blocks.empty())
            report.parts.push_back(std::move(part));
    };
    add({Text::tr("Background")}, [&](ReportPart& part) { part.addOwnWords(settings.proposal.background); });
    for (int i = 0; i < reportSectionCount; ++i) {
        const auto section = static_cast<ReportSection>(i);
        if (section == ReportSection::KeyAssumptions)
            add({Text::tr("Next steps")}, [&](ReportPart& part) { part.addOwnWords(settings.proposal.nextSteps); });
        // The planner's own words stand with their section, or else by themselves.
        const OwnWords words = ownWordsFor(section, settings.proposal);
        if (!settings.has(section)) {
            add({words.heading}, [&](ReportPart& part) { part.addOwnWords(words.text); });
            continue;
        }
        add({labelOf(choiceOf(section)), {}, isAppendix(section)}, [&](ReportPart& part) {
            writeSection(part, section, facts, report);
            if (!words.text.trimmed().isEmpty())
                part.add(ReportText::Role::Subheading, words.heading);
            part.addOwnWords(words.text);
        });
    }
    report.facts = std::move(facts);
    return report;
}

} // namespace rackoner
