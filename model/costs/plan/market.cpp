#include "model/costs/plan/market.h"

#include "model/costs/goodput/goodput.h"
#include "model/costs/plan/gates.h"

#include <bit>

namespace rackoner {

Market::Market(const Scenario& scenario)
    : m_scenario(scenario), m_holdings(scenario.holdings()), m_today(scenario.todayRow()),
      m_offers(scenario.options.size())
{
    for (const int held : m_holdings)
        m_offers[held].isHeld = true;
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        const Workload& work = scenario.workloads[w];
        m_allWork[w] = true;
        m_training[w] = work.kind == WorkloadKind::Training;
        m_regulated[w] = scenario.requiredBy(work) != ComplianceLevel::None;
        for (int o = 0; o < countOf(m_offers); ++o)
            m_offers[o].serves[w] = scenario.options[o].servesWorkload(work);
        m_runsOn.push_back(scenario.runsOn(w));
        m_firstOnDemand.push_back(scenario.fallbackOf(w));
        const int fallback = fallbackOf(w);
        m_offers[fallback].backs[w] = true;
        if (!m_fallbacks.contains(fallback))
            m_fallbacks.push_back(fallback);
    }
    for (int o = 0; o < countOf(m_offers); ++o) {
        findOverflows(o);
        Offer& offer = m_offers[o];
        const bool chooses = scenario.options[o].isElastic() && !scenario.options[o].serves && !offer.isHeld;
        for (int w = 0; chooses && offer.serves.count() > 1 && w < countOf(scenario.workloads); ++w)
            offer.takes[w] = offer.serves[w] && passesGates(o, w);
        if (offer.takes.none())
            offer.takes = offer.serves;
    }
    findSites();
    m_signedMove = signedMoveIn(*this);
}

Assignment Market::roleOf(int option) const
{
    const Offer& offer = m_offers[option];
    const bool isHybrid = m_scenario.options[option].isHybrid();
    return offer.isHeld ? Assignment{option, offer.serves, offer.overflows, isHybrid}
                        : roleOf(option, offer.serves, isHybrid);
}

Assignment Market::roleOf(int option, WorkloadSet serves, bool isHybrid) const
{
    const bool parts = (serves & m_training).any() && (m_allWork & ~m_training & ~serves).any();
    return {option, serves, isHybrid, isHybrid, parts && m_scenario.options[option].isDedicated()};
}

bool Market::passesGates(int option, int workload) const
{
    std::vector<Exclusion> failed;
    testHost(m_scenario, option, workload, goodput(m_scenario.workloads[workload], m_scenario.options[option]), failed);
    return failed.empty();
}

WorkloadSet Market::onDemandToday(int option) const
{
    WorkloadSet work;
    for (int w = 0; w < countOf(m_firstOnDemand); ++w)
        work[w] = m_firstOnDemand[w] == option && m_offers[option].isHeld;
    return work;
}

int Market::fallbackOf(int workload) const
{
    const QList<Option>& options = m_scenario.options;
    if (std::ranges::count(options, OptionKind::OnDemand, &Option::kind) == 1)
        return m_firstOnDemand[workload];
    const auto passes = [&](int o) {
        return options[o].kind == OptionKind::OnDemand && !options[o].isRuledOut() && m_offers[o].serves[workload] &&
               passesGates(o, workload);
    };
    if (const auto held = std::ranges::find_if(m_holdings, passes); held != m_holdings.end())
        return *held;
    for (int o = 0; o < countOf(options); ++o) {
        if (passes(o))
            return o;
    }
    return m_firstOnDemand[workload];
}

void Market::findOverflows(int option)
{
    Offer& offer = m_offers[option];
    for (int i = -1; i < countOf(offer.overflow); ++i) {
        const std::optional<QStringList>& typed = m_scenario.options[i < 0 ? option : offer.overflow[i]].overflow;
        for (int k = 0; typed && k < countOf(*typed); ++k) {
            if (const int next = m_scenario.findOption(typed->at(k)).value_or(option);
                next != option && !offer.overflow.contains(next))
                offer.overflow.push_back(next);
        }
    }
    const auto takesItsPeaks = [&](int held) {
        return m_scenario.options[held].isElastic() && (m_offers[held].serves & offer.serves).any();
    };
    offer.overflows = !offer.overflow.isEmpty() || (offer.isHeld && m_scenario.options[option].capacityGpus &&
                                                    std::ranges::any_of(m_holdings, takesItsPeaks));
}

void Market::findSites()
{
    const QList<Option>& options = m_scenario.options;
    const auto firstLike = [](int option, auto isLike) {
        int first = 0;
        while (first < option && !isLike(first))
            ++first;
        return first;
    };
    const auto isNamed = [&](int o) { return !QStringView(options[o].provider).trimmed().isEmpty(); };
    for (int o = 0; o < countOf(options); ++o) {
        Offer& offer = m_offers[o];
        offer.provider = offer.site = offer.pool = o;
        if (!isNamed(o))
            continue;
        offer.provider =
            firstLike(o, [&](int other) { return isSameName(options[other].provider, options[o].provider); });
        offer.site = firstLike(o, [&](int other) {
            return m_offers[other].provider == offer.provider && isSameName(options[other].region, options[o].region);
        });
        offer.pool = firstLike(o, [&](int other) {
            return m_offers[other].site == offer.site && options[other].isBareMetal() &&
                   isSameName(options[other].gpu, options[o].gpu);
        });
    }
    for (int o = 0; o < countOf(options); ++o) {
        if (isNamed(o) || (options[o].kind != OptionKind::Committed && options[o].kind != OptionKind::Spot))
            continue;
        Offer& offer = m_offers[o];
        const auto typed =
            std::ranges::find(offer.overflow, OptionKind::OnDemand, [&](int to) { return options[to].kind; });
        const int firstServed = offer.serves.any() ? std::countr_zero(offer.serves.to_ullong()) : 0;
        offer.site = m_offers[typed != offer.overflow.end() ? *typed : m_firstOnDemand[firstServed]].site;
    }
}

} // namespace rackoner
