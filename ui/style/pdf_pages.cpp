#include "ui/style/pdf_pages.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/storage/scenario_file.h"
#include "ui/style/searchable_text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace rackoner {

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

QByteArray pdfOf(const Drawing& drawing, QSizeF size, const QString& title)
{
    return writePdf({&drawing, 1}, QPageSize(size / drawingDpi, QPageSize::Inch, {}, QPageSize::ExactMatch), title, {});
}

} // namespace rackoner
