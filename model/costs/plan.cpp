#include "model/costs/plan.h"

#include "model/costs/hot.h"

#include <algorithm>

namespace rackoner {
namespace {

RACKONER_HOT void placeWork(const Placement& placement, Plan& __restrict plan, Precision precision)
{
    const Forecast& forecast = placement.forecast();
    const Pool& pool = forecast.pool(placement.index());
    const double pace = forecast.pace(placement.index());
    const int first = placement.lead() + 1;
    const int last = forecast.horizon();

    // The months in which not all fits go to the curve together, and those that are alike only once.
    QVarLengthArray<DemandCurve::Question, maxHorizonMonths> questions;
    std::array<int, maxHorizonMonths + 1> questionOf;
    for (int month = first; month <= last; ++month) {
        const bool fits = plan.gpus[month] * pace >= pool.neededGpus[month];
        const bool repeats = month > first && pool.keepsShape &&
                             pool.averageGpus[month] == pool.averageGpus[month - 1] &&
                             plan.gpus[month] == plan.gpus[month - 1];
        if (!fits && !repeats)
            questions.push_back({pool.averagesIn(month), plan.gpus[month] * pace});
        questionOf[month] = fits ? -1 : countOf(questions) - 1;
    }
    if (!questions.isEmpty())
        forecast.curve().fit(questions, precision);
    for (int month = first; month <= last; ++month)
        plan.share[month] = questionOf[month] < 0 ? 1 : questions[questionOf[month]].share + pool.waitingShare[month];
    for (int month = first; month <= last; ++month)
        plan.share[month] =
            dedicatedShare(plan.share[month], plan.gpus[month], placement.gpuHours(Place::Own, month, 1));
}

RACKONER_HOT void countGpusRun(const Placement& placement, Plan& __restrict plan)
{
    const int first = placement.lead() + 1;
    const int last = placement.forecast().horizon();
    const auto addHours = [&](Place place) {
        if (!placement.isMetered(place))
            return;
        for (int month = first; month <= last; ++month)
            plan.gpusRun[month] += placement.gpuHours(place, month, plan.share[month]);
    };
    addHours(Place::Own);
    addHours(Place::Second);
    addHours(Place::Fallback);
    for (int month = first; month <= last; ++month)
        plan.gpusRun[month] = gpusToRun(plan.gpus[month], plan.gpusRun[month]);
}

} // namespace

Planner::Planner(const Placement& placement) : m_placement(placement)
{
    const Option& option = placement.option();
    if (option.isElastic())
        return;
    const Forecast& forecast = placement.forecast();
    const Pool& pool = forecast.pool(placement.index());
    const double pace = forecast.pace(placement.index());
    for (int at = placement.lead(); at < forecast.horizon(); at = placement.reviewAfter(at)) {
        double level = pool.largestJobGpus;
        double hours = 0;
        for (int month = at + 1; month <= std::min(placement.reviewAfter(at), forecast.horizon()); ++month) {
            level = std::max(level, pool.neededGpus[month]);
            hours = std::max(hours, placement.gpuHours(Place::Own, month, 1));
        }
        m_reviews.push_back({at, nodesNeeded(level, pace, hours, option.gpusPerNode)});
    }
}

SizeRange Planner::sizes() const
{
    if (m_reviews.isEmpty())
        return {};
    const Option& option = m_placement.option();
    const double need = m_reviews.front().need;
    const double most = option.capacityGpus ? *option.capacityGpus / option.gpusPerNode : wholeNodes(need);
    if (option.capacityGpus || !option.isHybrid())
        return {most, most, need};

    const Forecast& forecast = m_placement.forecast();
    const double jobNodes =
        forecast.pool(m_placement.index()).largestJobGpus / forecast.pace(m_placement.index()) / option.gpusPerNode;
    const bool varies = std::ranges::any_of(m_reviews, [&](const Review& review) { return review.need != need; });
    return {std::min(wholeNodes(jobNodes), most), most, need, varies || m_placement.hasStepsInPrice()};
}

double Planner::target(const Review& review, const Signature& signature) const
{
    const Option& option = m_placement.option();
    if (&review == &m_reviews.front() || option.capacityGpus)
        return signature.nodes;
    if (!option.isHybrid())
        return wholeNodes(review.need);
    return hybridNodes(review.need, signature.nodes, signature.need);
}

void Planner::order(Plan& plan, const Signature& signature) const
{
    const Option& option = m_placement.option();
    const int horizon = m_placement.forecast().horizon();
    for (const Review& review : m_reviews) {
        double inTerm = 0;
        for (const Tranche& tranche : std::as_const(plan.tranches))
            inTerm += review.at < tranche.start + option.termMonths ? tranche.nodes : 0;
        const double wanted = target(review, signature);
        if (wanted > inTerm)
            plan.tranches.push_back(plan.tranches.isEmpty()
                                        ? Tranche{m_placement.move().signedAt, m_placement.firstStart(), wanted}
                                        : Tranche{review.at, review.at, wanted - inTerm});
        // Reviews divide the term, so tranches end only at reviews.
        const int until = std::min(horizon, m_placement.reviewAfter(review.at));
        std::fill(plan.gpus.begin() + review.at + 1, plan.gpus.begin() + until + 1,
                  std::max(wanted, inTerm) * option.gpusPerNode);
    }
}

Plan Planner::plan(const Signature& signature, Precision precision) const
{
    Plan plan;
    if (m_placement.option().isElastic()) {
        const Forecast& forecast = m_placement.forecast();
        std::fill_n(plan.share.begin(), forecast.horizon() + 1, forecast.availability(m_placement.index()));
    } else {
        order(plan, signature);
        placeWork(m_placement, plan, precision);
    }
    if (m_placement.option().gpusPerFte)
        countGpusRun(m_placement, plan);
    return plan;
}

double largestShortfall(const Placement& placement, const Plan& plan)
{
    double least = 1;
    for (int month = placement.lead() + 1; month <= placement.forecast().horizon(); ++month)
        least = std::min(least, plan.share[month]);
    return 1 - least;
}

} // namespace rackoner
