#include "model/costs/pricing/annuity.h"
#include "model/decision/fiscal_years.h"
#include "model/export/json/json_report.h"
#include "tests/support/booked.h"
#include "tests/support/rounds.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace rackoner;
using namespace rackoner::test;

namespace {

double netAssetsAfter(const Accounts<double>& accounts, int month)
{
    const auto at = [&](AccountLine line) { return accounts.line(line, {0, month}); };
    return at(AccountLine::Hardware) + at(AccountLine::Prepayments) + at(AccountLine::RightOfUse) -
           at(AccountLine::Debt) - at(AccountLine::LeaseLiability);
}

} // namespace

class AccountsTest : public QObject {
    Q_OBJECT

private slots:
    void aLeasesLiabilityIsThePublishedOnes()
    {
        // HMRC BLM18005: nine more yearly payments of 100,000 at 5%.
        COMPARE_NEAR(100'000 * annuityFactor(0.05, 9.0), 710'782, 0.5);
        for (const auto& [left, interest] : {std::pair(9.0, 35'539), {8.0, 32'316}, {7.0, 28'932}})
            COMPARE_NEAR(0.05 * 100'000 * annuityFactor(0.05, left), interest, 0.5);

        // Under ASC 842, 5,000 for 60 months and 6,000 for 60 are 540,116.39 if paid in advance, a month sooner than
        // here.
        Scenario stepped = simple(
            "lease.term_months=120 lease.price_steps=60:120% lease.is_lease=true finance.borrowing_rate=4% finance.lease_standard=asc_842");
        stepped.options[Lease].pricePerGpuHour = 5'000.0 / 5'840;
        const Booked asc(stepped, Lease);
        COMPARE_NEAR(asc(AccountLine::LeaseLiability, 0, 1), 540'116.39 - 5'000, 0.01);
        COMPARE_MONEY(asc(AccountLine::Operating, 1, 12), 12 * 5'500);
        COMPARE_MONEY(asc(AccountLine::Interest, 1, 12) + asc(AccountLine::Depreciation, 1, 12), 0);
        COMPARE_MONEY(asc(AccountLine::LeaseLiability, 0, 12) - asc(AccountLine::RightOfUse, 0, 12), 12 * 500);

        const Booked ifrs(with(stepped, "finance.lease_standard=ifrs_16"), Lease);
        const double recognized = 540'116.39 / (1 + 0.04 / 12);
        COMPARE_MONEY(ifrs(AccountLine::Operating, 1, 12), 0);
        COMPARE_NEAR(ifrs(AccountLine::Interest, 1, 1), recognized * 0.04 / 12, 0.01);
        COMPARE_NEAR(ifrs(AccountLine::RightOfUse, 0, 12), 0.9 * recognized, 0.01);
        COMPARE_MONEY(ifrs.result.presentCost, Booked(with(stepped, "lease.is_lease=false"), Lease).result.presentCost);
    }

    void theAccountsFollowTheFiscalYear()
    {
        Scenario scenario = simple("first_month=2027-01 own.resale_decline=70% lease.prepay_share=25%");
        scenario.report.fiscalYearStarts = 4;
        const QJsonArray options = evaluationJson(evaluate(scenario))["options"].toArray();
        const QJsonValue own = options[Own].toObject().value("accounts")["years"][0];
        QCOMPARE(own["to"], "2027-03");
        COMPARE_MONEY(own["depreciation"].toDouble(), 21'000);
        COMPARE_MONEY(own["book_value"].toDouble(), 99'000);
        COMPARE_MONEY(own["ebitda_effect"].toDouble(), 3 * 29'200);
        COMPARE_MONEY(own["profit_effect"].toDouble(), 3 * 29'200 - 21'000);
        const QJsonValue lease = options[Lease].toObject().value("accounts")["years"][0];
        COMPARE_MONEY(lease["operating_cost"].toDouble(), 3 * 11'680);
        COMPARE_MONEY(lease["prepayments"].toDouble(), 9 * 2'920);
        COMPARE_MONEY(lease["commitments"].toDouble(), 9 * 8'760);
    }

    void expensesAddUpToCashAndEachYearBalances()
    {
        QRandomGenerator random(41);
        std::map<AccountLine, int> seen;
        for (int round = 0; round < roundsOf(600); ++round) {
            const Scenario scenario = randomScenario(random, Values::Plausible);
            const Forecast forecast(scenario);
            const Ranking ranking = rank(forecast);
            const int closing = forecast.horizon() + 1;
            const QByteArray file = writeScenario(scenario, {}).simplified();
            for (int row = 0; row < ranking.rowCount(); ++row) {
                // The low future is the one in which contracts are left early.
                const Accounts accounts(forecast, row,
                                        ranking.options[row].inLowFuture(ranking.options[row].decisions));
                const double cash = accounts.cash({});
                const double tolerance = halfCent + 1e-10 * (std::abs(cash) + std::abs(netAssetsAfter(accounts, 1)));
                const auto isNothing = [&](double amount) { return std::abs(amount) <= tolerance; };
                QVERIFY2(
                    isNothing(accounts.line(AccountLine::Expenses, {1, closing}) - cash - netAssetsAfter(accounts, 0)),
                    file);
                for (const FiscalYear& year : fiscalCalendar(forecast.horizon(), {2027, 1, 1}, 1 + round % 12)) {
                    const double gained =
                        netAssetsAfter(accounts, year.months.last) - netAssetsAfter(accounts, year.months.first - 1);
                    QVERIFY2(isNothing(accounts.line(AccountLine::Cash, year.months) -
                                       accounts.line(AccountLine::Expenses, year.months) - gained),
                             file);
                    QString belowZero;
                    for (const AccountLine line : allAccountLines) {
                        const double amount = accounts.line(line, year.months);
                        seen[line] += isNothing(amount) ? 0 : 1;
                        if (isBalance(line) && line != AccountLine::RightOfUse && amount < -tolerance)
                            belowZero = keyOf(line);
                    }
                    QVERIFY2(belowZero.isEmpty(), qPrintable(belowZero + file));
                }
                for (const AccountLine line : allAccountLines)
                    QVERIFY2(!isBalance(line) || isNothing(accounts.line(line, {0, closing})),
                             qPrintable(keyOf(line) + file));
            }
        }
        for (const AccountLine line : allAccountLines)
            QVERIFY2(seen[line] > (line == AccountLine::Sales ? 0 : 20), qPrintable(keyOf(line)));
    }

    void taxOverAWholeLifeIsItsRateOnAllExpenses()
    {
        QRandomGenerator random(42);
        for (int round = 0; round < roundsOf(300); ++round) {
            Scenario scenario = randomScenario(random, Values::Plausible);
            scenario.finance.taxRate = 0.3;
            scenario.finance.taxFromMonth %= scenario.finance.horizonMonths + 1;
            // What is owned already has another value for tax than in the books.
            if (std::ranges::any_of(scenario.holdings(), [&](int o) {
                    return scenario.options.at(o).heldUntil() > 0 &&
                           (scenario.options.at(o).isOwned() || scenario.options.at(o).isLease);
                }))
                continue;
            const Forecast forecast(scenario);
            const Ranking ranking = rank(forecast);
            for (int row = 0; row < ranking.rowCount(); ++row) {
                const Accounts accounts(forecast, row, ranking.options[row].decisions);
                const double afterTax = accounts.line(AccountLine::Expenses, {1, forecast.horizon() + 1});
                COMPARE_NEAR(accounts.cash({}, Line::Tax), -0.3 / 0.7 * afterTax, halfCent + 1e-9 * std::abs(afterTax));
            }
        }
    }

    void eachDeliveryIsALeaseOfItsOwn()
    {
        const Booked ramped(simple("lease.ramp=0:50%;6:100% lease.is_lease=true finance.lease_standard=asc_842"),
                            Lease);
        // Half of the rent, and half of the work in the cloud.
        COMPARE_MONEY(ramped(AccountLine::Operating, 1, 6), 6 * (5'840 + 14'600));
        COMPARE_MONEY(ramped(AccountLine::LeaseLiability, 0, 6), 6 * 5'840);
    }

    void everyPlanOpensWithTheSameBalances()
    {
        const Scenario held =
            simple("today=lease lease.months_left=9 lease.prepay_share=25% lease.is_lease=true lease.ruled_out=No");
        for (const int row : {Lease, Own}) {
            COMPARE_MONEY(Booked(held, row)(AccountLine::RightOfUse, 0, 0), 9 * 11'680);
            COMPARE_MONEY(Booked(held, row)(AccountLine::Prepayments, 0, 0), 0);
        }
    }
};

RACKONER_SUITE(AccountsTest)

#include "accounts_test.moc"
