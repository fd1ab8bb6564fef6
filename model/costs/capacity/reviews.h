#pragma once

#include "model/base/small_list.h"
#include "model/costs/capacity/contract.h"
#include "model/costs/capacity/stack.h"
#include "model/costs/plan/plan.h"

namespace rackoner {

template <Arithmetic N>
N wholeNodes(const N& nodes)
{
    return larger(N(1), roundUp(nodes));
}

/// Works out a dedicated option's need at each review once, and from it the contract for any first order.
template <Arithmetic N>
class Reviews {
public:
    /// For an option that is signed for now, or for a holding. Its contract is known in the months of the scope.
    Reviews(const ForecastOf<N>& forecast, const Assignment& role, const Migration& move)
        : m_forecast(forecast), m_offer(forecast.offer(role.option)), m_isHeld(forecast.market()[role.option].isHeld),
          m_isUnderway(m_isHeld && m_offer->heldUntil() > 0), m_orderedAt(m_isHeld ? 0 : move.signedAt),
          m_start(m_isUnderway ? m_offer->heldUntil() - m_offer->termMonths
                  : m_isHeld   ? 0
                               : move.start()),
          m_startsLater(m_start >= Arena::months().first), m_kept(KeptLoad<N>::of(forecast, role)),
          m_load(m_kept ? m_kept->load : Load<N>(forecast, role))
    {
    }
    Q_DISABLE_COPY_MOVE(Reviews)

    const Load<N>& load() const { return m_load; }

    /// `covered` is what other capacity takes care of. Call it once, before all else.
    void findNeeds(const Series<N>& covered)
    {
        const Series<N> open = m_load.need() - covered;
        const std::optional<Series<N>> regular = needWithoutCampaigns();
        const int horizon = m_forecast.horizon();
        const int every = m_offer->reviewPeriod();
        for (int at = std::max(m_start, 0); at < horizon || m_reviews.isEmpty();) {
            const int next = at + every - (at - m_start) % every;
            const Months months{std::min(at + 1, horizon), std::min(next, horizon)};
            const Name name{m_reviews.isEmpty() ? QT_TRANSLATE_NOOP("Text", "Nodes needed at first")
                                                : QT_TRANSLATE_NOOP("Text", "Nodes needed from month %1"),
                            Unit::None, Name::Quantity,
                            QT_TRANSLATE_NOOP("Text", "In the busiest month up to the next review")};
            const N need =
                named(name, larger(open.largestIn(months), largestJob(months, Work::All)) / gpusPerNode(), at + 1);
            m_reviews.push_back({at, months, need, need});
            if (regular)
                m_reviews.back().followed =
                    named({QT_TRANSLATE_NOOP("Text", "Nodes needed without campaigns"), Unit::None, Name::Quantity},
                          larger(regular->largestIn(months), largestJob(months, Work::Regular)) / gpusPerNode());
            at = next;
        }
    }

    /// `settled` nodes leave no choice.
    SizeRange sizes(double settled = 0) const
    {
        const Review& first = m_reviews.front();
        const double followed = laneOf(first.followed, 0);
        const double most = settled > 0 ? settled : laneOf(firstNodes({}), 0);
        if (!isHybrid() || m_offer->capacityGpus || settled > 0)
            return {most, most, followed};
        const N job = largestJob(first.months, followed > 0 ? Work::Regular : Work::All);
        return {std::min(laneOf(orderFor(job / gpusPerNode()), 0), most), most, followed};
    }

    /// The reviews after the first whose tranche would outlast the horizon, the latest first.
    SmallList<int, 4> lateReviews() const
    {
        SmallList<int, 4> times;
        for (int i = countOf(m_reviews) - 1;
             i > 0 && m_offer->renews && m_reviews[i].at + m_offer->termMonths > m_forecast.horizon(); --i)
            times.push_back(m_reviews[i].at);
        return times;
    }

    Contract<N> contract(const Order& order) const
    {
        Contract<N> made = withFirstTranche(order);
        const int left = order.leftAt;
        made.tranches.front().leftAt = left < m_forecast.horizon() ? left : made.tranches.front().end;
        for (const Review& review : m_reviews) {
            if (review.months.contains(left) && left < review.months.last)
                made.periods << Months{review.months.first, left} << Months{left + 1, review.months.last};
            else if (review.at < m_forecast.horizon())
                made.periods.push_back(review.months);
            if (&review == &m_reviews.front() || review.at >= order.stopsAt || !m_offer->renews)
                continue;
            N lacking = target(review, order, made.tranches.front().nodes);
            for (const Tranche<N>& tranche : std::as_const(made.tranches))
                lacking = review.at < tranche.leftAt ? lacking - tranche.nodes : lacking;
            if (exceeds(lacking, 0)) {
                const N nodes =
                    named({QT_TRANSLATE_NOOP("Text", "Nodes ordered after month %1"), Unit::None, Name::Quantity},
                          ifAbove(lacking, N(0), atLeastSmallest(lacking), N(0)), review.at, m_offer);
                made.tranches.push_back({review.at, review.at, review.at + m_offer->termMonths, nodes});
            }
        }
        count(made);
        return made;
    }

