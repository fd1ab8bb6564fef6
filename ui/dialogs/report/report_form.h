#pragma once

#include "ui/dialogs/report/report_controls.h"
#include "ui/document/live_results.h"
#include "ui/pdf/pdf_output.h"

class QFormLayout;

namespace rackoner {

/// The report's settings, under tabs: the proposal, the planner's own words, the contents and the look.
class ReportForm : public QWidget {
    Q_OBJECT

public:
    ReportForm(Document& document, LiveResults& results);

    /// Applies what is still being typed. False if some of it is refused.
    bool commit();
    Attachment attachment() const;

signals:
    /// Empty once there is none.
    void problemChanged(const QString& message);

private:
    QWidget* makeWords();
    QWidget* makeContents();
    QWidget* makeLook();
    QWidget* makeSection(ReportSection section);
    QWidget* makeDate();
    QLayout* makeLogo();
    void addAttachment(QFormLayout& form);

    Document& m_document;
    LiveResults& m_results;
    ReportControls& m_controls;
    QCheckBox* m_whole = nullptr;
};

} // namespace rackoner
