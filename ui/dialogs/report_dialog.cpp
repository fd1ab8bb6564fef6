#include "ui/dialogs/report_dialog.h"

#include "ui/dialogs/manual_dialog.h"
#include "ui/dialogs/report_form.h"
#include "ui/pdf/page_preview.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/scroll_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>

namespace rackoner {

ReportDialog::ReportDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_form(new ReportForm(document)), m_preview(new PagePreview),
      m_status(plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes))
{
    setAttribute(Qt::WA_DeleteOnClose);
    offerManual(*this, "reports.md#the-board-report");
    setWindowTitle(tr("Board report"));
    m_status->setObjectName("reportStatus");
    auto* close = new QPushButton(tr("Close"));
    auto* print = new QPushButton(tr("Print…"));
    auto* save = new QPushButton(tr("Save PDF…"));
    save->setObjectName("savePdf");
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(0, 0, cardGap, 0);
    buttons->addWidget(close);
    buttons->addStretch();
    buttons->addWidget(print);
    buttons->addWidget(save);

    auto* side = new QWidget;
    side->setFixedWidth(380);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(18, 14, 0, 14);
    column->setSpacing(6);
    column->addWidget(scrolled(m_form), 1);
    column->addWidget(m_status);
    column->addLayout(buttons);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(side);
    row->addWidget(scrolled(m_preview), 1);
    save->setDefault(true);
    resize(QSize(1220, 980).boundedTo(screen()->availableSize() - QSize(60, 70)));

    const auto say = [this](const QString& text, const QColor& color) {
        m_status->setText(text);
        setTextColor(*m_status, color);
    };
    const auto finishWith = [this](void (ReportDialog::*signal)()) {
        return [this, signal] {
            if (m_form->commit())
                emit(this->*signal)();
        };
    };
    connect(close, &QPushButton::clicked, this, &ReportDialog::reject);
    connect(print, &QPushButton::clicked, this, finishWith(&ReportDialog::printRequested));
    connect(save, &QPushButton::clicked, this, finishWith(&ReportDialog::saveRequested));
    connect(m_form, &ReportForm::problemChanged, this, [this, say](const QString& message) {
        if (!message.isEmpty() || m_status->palette().windowText() == theme().bad)
            say(message, theme().bad);
    });
    connect(&m_maker, &ReportMaker::failed, this, [say](const QString& message) { say(message, theme().bad); });
    connect(&m_maker, &ReportMaker::made, this, [this, say](const std::shared_ptr<const ReportPages>& pages) {
        m_preview->setPages(pages);
        setVeiled(*m_preview->parentWidget(), false);
        say(tr("%n page(s). These settings are saved with the scenario.", nullptr, countOf(pages->pages)),
            theme().muted);
    });
    connect(&document, &Document::changed, this, &ReportDialog::refresh);
    refresh();
}

void ReportDialog::refresh()
{
    m_status->setText(tr("Updating…"));
    setTextColor(*m_status, theme().caution);
    setVeiled(*m_preview->parentWidget(), true);
    m_maker.make(m_document.scenario());
}

void ReportDialog::reject()
{
    if (m_form->commit())
        QDialog::reject();
}

} // namespace rackoner
