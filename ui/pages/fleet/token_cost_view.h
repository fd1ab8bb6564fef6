#pragma once

#include "model/analysis/tokens/token_costs.h"
#include "ui/pages/job_view.h"

namespace rackoner {

class CurvePlot;

/// An API against self-hosting, for the selected workload or else the first that an API can serve.
class TokenCostView : public JobView {
    Q_OBJECT

public:
    explicit TokenCostView(Workbench& bench);

protected:
    JobRunner::Job jobFor(const Scenario& scenario) override;
    bool stillHolds(const Scenario& earlier, const Scenario& now) const override;

private:
    void explainPoint(int curve, int point);

    CurvePlot* m_plot;
    LiveText* m_title;
    int m_selected = 0;
    Scenario m_shown;
    TokenCosts m_costs;
};

} // namespace rackoner
