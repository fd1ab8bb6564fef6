#pragma once

#include "model/analysis/risk/outlook.h"
#include "ui/charts/plot_content.h"
#include "ui/pages/job_view.h"

class QComboBox;

namespace rackoner {

class CurvePlot;
class OptionChooser;
class Table;

/// Monte Carlo: the chances, the saving, the cash, what matters most, and how much to sign for.
class SimulationView : public JobView {
    Q_OBJECT

public:
    explicit SimulationView(Workbench& bench);

protected:
    JobRunner::Job jobFor(const Scenario& scenario) override;

private:
    struct Panel {
        CurvePlot* plot = nullptr;
        LiveText* caption = nullptr;
        QWidget* card = nullptr;
    };

    static Panel makePanel(const char* name, const QString& title, QWidget* tool = nullptr);
    static void showPanel(const Panel& panel, const std::optional<PlotContent>& content, const QString& caption);
    void showSimulation(const Evaluation& evaluation, const Simulation& simulation, const CashFan& fan);
    JobRunner::Job commitmentJob(const std::shared_ptr<const Trials>& trials);

    QComboBox* m_trialCount;
    OptionChooser* m_commitmentOption;
    LiveText* m_forecast;
    Table* m_chances;
    LiveText* m_advice;
    Table* m_importance;
    Panel m_savings;
    Panel m_fan;
    Panel m_commitment;
    /// Of the content that is shown.
    std::shared_ptr<const Trials> m_trials;
    /// The id of the option that the user has chosen for the commitment.
    QString m_chosenId;
};

} // namespace rackoner
