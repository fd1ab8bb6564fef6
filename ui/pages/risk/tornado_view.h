#pragma once

#include "ui/pages/job_view.h"

namespace rackoner {

class TornadoChart;

/// What moves the winner's lead most, and where the verdict flips.
class TornadoView : public JobView {
    Q_OBJECT

public:
    explicit TornadoView(Workbench& bench);

protected:
    JobRunner::Job jobFor(const Scenario& scenario) override;

private:
    TornadoChart* m_chart;
};

} // namespace rackoner
