#include "ui/dialogs/preview_dialog.h"

#include "ui/pdf/page_preview.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/scroll_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>

namespace rackoner {

PreviewDialog::PreviewDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_preview(new PagePreview), m_status(plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_status->setObjectName("reportStatus");
}

void PreviewDialog::arrange(QWidget* settings, const QList<QPushButton*>& buttons)
{
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* line = new QHBoxLayout;
    line->setContentsMargins(0, 0, cardGap, 0);
    line->addWidget(close);
    line->addStretch();
    for (QPushButton* button : buttons)
        line->addWidget(button);

    auto* side = new QWidget;
    side->setFixedWidth(380);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(18, 14, 0, 14);
    column->setSpacing(6);
    column->addWidget(settings, 1);
    column->addWidget(m_status);
    column->addLayout(line);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(side);
    row->addWidget(scrolled(m_preview), 1);
    buttons.back()->setDefault(true);
    resize(QSize(1220, 980).boundedTo(screen()->availableSize() - QSize(60, 70)));
}

void PreviewDialog::say(const QString& text, const QColor& color)
{
    m_status->setText(text);
    setTextColor(*m_status, color);
}

void PreviewDialog::showUpdating()
{
    say(tr("Updating…"), theme().caution);
    setVeiled(*m_preview->parentWidget(), true);
}

void PreviewDialog::showPages(const std::shared_ptr<const ReportPages>& pages, const QString& status)
{
    m_preview->setPages(pages);
    setVeiled(*m_preview->parentWidget(), false);
    say(status, theme().muted);
}

void PreviewDialog::showProblem(const QString& message)
{
    if (!message.isEmpty() || m_status->palette().windowText() == theme().bad)
        say(message, theme().bad);
}

} // namespace rackoner
