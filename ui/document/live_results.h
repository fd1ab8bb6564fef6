#pragma once

#include "model/analysis/cost_curves.h"
#include "model/analysis/demand_profile.h"
#include "ui/document/background_runner.h"
#include "ui/document/document.h"

#include <QTimer>

#include <map>

namespace rackoner {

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

    bool operator==(const ChartNeeds&) const = default;
};

/// Keeps the results up to date with a document, off the window's thread. The evaluation comes first, with the
/// curves if they are quick. Tracks and slow curves follow on a second thread.
class LiveResults : public QObject {
    Q_OBJECT

public:
    explicit LiveResults(Document& document);

    /// Each is null until the first has arrived.
    const Evaluation* evaluation() const { return m_evaluation ? &*m_evaluation : nullptr; }
    const DemandProfile* demandProfile() const { return m_profile ? &*m_profile : nullptr; }
    const Dated<CostCurves>* curves(Slider slider) const { return m_curves[slider] ? &*m_curves[slider] : nullptr; }
    const Dated<Tracks>* tracks() const { return m_tracks ? &*m_tracks : nullptr; }

    /// A result is stale once it has lagged the document for longer than the eye forgives, and must then look so.
    bool isEvaluationStale() const { return m_evaluationLag.stale; }
    bool areCurvesStale() const { return m_curvesLag.stale; }
    bool areTracksStale() const { return m_tracksLag.stale; }
    bool isEvaluationCurrent() const { return m_evaluationRevision == m_revision; }
    /// Nothing more will arrive until something changes.
    bool isSettled() const { return m_settledRevision == m_revision; }

    void setNeeds(const QObject* chart, const ChartNeeds& needs);

    /// The option that the charts single out. Without one, the winner.
    std::optional<int> focus() const { return m_focus; }
    void setFocus(std::optional<int> option);

    /// Calls back once the evaluation is that of the document's scenario, unless the document is replaced first.
    void whenCurrent(std::function<void(const Evaluation&)> callback);

signals:
    void evaluated();
    /// Curves that did not come with the evaluation.
    void curvesArrived();
    void tracksArrived();
    void stalenessChanged();

private:
    struct Request;
    struct Quick;
    struct Lag {
        QTimer timer;
        bool stale = false;
    };

    void refresh();
    void accept(const Request& request, const Quick& quick);
    void requestSlow(const Request& request, int points, bool withCurves);
    void storeCurves(const Request& request, const std::vector<CostCurves>& curves);
    void caughtUp(Lag& lag, int revision);

    Document& m_document;
    std::map<const QObject*, ChartNeeds> m_needs;
    std::optional<int> m_focus;
    std::vector<std::function<void(const Evaluation&)>> m_callbacks;

    int m_revision = 0;
    int m_evaluationRevision = -1;
    int m_curvesRevision = -1;
    int m_settledRevision = -1;
    std::optional<Evaluation> m_evaluation;
    std::optional<DemandProfile> m_profile;
    PerSlider<std::optional<Dated<CostCurves>>> m_curves;
    std::optional<Dated<Tracks>> m_tracks;
    Lag m_evaluationLag;
    Lag m_curvesLag;
    Lag m_tracksLag;

    BackgroundRunner m_quickRunner;
    BackgroundRunner m_slowRunner;
};

} // namespace rackoner