    /// Only the first tranche, which is extended as it is once its months have run out.
    Contract<N> lapsing(const Order& order) const
    {
        Contract<N> made = withFirstTranche(order);
        const int horizon = m_forecast.horizon();
        const int end = m_offer->renews ? horizon : std::min(made.tranches.front().end, horizon);
        for (const Months period : {Months{std::max(m_start, 0) + 1, end}, Months{end + 1, horizon}}) {
            if (!period.isEmpty())
                made.periods.push_back(period);
        }
        made.extended = during<N>({m_offer->heldUntil() + 1, end});
        count(made);
        return made;
    }

private:
    struct Review {
        int at;
        /// Until the next one.
        Months months;
        N need;
        /// What a hybrid's size follows.
        N followed;
    };
    enum class Work { All, Regular };

    bool isHybrid() const { return m_load.role().isHybrid; }

    bool counts(int workload, Work work) const
    {
        return m_load.role().serves[workload] && (work == Work::All || !m_forecast.work(workload)->isCampaign());
    }

    /// Nothing unless it is a hybrid that serves some.
    std::optional<Series<N>> needWithoutCampaigns() const
    {
        WorkFlags<N> flags;
        bool servesAny = false;
        for (int w = 0; isHybrid() && w < m_forecast.workloadCount(); ++w) {
            flags.push_back(counts(w, Work::Regular) ? 1 : 0);
            servesAny = servesAny || counts(w, Work::Regular) != counts(w, Work::All);
        }
        return servesAny ? std::optional(m_load.only(flags).need()) : std::nullopt;
    }

    /// Of the workloads that run in those months.
    N largestJob(Months months, Work work) const
    {
        N largest = 0;
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            if (counts(w, work) && !isNothing(m_forecast.demand(w).runs.largestIn(months))) {
                const N job = m_forecast.jobGpus(m_offer.index(), w);
                largest = ifAbove(job, largest, job, largest);
            }
        }
        return largest;
    }

    N atLeastSmallest(const N& nodes) const
    {
        return m_offer->minGpus > 0 ? larger(nodes, roundUp(m_offer(&Option::minGpus) / gpusPerNode())) : nodes;
    }
    N orderFor(const N& need) const { return m_isUnderway ? wholeNodes(need) : atLeastSmallest(wholeNodes(need)); }

    N gpusPerNode() const { return m_offer(&Option::gpusPerNode); }

    N firstNodes(const Order& order) const
    {
        const N& need = m_reviews.front().need;
        if (m_offer->capacityGpus && (order.nodes == 0 || !m_forecast.isFuture()))
            return m_offer(&Option::capacityGpus) / gpusPerNode();
        if (N needed = orderFor(need);
            order.nodes == 0 || (!isHybrid() && !m_forecast.isFuture() && laneOf(needed, 0) == order.nodes))
            return needed;
        if (!isHybrid())
            return found({QT_TRANSLATE_NOOP("Text", "Nodes in use today"), Unit::None, Name::Quantity,
                          QT_TRANSLATE_NOOP("Text", "As many as staying put needs")},
                         N(order.nodes), [] { return std::vector<N>(); });
        return found(
            {QT_TRANSLATE_NOOP("Text", "Cheapest size"), Unit::None, Name::Quantity,
             QT_TRANSLATE_NOOP(
                 "Text",
                 "Of the whole numbers of nodes from one job’s to the need, the one with the lowest present cost. The overflow takes the peaks")},
            N(order.nodes), [&] { return std::vector{need}; });
    }

    N target(const Review& review, const Order& order, const N& first) const
    {
        if (m_offer->capacityGpus)
            return first;
        const auto nodesFor = [](const N& need) {
            return exceeds(need, 0) ? ifAbove(need, N(0), wholeNodes(need), N(0)) : N(0);
        };
        if (!isHybrid() || order.nodes == 0)
            return nodesFor(review.need);
        const N atFirst = m_forecast.isFuture() ? N(order.need) : m_reviews.front().followed;
        return exceeds(atFirst, 0) ? nodesFor(smaller(review.need, first * (review.followed / atFirst))) : first;
    }

    Contract<N> withFirstTranche(const Order& order) const
    {
        const N nodes = named({QT_TRANSLATE_NOOP("Text", "Nodes of the first order"), Unit::None, Name::Quantity},
                              firstNodes(order), m_offer);
        Contract<N> made;
        made.option = m_offer.index();
        made.load = &m_load;
        made.tranches.push_back({m_orderedAt, m_start, m_start + m_offer->termMonths, nodes, m_isUnderway});
        made.tranches.front().ramps = !m_offer->ramp.isEmpty() && !m_offer->isOwned() && (m_isUnderway || !m_isHeld);
        made.tranches.front().isNew = !m_isUnderway;
        if (m_startsLater)
            made.periods.push_back({1, std::min(m_start, m_forecast.horizon())});
        return made;
    }

    void count(Contract<N>& made) const
    {
        made.nodes = made.inService({QT_TRANSLATE_NOOP("Text", "Nodes in service"), Unit::None, Name::Quantity},
                                    m_offer, made.tranches.front().ramps, [&](const Tranche<N>& tranche, int t) {
                                        return tranche.nodes * deliveredShare(m_offer, tranche, t);
                                    });
        made.gpus = named({QT_TRANSLATE_NOOP("Text", "GPUs in service"), Unit::Gpus, Name::Quantity},
                          made.nodes * gpusPerNode(), m_offer);
    }

    const ForecastOf<N>& m_forecast;
    const Reading<N, Option> m_offer;
    const bool m_isHeld;
    const bool m_isUnderway;
    /// Of the first tranche. A holding's start may lie in the past.
    const int m_orderedAt;
    const int m_start;
    const bool m_startsLater;
    const std::shared_ptr<const KeptLoad<N>> m_kept;
    const Load<N> m_load;
    SmallList<Review, 4> m_reviews;
};

} // namespace rackoner
