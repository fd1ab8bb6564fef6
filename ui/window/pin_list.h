#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/rebuilt_view.h"

class QMenu;

namespace rackoner {

/// The scenario's pins, each a click or a key from being the live state, or its ghost.
class PinList : public RebuiltView {
    Q_OBJECT

public:
    /// Long names are shortened to fit that width.
    PinList(Workbench& bench, int width);

protected:
    QList<int> shape() const override;
    void build(QVBoxLayout& column) override;

private:
    QLayout* makeRow(int index);
    void fillMenu(QMenu& menu, int index);
    void rename(int index);

    Workbench& m_bench;
    int m_width;
};

} // namespace rackoner
