#pragma once

#include "ui/pages/money/money_view.h"

namespace rackoner {

/// The terms and the schedule of a plan's loans, and the scenario's tax.
class LoansView : public MoneyView {
    Q_OBJECT

public:
    LoansView(Workbench& bench, Choosers choosers);

protected:
    JobRunner::Delivery contentOf(const Subject& subject) override;

private:
    /// The owned options that the chosen plan may have.
    std::vector<int> ownedOptions() const;
    QWidget* makeLoanCard();
    QWidget* makeTaxCard();

    Table* m_schedule;
    QWidget* m_scheduleCard;
    QPushButton* m_loanPresets = nullptr;
    QLabel* m_buysNothing = nullptr;
};

} // namespace rackoner
