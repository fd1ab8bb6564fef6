#include "model/decision/fiscal_years.h"
#include "model/export/csv.h"
#include "model/text/text_table.h"
#include "model/text/verdict_text.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace rackoner;
using namespace rackoner::test;

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void cashFallsIntoFiscalYears()
    {
        // From February, with years that start in April: two months, and then ten.
        const Evaluation evaluation = evaluate(simple(
            "lease.term_months=2 lease.prepay_share=50% lease.setup_cost=1000 own.resale_decline=50% w.storage_tb=1 own.storage_per_tb_month=100"));
        const FiscalYears lease = fiscalYears(evaluation, Lease, {2027, 2, 17}, 4);
        QCOMPARE(countOf(lease.years), 2);
        QCOMPARE(lease.years[1].last, QDate(2028, 1, 1));
        // The prepayment at the end of March is for April and May.
        COMPARE_MONEY(lease.years[0].cash.fixed, 2 * 11'680);
        COMPARE_MONEY(lease.years[0].cash.moving, 1000);
        COMPARE_MONEY(lease.years[1].cash.total(), 10 * 11'680);

        const FiscalYears own = fiscalYears(evaluation, Own, {2027, 2, 1}, 4);
        COMPARE_MONEY(own.years[0].cash.capital, 120'000);
        COMPARE_MONEY(own.years[1].cash.variable, 1000);
        COMPARE_MONEY(own.closing.capital, -60'000);
    }

    void fiscalYearsAddUpToTheTotal()
    {
        QRandomGenerator random(11);
        for (int round = 0; round < 40; ++round) {
            const Evaluation evaluation = evaluate(randomScenario(random, Values::Plausible));
            for (int o = 0; o < countOf(evaluation.options); ++o) {
                const double total = evaluation.options[o].statement.total;
                COMPARE_NEAR(fiscalYears(evaluation, o, {2027, 1 + round % 12, 1}, 1 + round % 7).all().total(), total,
                             halfCent + std::abs(total) * 1e-11);
            }
        }
    }

    void theLedgerIsCsv()
    {
        Scenario scenario = simple("finance.discount_rate=25%");
        scenario.options[Cloud].name = "=1+1";
        scenario.options[Lease].name = R"(A "big", bad; one)";
        const QString csv = QString::fromUtf8(ledgerCsv(evaluate(scenario)));
        QCOMPARE(csv.count("\r\n"), 1 + 4 * 13);
        VERIFY_CONTAINS(csv, "cloud,'=1+1,12,29200.00,0.00,");
        VERIFY_CONTAINS(csv, ",29200.00,23360.00,USD\r\n");
        VERIFY_CONTAINS(csv, R"(lease,"A ""big"", bad; one",0,)");
    }

    void copiedNumbersAreExactAndNamesStayText()
    {
        const TextTable table{
            {{"Option"}, {"@Cost"}},
            {{{{"=1+1", {}, 0}, moneyCell(Format("USD"), -1234.5)}}, {{{"<b>R&D</b>\tx"}, {"-1+1"}}}}};
        QCOMPARE(tabSeparated(table), "Option\t'@Cost\n'=1+1\t-$1,234.50\n<b>R&D</b> x\t'-1+1\n");
        VERIFY_CONTAINS(htmlTable(table), R"(sdnum="1033;0;@">=1+1</td>)");
        VERIFY_CONTAINS(htmlTable(table), R"(align="right">-$1,234.50</td>)");
        VERIFY_CONTAINS(htmlTable(table), "&lt;b&gt;R&amp;D&lt;/b&gt;");
        VERIFY_CONTAINS(tabSeparated(verdictTable(evaluate(simple("first_month=2027-01")))),
                        "Buy 8 GPUs to keep for 12 months from January 2027\nOption\town\n");
    }
};

RACKONER_SUITE(TablesTest)
#include "tables_test.moc"
