#pragma once

#include "ui/pages/option_view.h"

namespace rackoner {

class CurvePlot;

/// Goodput against the size of a job, and against the time between checkpoints.
class GoodputView : public OptionView {
    Q_OBJECT

public:
    GoodputView(Workbench& bench, OptionChooser& chooser);

protected:
    JobRunner::Job jobAbout(const Subject& subject) override;

private:
    CurvePlot* m_bySize;
    CurvePlot* m_byInterval;
    QPushButton* m_useBest;
};

} // namespace rackoner
