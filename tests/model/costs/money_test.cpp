#include "model/analysis/fleet/ageing.h"
#include "model/catalog/money_presets.h"
#include "model/costs/ledger/funding.h"
#include "model/costs/pricing/annuity.h"
#include "model/explain/explanation.h"
#include "model/export/json/json_report.h"
#include "model/storage/scenario_file.h"
#include "model/text/verdict_text.h"
#include "tests/support/booked.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace rackoner;
using namespace rackoner::test;

class MoneyTest : public QObject {
    Q_OBJECT

private slots:
    void rentAndDepreciationSaveTaxInTheirMonth()
    {
        // 0.7 × 280,320 × a, and 1,920,000 × (1 − 0.3 ÷ 36 × a), where a is the sum of 1.1^(−m ÷ 12).
        const Evaluation taxed = evaluate(threeYears("finance.discount_rate=10% finance.tax_rate=30%"));
        COMPARE_MONEY(taxed.options[Cloud].presentCost, 6'119'531.6214);
        COMPARE_MONEY(taxed.options[Own].presentCost, 1'421'016.6649);
        COMPARE_MONEY(taxed.options[Own].statement.upfront, 1'920'000);
        COMPARE_MONEY(Booked(threeYears("finance.tax_rate=30% finance.tax_from_month=60"), Own).result.presentCost,
                      1'920'000);
    }

