#pragma once

#include "model/analysis/fleet/plan_over_time.h"
#include "model/analysis/migration/signing.h"
#include "model/analysis/sensitivity/cost_curves.h"
#include "model/analysis/sensitivity/demand_profile.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"

#include <QTimer>

#include <map>

namespace rackoner {

/// How long a result may lag before it must look stale.
constexpr int forgivenLagMs = 200;

/// A result with the scenario that it came from, which may be older than the document's.
template <typename Result>
struct Dated {
    Scenario scenario;
    Result result;
};

/// What a chart needs beyond the evaluation.
struct ChartNeeds {
    std::optional<Slider> curves;
    bool demandProfile = false;
    bool planOverTime = false;

    bool operator==(const ChartNeeds&) const = default;
};

/// Keeps the results up to date with a document, off the window's thread. The evaluation, the curves and the tracks
/// each have a lane of their own, so that the window can paint one while the next is computed.
class LiveResults : public QObject {
    Q_OBJECT

public:
    explicit LiveResults(Document& document);

    /// Each is null until the first has arrived.
    const Evaluation* evaluation() const { return m_evaluation ? &*m_evaluation : nullptr; }
    /// For charts, which are painted while the grade is worked out. It may lack that, and be a step ahead.
    const Evaluation* plans() const { return m_plans.get(); }
    const DemandProfile* demandProfile() const { return m_profile ? &*m_profile : nullptr; }
    const PlanOverTime* planOverTime() const { return m_plan ? &*m_plan : nullptr; }
    const Dated<CostCurves>* curves(Slider slider) const { return m_curves[slider] ? &*m_curves[slider] : nullptr; }
    const Dated<Tracks>* tracks() const { return m_tracks ? &*m_tracks : nullptr; }

    /// It comes after the tracks. Null unless it is of the document's scenario.
    const SecondLook* secondLook() const { return m_tracking.finished == m_revision ? &m_secondLook : nullptr; }

    /// A result is stale once it has lagged the document for longer than the eye forgives, and must then look so.
    bool isEvaluationStale() const { return m_evaluating.stale; }
    bool areCurvesStale() const { return m_sweeping.stale; }
    bool areTracksStale() const { return m_tracking.stale; }
    bool arePlansCurrent() const { return m_plansRevision == m_revision; }
    bool isEvaluationCurrent() const { return m_evaluating.finished == m_revision; }
    /// Coarse curves count too.
    bool haveChartsFollowed() const { return isEvaluationCurrent() && m_sweeping.begun == m_revision; }
    bool haveTracksFollowed() const { return m_tracking.begun == m_revision; }
    bool areChartsCurrent() const { return isEvaluationCurrent() && m_sweeping.finished == m_revision; }
    bool isTextCurrent() const { return isEvaluationCurrent() && !m_textDelay.isActive(); }
    /// Nothing more will arrive until something changes.
    bool isSettled() const;

    /// Takes in an evaluation that is ready, without waiting for the event loop, so that a first paint has it.
    void catchUp();

    void setNeeds(const QObject* chart, const ChartNeeds& needs);

    /// The option that the charts single out. Without one, the winner.
    std::optional<int> focus() const { return m_focus; }
    void setFocus(std::optional<int> option);

    /// Otherwise the charts and the ranking keep to the winner, today and the nearest rivals.
    bool showsAllOptions() const { return m_showsAllOptions; }
    void setShowsAllOptions(bool all);

    /// Calls back once the evaluation is that of the document's scenario, unless the document is replaced first.
    void whenCurrent(std::function<void(const Evaluation&)> callback);

signals:
    /// For charts, which come first because the eye follows them.
    void plansArrived();
    void evaluationArrived();
    /// For text and tables: the same evaluation, once the charts have been painted.
    void evaluated();
    void curvesArrived();
    void tracksArrived();
    void secondLookArrived();
    void stalenessChanged();

private:
    enum class Detail { AsTimeAllows, Full };

    struct Lane {
        explicit Lane(JobRunner::Superseded superseded) : runner(nullptr, superseded) {}

        QTimer lag;
        bool stale = false;
        /// The latest revision that it has nothing more to say about.
        int finished = -1;
        /// And the latest that it has said anything about.
        int begun = -1;
        /// And the latest that it was asked about.
        int asked = -1;
        JobRunner runner;
    };

    void refresh();
    /// Asked again for the same revision, a lane would put a coarse result in the place of a full one.
    bool isNewTo(Lane& lane) const { return std::exchange(lane.asked, m_revision) != m_revision; }
    void requestEvaluation();
    void requestGrade(int revision);
    void takeEvaluation(Evaluation evaluation, int revision);
    void requestSweeps(int tracksDelayMs);
    void requestCurves(Detail detail);
    void requestTracks(Detail detail);
    void requestSecondLook();
    void arrived(Lane& lane, int revision, bool finished);

    Document& m_document;
    std::map<const QObject*, ChartNeeds> m_needs;
    std::optional<int> m_focus;
    bool m_showsAllOptions = false;
    std::vector<std::function<void(const Evaluation&)>> m_callbacks;

    int m_revision = 0;
    int m_plansRevision = -1;
    std::shared_ptr<const Evaluation> m_plans;
    std::optional<Evaluation> m_evaluation;
    std::optional<DemandProfile> m_profile;
    std::optional<PlanOverTime> m_plan;
    PerSlider<std::optional<Dated<CostCurves>>> m_curves;
    std::optional<Dated<Tracks>> m_tracks;
    SecondLook m_secondLook;
    QTimer m_textDelay;
    QTimer m_sweepsDelay;
    QTimer m_tracksDelay;
    Lane m_evaluating{JobRunner::Superseded::Delivers};
    JobRunner m_grading{nullptr, JobRunner::Superseded::Delivers};
    Lane m_sweeping{JobRunner::Superseded::DeliversIfQuick};
    Lane m_tracking{JobRunner::Superseded::DeliversIfQuick};
};

} // namespace rackoner
