#pragma once

#include "ui/dialogs/preview_dialog.h"
#include "ui/document/document.h"
#include "ui/pdf/pdf_output.h"
#include "ui/pdf/report_maker.h"

namespace rackoner {

class LiveResults;
class ReportForm;

/// The board report's settings beside its pages.
class ReportDialog : public PreviewDialog {
    Q_OBJECT

public:
    ReportDialog(Document& document, LiveResults& results, QWidget* parent);

    Attachment attachment() const;
    void reject() override;

signals:
    void saveRequested();
    void printRequested();

private:
    void refresh();
    /// Says so if not.
    bool hasReason(const Evaluation& evaluation);

    Document& m_document;
    ReportForm* m_form;
    ReportMaker m_maker;
};

} // namespace rackoner
