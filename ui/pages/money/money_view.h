#pragma once

#include "model/text/calendar.h"
#include "ui/pages/job_view.h"
#include "ui/widgets/option_chooser.h"

namespace rackoner {

/// A view of the plan that the Money page has chosen, against another.
class MoneyView : public JobView {
    Q_OBJECT

public:
    struct Choosers {
        OptionChooser* plan;
        OptionChooser* against;
    };

protected:
    struct Subject {
        Evaluation evaluation;
        int plan = 0;
        int against = 0;
        Calendar calendar;
    };

    MoneyView(Workbench& bench, Choosers choosers);

    /// Runs in the job's thread.
    virtual JobRunner::Delivery contentOf(const Subject& subject) = 0;
    JobRunner::Job jobFor(const Scenario& scenario) final;
    bool stillHolds(const Scenario& earlier, const Scenario& now) const final;

    OptionChooser& planChooser() const { return *m_choosers.plan; }

private:
    Choosers m_choosers;
    std::pair<std::optional<int>, std::optional<int>> m_shown;
};

} // namespace rackoner
