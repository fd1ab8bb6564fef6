#pragma once

#include "ui/pages/job_view.h"

namespace rackoner {

class CurvePlot;
class OptionChooser;
class Table;

/// One plan over time, what each workload costs under each plan, and marking a plan as signed.
class PlanView : public JobView {
    Q_OBJECT

public:
    explicit PlanView(Workbench& bench);

protected:
    JobRunner::Job jobFor(const Scenario& scenario) override;
    bool stillHolds(const Scenario& earlier, const Scenario& now) const override;

private:
    void askToSign();

    OptionChooser* m_chooser;
    QPushButton* m_sign;
    QLabel* m_steps;
    QLabel* m_key;
    CurvePlot* m_chart;
    Table* m_costs;
    int m_row = 0;
    bool m_isChosen = false;
    /// Of the row that is shown.
    double m_expectedCost = 0;
    /// With the scenario that signing has made.
    std::optional<Dated<double>> m_costBeforeSigning;
};

} // namespace rackoner
