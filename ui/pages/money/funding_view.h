#pragma once

#include "ui/pages/money/money_view.h"

namespace rackoner {

/// What a plan needs and returns against others, the runway under each, and grants.
class FundingView : public MoneyView {
    Q_OBJECT

public:
    FundingView(Workbench& bench, Choosers choosers);

protected:
    JobRunner::Delivery contentOf(const Subject& subject) override;

private:
    void askForGrant();
    void askForOverhead();

    Table* m_returns;
    Table* m_runways;
};

} // namespace rackoner
