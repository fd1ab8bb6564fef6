#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/rebuilt_view.h"

class QMenu;
class QPushButton;

namespace rackoner {

class GridCard;

/// Inference as its owners know it: a model, tokens and throughput.
class TokensView : public RebuiltView {
    Q_OBJECT

public:
    explicit TokensView(Workbench& bench);

protected:
    QList<int> shape() const override;
    void build(QVBoxLayout& column) override;

private:
    void addWorkload(GridCard& card, int workload);
    void offerThroughputs(QMenu& menu, int workload);
    void offerApis(QMenu& menu);

    Workbench& m_bench;
};

} // namespace rackoner
