#pragma once

#include "ui/pages/money/money_view.h"

namespace rackoner {

class Waterfall;

/// Why a plan differs from another, what an owned hour really costs, and every month's cash.
class CashView : public MoneyView {
    Q_OBJECT

public:
    CashView(Workbench& bench, Choosers choosers);

protected:
    JobRunner::Delivery contentOf(const Subject& subject) override;

private:
    Waterfall* m_difference;
    Waterfall* m_owning;
    QWidget* m_owningCard = nullptr;
    Table* m_table;
};

} // namespace rackoner
