#pragma once

#include "model/analysis/migration/plan_edits.h"
#include "ui/pages/option_view.h"

#include <QCheckBox>
#include <QComboBox>

namespace rackoner {

class Calendar;
class CurvePlot;
class TimelineChart;

/// The phases of a move on a calendar, its overruns, and what it supplies to the costs.
class TimelineView : public OptionView {
    Q_OBJECT

public:
    TimelineView(Workbench& bench, OptionChooser& chooser);

protected:
    JobRunner::Job jobAbout(const Subject& subject) override;

private:
    QWidget* makeOverruns();

    QPushButton* m_toggle;
    QLabel* m_problems;
    TimelineChart* m_chart;

    Table* m_figures;
    CurvePlot* m_cash;
    QWidget* m_typedCard = nullptr;
    QWidget* m_timelineCards = nullptr;
    QWidget* m_overrunCard = nullptr;
    std::array<QCheckBox*, allOverruns.size()> m_overruns{};
    std::array<QLabel*, allOverruns.size()> m_effects{};
};

} // namespace rackoner
