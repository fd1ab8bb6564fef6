#include "model/base/files.h"
#include "model/base/text.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/overrides.h"
#include "model/scenario/edits/pins.h"
#include "model/scenario/inputs/validation.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace rackoner;
using namespace rackoner::test;

namespace {

QByteArray leaseWith(const QByteArray& more)
{
    const QByteArray file = R"({"format": "rackoner-scenario", "version": 1, "today": "cloud",
        "finance": {"horizon_months": 12}, "workloads": [{"id": "w", "average_gpus": 8, "utilization": 1}],
        "options": [{"id": "cloud", "kind": "on_demand", "price_per_gpu_hour": 5},
                    {"id": "lease", "kind": "leased", "price_per_gpu_hour": 2, "term_months": 12, MORE}]})";
    return QByteArray(file).replace("MORE", more);
}

Scenario savedAndOpened(const Scenario& scenario)
{
    const ReadScenario read = readScenario(writeScenario(scenario, {}));
    if (!read.warnings.isEmpty())
        QTest::qFail(qPrintable(read.warnings.front()), __FILE__, __LINE__);
    return read.scenario;
}

void changeKind(Scenario& scenario, int option, OptionKind kind)
{
    setInput(scenario, {&inputOf<&Option::kind>(), option}, Chosen{static_cast<int>(kind)});
    validate(scenario);
}

} // namespace

/// Slips and second thoughts, none of which may give a wrong verdict or lose what was typed.
class MistakesTest : public QObject {
    Q_OBJECT

private slots:
    void aNearMissMeansTheNearerOfTwoKeys()
    {
        VERIFY_CONTAINS(
            errorOf([&] {
                readScenario(
                    leaseWith(R"("setup_cost_per_gpu_usd": 900)").replace(R"("version": 1)", R"("version": 2)"));
            }),
            "It looks like setup_cost_per_gpu,");
    }

    void aNearMissIsRefused_data()
    {
        QTest::addColumn<QByteArray>("key");
        for (const char* key : {"setup_costs", "setup_cots", "setupCost", "Setup Cost", "setup-cost", "setup_cost ",
                                "stup_cost", "setup_cast", "setup", "setup_cost_usd"})
            QTest::newRow(key) << QByteArray(key);
    }

    void aNearMissIsRefused()
    {
        QFETCH(const QByteArray, key);
        const QByteArray file = leaseWith('"' + key + "\": 3000000");
        VERIFY_CONTAINS(errorOf([&] { readScenario(file); }),
                        "It looks like setup_cost, which would then be $3,000,000.");
        // The lease would save $210,240 without it.
        QCOMPARE(evaluate(readScenario(file, Misspelt::Correct).scenario).verdict.winner, Cloud);
        QCOMPARE(readScenario(file, Misspelt::Keep).scenario.options[Lease].kept.size(), 1);
    }

    void otherUnknownKeysStay()
    {
        for (const char* more :
             {R"("setup_cost": 0, "setup_costs": 5)", R"("_setup_cost": 5)", R"("cpus_per_node": 96)", R"("cpu": "x")",
              R"("min_job_gpus": 8)", R"("setup_cost_note": "ask")", R"("source": "mail")", R"("gpu_count": 8)"}) {
            const ReadScenario read = readScenario(leaseWith(more));
            QCOMPARE(read.warnings.size(), 1);
            QCOMPARE(read.scenario.options[Lease].kept.size(), 1);
        }
    }

    void everyKeyOfTheFormatIsProofread()
    {
        Scenario scenario = withEverything();
        for (const Owner& owner : ownersIn(scenario))
            owner.sources(scenario).clear();
        scenario.pins.front().state = stateOf(simple());
        scenario.stresses.front().settings = {{"finance.price_trend", 0.1}};
        scenario = asSaved(scenario);
        const QString clean = QString::fromUtf8(writeScenario(scenario, {}));
        QSet<QString> keys;
        for (const auto& match : QRegularExpression("\"([a-z_]+)\": ").globalMatch(clean))
            keys << match.captured(1);
        // The header and tiers are refused in any case.
        keys -= {"format", "version", "from", "rate"};
        QVERIFY(keys.size() > 150);
        for (const QString& key : std::as_const(keys)) {
            const QByteArray slipped =
                QString(clean).replace('"' + key + "\": ", '"' + key + key.back() + "\": ").toUtf8();
            QVERIFY2(errorOf([&] { readScenario(slipped); }).contains("It looks like " + key), qPrintable(key));
            QVERIFY2(readScenario(slipped, Misspelt::Correct).scenario == scenario, qPrintable(key));
        }
    }

