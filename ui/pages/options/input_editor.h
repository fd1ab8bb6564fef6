#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/rebuilt_view.h"

namespace rackoner {

struct InputGroup;

/// Every input of one workload, one option, or the scenario as a whole, in groups.
class InputEditor : public RebuiltView {
    Q_OBJECT

public:
    explicit InputEditor(Workbench& bench);

    /// The scenario as a whole if that owner is gone.
    Owner owner() const;
    void setOwner(const Owner& owner);
    /// Opens the input's group, and returns its control.
    QWidget* reveal(const InputRef& ref);

protected:
    QList<int> shape() const override;
    void build(QVBoxLayout& column) override;

private:
    void addRows(QVBoxLayout& column, const InputGroup& group);
    QWidget* makeFabricEstimate(int option);

    Workbench& m_bench;
    Owner m_owner;
};

} // namespace rackoner
