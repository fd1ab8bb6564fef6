#include "ui/document/live_results.h"

#include <QElapsedTimer>

namespace rackoner {
namespace {

constexpr int forgivenLagMs = 200;
/// A scenario that takes longer than this to evaluate gets its curves later, and coarsely at first.
constexpr qint64 quickEvaluationNs = 3'000'000;
constexpr int coarsePoints = 9;

} // namespace

struct LiveResults::Request {
    int revision = 0;
    Scenario scenario;
    Steering steering;
    PerSlider<Scale> scales;
    std::optional<int> focus;
    std::vector<Slider> curveSliders;
    bool demandProfile = false;

    std::vector<CostCurves> curves(int points, const StopRequest& stop) const
    {
        std::vector<CostCurves> all;
        all.reserve(curveSliders.size());
        for (const Slider slider : curveSliders)
            all.push_back(costCurves(scenario, {slider, scales[slider], steering, focus},
                                     std::min(points, fullCurvePoints), stop));
        return all;
    }
};

struct LiveResults::Quick {
    Evaluation evaluation;
    std::optional<DemandProfile> profile;
    std::optional<std::vector<CostCurves>> curves;
};

LiveResults::LiveResults(Document& document) : m_document(document)
{
    for (Lag* lag : {&m_evaluationLag, &m_curvesLag, &m_tracksLag}) {
        lag->timer.setSingleShot(true);
        lag->timer.setInterval(forgivenLagMs);
        connect(&lag->timer, &QTimer::timeout, this, [this, lag] {
            lag->stale = true;
            emit stalenessChanged();
        });
    }
    connect(&document, &Document::replaced, this, [this] {
        m_callbacks.clear();
        m_focus.reset();
    });
    connect(&document, &Document::changed, this, &LiveResults::refresh);
    refresh();
}

void LiveResults::setNeeds(const QObject* chart, const ChartNeeds& needs)
{
    if (std::exchange(m_needs[chart], needs) != needs && (needs.curves || needs.demandProfile))
        refresh();
}

void LiveResults::setFocus(std::optional<int> option)
{
    if (std::exchange(m_focus, option) != option)
        refresh();
}

void LiveResults::whenCurrent(std::function<void(const Evaluation&)> callback)
{
    if (m_evaluation && m_evaluation->scenario == m_document.scenario())
        callback(*m_evaluation);
    else
        m_callbacks.push_back(std::move(callback));
}

void LiveResults::refresh()
{
    if (m_focus >= countOf(m_document.scenario().options))
        m_focus.reset();
    Request request{++m_revision, m_document.scenario(), m_document.steering(), m_document.scales(), m_focus, {}};
    for (const auto& [chart, needs] : m_needs) {
        request.demandProfile = request.demandProfile || needs.demandProfile;
        if (needs.curves && std::ranges::count(request.curveSliders, *needs.curves) == 0)
            request.curveSliders.push_back(*needs.curves);
    }
    for (Lag* lag : {&m_evaluationLag, &m_curvesLag, &m_tracksLag}) {
        if (!lag->timer.isActive() && !lag->stale)
            lag->timer.start();
    }
    m_quickRunner.request([this, request](const StopRequest&) -> BackgroundRunner::Delivery {
        QElapsedTimer clock;
        clock.start();
        const auto quick = std::make_shared<Quick>();
        quick->evaluation = evaluate(request.scenario, request.steering.workload);
        if (clock.nsecsElapsed() < quickEvaluationNs)
            quick->curves = request.curves(everyStop, neverStop);
        if (request.demandProfile) {
            const int option = request.focus.value_or(quick->evaluation.order.front());
            quick->profile = rackoner::demandProfile(request.scenario, quick->evaluation.options[option], option);
        }
        return [this, request, quick] { accept(request, *quick); };
    });
}

void LiveResults::accept(const Request& request, const Quick& quick)
{
    m_evaluation = quick.evaluation;
    m_evaluationRevision = request.revision;
    m_profile = quick.profile;
    if (quick.curves)
        storeCurves(request, *quick.curves);
    caughtUp(m_evaluationLag, request.revision);
    emit evaluated();
    requestSlow(request, quick.curves ? everyStop : coarsePoints, !quick.curves);
    if (quick.evaluation.scenario == m_document.scenario()) {
        for (const auto& callback : std::exchange(m_callbacks, {}))
            whenCurrent(callback);
    }
}

void LiveResults::requestSlow(const Request& request, int points, bool withCurves)
{
    m_slowRunner.request([this, request, points, withCurves](const StopRequest& stop) -> BackgroundRunner::Delivery {
        if (withCurves) {
            return [this, request, points, curves = request.curves(points, stop)] {
                storeCurves(request, curves);
                emit curvesArrived();
                if (request.revision == m_evaluationRevision)
                    requestSlow(request, points, false);
            };
        }
        return [this, request, points,
                found = rackoner::tracks(request.scenario, request.steering, request.scales, points, stop)] {
            m_tracks = {request.scenario, found};
            caughtUp(m_tracksLag, request.revision);
            if (points == everyStop)
                m_settledRevision = request.revision;
            else if (request.revision == m_evaluationRevision)
                requestSlow(request, everyStop, true);
            emit tracksArrived();
        };
    });
}

void LiveResults::storeCurves(const Request& request, const std::vector<CostCurves>& curves)
{
    if (request.revision < m_curvesRevision)
        return;
    m_curvesRevision = request.revision;
    m_curves = {};
    for (const CostCurves& each : curves)
        m_curves[each.request.slider] = {request.scenario, each};
    caughtUp(m_curvesLag, request.revision);
}

void LiveResults::caughtUp(Lag& lag, int revision)
{
    // During a drag each result is a step behind, which is no lag as long as they keep coming.
    if (revision != m_revision) {
        if (!lag.stale)
            lag.timer.start();
        return;
    }
    lag.timer.stop();
    if (std::exchange(lag.stale, false))
        emit stalenessChanged();
}

} // namespace rackoner
