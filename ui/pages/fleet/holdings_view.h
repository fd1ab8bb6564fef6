#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/rebuilt_view.h"

class QPushButton;

namespace rackoner {

class GridCard;

/// A row for each option that is in use today.
class HoldingsView : public RebuiltView {
    Q_OBJECT

public:
    explicit HoldingsView(Workbench& bench);

protected:
    QList<int> shape() const override;
    void build(QVBoxLayout& column) override;

private:
    QPushButton* makeAddButton();
    void addHolding(GridCard& card, int option);
    QLayout* makeDetails(GridCard& card, int option);

    Workbench& m_bench;
};

} // namespace rackoner
