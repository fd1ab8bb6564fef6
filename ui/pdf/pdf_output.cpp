#include "ui/pdf/pdf_output.h"

#include "model/exports/disclosure.h"
#include "model/scenario/error.h"
#include "model/scenario/text.h"
#include "model/storage/scenario_file.h"
#include "ui/pdf/logo.h"
#include "ui/pdf/report_pages.h"
#include "ui/pdf/searchable_text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

#include <span>

namespace rackoner {
namespace {

void paintPages(QPagedPaintDevice& device, std::span<const Drawing> pages, QSizeF size)
{
    const QString failure = Text::tr("The pages cannot be printed.");
    QPainter painter;
    if (!painter.begin(&device))
        throw Error(failure);
    const QSizeF paper = device.pageLayout().fullRect(QPageLayout::Inch).size() * device.logicalDpiX();
    const double scale = std::min(paper.width() / size.width(), paper.height() / size.height());
    painter.scale(scale, scale);
    for (const Drawing& page : pages) {
        if (&page != pages.data() && !device.newPage())
            throw Error(failure);
        page.paint(painter);
    }
    if (!painter.end())
        throw Error(failure);
}

QByteArray writePdf(std::span<const Drawing> pages, const QPageSize& paper, const QString& title,
                    const QByteArray& scenario)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({paper, QPageLayout::Portrait, {}});
    writer.setResolution(drawingDpi);
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Rackoner " RACKONER_VERSION));
    if (!scenario.isEmpty())
        writer.addFileAttachment("scenario." + QLatin1String(scenarioSuffix), scenario);
    paintPages(writer, pages, paper.size(QPageSize::Inch) * drawingDpi);
    return withSearchableKanji(buffer.data());
}

} // namespace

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

QByteArray pdfOf(const Drawing& drawing, QSizeF size, const QString& title)
{
    return writePdf({&drawing, 1}, QPageSize(size / drawingDpi, QPageSize::Inch, {}, QPageSize::ExactMatch), title, {});
}

} // namespace rackoner
