#include "model/ranking/eligibility.h"
#include "model/ranking/expectation.h"
#include "model/ranking/sizing.h"
#include "model/scenario/inputs/inputs.h"
#include "model/text/key_figures.h"
#include "model/text/terminal_report.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <numeric>

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// How far above the best size's cost the search for a hybrid's size may end.
constexpr double searchTolerance = 1e-4;

bool isAmountCharged(const Input& input)
{
    return dimensionOf(input.unit) == Dimension::Money && input.field.type == ValueType::Number &&
           &input != &inputOf<&Option::credits>();
}

/// Qt turns a number that is not finite into null.
bool allFinite(const QJsonValue& value, const QString& key = {})
{
    static const QStringList mayBeNull{"option",
                                       "grade",
                                       "runner_up",
                                       "payback_months",
                                       "saving_within_term",
                                       "move",
                                       "plan",
                                       "better_signing",
                                       "effective_price",
                                       "chance",
                                       "saves",
                                       "cost_of_typed_choices",
                                       "irr",
                                       "against_rival",
                                       "runway_months"};
    if (value.isArray()) {
        const QJsonArray items = value.toArray();
        return std::all_of(items.begin(), items.end(), [](const QJsonValue& item) { return allFinite(item); });
    }
    if (value.isObject())
        return std::ranges::all_of(value.toObject().keys(),
                                   [&](const QString& name) { return allFinite(value[name], name); });
    return value.isNull() ? mayBeNull.contains(key) : std::isfinite(value.toDouble());
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void linesAddUpToTheTotal()
    {
        QRandomGenerator random(1);
        for (int i = 0; i < 400; ++i) {
            for (const OptionResult& result : evaluate(randomScenario(random, Values::Plausible)).options) {
                const Statement& statement = result.statement;
                const double tolerance = halfCent + 1e-11 * (std::abs(statement.total) + statement.committed);
                const auto sum = [](const auto& values) { return std::reduce(values.begin(), values.end()); };
                COMPARE_NEAR(sum(statement.totals.lines), statement.total, tolerance);
                COMPARE_NEAR(sum(statement.present.lines), result.presentCost, tolerance);
                double groups = 0;
                for (const CostGroup group : allCostGroups) {
                    QVERIFY(netCostsOf(allCostGroups, statement.present)[static_cast<size_t>(group)] >= 0);
                    groups += costOf(group, statement.present);
                }
                COMPARE_NEAR(groups, result.presentCost, tolerance);
            }
        }
    }

    void aDearerPriceNeverLowersAnOptionsCost()
    {
        QRandomGenerator random(2);
        for (int i = 0; i < 150; ++i) {
            // The search drops a site that saves too little, so its choices are typed.
            Scenario scenario = asTyped(randomScenario(random, Values::Plausible));
            // A limit can force another size, and with it a jump in either direction.
            scenario.requirements = {};
            // Hardware that is already paid for is worth more at a dearer price.
            for (Option& option : scenario.options) {
                option.monthsLeft.reset();
                option.startsInMonths = 0;
                // They could pay a dearer fee that takes the place of another at the same site.
                option.credits = 0;
            }
            const int o = random.bounded(countOf(scenario.options));
            const double before = rank(Forecast(scenario)).options[o].expectedCost;
            for (const Input& input : inputsOf(Section::Option)) {
                const InputRef ref{&input, o};
                if (!isAmountCharged(input) || !ref.applies(scenario) ||
                    !std::holds_alternative<double>(ref.get(scenario)))
                    continue;
                Scenario dearer = scenario;
                ref.set(dearer, std::get<double>(ref.get(scenario)) * 1.2 + input.plausible.high / 100);
                const double after = rank(Forecast(dearer)).options[o].expectedCost;
                QVERIFY2(after >= before - std::abs(before) * searchTolerance - halfCent,
                         qPrintable(QString("%1 in draw %2").arg(input.key).arg(i)));
            }
        }
    }

    void aHybridNeverCostsMoreThanAnySizeItCouldHaveChosen()
    {
        QRandomGenerator random(3);
        int searched = 0;
        while (searched < 250) {
            const Scenario scenario = asTyped(randomScenario(random, Values::Plausible));
            const Forecast forecast(scenario);
            const Futures futures(forecast);
            const Ranking ranking = rank(forecast);
            for (int o = 0; o < forecast.optionCount(); ++o) {
                const Decisions& decisions = ranking.options[o].decisions;
                const ExpectedCosting expected(futures, o, decisions);
                const Costing<double>& costing = expected.planned();
                const SizeRange sizes = costing.reviews() ? costing.sizes() : SizeRange();
                if (sizes.fewest == sizes.most || sizes.most > 400 || ranking.options[o].isToken)
                    continue;
                ++searched;
                // Sizes that keep the limits and run their share come first, and then the cheaper.
                const auto merit = [&](Order order) {
                    Costs<double> costs;
                    order.stopsAt = decisions.order().stopsAt;
                    costing.price(order, costs);
                    return std::pair(
                        !sizeExclusions(costing, costs).empty() ||
                            (!scenario.isHeld(o) && shareOfItsWork(costing, costs) < leastShare),
                        expected.expectationOf(order, costing.presentCost(costs), Precision::Exact).expectedCost);
                };
                auto best = merit(sizes.at(sizes.fewest));
                for (int more = 1; sizes.fewest + more <= sizes.most; ++more)
                    best = std::min(best, merit(sizes.at(sizes.fewest + more)));
                const auto chosen = merit(decisions.order());
                QCOMPARE(chosen.first, best.first);
                COMPARE_NEAR(chosen.second, best.second,
                             halfCent + (o == forecast.today() ? 0 : searchTolerance * std::abs(best.second)));
            }
        }
    }

    void savingAndOpeningChangesNothing()
    {
        QRandomGenerator random(4);
        for (int i = 0; i < 200; ++i) {
            const Scenario scenario = randomScenario(random, i % 2 == 0 ? Values::Plausible : Values::Extreme);
            const Evaluation evaluation = evaluate(scenario);
            const QByteArray bytes = writeScenario(scenario, StoredVerdict::of(evaluation));
            const ReadScenario read = readScenario(bytes);
            QVERIFY(read.scenario == scenario);
            QCOMPARE(read.warnings, read.warnings.filter("If you mean"));
            QVERIFY(read.verdict && read.verdict->matches(evaluation));
            QCOMPARE(writeScenario(read.scenario, read.verdict), bytes);
        }
    }

    void noValidInputGivesNaN()
    {
        const QRegularExpression notANumber(R"(\b(nan|inf)\b)");
        QRandomGenerator random(5);
        for (int i = 0; i < 600; ++i) {
            const Evaluation evaluation = evaluate(randomScenario(random, Values::Extreme));
            QVERIFY2(allFinite(evaluationJson(evaluation)), qPrintable(writeScenario(evaluation.scenario, {})));
            QString text = evaluationText(evaluation);
            for (const Figure figure : allFigures)
                text += keyFigure(evaluation, figure).explanation;
            QVERIFY2(!text.contains(notANumber), qPrintable(text));
        }
    }

    void inputsThatDoNotApplyChangeNothing()
    {
        QRandomGenerator random(6);
        for (int i = 0; i < 100; ++i) {
            const Scenario scenario = randomScenario(random, Values::Plausible);
            Scenario littered = scenario;
            for (int o = 0; o < countOf(scenario.options); ++o) {
                for (const Input& input : inputsOf(Section::Option)) {
                    if (const InputRef ref{&input, o}; !ref.applies(scenario) && input.field.type == ValueType::Number)
                        ref.set(littered, input.valid.whole ? 7 : 0.37);
                }
            }
            QCOMPARE(evaluationJson(evaluate(littered)), evaluationJson(evaluate(scenario)));
        }
    }
};

RACKONER_SUITE(PropertiesTest)

#include "properties_test.moc"
