#include "model/analysis/risk/stresses.h"
#include "model/catalog/catalog.h"
#include "model/decision/evaluation.h"
#include "model/scenario/edits/currency.h"
#include "model/scenario/edits/pins.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/validation.h"
#include "model/start/starter.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

class CurrencyTest : public QObject {
    Q_OBJECT

private slots:
    void convertingScalesEveryCostAndKeepsEveryGate()
    {
        QRandomGenerator random(51);
        for (int round = 0; round < 150; ++round) {
            const Scenario before = asTyped(randomScenario(random, Values::Plausible));
            Scenario after = before;
            convertCurrency(after, "EUR", 0.5);
            const Evaluation then = evaluate(before);
            const Evaluation now = evaluate(after);
            QCOMPARE(now.matrix.lean, then.matrix.lean);
            for (int row = 0; row < before.rowCount(); ++row) {
                const double cost = then.options[row].expectedCost;
                COMPARE_NEAR(now.options[row].expectedCost, cost / 2, 0.01 + 1e-4 * std::abs(cost));
                QCOMPARE(gatesOf(now.options[row]), gatesOf(then.options[row]));
            }
        }
    }

    void pinsRangesAndStressesAreConvertedToo()
    {
        Scenario scenario = simple("cloud.price_per_gpu_hour=6.88");
        addPin(scenario, "Before");
        scenario.uncertainty = {{"lease.price_per_gpu_hour", Distribution::Uniform, 1, 3},
                                {"w.growth", Distribution::Uniform, 0.1, 0.3},
                                {"spend", Distribution::Uniform, 20'000, 50'000}};
        scenario.stresses = {{"Dear", 1, 0, {{"own.node_price", 200'000}}}};
        convertCurrency(scenario, "EUR", 0.9);
        validate(scenario);
        QCOMPARE(scenario.options[Cloud].pricePerGpuHour, 6.192);
        QCOMPARE(scenario.finance.exchangeRate, 0.9);
        QCOMPARE(currentPin(scenario), 0);
        QCOMPARE(scenario.uncertainty[0].high, 2.7);
        QCOMPARE(scenario.uncertainty[1].high, 0.3);
        QCOMPARE(scenario.uncertainty[2].low, 18'000);
        QCOMPARE(scenario.stresses[0].settings[0].value, 180'000);

        convertCurrency(scenario, "JPY", 170);
        QCOMPARE(scenario.finance.exchangeRate, 153);
        convertCurrency(scenario, "USD", knownRateTo(scenario, "USD").value_or(0));
        QCOMPARE(scenario.options[Cloud].pricePerGpuHour, 6.88);
        QVERIFY(!scenario.finance.exchangeRate);
    }

    void aForeignQuoteKeepsItsPriceAndBringsTwoStresses()
    {
        QCOMPARE(evaluate(simple("lease.quote_currency=EUR")).verdict.stresses.size(), 7);
        Scenario scenario = simple("lease.quote_currency=EUR lease.quote_rate=2 lease.quote_rate=1.1");
        QCOMPARE(scenario.options[Lease].pricePerGpuHour, 2.2);
        const std::vector<StressOutcome> stresses = evaluate(scenario).verdict.stresses;
        QCOMPARE(stresses.size(), 9);
        COMPARE_MONEY(stresses[7].options[Lease].presentCost, 12 * 11'680 * 1.1 * 1.15);
        COMPARE_MONEY(stresses[8].options[Lease].presentCost, 12 * 11'680 * 1.1 * 0.85);
        COMPARE_MONEY(stresses[7].options[Cloud].presentCost, 12 * 29'200);
        QVERIFY(!with(scenario, "lease.quote_currency=GBP").options[Lease].quoteRate);

        convertCurrency(scenario, "EUR", 0.9);
        QCOMPARE(scenario.options[Lease].pricePerGpuHour, 2);
        QVERIFY(!scenario.options[Lease].namesCurrency());
    }

    void aGuidedStartInEurosIsTheOneInDollarsConverted()
    {
        const auto start = [](const QMap<QString, QString>& answers) {
            return startScenario(parseAnswers([&](const QString& key) { return answers.value(key); }, shippedCatalog()),
                                 shippedCatalog());
        };
        const Scenario euros = start({{"currency", "eur"}, {"exchange-rate", "0.8"}, {"bill", "80k"}, {"price", "4"}});
        COMPARE_MONEY(monthlySpend(euros), 80'000);
        const double listed = euros.options[1].pricePerGpuHour;
        QCOMPARE(with(euros, "cheaper.quote_currency=USD").options[1].pricePerGpuHour, listed);
        COMPARE_NEAR(with(euros, "cheaper.quote_currency=USD cheaper.quote_rate=0.88").options[1].pricePerGpuHour,
                     1.1 * listed, 1e-9);
        const Evaluation inEuros = evaluate(euros);
        const Evaluation inDollars = evaluate(start({{"bill", "100k"}, {"price", "5"}}));
        QCOMPARE(inEuros.options.size(), inDollars.options.size());
        for (int row = 0; row < countOf(inEuros.options); ++row)
            COMPARE_NEAR(inEuros.options[row].expectedCost / inDollars.options[row].expectedCost, 0.8, 1e-4);
        VERIFY_CONTAINS(errorOf([&] { start({{"currency", "EUR"}}); }), "one dollar");
    }
};

RACKONER_SUITE(CurrencyTest)

#include "currency_test.moc"
