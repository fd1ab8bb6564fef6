#pragma once

#include "ui/document/document.h"
#include "ui/pdf/report_maker.h"

#include <QDialog>

class QLabel;

namespace rackoner {

class PagePreview;
class ReportForm;

/// The board report's settings beside its pages. It deletes itself when closed.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Document& document, QWidget* parent);

    void reject() override;

signals:
    void saveRequested();
    void printRequested();

private:
    void refresh();

    Document& m_document;
    ReportForm* m_form;
    PagePreview* m_preview;
    QLabel* m_status;
    ReportMaker m_maker;
};

} // namespace rackoner
