#include "ui/pdf/pdf_output.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/export/board_report/disclosure.h"
#include "model/storage/scenario_file.h"
#include "ui/pdf/logo.h"
#include "ui/pdf/report_pages.h"
#include "ui/style/pdf_pages.h"

#include <QPrinter>

namespace rackoner {

void printPages(QPrinter& printer, const ReportPages& report)
{
    std::vector<Drawing> chosen;
    for (int page = 1; page <= countOf(report.pages); ++page) {
        if (printer.pageRanges().isEmpty() || printer.pageRanges().contains(page))
            chosen.push_back(report.pages[page - 1]);
    }
    if (chosen.empty())
        throw Error(
            Text::tr("Nothing was printed, since the report has only %n page(s).", nullptr, countOf(report.pages)));
    printer.setDocName(report.report.title);
    paintPages(printer, chosen, report.size());
}

Attachment usualAttachment(const ReportSettings& settings)
{
    return attachesInputs(settings) ? Attachment::PrintedInputs : Attachment::None;
}

QByteArray pdfOf(const ReportPages& report, Attachment attachment)
{
    if (attachment == Attachment::None)
        return writePdf(report.pages, report.paper, report.report.title, {});
    const Evaluation& evaluation = report.report.facts.evaluation;
    Scenario attached = evaluation.scenario;
    if (attachment == Attachment::PrintedInputs) {
        attached = asPrinted(attached);
        attached.report.logo = logoAsPrinted(attached.report.logo);
    }
    return writePdf(report.pages, report.paper, report.report.title,
                    writeScenario(attached, StoredVerdict::of(evaluation)));
}

} // namespace rackoner
