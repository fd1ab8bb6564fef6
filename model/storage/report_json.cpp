#include "model/storage/report_json.h"

#include "model/scenario/inputs/what_if_validation.h"
#include "model/storage/json_fields.h"

namespace rackoner {
namespace {

const QString dayFormat = QStringLiteral("yyyy-MM-dd");

ReportSections sectionsIn(Fields& fields, const char* key)
{
    ReportSections sections;
    if (const nlohmann::json* list = fields.find(key)) {
        if (!list->is_array())
            fields.refuse(key, *list, {.type = ValueType::List, .choices = {}});
        for (const nlohmann::json& section : *list)
            sections.set(static_cast<size_t>(fields.choiceIn<ReportSection>(key, section)));
    }
    return sections;
}

nlohmann::ordered_json sectionsJson(ReportSections sections)
{
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (int section = 0; section < reportSectionCount; ++section) {
        if (sections[section])
            list.push_back(choiceOf(static_cast<ReportSection>(section)).key);
    }
    return list;
}

Proposal readProposal(Fields fields, QStringList& warnings)
{
    Proposal proposal;
    for (const ProposalText& text : proposalTexts)
        proposal.*text.member = fields.text(text.key);
    proposal.contingency = fields.number("contingency", validContingency, proposal.contingency);
    proposal.kept = fields.rest(warnings);
    return proposal;
}

nlohmann::ordered_json proposalJson(const Proposal& proposal)
{
    nlohmann::ordered_json object;
    for (const ProposalText& text : proposalTexts)
        addText(object, text.key, proposal.*text.member);
    object["contingency"] = numberJson(proposal.contingency);
    return withKept(object, proposal.kept);
}

} // namespace

ReportSettings readReportSettings(const nlohmann::json& json, QStringList& warnings)
{
    Fields fields(json, QStringLiteral("report"));
    ReportSettings report;
    report.title = fields.text("title");
    report.organization = fields.text("organization");
    report.author = fields.text("author");
    report.date = fields.date("date", dayFormat);
    report.note = fields.text("note");
    report.logo = QByteArray::fromBase64(fields.text("logo").toLatin1());
    report.fiscalYearStarts = static_cast<int>(fields.number("fiscal_year_starts", {1, monthsPerYear, true}, 1));
    if (const nlohmann::json* paper = fields.find("paper"))
        report.paper = fields.choiceIn<Paper>("paper", *paper);
    if (const nlohmann::json* language = fields.find("language"))
        report.language = fields.choiceIn<Language>("language", *language);
    report.onePage = fields.flag("one_page", false);
    report.sections |= sectionsIn(fields, "appendices");
    report.sections &= ~sectionsIn(fields, "left_out");
    report.attachesScenario = fields.flag("attach_scenario", true);
    if (const nlohmann::json* proposal = fields.find("proposal"))
        report.proposal = readProposal({*proposal, fields.pathOf("proposal")}, warnings);
    report.kept = fields.rest(warnings);
    return report;
}

nlohmann::ordered_json reportSettingsJson(const ReportSettings& report)
{
    nlohmann::ordered_json object;
    addText(object, "title", report.title);
    addText(object, "organization", report.organization);
    addText(object, "author", report.author);
    addText(object, "date", report.date.toString(dayFormat));
    addText(object, "note", report.note);
    object["fiscal_year_starts"] = report.fiscalYearStarts;
    object["paper"] = choiceOf(report.paper).key;
    if (report.language)
        object["language"] = choiceOf(*report.language).key;
    object["one_page"] = report.onePage;
    object["left_out"] = sectionsJson(usualSections & ~report.sections);
    object["appendices"] = sectionsJson(report.sections & ~usualSections);
    object["attach_scenario"] = report.attachesScenario;
    if (report.proposal != Proposal())
        object["proposal"] = proposalJson(report.proposal);
    addText(object, "logo", QString::fromLatin1(report.logo.toBase64()));
    return withKept(object, report.kept);
}

} // namespace rackoner
