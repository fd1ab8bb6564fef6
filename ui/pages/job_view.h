#pragma once

#include "ui/document/job_runner.h"
#include "ui/document/workbench.h"
#include "ui/widgets/table.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace rackoner {

class LiveText;

/// A view whose content takes a job to compute. While it is visible it follows the scenario, fades what is out of date,
/// and shows the job's progress with a way to cancel it.
class JobView : public QWidget {
    Q_OBJECT

public:
    /// Its content is that of the scenario. Once it is settled, nothing more will arrive.
    bool isCurrent() const { return m_current; }
    bool isSettled() const { return m_current && !m_job.isRunning() && !m_refinement; }

protected:
    /// A slow job waits until the sliders have come to rest.
    enum class Pace { Quick, Slow };

    JobView(Workbench& bench, Pace pace);

    /// A line with the view's finding and `tools`, and under it the content, which is what fades.
    void arrange(const QList<QWidget*>& tools, QWidget* content);
    void setFinding(const QString& text);
    /// Its numbers explain themselves.
    Table* makeTable(const char* name, Table::Height height = Table::Height::OfItsRows) const;
    virtual void explainTopic(const Topic& topic);
    /// From a delivery: a finding with no content under it.
    void showOnly(const QString& finding);

    virtual JobRunner::Job jobFor(const Scenario& scenario) = 0;
    /// Whether content for the one scenario is right for the other too.
    virtual bool stillHolds(const Scenario& earlier, const Scenario& now) const;
    /// Called in place of a new job, when the content still holds.
    virtual void scenarioMoved() {}
    /// For a change that is not the scenario's.
    void restart();
    /// From a delivery: a further job, while what has been delivered stays current. It waits for a drag to end, which
    /// has the processor to itself.
    void refine(const JobRunner::Job& job);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    Workbench& bench() const { return m_bench; }

private:
    void follow();
    void run();
    void launch(const JobRunner::Job& job);
    void setStale(bool stale);
    void showStatus(const QString& text, bool running);

    Workbench& m_bench;
    Pace m_pace;
    /// What the latest job was started for.
    std::optional<Scenario> m_scenario;
    bool m_current = false;
    bool m_hasContent = false;
    JobRunner::Job m_refinement;
    QTimer m_delay;
    QTimer m_lag;
    LiveText* m_finding;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_button;
    QWidget* m_content = nullptr;
    JobRunner m_job;
};

} // namespace rackoner
