#pragma once

#include "ui/pages/money/money_view.h"

namespace rackoner {

/// A plan's expenses and balances by fiscal year, and which contracts are leases.
class AccountsView : public MoneyView {
    Q_OBJECT

public:
    AccountsView(Workbench& bench, Choosers choosers);

protected:
    JobRunner::Delivery contentOf(const Subject& subject) override;

private:
    Table* m_table;
    QLabel* m_key;
};

} // namespace rackoner
