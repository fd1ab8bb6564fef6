#pragma once

#include "ui/dialogs/report/report_controls.h"
#include "ui/document/live_results.h"

class QLabel;
class QPushButton;

namespace rackoner {

/// Which plan the paper proposes, and its resolution. Each empty box shows what is drafted in its place.
class ProposalForm : public QWidget {
    Q_OBJECT

public:
    ProposalForm(ReportControls& controls, LiveResults& results);

private:
    ValueBox* makeContingency();
    void refresh();
    void showPlans(const Evaluation& evaluation);
    /// Marks the wording as right for the figures as they are, and with `fromDraft` starts it from the draft.
    void confirmWording(bool fromDraft);

    ReportControls& m_controls;
    LiveResults& m_results;
    QComboBox* m_plans;
    QWidget* m_reason = nullptr;
    QWidget* m_parts;
    ValueBox* m_counterparty;
    QPlainTextEdit* m_conditions;
    QCheckBox* m_isOwn;
    QPlainTextEdit* m_wording;
    QLabel* m_outdated;
    QPushButton* m_confirm;
};

/// The row that the paper proposes, if that can stand.
std::optional<int> rowToPropose(const Evaluation& evaluation);

/// A control under its label, for one that needs the whole width.
QWidget* underLabel(const QString& label, QWidget* control);

} // namespace rackoner
