#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/rebuilt_view.h"

namespace rackoner {

class GridCard;

/// Each workload's speed on each GPU model, against one of them.
class SpeedsView : public RebuiltView {
    Q_OBJECT

public:
    explicit SpeedsView(Workbench& bench);

protected:
    QList<int> shape() const override;
    void build(QVBoxLayout& column) override;

private:
    QString reference() const;
    QWidget* makeSpeed(GridCard& card, int workload, const QString& model);
    QWidget* makeSuggestions(int workload);

    Workbench& m_bench;
    QString m_chosenReference;
};

} // namespace rackoner