    void aBareShareThatMeansAPercentageIsRefused()
    {
        QCOMPARE(
            errorOf([] { simple("finance.discount_rate=8"); }),
            "finance.discount_rate: “8” would mean 800%. Write 8% or 0.08. If you do mean 800%, write it with the percent sign.");
        QCOMPARE(errorOf([] { simple("utilization=65"); }), "utilization: “65” would mean 6,500%. Write 65% or 0.65.");
        for (const char* setting :
             {"finance.cost_inflation=3", "finance.price_trend=1", "w.growth=5", "lease.support_rate=1",
              "lease.support_tiers=50k:1", "finance.cost_inflation=0.5", "lease.tolerance_overhead=5"})
            VERIFY_CONTAINS(errorOf([&] { simple(setting); }), "would mean");
        QCOMPARE(simple("finance.discount_rate=800%").finance.discountRate, 8);
        for (const char* setting :
             {"finance.discount_rate=0.08", "finance.discount_rate=0.5", "w.growth=1.5", "utilization=1",
              "lease.discount=0.7", "w.waiting_share=1", "finance.price_trend=-0.6"})
            QCOMPARE(errorOf([&] { simple(setting); }), "");
    }

    void suchAShareInAFileIsPointedOut()
    {
        QCOMPARE(readScenario(leaseWith(R"("tolerance_overhead": 5)")).warnings,
                 QStringList("lease.tolerance_overhead is 5, which means 500%. If you mean 5%, write 0.05."));
    }

    void aNameCannotTurnTheSentenceAroundIt()
    {
        QCOMPARE(oneLine(QString::fromUtf16(u"a\u202E\u202B\u2067\u200F\uFFFE\uFDD0\U0001FFFFb \U0001F600")), "ab 😀");
        Option option;
        option.name = "שרת";
        QVERIFY(!(option.displayName() + " costs $5.").isRightToLeft());
    }

    void aPinThatLacksAnOptionKeepsItsRangesAndStresses()
    {
        Scenario scenario = asSaved(simple());
        addPin(scenario, "All");
        remove(scenario, {Section::Option, Lease});
        addPin(scenario, "No lease");
        switchToPin(scenario, Pin(scenario.pins[0]));
        scenario.uncertainty = {{"lease.speed", Distribution::Uniform, 1, 2},
                                {"w.growth", Distribution::Uniform, 0, 1},
                                {"lease.discount", Distribution::Uniform, 0, 0.1},
                                {"own.pue", Distribution::Uniform, 1, 2}};
        scenario.stresses = {{"Dearer", 1, 0, {{"lease.price_per_gpu_hour", 9}, {"own.pue", 2}}}};
        const Scenario before = scenario;

        switchToPin(scenario, before.pins[1]);
        QCOMPARE(scenario.uncertainty.size(), 2);
        scenario = savedAndOpened(scenario);
        switchToPin(scenario, before.pins[0]);
        QVERIFY(scenario == before);

        // The same holds for removing it, as long as a pin has it.
        remove(scenario, {Section::Option, Lease});
        switchToPin(scenario, before.pins[0]);
        QVERIFY(scenario == before);
        scenario.pins.clear();
        remove(scenario, {Section::Option, Lease});
        QVERIFY(!QString(writeScenario(scenario, {})).contains(QRegularExpression("\\blease\\b")));
    }

    void anotherKindAndBackLosesNothing()
    {
        const Scenario before = withEverything();
        const Evaluation evaluation = evaluate(before);
        int tried = 0;
        for (int o = 0; o < countOf(before.options); ++o) {
            for (const OptionKind kind : {OptionKind::Spot, OptionKind::Leased, OptionKind::Owned}) {
                Scenario scenario = before;
                if (!errorOf([&] { changeKind(scenario, o, kind); }).isEmpty())
                    continue;
                scenario = savedAndOpened(scenario);
                changeKind(scenario, o, before.options[o].kind);
                QVERIFY(haveSameInputs(scenario, before));
                QCOMPARE(evaluate(scenario).options[o].presentCost, evaluation.options[o].presentCost);
                ++tried;
            }
        }
        QVERIFY(tried > 12);
    }

    void aTypedOverflowIsNotDroppedWithTheKindOfItsTarget()
    {
        Scenario scenario = simple("lease.overflow=spot");
        VERIFY_CONTAINS(errorOf([&] { changeKind(scenario, Spot, OptionKind::Leased); }),
                        "lease sends its peaks to spot");
    }

    void aKeyOfAnotherKindFollowsWhatIsTypedLater()
    {
        Scenario scenario = readScenario(leaseWith(R"("pue": 1.2)")).scenario;
        changeKind(scenario, Lease, OptionKind::Owned);
        scenario.options[Lease].pue = 1.5;
        changeKind(scenario, Lease, OptionKind::Leased);
        QCOMPARE(savedAndOpened(scenario).options[Lease].pue, 1.5);
    }
};

RACKONER_SUITE(MistakesTest)
#include "mistakes_test.moc"
