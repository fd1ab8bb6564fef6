#include "ui/document/live_results.h"

#include "model/analysis/effort.h"

namespace rackoner {
namespace {

/// Long enough for the charts to be painted first.
constexpr int afterChartsMs = 12;
/// Lets the paints that are pending go first.
constexpr int afterPaintMs = 2;
constexpr int afterStartMs = 70;

constexpr int coarsePoints = 9;
constexpr int coarseTrackPoints = 4;

/// Such a scenario gets coarse curves and tracks before the full ones.
bool isSlowToRank(const Scenario& scenario)
{
    return searchEffortOf(scenario) > notableEffort;
}

} // namespace

LiveResults::LiveResults(Document& document) : m_document(document)
{
    for (Lane* lane : {&m_evaluating, &m_sweeping, &m_tracking}) {
        lane->lag.setSingleShot(true);
        lane->lag.setInterval(forgivenLagMs);
        connect(&lane->lag, &QTimer::timeout, this, [this, lane] {
            lane->stale = true;
            emit stalenessChanged();
        });
    }
    m_tracksDelay.setSingleShot(true);

    m_sweepsDelay.setSingleShot(true);
    m_sweepsDelay.setInterval(afterPaintMs);
    connect(&m_sweepsDelay, &QTimer::timeout, this, [this] { requestSweeps(0); });
    m_textDelay.setSingleShot(true);
    connect(&m_textDelay, &QTimer::timeout, this, &LiveResults::evaluated);
    connect(&m_tracksDelay, &QTimer::timeout, this, [this] {
        if (isNewTo(m_tracking))
            requestTracks(Detail::AsTimeAllows);
    });
    connect(&document, &Document::replaced, this, [this] {
        m_callbacks.clear();
        m_focus.reset();
    });
    connect(&document, &Document::changed, this, &LiveResults::refresh);
    // The first tracks would only slow the first verdict.
    m_tracksDelay.start(afterStartMs);
    refresh();
}

bool LiveResults::isSettled() const
{
    return areChartsCurrent() && isTextCurrent() && m_tracking.finished == m_revision;
}

void LiveResults::catchUp()
{
    m_evaluating.runner.deliverIfReady();
    if (m_textDelay.isActive()) {
        m_textDelay.stop();
        emit evaluated();
    }
}

void LiveResults::setNeeds(const QObject* chart, const ChartNeeds& needs)
{
    if (std::exchange(m_needs[chart], needs) != needs && needs != ChartNeeds())
        refresh();
}

void LiveResults::setFocus(std::optional<int> option)
{
    if (std::exchange(m_focus, option) != option)
        refresh();
}

void LiveResults::setShowsAllOptions(bool all)
{
    if (std::exchange(m_showsAllOptions, all) != all)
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
    ++m_revision;
    if (m_focus > m_document.scenario().bestMixRow())
        m_focus.reset();
    for (Lane* lane : {&m_evaluating, &m_sweeping, &m_tracking}) {
        if (!lane->lag.isActive() && !lane->stale)
            lane->lag.start();
    }
    requestEvaluation();
    // The verdict of a search has the processor to itself, and the rest is asked for once that has arrived.
    if (!isSlowToRank(m_document.scenario()))
        requestSweeps(afterChartsMs);
}

void LiveResults::requestSweeps(int tracksDelayMs)
{
    if (isNewTo(m_sweeping))
        requestCurves(Detail::AsTimeAllows);
    if (!m_tracksDelay.isActive())
        m_tracksDelay.start(tracksDelayMs);
}

void LiveResults::requestEvaluation()
{
    ChartNeeds needs;
    for (const auto& [chart, each] : m_needs)
        needs = {{}, needs.demandProfile || each.demandProfile, needs.planOverTime || each.planOverTime};
    // The first paint has all at once, and so has a scenario that takes no time.
    const bool gradesLater = m_evaluation && isSlowToRank(m_document.scenario());
    m_evaluating.runner.start([this, revision = m_revision, scenario = m_document.scenario(),
                               workload = m_document.steering().workload, focus = m_focus, needs,
                               gradesLater](const JobControl&) {
        const auto plans = std::make_shared<const Evaluation>(gradesLater ? evaluatePlans(scenario, workload)
                                                                          : evaluate(scenario, workload));
        const int option = plans->rowOrFirst(focus);
        std::optional<DemandProfile> profile;
        if (needs.demandProfile)
            profile = rackoner::demandProfile(scenario, plans->options[option], option);
        std::optional<PlanOverTime> plan;
        if (needs.planOverTime)
            plan = rackoner::planOverTime(scenario, option, plans->options[option].decisions);
        return [this, revision, gradesLater, plans, profile = std::move(profile), plan = std::move(plan)]() mutable {
            m_plans = plans;
            m_plansRevision = revision;
            m_plan = std::move(plan);
            m_profile = std::move(profile);
            if (gradesLater)
                requestGrade(revision);
            else
                takeEvaluation(*plans, revision);
            emit plansArrived();
        };
    });
}

void LiveResults::requestGrade(int revision)
{
    m_grading.start([this, revision, plans = m_plans](const JobControl&) {
        return [this, revision, evaluation = graded(*plans)]() mutable {
            if (revision > m_evaluating.finished)
                takeEvaluation(std::move(evaluation), revision);
        };
    });
}

void LiveResults::takeEvaluation(Evaluation evaluation, int revision)
{
    m_evaluation = std::move(evaluation);
    arrived(m_evaluating, revision, true);
    emit evaluationArrived();
    const bool isSlow = isSlowToRank(m_evaluation->scenario);
    if (!m_textDelay.isActive())
        m_textDelay.start(areChartsCurrent() || isSlow ? 0 : afterChartsMs);
    if (isSlow)
        m_sweepsDelay.start();
    for (const auto& callback : std::exchange(m_callbacks, {}))
        whenCurrent(callback);
}

void LiveResults::requestCurves(Detail detail)
{
    PerSlider<std::optional<CurveRequest>> requests;
    for (const auto& [chart, needs] : m_needs) {
        if (needs.curves)
            requests[*needs.curves] = {*needs.curves, m_document.scales()[*needs.curves], m_document.steering(),
                                       m_focus};
    }
    m_sweeping.runner.start(
        [this, detail, requests, revision = m_revision, scenario = m_document.scenario()](const JobControl& control) {
            const bool full = detail == Detail::Full || !isSlowToRank(scenario);
            PerSlider<std::optional<Dated<CostCurves>>> found;
            for (const std::optional<CurveRequest>& request : requests.values) {
                if (request)
                    found[request->slider] = {
                        scenario,
                        costCurves(scenario, *request, full ? curvePointsFor(scenario) : coarsePoints, control.stop)};
            }
            return [this, revision, full, found = std::move(found)]() mutable {
                m_curves = std::move(found);
                arrived(m_sweeping, revision, full);
                emit curvesArrived();
                if (m_textDelay.isActive())
                    m_textDelay.start(0);
                if (!full && revision == m_revision)
                    requestCurves(Detail::Full);
            };
        });
}

void LiveResults::requestTracks(Detail detail)
{
    m_tracking.runner.start([this, detail, revision = m_revision, scenario = m_document.scenario(),
                             steering = m_document.steering(),
                             scales = m_document.scales()](const JobControl& control) {
        const bool full = detail == Detail::Full || !isSlowToRank(scenario);
        return
            [this, revision, full, scenario,
             found = rackoner::tracks(scenario, steering, scales, full ? everyStop : coarseTrackPoints, control.stop)] {
                m_tracks = {scenario, found};
                arrived(m_tracking, revision, false);
                emit tracksArrived();
                if (revision == m_revision)
                    full ? requestSecondLook() : requestTracks(Detail::Full);
            };
    });
}

void LiveResults::requestSecondLook()
{
    m_tracking.runner.start([this, revision = m_revision, scenario = m_document.scenario()](const JobControl& control) {
        return [this, revision, look = secondLookAt(scenario, control.stop)] {
            m_secondLook = look;
            m_tracking.finished = revision;
            if (m_evaluation && m_evaluating.finished == revision)
                m_evaluation->verdict.refineChance(look.chance);
            emit secondLookArrived();
        };
    });
}

void LiveResults::arrived(Lane& lane, int revision, bool finished)
{
    lane.begun = revision;
    if (finished)
        lane.finished = revision;
    // During a drag each result is a step behind, which is no lag as long as they keep coming.
    if (revision != m_revision) {
        if (!lane.stale)
            lane.lag.start();
        return;
    }
    lane.lag.stop();
    if (std::exchange(lane.stale, false))
        emit stalenessChanged();
}

} // namespace rackoner
