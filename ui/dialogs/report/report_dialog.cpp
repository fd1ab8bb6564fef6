#include "ui/dialogs/report/report_dialog.h"

#include "model/base/error.h"
#include "model/decision/proposed_plan.h"
#include "ui/dialogs/report/report_form.h"
#include "ui/document/live_results.h"
#include "ui/widgets/manual_dialog.h"
#include "ui/widgets/scroll_page.h"

#include <QPointer>
#include <QPushButton>

namespace rackoner {

ReportDialog::ReportDialog(Document& document, LiveResults& results, QWidget* parent)
    : PreviewDialog(tr("Board report"), parent), m_document(document), m_form(new ReportForm(document, results))
{
    offerManual(*this, "manual/reports.md#the-board-report");
    auto* print = new QPushButton(tr("Print…"));
    auto* save = new QPushButton(tr("Save PDF…"));
    save->setObjectName("savePdf");
    arrange(m_form, {print, save});

    const auto finishWith = [this, &results](void (ReportDialog::*signal)()) {
        return [this, &results, signal] {
            if (!m_form->commit())
                return;
            results.whenCurrent([dialog = QPointer(this), signal](const Evaluation& evaluation) {
                if (dialog && dialog->isVisible() && dialog->hasReason(evaluation))
                    emit(dialog->*signal)();
            });
        };
    };
    connect(print, &QPushButton::clicked, this, finishWith(&ReportDialog::printRequested));
    connect(save, &QPushButton::clicked, this, finishWith(&ReportDialog::saveRequested));
    connect(m_form, &ReportForm::problemChanged, this, &ReportDialog::showProblem);
    connect(&m_maker, &ReportMaker::failed, this, &ReportDialog::showProblem);
    connect(&m_maker, &ReportMaker::made, this, [this](const std::shared_ptr<const ReportPages>& pages) {
        showPages(pages, tr("%n page(s). These settings are saved with the scenario.", nullptr, countOf(pages->pages)));
    });
    connect(&document, &Document::changed, this, &ReportDialog::refresh);
    refresh();
}

Attachment ReportDialog::attachment() const
{
    return m_form->attachment();
}

void ReportDialog::refresh()
{
    showUpdating();
    // A plan can be looked at before there is a reason for it. Saving asks for one.
    Scenario shown = m_document.scenario();
    if (Proposal& proposal = shown.report.proposal; !proposal.plan.isEmpty() && proposal.reason.trimmed().isEmpty())
        proposal.reason = tr("Your reason goes here.");
    m_maker.make(shown);
}

bool ReportDialog::hasReason(const Evaluation& evaluation)
{
    try {
        requireReason(evaluation);
    } catch (const Error& error) {
        showProblem(error.message());
        return false;
    }
    return true;
}

void ReportDialog::reject()
{
    if (m_form->commit())
        QDialog::reject();
}

} // namespace rackoner
