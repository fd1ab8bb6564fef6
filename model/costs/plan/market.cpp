#include "model/costs/plan/market.h"

#include "model/costs/goodput/goodput.h"
#include "model/costs/plan/gates.h"

namespace rackoner {
namespace {

bool isSameName(QStringView first, QStringView second)
{
    return first.trimmed().compare(second.trimmed(), Qt::CaseInsensitive) == 0;
}

} // namespace

Market::Market(const Scenario& scenario)
    : m_scenario(scenario), m_today(scenario.todayIndex()), m_firstOnDemand(scenario.fallbackIndex()),
      m_offers(scenario.options.size())
{
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        const Workload& work = scenario.workloads[w];
        m_allWork[w] = true;
        m_training[w] = work.kind == WorkloadKind::Training;
        m_regulated[w] = scenario.requiredBy(work) != ComplianceLevel::None;
        for (int o = 0; o < countOf(m_offers); ++o)
            m_offers[o].serves[w] = scenario.options[o].servesWorkload(work);
        const int fallback = fallbackOf(w);
        m_offers[fallback].backs[w] = true;
        if (!m_fallbacks.contains(fallback))
            m_fallbacks.push_back(fallback);
    }
    for (int o = 0; o < countOf(m_offers); ++o) {
        if (scenario.options[o].isHybrid())
            m_offers[o].overflow = scenario.findOption(scenario.options[o].overflow);
        m_offers[o].syncsWeights = m_offers[o].serves != m_allWork && scenario.syncsWeights(o);
    }
    findSites();
}

int Market::fallbackOf(int workload) const
{
    const QList<Option>& options = m_scenario.options;
    if (std::ranges::count(options, OptionKind::OnDemand, &Option::kind) == 1)
        return m_firstOnDemand;
    const auto passes = [&](int o) {
        if (options[o].kind != OptionKind::OnDemand || options[o].isRuledOut())
            return false;
        std::vector<Exclusion> failed;
        testHost(m_scenario, o, workload, goodput(m_scenario.workloads[workload], options[o]), failed);
        return failed.empty();
    };
    if (passes(m_firstOnDemand))
        return m_firstOnDemand;
    for (int o = 0; o < countOf(options); ++o) {
        if (passes(o))
            return o;
    }
    return m_firstOnDemand;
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
        const int overflow = m_offers[o].overflow.value_or(m_firstOnDemand);
        m_offers[o].site = m_offers[options[overflow].kind == OptionKind::OnDemand ? overflow : m_firstOnDemand].site;
    }
}

} // namespace rackoner
