#pragma once

#include "ui/document/workbench.h"

#include <QWidget>

namespace rackoner {

/// How safe the verdict is: the winner map, the tornado, the stresses and the simulation.
class RiskPage : public QWidget {
    Q_OBJECT

public:
    enum View { Map, Tornado, Stresses, Simulation };

    explicit RiskPage(Workbench& bench);
};

} // namespace rackoner
