#pragma once

#include "model/export/board_report/brief.h"
#include "ui/dialogs/preview_dialog.h"
#include "ui/document/job_runner.h"

namespace rackoner {

/// The copy for outsiders, with a tick for each option and each price that it may show. It starts with none.
class BriefDialog : public PreviewDialog {
    Q_OBJECT

public:
    BriefDialog(Scenario scenario, QWidget* parent);

signals:
    void saveRequested(const rackoner::BriefPicks& picks);

private:
    QWidget* makeTicks(int option);
    void refresh();

    const Scenario m_scenario;
    BriefPicks m_picks;
    JobRunner m_job;
};

} // namespace rackoner
