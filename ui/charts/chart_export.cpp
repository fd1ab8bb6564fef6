#include "ui/charts/chart_export.h"

#include "model/base/files.h"
#include "model/base/text.h"
#include "model/storage/scenario_file.h"
#include "ui/document/job_runner.h"
#include "ui/style/pdf_pages.h"
#include "ui/style/theme.h"
#include "ui/style/typesetting.h"
#include "ui/widgets/card.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"

#include <QAction>
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QPainter>

namespace rackoner {
namespace {

struct Picture {
    Drawing drawing;
    QSizeF size;
};

Picture pictureOf(Chart& chart, Medium medium)
{
    constexpr double margin = 16;
    Block block = setText(chart.accessibleName(), type::strong(15), chart.width());
    block.append(setText(chart.accessibleDescription(), type::muted(12), chart.width()));
    block.append({chart.drawing(medium), static_cast<double>(chart.height())}, 4);
    Picture picture{{}, QSizeF(chart.width() + 2 * margin, block.height + 2 * margin)};
    picture.drawing.fill({{}, picture.size}, theme().card);
    picture.drawing.place(std::move(block.drawing), {margin, margin});
    return picture;
}

/// Sharp enough for a slide.
QImage imageOf(const Picture& picture)
{
    constexpr int scale = 3;
    QImage image((picture.size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    picture.drawing.paint(painter);
    return image;
}

void save(Chart& chart, const FileKind& kind, const std::function<QByteArray()>& bytes)
{
    QWidget* window = chart.window();
    askWhereToSave(*window, Text::tr("Save the chart"), kind, Text::tr("chart", "a file name"),
                   [window, bytes](const QString& path) {
                       auto* job = new JobRunner(window);
                       QObject::connect(job, &JobRunner::failed, window, [window, path](const QString& message) {
                           tell(window, QMessageBox::Critical, Text::tr("The chart could not be saved."),
                                aboutFile(path, message));
                       });
                       QObject::connect(job, &JobRunner::ended, job, &QObject::deleteLater);
                       job->start([path, bytes](const JobControl&) {
                           writeFile(path, bytes());
                           return [] {};
                       });
                   });
}

} // namespace

bool isCurrent(const Chart& chart)
{
    if (isVeiled(chart))
        tell(chart.window(), QMessageBox::Information, Text::tr("This chart is out of date."),
             Text::tr("Try again once it has caught up with the scenario."));
    return !isVeiled(chart);
}

void offerExports(Chart& chart)
{
    chart.setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto offer = [&](const char* name, const QString& text, const std::function<void()>& act) {
        auto* action = new QAction(text, &chart);
        action->setObjectName(QLatin1String(name));
        QObject::connect(action, &QAction::triggered, &chart, [&chart, act] {
            if (isCurrent(chart))
                act();
        });
        chart.addAction(action);
    };
    offer("copyChart", Text::tr("Copy the Chart"),
          [&chart] { QApplication::clipboard()->setImage(imageOf(pictureOf(chart, Medium::Screen))); });
    offer("saveChartPng", Text::tr("Save the Chart as PNG…"), [&chart] {
        save(chart, {Text::tr("PNG pictures (*.png)"), QStringLiteral("png")},
             [picture = pictureOf(chart, Medium::Screen)] {
                 QBuffer buffer;
                 buffer.open(QIODevice::WriteOnly);
                 imageOf(picture).save(&buffer, "PNG");
                 return buffer.data();
             });
    });
    offer("saveChartPdf", Text::tr("Save the Chart as PDF…"), [&chart] {
        save(chart, pdfFiles(), [picture = pictureOf(chart, Medium::Paper), title = chart.accessibleName()] {
            return pdfOf(picture.drawing, picture.size, title);
        });
    });
}

} // namespace rackoner
