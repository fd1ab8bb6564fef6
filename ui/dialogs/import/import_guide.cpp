#include "ui/dialogs/import/import_guide.h"

#include "model/base/text.h"
#include "model/import/usage/slurm.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scroll_page.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QLabel>
#include <QPushButton>

namespace rackoner {
namespace {

QWidget* copyableCommand(const char* name, const QString& command)
{
    QLabel* text = plainLabel(command, TextRole::Body, theme().text, Wrap::Yes);
    text->setObjectName(QLatin1String(name));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setMargin(6);
    setBackground(*text, theme().page);
    auto* copy = new QPushButton(Text::tr("Copy"));
    copy->setAutoDefault(false);
    QObject::connect(copy, &QPushButton::clicked, copy, [command] { QApplication::clipboard()->setText(command); });
    return rowOf({{text, 1}, {copy, 0}});
}

} // namespace

QWidget* makeImportGuide()
{
    QList<QWidget*> parts;
    const auto add = [&](const QString& title, const QString& text) {
        QLabel* heading = plainLabel(title, TextRole::Strong);
        heading->setContentsMargins(0, 12, 0, 0);
        parts << heading << plainLabel(text, TextRole::Body, theme().muted, Wrap::Yes);
    };
    add(Text::tr("Slurm"),
        Text::tr("Run this on a login node. It lists every job of the last 90 days, with no user’s or job’s name."));
    parts << copyableCommand("sacctCommand", importing::sacctCommand());
    add(Text::tr("Cloud bills"),
        Text::tr(
            "FOCUS, AWS Cost and Usage Reports, Azure cost details, or Google Cloud’s billing export. Export by the hour if you can, with amortized costs, as CSV. They also give the price that you really pay."));
    add(Text::tr("Any table"),
        Text::tr(
            "CSV or .xlsx, with a row for each job (start, end or duration, GPUs) or for each moment (time, GPUs). You can correct the columns that are guessed."));
    add(Text::tr("Monitoring"),
        Text::tr(
            "A Prometheus range query of DCGM_FI_DEV_GPU_UTIL, a Grafana CSV, or the log of this command. They show when GPUs were busy, which is less than when they were held."));
    parts << copyableCommand(
        "smiCommand",
        QStringLiteral("nvidia-smi --query-gpu=timestamp,uuid,name,utilization.gpu --format=csv -l 60 > gpus.csv"));
    return scrolled(columnOf(parts));
}

} // namespace rackoner