    void tax_data()
    {
        QTest::addColumn<int>("option");
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("last");
        QTest::addColumn<double>("deducted");
        const auto row = [](const QString& settings, int option, int first, int last, double deducted) {
            QTest::newRow(qPrintable(settings + QStringLiteral(" w.name=%1").arg(first)))
                << option << first << last << deducted;
        };
        const QString sixYears = "finance.horizon_months=84 own.term_months=84 own.tax_depreciation=";
        int year = 0;
        for (const auto& [macrs, declining] :
             {std::pair(0.2, 0.4), {0.32, 0.24}, {0.192, 0.144}, {0.1152, 0.108}, {0.1152, 0.108}, {0.0576, 0.0}}) {
            row(sixYears + "macrs_5", Own, 12 * year + 1, 12 * year + 12, 120'000 * macrs);
            row(sixYears + "declining own.tax_life_months=60", Own, 12 * year + 1, 12 * year + 12, 120'000 * declining);
            ++year;
        }
        row("own.tax_depreciation=immediate own.extras_share=10%", Own, 1, 1, 132'000);
        row("own.tax_life_months=6", Own, 6, 7, 20'000);
        // The closing is a sale: above the tax value of 0, and below one of 90,000.
        row("own.resale_decline=50%", Own, 12, 12, 10'000 - 60'000);
        row("own.resale_decline=50% own.tax_life_months=48", Own, 12, 12, 2'500 + 90'000 - 60'000);
        // Prepaid rent counts in the months that it covers, and what is lost of it when it is lost.
        row("lease.prepay_share=100%", Lease, 0, 3, 3 * 11'680);
        row("lease.prepay_share=50% lease.term_months=24", Lease, 12, 12, 11'680);
        row("lease.prepay_share=50% lease.term_months=24 finance.work_ends=true", Lease, 12, 12, 13 * 11'680);
        row("lease.setup_cost=5000", Lease, 0, 0, 5'000);
        row("finance.tax_from_month=4", Cloud, 0, 3, 0);
        row("finance.tax_from_month=4 lease.setup_cost=5000", Lease, 4, 4, 5'000 + 4 * 11'680);
        // Eight months old, so a third is left to deduct.
        row("today=own own.months_left=4 own.renews=false own.overflow=cloud", Own, 0, 4, 40'000);
        row("own.loan_share=50% own.loan_rate=12% own.loan_fee_share=2%", Own, 0, 1, 10'000 + 600 + 1'200);
    }

    void tax()
    {
        QFETCH(int, option);
        QFETCH(int, first);
        QFETCH(int, last);
        QFETCH(double, deducted);
        COMPARE_MONEY(
            Booked(simple(QString("finance.tax_rate=25% ") + QTest::currentDataTag()), option).tax(first, last),
            -0.25 * deducted);
    }

    void aLoanAtTheMarketRateAddsOnlyItsFee()
    {
        const QString loan = "finance.discount_rate=15% own.loan_share=80% own.loan_rate=9% own.loan_fee_share=2% ";
        const Booked plain(threeYears(loan), Own);
        COMPARE_MONEY(plain.result.presentCost, 1'920'000 * (1 + 0.8 * 0.02));
        COMPARE_MONEY(plain.result.statement.upfront, 1'920'000 * (0.2 + 0.8 * 0.02));
        COMPARE_MONEY(plain.result.statement.cash[1], 48'844.3894);
        COMPARE_NEAR(plain.result.statement.committed, 414'720 + 36 * 48'844.3894, 0.01);
        const double unborrowed =
            Booked(threeYears("finance.discount_rate=15% finance.tax_rate=30%"), Own).result.presentCost;
        COMPARE_MONEY(
            Booked(threeYears(
                       loan +
                       "finance.tax_rate=30% finance.borrowing_rate=9% own.loan_balloon_share=30% own.loan_months=48"),
                   Own)
                .result.presentCost,
            unborrowed + 0.7 * 30'720);
    }

    void aDearerLoanCostsItsFlowsAtTheBorrowingRate()
    {
        // 120,000 for a year at 1% a month, all repaid at the end. After tax of 25% it costs 900 a month, and is
        // discounted at 0.375%.
        const QString terms =
            "finance.tax_rate=25% own.loan_rate=12% own.loan_balloon_share=100% finance.borrowing_rate=6% own.loan_share=";
        double worth = 120'000 / std::pow(1.00375, 12) - 120'000;
        for (int month = 1; month <= 12; ++month)
            worth += 900 / std::pow(1.00375, month);
        COMPARE_MONEY(Booked(simple(terms + "100%"), Own).result.presentCost -
                          Booked(simple(terms + "0"), Own).result.presentCost,
                      worth);
    }

    void aLoansPaymentIsNumpyFinancials()
    {
        // pmt(0.075 ÷ 12, 180, 200,000), of which 156,192.93 is owed after five years.
        const Booked loan(
            simple(
                "finance.horizon_months=60 own.node_price=200000 own.term_months=180 own.loan_share=100% own.loan_rate=7.5%"),
            Own);
        COMPARE_NEAR(loan.accounts.loans(LoanPart::Payment, 1), 1'854.0247, 1e-4);
        COMPARE_NEAR(loan.accounts.loans(LoanPart::Payment, 59), 1'854.0247, 1e-4);
        COMPARE_MONEY(loan.accounts.loans(LoanPart::Interest, 1), 1'250);
        COMPARE_NEAR(loan.result.statement.closing,
                     200'000 * std::pow(1.00625, 60) - 1'854.0247 * (std::pow(1.00625, 60) - 1) / 0.00625, 0.01);
        COMPARE_MONEY(loan.accounts.loans(LoanPart::Owed, 60), 0);
    }

    void aHoldingsLoanGoesOnUntilItIsSold()
    {
        const Scenario held =
            simple("today=own own.months_left=9 own.loan_share=100% own.ruled_out=Old lease.overlap_months=2");
        COMPARE_MONEY(Booked(held, Own)(AccountLine::Debt, 0, 0), 90'000);
        const Booked moved(held, Lease);
        COMPARE_MONEY(moved.accounts.loans(LoanPart::Repaid, 1), 10'000);
        COMPARE_MONEY(moved.accounts.loans(LoanPart::Repaid, 2), 80'000);
        COMPARE_MONEY(moved(AccountLine::Sales, 1, 13), 70'000);
    }

    void ratesOfReturnAreNumpyFinancials()
    {
        const std::vector<double> one = internalRates(std::array{-100.0, 39.0, 59.0, 55.0, 20.0}, -0.99);
        QCOMPARE(one.size(), 1);
        COMPARE_NEAR(one[0], 0.28095, 5e-6);
        const std::vector<double> several = internalRates(std::array{-5.0, 10.5, 1.0, -8.0, 1.0}, -0.99);
        QCOMPARE(several.size(), 3);
        COMPARE_NEAR(several[1], 0.0886, 5e-5);
        QVERIFY(internalRates(std::array{0.0, 5.0, 7.0}, -0.99).empty());
    }

    void fundingIsAgainstTodayAndTheRival()
    {
        // The rent that owning saves is the annuity of its price at 2% a month.
        const QJsonArray options = evaluationJson(evaluate(
            threeYears("cloud.price_per_gpu_hour=1.612309 lease.price_per_gpu_hour=1.25")))["options"]
                                       .toArray();
        const QJsonValue own = options[Own];
        COMPARE_NEAR(own["irr"].toDouble(), std::pow(1.02, 12) - 1, 1e-5);
        COMPARE_MONEY(own["peak_funding"].toDouble(), 1'920'000);
        QCOMPARE(own["against_rival"]["id"], "lease");
        COMPARE_NEAR(own["against_rival"]["payback_months"].toDouble(), 1'920'000.0 / 58'400, 1e-9);
        const QJsonValue lease = options[Lease];
        QVERIFY(lease["irr"].isNull());
        QCOMPARE(lease["irr_kind"], "none");
        QCOMPARE(lease["against_rival"]["irr_kind"], "borrowing");

        Statement twice;
        twice.cash = {5, -10.5, -1, 8, -1};
        Statement nothing;
        nothing.cash.resize(5);
        QCOMPARE(fundingOf(twice, nothing).rate, Funding::Rate::Several);
        QVERIFY(!fundingOf(twice, nothing).soleRate());
    }

    void aLeastRunwayExcludesWhatBurnsTheCashTooSoon()
    {
        const Scenario scenario = simple("finance.cash_on_hand=200k finance.monthly_burn=10800 lease.ruled_out=No");
        const Evaluation open = evaluate(scenario);
        COMPARE_NEAR(open.options[Cloud].statement.runway(scenario.finance).value_or(0), 5, 1e-9);
        COMPARE_NEAR(open.options[Own].statement.runway(scenario.finance).value_or(0), 80'000.0 / 10'800, 1e-9);
        QCOMPARE(gatesOf(evaluate(with(scenario, "requirements.min_runway_months=5")).options[Cloud]), QStringList());
        const Evaluation limited = evaluate(with(scenario, "requirements.min_runway_months=8"));
        QCOMPARE(gatesOf(limited.options[Own]), QStringList("runway"));
        QCOMPARE(evaluate(with(scenario, "requirements.min_runway_months=8 own.loan_share=100%")).verdict.winner, Own);
        QVERIFY(!open.options[Own].statement.runway(with(scenario, "finance.monthly_burn=0").finance));
        QCOMPARE(gatesOf(evaluate(simple("finance.cash_on_hand=100k")).options[Own]), QStringList("runway"));
        VERIFY_CONTAINS(errorOf([] { simple("requirements.min_runway_months=6"); }), "cash on hand");
        VERIFY_CONTAINS(errorOf([&] { with(scenario, "requirements.min_runway_months=13"); }), "horizon");
    }

    void everyNewNumberExplainsItself()
    {
        QRandomGenerator random(43);
        for (int round = 0; round < 60; ++round) {
            Scenario scenario = randomScenario(random, Values::Plausible);
            scenario.finance.cashOnHand = 2e6;
            scenario.finance.monthlyBurn = 1e5;
            const int row = random.bounded(scenario.rowCount());
            const Booked booked(scenario, row);
            const int t = random.bounded(booked.forecast.horizon() + 1);
            const auto isExplainedAs = [&evaluation = booked.evaluation](const Topic& topic, double amount) {
                return std::abs(explain(evaluation, topic).value() - amount) <= 1e-4 + 1e-8 * std::abs(amount);
            };
            for (const AccountLine line : allAccountLines)
                QVERIFY(isExplainedAs(
                    {.kind = Topic::Kind::Account, .option = row, .from = t / 2, .to = t + 1, .account = line},
                    booked(line, t / 2, t + 1)));
            for (const LoanPart part : allLoanParts)
                QVERIFY(isExplainedAs({.kind = Topic::Kind::Loan, .option = row, .from = t, .loan = part},
                                      booked.accounts.loans(part, t)));
            const Funding funding = fundingOf(booked.result.statement, booked.evaluation.options[0].statement);
            QVERIFY(isExplainedAs({.kind = Topic::Kind::PeakFunding, .option = row, .against = 0}, funding.peak));
            if (const double runway = booked.result.statement.runway(scenario.finance).value_or(0); runway > 0)
                QVERIFY(isExplainedAs({Topic::Kind::Runway, row}, runway));
        }
    }

    void presetsFillInTaxAGrantAndOverhead()
    {
        Scenario scenario = simple("own.capacity_gpus=auto");
        applyPreset(scenario, TaxPreset::Japan);
        COMPARE_MONEY(Booked(scenario, Own).tax(1, 3), -0.3152 * 12'000);
        applyPreset(scenario, TaxPreset::NoProfitYet);
        COMPARE_MONEY(Booked(scenario, Own).result.presentCost, 120'000);
        applyPreset(scenario, TaxPreset::UnitedKingdom);
        COMPARE_MONEY(Booked(scenario, Own).tax(1, 1), -30'000);

        scenario = simple();
        for (const double grant : {50'000, 100'000}) {
            setGrant(scenario.options[Own], grant);
            setOverhead(scenario, 0.5);
        }
        COMPARE_MONEY(Booked(scenario, Own).result.presentCost, 20'000);
        COMPARE_MONEY(Booked(scenario, Cloud).result.presentCost, 1.5 * 12 * 29'200);
    }

    void aGrantPaysForTheFirstPurchaseAndNoMore()
    {
        COMPARE_MONEY(
            Booked(simple("finance.horizon_months=24 own.extra_costs=Grant:once:-200k"), Own).result.presentCost,
            120'000);
        const Booked borrowed(simple("own.extra_costs=Grant:once:-100k own.loan_share=50%"), Own);
        COMPARE_MONEY(borrowed.result.statement.upfront, 10'000);
        VERIFY_CONTAINS(verdictPlan(borrowed.evaluation).join(u' '),
                        "A grant pays $100,000 of the purchase. Borrow $10.0k at 0%, and repay $833 a month for 12");
    }

    void aSalesTaxIsPartOfThePurchase()
    {
        const Booked taxed(simple("own.extra_costs=VAT:share:20% finance.tax_rate=25%"), Own);
        COMPARE_MONEY(taxed(AccountLine::Operating, 1, 12), 0);
        COMPARE_MONEY(taxed(AccountLine::Depreciation, 1, 1), 12'000);
        COMPARE_MONEY(taxed.tax(0, 1), -3'000);
        COMPARE_MONEY(taxed.result.statement.committed, 144'000);
    }

    void ageingBringsTheFirstProfitNearer()
    {
        Scenario scenario = simple("finance.tax_rate=25% finance.tax_from_month=9");
        age(scenario, 4);
        QCOMPARE(scenario.finance.taxFromMonth, 5);
    }
};

RACKONER_SUITE(MoneyTest)

#include "money_test.moc"
