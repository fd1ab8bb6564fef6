#include "model/catalog/catalog.h"
#include "model/scenario/edits/gpu_speeds.h"
#include "model/start/starter.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/charts/curve_plot.h"
#include "ui/inputs/input_control.h"
#include "ui/widgets/table.h"
#include "ui/window/page_stack.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// Works the Fleet page and the quote grid with nothing but what is on the screen.
class Planner : public Driver {
public:
    explicit Planner(const Scenario& scenario) : Driver(simple())
    {
        waitsForTracks = false;
        document().replace(scenario, {});
        settle();
    }

    void show(PageStack::Page page, const char* views, int view)
    {
        find<QTabBar>("pages")->setCurrentIndex(page);
        settle();
        find<QTabBar>(views)->setCurrentIndex(view);
        settle();
    }

    void pick(const QString& button, const QString& item)
    {
        QMenu* menu = find<QPushButton>(button)->menu();
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        (*std::ranges::find(actions, item, &QAction::text))->trigger();
        settle();
    }

    void choose(const QString& list, const QString& start)
    {
        auto* box = find<QComboBox>(list);
        const int index = box->findText(start, Qt::MatchStartsWith);
        QVERIFY2(index >= 0, qPrintable(start));
        box->setCurrentIndex(index);
        emit box->activated(index);
        settle();
    }

    /// Into the last row or column that has each.
    void fill(const QList<std::pair<QString, QString>>& entries)
    {
        for (const auto& [box, text] : entries)
            type(box, text);
    }

    /// The cells of the open dialog, whose Enter would close it.
    void fillCells(const QList<std::pair<QString, QString>>& entries)
    {
        for (const auto& [box, text] : entries)
            type(box, text, Enter::No);
        click("confirm");
    }

    void enterHoldings()
    {
        show(PageStack::Fleet, "fleetViews", 0);
        choose("first_month", "Jan 2027");
        type("credits", "150k");
        choose("creditsExpire", "May 2027");
        pick("addHolding", "Committed cloud");
        fill({{"name", "Savings plan"}, {"capacity_gpus", "64"}});
        choose("ends", "Jul 2027");
        pick("addHolding", "Owned hardware");
        fill({{"name", "Our A100s"}, {"gpu", "A100"}, {"capacity_gpus", "16"}});
        choose("since", "Jan 2024");
        pick("addHolding", "On demand");
        fill({{"name", "Google"}, {"provider", "Google Cloud"}, {"gpu", "L40S"}, {"price_per_gpu_hour", "1.80"}});
    }

    void enterWork()
    {
        show(PageStack::Fleet, "fleetViews", 1);
        pick("addWork", "Inference");
        choose("runs_on", "L40S");
        type("average_gpus", "40");
        click("monthly_factors");
        find<QTabBar>("forecastViews")->setCurrentIndex(1);
        fillCells({{"cell0_0", "8"}, {"cell0_1", "12"}});

        pick("addWork", "A campaign with dates");
        type("average_gpus", "256");
        click("monthly_factors");
        click("addRow");
        choose("cell1_0", "Oct 2027");
        fillCells({{"cell1_1", "6"}});
    }

    void enterQuotes()
    {
        show(PageStack::Options, "optionViews", 0);
        click("addQuote");
        fill({{"name", "A"},
              {"capacity_gpus", "128"},
              {"price_per_gpu_hour", "2.45"},
              {"term_months", "24"},
              {"included_storage_tb", "50"}});
        click("ramp");
        fillCells({{"cell0_0", "1"}, {"cell0_1", "50"}, {"cell1_0", "4"}, {"cell1_1", "100"}});

        click("addQuote");
        fill({{"name", "B"},
              {"gpu", "B200"},
              {"capacity_gpus", "64"},
              {"price_per_gpu_hour", "4.40"},
              {"term_months", "36"},
              {"prepay_share", "0"},
              {"exit_fee_share", "50"}});
        click("price_steps");
        fillCells({{"yearlyChange", "-10"}});

        click("addPurchase");
        fill({{"name", "C"}, {"gpu", "B300"}, {"capacity_gpus", "64"}});
        show(PageStack::Fleet, "fleetViews", 1);
        fill({{"speed0_B200", "2.2"}, {"speed1_B200", "1.6"}, {"speed2_B200", "2.2"}});
    }

    const Option& option(const QString& name) { return *std::ranges::find(scenario().options, name, &Option::name); }
};

Scenario ninetySixH100s()
{
    StartAnswers answers;
    answers.today = *shippedCatalog().find("aws/h100/us/on_demand/0");
    answers.size = StartAnswers::Size::AverageGpus;
    answers.amount = 96;
    answers.utilization = 1;
    Scenario scenario = startScenario(answers, shippedCatalog());
    // Each step of a test waits for a search, which other offers would only make longer.
    scenario.options.resize(1);
    // So that the dates in the test are on offer in any year.
    scenario.report.date = QDate(2026, 12, 1);
    return scenario;
}

} // namespace

