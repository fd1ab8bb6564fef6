#include "model/ranking/ranking.h"
#include "model/ranking/search.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/scenario_file.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

Chain followedBy(Chain chain, const Stop& stop)
{
    chain.push_back(stop);
    return chain;
}

/// Up to three workloads and six options, with everything left open and sizes of a few nodes.
class SmallScenarios {
public:
    Scenario next()
    {
        Scenario scenario;
        scenario.finance.horizonMonths = 12 * m_random.bounded(1, 4);
        scenario.finance.discountRate = between(0, 0.15);
        scenario.finance.priceTrend = between(-0.25, 0.1);
        scenario.finance.costPerFte = 200'000;
        scenario.finance.demandUncertainty = maybe(between(0.1, 0.4));
        const int workloads = m_random.bounded(1, 4);
        for (int w = 0; w < workloads; ++w)
            scenario.workloads << work(w, workloads);
        scenario.options << option(OptionKind::OnDemand, between(5, 8));
        scenario.today = {scenario.options[0].id};
        scenario.options[0].gpu.clear();
        scenario.options[0].meets = ComplianceLevel::Contract;
        scenario.options[0].availability = 1;
        scenario.options[0].credits = maybe(maybe(200'000));
        scenario.options << option(OptionKind::OnDemand, between(3, 7));
        if (workloads < 3)
            scenario.options << option(m_random.bounded(3) == 0 ? OptionKind::OnDemand : OptionKind::Spot,
                                       between(2, 5));
        for (int i = 0; i < 2; ++i)
            scenario.options << contract();
        if (workloads < 3 && m_random.bounded(2) == 0) {
            Option& held = scenario.options.emplace_back(contract());
            held.gpu.clear();
            held.meets = ComplianceLevel::Contract;
            held.capacityGpus = 8 * m_random.bounded(1, 3);
            held.monthsLeft = m_random.bounded(1, held.termMonths + 1);
            scenario.today.prepend(held.id);
        }
        for (Workload& each : scenario.workloads)
            each.runsOn = scenario.options[0].id;
        validate(scenario);
        return scenario;
    }

    /// Today's cloud may not run some of the work. Often no other cloud may, and the quotes are for a fixed size.
    Scenario nextNoncompliant()
    {
        Scenario scenario = next();
        scenario.workloads[0].compliance = ComplianceLevel::Contract;
        for (Option& each : scenario.options) {
            const bool complies = &each != &scenario.options[0] && m_random.bounded(4) < (each.isElastic() ? 1 : 3);
            each.meets = complies ? ComplianceLevel::Contract : ComplianceLevel::None;
            if (each.isDedicated() && !each.capacityGpus && m_random.bounded(2) == 0)
                each.capacityGpus = 8 * m_random.bounded(2, 8);
        }
        validate(scenario);
        return scenario;
    }

private:
    double between(double low, double high) { return low + m_random.bounded(high - low); }
    double maybe(double value) { return m_random.bounded(2) * value; }

    Workload work(int index, int count)
    {
        Workload made;
        made.id = QString("w%1").arg(index);
        made.kind = m_random.bounded(2) == 0 ? WorkloadKind::Training : WorkloadKind::Inference;
        made.utilization = between(0.4, 1);
        made.averageGpus = between(20, 64) / count * made.utilization;
        made.burstiness = between(0.15, 1);
        made.growth = maybe(between(-0.2, 0.4));
        made.storageTb = maybe(between(0, 60));
        made.preemptible = made.kind == WorkloadKind::Training;
        made.compliance = maybe(maybe(1)) > 0 ? ComplianceLevel::Contract : ComplianceLevel::None;
        made.gpuSpeeds = {{"fast", between(0.8, 2)}, {"other", between(0.5, 1.5)}};
        return made;
    }

    Option option(OptionKind kind, double price)
    {
        Option made;
        made.id = QString("o%1").arg(++m_count);
        made.kind = kind;
        made.pricePerGpuHour = price;
        made.gpu = QStringList{"", "fast", "other"}[m_random.bounded(3)];
        made.meets = m_random.bounded(4) == 0 ? ComplianceLevel::None : ComplianceLevel::Contract;
        made.availability = kind == OptionKind::Spot || m_random.bounded(3) == 0 ? between(0.3, 0.9) : 1;
        made.storagePerTbMonth = between(50, 300);
        made.controlPlanePerMonth = maybe(between(0, 5000));
        made.setupCost = maybe(between(0, 60'000));
        made.leadMonths = m_random.bounded(3);
        made.overlapMonths = m_random.bounded(2);
        return made;
    }

    Option contract()
    {
        Option made = option(static_cast<OptionKind>(m_random.bounded(2, 5)), between(1.8, 4));
        made.termMonths = 12 * m_random.bounded(1, 4);
        made.nodePrice = made.pricePerGpuHour * 8 * 730 * made.termMonths;
        made.resaleDecline = 0.5;
        made.exitFeeShare = 1 - maybe(maybe(0.7));
        made.minFte = maybe(between(0, 1));
        return made;
    }

    QRandomGenerator m_random{31};
    int m_count = 0;
};

/// Prices every plan, and shares nothing with the search but the months to try.
class EveryCombination {
public:
    explicit EveryCombination(const Forecast& forecast) : m_forecast(forecast), m_search(forecast)
    {
        if (m_search.stayingPut().eligible())
            m_least = m_search.stayingPut().expectedCost;
        for (int o = 0; o < forecast.optionCount(); ++o) {
            if (!forecast.market()[o].isHeld)
                (forecast.option(o).isElastic() ? m_metered : m_contracts).push_back(o);
        }
        addChains({}, 0);
    }

    /// Infinite if no plan is eligible.
    double least()
    {
        for (const int lead : m_metered) {
            for (const Signing& signing : signingsOf(lead))
                tryAround({signing});
        }
        const std::vector<Signing> seconds = signingsOf(m_contracts[1]);
        for (const Signing& second : seconds)
            tryAround({second});
        for (const Signing& first : signingsOf(m_contracts[0])) {
            tryAround({first});
            for (const Signing& second : seconds)
                tryAround(startOf(first) <= startOf(second) ? std::vector{first, second} : std::vector{second, first});
        }
        return m_least;
    }

    const Decisions& best() const { return m_best; }

private:
    int startOf(const Signing& signing) const { return signing.month + m_forecast.option(signing.option).leadMonths; }

    /// For each workload: none of the metered options, one, or both in either order.
    void addChains(const Chain& chain, int w)
    {
        if (w == m_forecast.workloadCount())
            return m_chains.push_back(chain);
        addChains(chain, w + 1);
        for (const int first : m_metered) {
            const Chain longer = followedBy(chain, Stop{first, WorkloadSet().set(w)});
            if (!m_search.space().allowedOn(first)[w])
                continue;
            addChains(longer, w + 1);
            for (const int second : m_metered) {
                if (second != first && m_forecast.option(first).availability < 1 &&
                    m_search.space().allowedOn(second)[w])
                    addChains(followedBy(longer, Stop{second, WorkloadSet().set(w)}), w + 1);
            }
        }
    }

    std::vector<Signing> signingsOf(int option) const
    {
        std::vector<Signing> all;
        for (unsigned long serves = 1; serves < 1UL << m_forecast.workloadCount(); ++serves) {
            if ((serves & ~m_search.space().allowedOn(option).to_ulong()) != 0)
                continue;
            for (const int month : m_search.space().monthsToTry(option, serves)) {
                all.push_back({option, serves, false, month});
                const Decisions hybrid{m_search.stayingPut().decisions.today, {{option, serves, true, month}}};
                const SizeRange sizes = appraise(m_search.futures(), option, hybrid).leeway.front().sizes;
                for (int nodes = qRound(sizes.fewest); nodes > 0 && nodes <= sizes.most; ++nodes)
                    all.push_back({option, serves, true, month, sizes.at(nodes)});
            }
        }
        return all;
    }

    void tryAround(const std::vector<Signing>& signings)
    {
        const auto isSoonest = [&](const Signing& signing) {
            return signing.month == m_search.space().monthsToTry(signing.option, signing.serves).front();
        };
        if (!m_search.stayingPut().eligible() && std::ranges::none_of(signings, isSoonest))
            return;
        const PlanSearch pricing = m_search.planSearch(m_forecast.scenario().bestMixRow(), Share::Any);
        Decisions decisions{m_search.stayingPut().decisions.today, {signings.begin(), signings.end()}};
        const bool hasHolding = m_forecast.market().holdings().size() > 1;
        for (const Chain& chain : m_chains) {
            for (int fate = 0; fate < (hasHolding ? 3 : 1); ++fate) {
                decisions.metered = Chains::without(chain, signings.front().option);
                decisions.givenUp[0] = fate == 1;
                decisions.renewed[0] = fate == 2;
                if (const Appraisal plan = pricing.priced(decisions); plan.eligible() && plan.expectedCost < m_least) {
                    m_least = plan.expectedCost;
                    m_best = plan.decisions;
                }
            }
        }
    }

    const Forecast& m_forecast;
    const Search m_search;
    double m_least = std::numeric_limits<double>::infinity();
    Decisions m_best;
    std::vector<int> m_metered;
    std::vector<int> m_contracts;
    std::vector<Chain> m_chains;
};

QString textOf(const Decisions& decisions)
{
    QString text = QString("renewed %1, left %2").arg(decisions.renewed.count()).arg(decisions.givenUp.count());
    for (const Signing& each : decisions.signings)
        text += QString("; option %1 for work %2 in month %3, %4 nodes%5")
                    .arg(each.option)
                    .arg(each.serves.to_ulong())
                    .arg(each.month)
                    .arg(each.order.nodes)
                    .arg(each.isHybrid ? "" : " alone");
    for (const Stop& stop : decisions.metered.value_or(Chain()))
        text += QString("; then %1 for %2").arg(stop.option).arg(stop.serves.to_ulong());
    return text;
}

struct Score {
    int misses = 0;
    int mixes = 0;
};

/// RACKONER_ROUNDS asks for more scenarios.
Score scoreOn(Scenario (SmallScenarios::*next)())
{
    SmallScenarios scenarios;
    Score score;
    for (int round = 0; round < std::max(40, qEnvironmentVariableIntValue("RACKONER_ROUNDS")); ++round) {
        const Scenario scenario = (scenarios.*next)();
        const Forecast forecast(scenario);
        const Ranking ranking = rank(forecast);
        const Appraisal& verdict = ranking.options.at(ranking.winner.value_or(forecast.today()));
        const double cost = ranking.winner ? verdict.expectedCost : std::numeric_limits<double>::infinity();
        score.mixes += ranking.winner == scenario.bestMixRow() ? 1 : 0;
        EveryCombination all(forecast);
        if (const double least = all.least(); cost > 1.01 * least) {
            qInfo("Round %d costs %.1f%% more.\n  %s\n  %s", round, 100 * (cost / least - 1),
                  qPrintable(textOf(verdict.decisions)), qPrintable(textOf(all.best())));
            ++score.misses;
        }
    }
    return score;
}

} // namespace

class ExhaustiveTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictIsWithinOnePercentOfTheBestOfAllCombinations()
    {
        const Score score = scoreOn(&SmallScenarios::next);
        QCOMPARE(score.misses, 0);
        QVERIFY(score.mixes > 2);
    }

    void soItIsWhenTodayFailsARequirement()
    {
        const Score score = scoreOn(&SmallScenarios::nextNoncompliant);
        QCOMPARE(score.misses, 0);
        QVERIFY(score.mixes > 2);
    }
};

RACKONER_SUITE(ExhaustiveTest)
#include "exhaustive_test.moc"
