#pragma once

#include "ui/pages/option_view.h"

#include <QComboBox>

namespace rackoner {

class StackedBars;

/// Goodput on each option, and where the lost hours go on the chosen one.
class LossesView : public OptionView {
    Q_OBJECT

public:
    LossesView(Workbench& bench, OptionChooser& chooser);

protected:
    JobRunner::Job jobAbout(const Subject& subject) override;

private:
    QWidget* makeTiers();

    Table* m_options;
    Table* m_causes;
    StackedBars* m_bars;
    QComboBox* m_tiers;
    QStringList m_tierNames;
};

} // namespace rackoner