class FleetTest : public QObject {
    Q_OBJECT

private slots:
    void aRealFleetIsEnteredThroughTheWindow()
    {
        Planner app(ninetySixH100s());
        app.enterHoldings();
        app.enterWork();
        app.enterQuotes();

        const Scenario& scenario = app.scenario();
        QCOMPARE(scenario.options[0].creditsExpireMonths, 5);
        QCOMPARE(app.option("Savings plan").monthsLeft, 7);
        QCOMPARE(app.option("Our A100s").termMonths - app.option("Our A100s").heldUntil(), 36);
        QCOMPARE(app.option("Google").serves, QStringList("inference"));
        QCOMPARE(scenario.options[0].serves, (QStringList{"training", "campaign"}));
        COMPARE_NEAR(scenario.workloads[1].monthlyFactors.value(12), 2.51817, 1e-5);
        QVERIFY(scenario.workloads[2].periods == (RunPeriods{{3, 6}, {9, 6}}));
        COMPARE_NEAR(speedAgainst(scenario, 1, "B200", "H100"), 1.6, 1e-6);
        QVERIFY(app.option("A").ramp == (Tiers{{0, 0.5}, {3, 1}}));
        QVERIFY(app.option("B").priceSteps == (Tiers{{12, 0.9}, {24, 0.81}}));
        QCOMPARE(app.option("C").nodeKw, 14.5);

        const std::vector<OptionResult>& rows = app.window.results().evaluation()->options;
        const int a = countOf(scenario.options) - 3;
        QVERIFY(rows[a].eligible() && rows[a + 1].eligible() && rows[a + 2].eligible());
        QCOMPARE(rows[a].capacityGpus, 128);
        // 24 months of 128 GPUs at $2.45, less three months of half of them. Prices fall until it is signed.
        COMPARE_MONEY(rows[a].statement.upfront - rows[a].statement.setupCost,
                      0.25 * 730 * 2.45 * std::pow(0.9, 2.0 / 12) * (24 * 128 - 3 * 64));

        app.show(PageStack::Fleet, "fleetViews", 0);
        // 40 × 730 × $1.80.
        const TextTable bill = app.find<Table>("bill")->text();
        QCOMPARE(bill.rows[3].cells[1].text + ", " + bill.rows[3].cells[2].text, "40 × L40S, $52,560");
        app.type("invoice_total", "2M");
        VERIFY_CONTAINS(app.find<QLabel>("invoiceGap")->text(), "more than today’s bill");
    }

    void aTableIsPasted()
    {
        Planner app(simple());
        app.show(PageStack::Fleet, "fleetViews", 1);
        app.click("monthly_factors");
        app.find<QTabBar>("forecastViews")->setCurrentIndex(2);
        QGuiApplication::clipboard()->setText("GPUs\n10\n\n20\n");
        app.click("paste");
        VERIFY_CONTAINS(app.find<QLabel>("problem")->text(), "A month is empty");
        QGuiApplication::clipboard()->setText("GPUs\n10\n0\n20\n");
        app.click("paste");
        app.click("confirm");
        QCOMPARE(app.scenario().workloads[0].averageGpus, 10);
        QCOMPARE(app.scenario().workloads[0].monthlyFactors, (MonthlyFactors{1, 0, 2}));
    }

    void signingAndMovingOnAreOneStepEach()
    {
        Planner app(simple("first_month=2027-01 lease.term_months=24 finance.horizon_months=24 own.node_price=900k"));
        app.show(PageStack::Fleet, "fleetViews", 3);
        VERIFY_CONTAINS(app.find<QLabel>("planSteps")->text(), "Lease 8 GPUs (lease) for 24 months from January 2027.");
        app.click("markSigned");
        app.answer("Mark as signed");
        QCOMPARE(app.scenario().today, QStringList("lease"));
        app.choose("first_month", "Jul 2027");
        QCOMPARE(app.scenario().options[Lease].monthsLeft, 18);
        VERIFY_CONTAINS(app.notices(), "6 months have passed");
        app.trigger("undo");
        QCOMPARE(app.notices(), "");
        app.trigger("undo");
        QVERIFY(app.scenario().pins.isEmpty());
    }

    void withSpendHeldADiscountChangesTheGpus()
    {
        Planner app(simple("spend=180k"));
        const double before = app.scenario().averageGpus();
        emit app.window.bench().editRequested({&inputOf<&Option::discount>(), Cloud});
        app.type("discount", "30");
        COMPARE_MONEY(monthlySpend(app.scenario()), 180'000);
        COMPARE_NEAR(app.scenario().averageGpus(), before / 0.7, 1e-9);
        VERIFY_CONTAINS(app.notices(), "stays at $180,000");

        app.trigger("undo");
        app.click("padlock");
        app.type("discount", "30");
        COMPARE_MONEY(monthlySpend(app.scenario()), 126'000);
    }

    void everyViewShowsAFleet()
    {
        Driver app(fromTemplate("mixed-fleet"));
        QCOMPARE(app.find<QComboBox>("leftChartChooser")->currentText(), "The plan over time");
        const TextTable months = app.find<QWidget>("leftChart")->findChild<CurvePlot*>()->table();
        QCOMPARE(months.rows.size(), 36);
        // Staying put wins, so that each view has to show a row that no option leads.
        app.document().replace(
            with(asTyped(app.scenario()),
                 "finance.demand_uncertainty=0 quote-a.ruled_out=no quote-b.ruled_out=no quote-c.ruled_out=no"),
            {});
        app.forEachView([&](const QString&) { VERIFY_CONTAINS(app.text("headline"), "Keep today’s fleet"); });
    }
};

RACKONER_SUITE(FleetTest)

#include "fleet_test.moc"
