#include "ui/dialogs/import/import_guide.h"

#include "model/base/text.h"
#include "model/import/vocabulary/commands.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scroll_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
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

class QueryDialog : public FormDialog {
public:
    QueryDialog(importing::Warehouse warehouse, QWidget* parent)
        : FormDialog(QLatin1String(choiceOf(warehouse).label), Text::tr("Copy"), parent)
    {
        auto* text = new QPlainTextEdit(importing::billQuery(warehouse));
        text->setAccessibleName(windowTitle());
        text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        text->setReadOnly(true);
        text->setTabChangesFocus(true);
        body().addWidget(text, 1);
        resize(1000, 560);
        connect(this, &QDialog::accepted, text, [text] { QApplication::clipboard()->setText(text->toPlainText()); });
    }
};

} // namespace

QWidget* makeQueryButtons()
{
    auto* row = new QWidget;
    row->setObjectName("billQueries");
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(
        plainLabel(Text::tr("For a bill that is very large, or in Parquet:"), TextRole::Body, theme().text, Wrap::Yes),
        1);
    for (const importing::Warehouse warehouse : importing::allWarehouses) {
        auto* show = new QPushButton(Text::tr("Query for %1…").arg(QLatin1String(choiceOf(warehouse).label)));
        show->setObjectName(keyOf(warehouse) + "Query");
        show->setAutoDefault(false);
        QObject::connect(show, &QPushButton::clicked, row,
                         [row, warehouse] { (new QueryDialog(warehouse, row))->open(); });
        line->addWidget(show);
    }

    return row;
}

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
    add(Text::tr("Other schedulers"),
        Text::tr("The JSON of sacct, the accounting logs of PBS, OpenCost’s CSV or JSON, and Run:ai’s tables."));
    add(Text::tr("Cloud bills"),
        Text::tr(
            "FOCUS, or the detailed bill of AWS, Azure, Google Cloud or Oracle Cloud, as CSV. Export by the hour if you can, with amortized costs. Downloads from Cost Explorer and the like will do, but show no peak."));
    parts << makeQueryButtons();
    add(Text::tr("Any table"),
        Text::tr(
            "CSV or .xlsx, with a row for each job (start, end or duration, GPUs) or for each moment (time, GPUs). Where the columns are not clear, you are asked."));
    add(Text::tr("Monitoring"),
        Text::tr(
            "A Prometheus range query of DCGM_FI_DEV_GPU_UTIL, a Grafana CSV, or the log of this command. They show when GPUs were busy, which is less than when they were held."));
    parts << copyableCommand("smiCommand", importing::smiCommand());
    return scrolled(columnOf(parts));
}

} // namespace rackoner
