#include "model/scenario/edits/pins.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/widgets/option_chooser.h"
#include "ui/widgets/table.h"
#include "ui/window/page_stack.h"

#include <QTabBar>

using namespace rackoner;
using namespace rackoner::test;

namespace {

enum class MoneyTab { Cash, Accounts, Funding, Loans };

void showMoney(Driver& app, MoneyTab tab)
{
    app.find<QTabBar>("pages")->setCurrentIndex(PageStack::Money);
    app.settle();
    app.find<QTabBar>("moneyViews")->setCurrentIndex(static_cast<int>(tab));
    app.settle();
}

/// The cell in that column of the first row whose label starts so.
QString cellOf(Driver& app, const char* table, const QString& label, int column)
{
    for (const TableRow& row : app.find<Table>(table)->rows()) {
        if (row.cells.front().text.startsWith(label))
            return row.cells.value(column).text;
    }
    return {};
}

} // namespace

class MoneyPageTest : public QObject {
    Q_OBJECT

private slots:
    void aGermanCompanyBorrows()
    {
        Driver app(simple("first_month=2027-01 finance.horizon_months=36 own.term_months=36"));
        showMoney(app, MoneyTab::Loans);
        QTRY_COMPARE(app.text("finding"), "This plan has no loan.");
        app.trigger("taxPresets.germany");
        app.trigger("loanPresets.bank_loan");
        QTRY_COMPARE(cellOf(app, "loanSchedule", "At the start", 1), "$96,000");
        app.type("loan_rate", "6%");
        QTRY_COMPARE(cellOf(app, "loanSchedule", "End of Jan 2027", 4), "$480");
    }

    void aGermanCompanyReadsItsFiscalYears()
    {
        Driver app(simple("first_month=2027-01 finance.horizon_months=36 own.term_months=36"));
        showMoney(app, MoneyTab::Accounts);
        app.trigger("taxPresets.germany");
        QTRY_COMPARE(cellOf(app, "accounts", "Depreciation", 1), "$40,000");
        emit app.find<QComboBox>("fiscalYear")->activated(3);
        QTRY_COMPARE(cellOf(app, "accounts", "Depreciation", 1), "$10,000");
        QCOMPARE(cellOf(app, "accounts", "Effect on EBITDA", 2), "$350,400");
        app.find<OptionChooser>("moneyPlan")->setOption(Lease);
        app.click("is_lease");
        QTRY_COMPARE(cellOf(app, "accounts", "Lease liabilities", 1), "$105,120");
    }

    void aStartupSeesItsRunway()
    {
        Driver app(simple());
        showMoney(app, MoneyTab::Funding);
        QTRY_COMPARE(cellOf(app, "returns", "The runner-up", 3), "10.3 mo");
        QCOMPARE(cellOf(app, "returns", "Staying put", 3), "4.1 mo");
        app.type("cash_on_hand", "200k");
        app.type("monthly_burn", "10800");
        QTRY_COMPARE(cellOf(app, "runways", "cloud", 1), "5 months");
        app.type("min_runway_months", "8");
        QCOMPARE(app.window.bench().results.evaluation()->verdict.winner, Lease);
    }

    void aUniversityEntersItsGrant()
    {
        Driver app(simple());
        showMoney(app, MoneyTab::Funding);
        QTRY_VERIFY(app.find<QWidget>("addGrant")->isVisible());
        app.click("addGrant");
        app.type("number", "100k");
        QTRY_COMPARE(cellOf(app, "returns", "Staying put", 1), "$20,000");
        app.click("addOverhead");
        app.click("confirm");
        QTRY_COMPARE(cellOf(app, "returns", "Staying put", 5), "$505,600");
    }

    void changingTheCurrencyConvertsInOneStep()
    {
        Scenario before = simple();
        addPin(before, "In dollars");
        Driver app(before);
        emit app.window.bench().editRequested({&inputOf<&Scenario::currency>()});
        app.settle();
        app.type("currency", "eur");
        QCOMPARE(app.scenario().currency, "USD");
        app.type("number", "0.9");
        QCOMPARE(app.scenario().currency, "EUR");
        QCOMPARE(app.scenario().pins[0].state->options[Cloud].pricePerGpuHour, 4.5);
        QCOMPARE(app.document().undoStack().count(), 1);

        emit app.window.bench().editRequested({&inputOf<&Option::quoteCurrency>(), Lease});
        app.settle();
        app.type("quote_currency", "USD");
        app.type("price_per_gpu_hour", "$3");
        QCOMPARE(app.boxText("price_per_gpu_hour"), "$3");
        QCOMPARE(app.scenario().options[Lease].pricePerGpuHour, 2.7);
    }
};

RACKONER_SUITE(MoneyPageTest)

#include "money_page_test.moc"
