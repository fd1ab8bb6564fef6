#pragma once

#include "model/analysis/sensitivity/refresh_policies.h"
#include "ui/document/workbench.h"
#include "ui/widgets/card.h"

class QPushButton;

namespace rackoner {

class CurvePlot;
class LiveText;
class OptionChooser;

/// Keeping owned hardware for two to six years, in one chart.
class RefreshView : public Card {
    Q_OBJECT

public:
    RefreshView(Workbench& bench, OptionChooser& chooser);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showPolicies(const Scenario& scenario, int option, const std::vector<RefreshPolicy>& policies);

    Workbench& m_bench;
    OptionChooser& m_chooser;
    LiveText* m_summary;
    QPushButton* m_apply;
    CurvePlot* m_plot;
    Scenario m_scenario;
    int m_option = 0;
    std::vector<RefreshPolicy> m_policies;
    int m_bestYears = 0;
    JobRunner m_runner{this, JobRunner::Superseded::Delivers};
};

} // namespace rackoner
