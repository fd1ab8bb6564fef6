#pragma once

#include "ui/charts/map_chart.h"
#include "ui/pages/job_view.h"

class QCheckBox;
class QComboBox;

namespace rackoner {

class CurvePlot;

/// Who wins over any two inputs. Dragging on it moves the scenario.
class MapView : public JobView {
    Q_OBJECT

public:
    explicit MapView(Workbench& bench);

protected:
    JobRunner::Job jobFor(const Scenario& scenario) override;
    bool stillHolds(const Scenario& earlier, const Scenario& now) const override;

    void scenarioMoved() override;

private:
    struct Chooser {
        QComboBox* list;
        QString key;
    };

    void choose(Chooser& chooser, Chooser& other, int index);
    JobRunner::Job level(const Scenario& scenario, const Plane& plane, size_t step);
    void showMap();

    void dragTo(const QPointF& value);

    Chooser m_across;
    Chooser m_up;
    QCheckBox* m_rules;
    CurvePlot* m_plot;
    /// These are of the latest job.
    std::vector<Parameter> m_parameters;
    std::optional<Plane> m_plane;
    Steering m_steering;
    std::optional<Dated<WinnerMap>> m_map;
    PlotContent m_content;
};

} // namespace rackoner
