#pragma once

#include "ui/pages/option_view.h"

namespace rackoner {

class CurvePlot;

/// Present cost against the month of signature, and the dates that follow from the best.
class TimingView : public OptionView {
    Q_OBJECT

public:
    TimingView(Workbench& bench, OptionChooser& chooser);

protected:
    JobRunner::Job jobAbout(const Subject& subject) override;

private:
    CurvePlot* m_plot;
    Table* m_table;
    QLabel* m_planning;
    QLabel* m_milestones;
    QPushButton* m_useBest;
    int m_best = 0;
};

} // namespace rackoner
