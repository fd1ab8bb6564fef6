#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/rebuilt_view.h"

class QPushButton;

namespace rackoner {

class GridCard;

/// A row for each workload: where it runs, how large it is, and how it goes on.
class WorkloadsView : public RebuiltView {
    Q_OBJECT

public:
    explicit WorkloadsView(Workbench& bench);

protected:
    QList<int> shape() const override;
    void build(QVBoxLayout& column) override;

private:
    QPushButton* makeAddButton();
    void addWorkload(GridCard& card, int workload);

    Workbench& m_bench;
};

} // namespace rackoner
