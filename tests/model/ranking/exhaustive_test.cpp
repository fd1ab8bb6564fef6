#include "model/ranking/ranking.h"
#include "model/ranking/search.h"
#include "tests/support/small_scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

Chain followedBy(Chain chain, const Stop& stop)
{
    chain.push_back(stop);
    return chain;
}

/// Prices every plan, and shares nothing with the search but the months to try and how long a move may wait.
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
        const auto isInTime = [&](const Signing& signing) { return startOf(signing) <= m_search.space().grace(); };
        if (std::ranges::none_of(signings, isSoonest) && std::ranges::none_of(signings, isInTime))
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
Score scoreOn(Scenario (SmallScenarios::*next)(), double tolerance = 0.01)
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
        if (const double least = all.least(); cost > least + tolerance * std::abs(least)) {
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

    void itIsWithinThreePercentUnderLimits() { QCOMPARE(scoreOn(&SmallScenarios::nextLimited, 0.03).misses, 0); }

    void soItIsWhenTodayFailsARequirement()
    {
        const Score score = scoreOn(&SmallScenarios::nextNoncompliant);
        QCOMPARE(score.misses, 0);
        QVERIFY(score.mixes > 2);
    }
};

RACKONER_SUITE(ExhaustiveTest)
#include "exhaustive_test.moc"
