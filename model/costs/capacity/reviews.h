#pragma once

#include "model/costs/capacity/contract.h"
#include "model/costs/plan/plan.h"

namespace rackoner {

/// The sizes that an option's first tranche may have, in nodes. Only a hybrid of automatic size has more than one.
struct SizeRange {
    double fewest = 0;
    double most = 0;
    double need = 0;

    Order at(double nodes) const { return {nodes, need}; }
};

template <Arithmetic N>
N wholeNodes(const N& nodes)
{
    return larger(N(1), roundUp(nodes));
}

/// Works out a dedicated option's need at each review once, and from it the contract for any first order.
template <Arithmetic N>
class Reviews {
public:
    /// The first tranche is ordered at `orderedAt` and starts at `start`, which for a holding lies in the past.
    Reviews(const ForecastOf<N>& forecast, int option, int orderedAt, int start, bool isUnderway)
        : m_forecast(forecast), m_offer(forecast.offer(option)), m_orderedAt(orderedAt), m_start(start),
          m_isUnderway(isUnderway), m_load(forecast, option)
    {
    }
    Q_DISABLE_COPY_MOVE(Reviews)

    const Load<N>& load() const { return m_load; }

    /// `covered` is what other capacity takes care of. Call it once, before all else.
    void findNeeds(const Series<N>& covered)
    {
        for (int w = 0; w < m_forecast.workloadCount(); ++w) {
            if (const N job = m_forecast.jobGpus(m_offer.index(), w); m_forecast.market()[m_offer.index()].serves[w])
                m_job = ifAbove(job, m_job, job, m_job);
        }
        const Series<N> open = m_load.need() - covered;
        const int every = m_offer->reviewPeriod();
        for (int at = std::max(m_start, 0); at < m_forecast.horizon();) {
            const int next = at + every - (at - m_start) % every;
            const Months months{at + 1, std::min(next, m_forecast.horizon())};
            const Name name{m_reviews.isEmpty() ? QT_TRANSLATE_NOOP("Text", "Nodes needed at first")
                                                : QT_TRANSLATE_NOOP("Text", "Nodes needed from month %1"),
                            Unit::None, Name::Quantity,
                            QT_TRANSLATE_NOOP("Text", "In the busiest month up to the next review")};
            m_reviews.push_back({months, named(name, larger(open.largestIn(months), m_job) / gpusPerNode(), at + 1)});
            at = next;
        }
    }

    SizeRange sizes() const
    {
        const double need = laneOf(m_reviews.front().need, 0);
        const double most = laneOf(firstNodes({}), 0);
        const bool isOpen = m_offer->isHybrid() && !m_offer->capacityGpus;
        return {isOpen ? std::min(wholeNodes(laneOf(m_job / gpusPerNode(), 0)), most) : most, most, need};
    }

    /// The reviews after the first whose tranche would outlast the horizon, the latest first.
    QVarLengthArray<int, 4> lateReviews() const
    {
        QVarLengthArray<int, 4> times;
        for (int i = countOf(m_reviews) - 1; i > 0 && m_reviews[i].at() + m_offer->termMonths > m_forecast.horizon();
             --i)
            times.push_back(m_reviews[i].at());
        return times;
    }

    Contract<N> contract(const Order& order) const
    {
        Contract<N> made = withFirstTranche(order);
        for (const Review& review : m_reviews) {
            made.periods.push_back(review.months);
            if (&review == &m_reviews.front() || review.at() >= order.stopsAt)
                continue;
            N lacking = target(review, order, made.tranches.front().nodes);
            for (const Tranche<N>& tranche : std::as_const(made.tranches))
                lacking = review.at() < tranche.end ? lacking - tranche.nodes : lacking;
            if (exceeds(lacking, 0)) {
                const N nodes =
                    named({QT_TRANSLATE_NOOP("Text", "Nodes ordered after month %1"), Unit::None, Name::Quantity},
                          ifAbove(lacking, N(0), lacking, N(0)), review.at(), m_offer);
                made.tranches.push_back({review.at(), review.at(), review.at() + m_offer->termMonths, nodes});
            }
        }
        count(made);
        return made;
    }

    /// Only the first tranche, which is extended as it is once its months have run out.
    Contract<N> holding(const Order& order, int monthsLeft) const
    {
        Contract<N> made = withFirstTranche(order);
        made.periods.push_back({1, m_forecast.horizon()});
        made.extended = during<N>({monthsLeft + 1});
        count(made);
        return made;
    }

private:
    struct Review {
        /// Until the next one.
        Months months;
        N need;

        int at() const { return months.first - 1; }
    };

    N gpusPerNode() const { return m_offer(&Option::gpusPerNode); }

    N firstNodes(const Order& order) const
    {
        const N& need = m_reviews.front().need;
        if (m_offer->capacityGpus && (order.nodes == 0 || !m_forecast.isFuture()))
            return m_offer(&Option::capacityGpus) / gpusPerNode();
        if (order.nodes == 0 || (!m_offer->isHybrid() && !m_forecast.isFuture()))
            return wholeNodes(need);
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
        if (!m_offer->isHybrid() || order.nodes == 0)
            return wholeNodes(review.need);
        const N firstNeed = m_forecast.isFuture() ? N(order.need) : m_reviews.front().need;
        return wholeNodes(smaller(review.need, first * (review.need / firstNeed)));
    }

    Contract<N> withFirstTranche(const Order& order) const
    {
        const N nodes = named({QT_TRANSLATE_NOOP("Text", "Nodes of the first order"), Unit::None, Name::Quantity},
                              firstNodes(order), m_offer);
        Contract<N> made;
        made.option = m_offer.index();
        made.load = &m_load;
        made.tranches.push_back({m_orderedAt, m_start, m_start + m_offer->termMonths, nodes, m_isUnderway});
        return made;
    }

    void count(Contract<N>& made) const
    {
        made.nodes = made.inService(
            &Tranche<N>::nodes, {QT_TRANSLATE_NOOP("Text", "Nodes in service"), Unit::None, Name::Quantity}, m_offer);
        made.gpus = named({QT_TRANSLATE_NOOP("Text", "GPUs in service"), Unit::Gpus, Name::Quantity},
                          made.nodes * gpusPerNode(), m_offer);
    }

    const ForecastOf<N>& m_forecast;
    const Reading<N, Option> m_offer;
    const int m_orderedAt;
    const int m_start;
    const bool m_isUnderway;
    const Load<N> m_load;
    N m_job = 0;
    QVarLengthArray<Review, 4> m_reviews;
};

} // namespace rackoner
