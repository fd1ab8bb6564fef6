#include "model/base/text.h"
#include "model/export/board_report/report_parts.h"
#include "model/text/glossary.h"

namespace rackoner {
namespace {

void addWordsOf(const ReportBlock& block, QStringList& words)
{
    if (const auto* text = std::get_if<ReportText>(&block))
        words << text->text;
    if (const auto* table = std::get_if<TextTable>(&block))
        words << tabSeparated(*table);
}

} // namespace

void addGlossary(ReportPart& part, const BoardReport& report)
{
    const FrontPage front = report.front.value_or(FrontPage());
    QStringList words{front.headline, front.resolution};
    for (const FrontPage::Figure& figure : front.figures)
        words << figure.label << figure.detail;
    for (const FrontPage::Finding& finding : front.findings)
        words << finding.label << finding.text;
    for (const ReportPart& earlier : report.parts) {
        for (const ReportBlock& block : earlier.blocks)
            addWordsOf(block, words);
    }
    TextTable table{{{Text::tr("Word"), TextTable::Align::Left}, {Text::tr("Meaning"), TextTable::Align::Left}}};
    for (const GlossaryEntry& entry : glossaryFor(words.join(u'\n')))
        table.rows.append({{{entry.word, {}, {}, true}, {entry.meaning}}});
    if (!table.rows.isEmpty())
        part.add(table);
}

} // namespace rackoner
