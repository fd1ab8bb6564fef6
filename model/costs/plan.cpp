#include "model/costs/plan.h"

#include <algorithm>

namespace rackoner {

Planner::Planner(const Placement& placement) : m_placement(placement)
{
    const Option& option = placement.option();
    if (option.isElastic())
        return;
    const Basis& basis = placement.basis();
    const Pool& pool = basis.pool(placement.index());
    const double pace = basis.pace(placement.index());
    for (int at = placement.lead(); at < basis.horizon(); at = placement.reviewAfter(at)) {
        double level = pool.largestJobGpus;
        double hours = 0;
        for (int month = at + 1; month <= std::min(placement.reviewAfter(at), basis.horizon()); ++month) {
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

    const Basis& basis = m_placement.basis();
    const double jobNodes =
        basis.pool(m_placement.index()).largestJobGpus / basis.pace(m_placement.index()) / option.gpusPerNode;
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
    const int horizon = m_placement.basis().horizon();
    for (const Review& review : m_reviews) {
        double inTerm = 0;
        for (const Tranche& tranche : std::as_const(plan.tranches))
            inTerm += review.at < tranche.start + option.termMonths ? tranche.nodes : 0;
        const double wanted = target(review, signature);
        if (wanted > inTerm)
            plan.tranches.push_back(plan.tranches.isEmpty() ? Tranche{0, m_placement.firstStart(), wanted}
                                                            : Tranche{review.at, review.at, wanted - inTerm});
        // Reviews divide the term, so tranches end only at reviews.
        const int until = std::min(horizon, m_placement.reviewAfter(review.at));
        std::fill(plan.gpus.begin() + review.at + 1, plan.gpus.begin() + until + 1,
                  std::max(wanted, inTerm) * option.gpusPerNode);
    }
}

void Planner::place(Plan& plan, Precision precision) const
{
    const Basis& basis = m_placement.basis();
    const Pool& pool = basis.pool(m_placement.index());
    const double pace = basis.pace(m_placement.index());
    for (int month = m_placement.lead() + 1; month <= basis.horizon(); ++month) {
        const double gpus = plan.gpus[month];
        if (pool.keepsShape && gpus == plan.gpus[month - 1] && pool.averageGpus[month] == pool.averageGpus[month - 1]) {
            plan.share[month] = plan.share[month - 1];
            continue;
        }
        const bool allFits = gpus * pace >= pool.neededGpus[month];
        const double inTime =
            allFits ? 1 : basis.curve().fit(pool.averagesIn(month), gpus * pace, precision) + pool.waitingShare[month];
        plan.share[month] = dedicatedShare(inTime, gpus, m_placement.gpuHours(Place::Own, month, 1));
    }
}

Plan Planner::plan(const Signature& signature, Precision precision) const
{
    Plan plan;
    if (m_placement.option().isElastic()) {
        const Basis& basis = m_placement.basis();
        std::fill_n(plan.share.begin(), basis.horizon() + 1, basis.availability(m_placement.index()));
    } else {
        order(plan, signature);
        place(plan, precision);
    }
    return plan;
}

double largestShortfall(const Placement& placement, const Plan& plan)
{
    double least = 1;
    for (int month = placement.lead() + 1; month <= placement.basis().horizon(); ++month)
        least = std::min(least, plan.share[month]);
    return 1 - least;
}

} // namespace rackoner
