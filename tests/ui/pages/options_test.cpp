#include "model/base/files.h"
#include "tests/support/driver.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"
#include "ui/charts/waterfall.h"
#include "ui/inputs/input_groups.h"
#include "ui/pages/options/options_page.h"
#include "ui/widgets/option_chooser.h"
#include "ui/window/page_stack.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace rackoner;
using namespace rackoner::test;

namespace {

void showPage(Driver& app, PageStack::Page page)
{
    app.find<QTabBar>("pages")->setCurrentIndex(page);
    app.settle();
}

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT

private slots:
    void everyInputHasAnEditor()
    {
        QList<const Input*> edited;
        for (const Section section : {Section::Top, Section::Workload, Section::Option}) {
            for (const InputGroup& group : inputGroups(section))
                edited.append({group.inputs.begin(), group.inputs.end()});
        }
        Driver app;
        for (const Owner& owner : ownersIn(app.scenario())) {
            for (const Input& input : inputsOf(owner.section)) {
                const InputRef ref{&input, owner.index};
                if (owner.section == Section::Thresholds || !ref.applies(app.scenario()) || owner.index % 5 != 0)
                    continue;
                QCOMPARE(edited.count(&input), 1);
                emit app.window.bench().editRequested(ref);
                QCOMPARE(app.window.focusWidget()->objectName(), QString(input.key));
            }
        }
    }

    void aBillGivesAnAnswer()
    {
        Driver app;
        app.trigger("new");
        app.type("startAmount", "$180k", Driver::Enter::No);
        VERIFY_CONTAINS(app.find<QLabel>("previewNotes")->text(), "Owning takes a team and a facility");
        const QString preview = app.find<QLabel>("preview")->text();
        app.click("confirm");
        QTRY_COMPARE(app.text("headline"), preview);
        QCOMPARE(app.boxText("spendBox"), "$180,000");
        QVERIFY(app.window.isWindowModified());
    }

    void anOwnerIsAskedForItsFleet()
    {
        Driver app;
        app.trigger("new");
        app.find<QComboBox>("startProvider")->setCurrentIndex(0);
        app.find<QComboBox>("startGpu")->setCurrentText("A100");
        app.type("startFleet", "32", Driver::Enter::No);
        app.type("startAge", "3 years", Driver::Enter::No);
        app.type("startEngineers", "2", Driver::Enter::No);
        app.click("confirm");
        QTRY_COMPARE(app.scenario().today, QStringList("keep"));
        const Option& kept = app.scenario().options.front();
        QVERIFY(kept.gpu == "A100" && kept.capacityGpus == 32 && kept.termMonths == 48 && kept.monthsLeft == 12);
        QCOMPARE(app.scenario().requirements.maxFte, 2);
    }

    void aTemplateSaysWhatItShows()
    {
        Driver app;
        app.trigger("new");
        app.find<QTabBar>("startTabs")->setCurrentIndex(1);
        app.find<QListWidget>("templates")->setCurrentRow(4);
        app.click("confirm");
        QTRY_COMPARE(app.scenario().title, "Regulated healthcare");
        VERIFY_CONTAINS(app.notices(), "only one engineer");
    }

    void aQuoteIsTypedAsTheVendorGaveIt()
    {
        Driver app(simple("w.average_gpus=7"));
        showPage(app, PageStack::Options);
        app.click("addQuote");
        app.type("name", "Acme");
        QTest::keyClick(app.find<QComboBox>("quoted_per"), Qt::Key_End);
        app.type("price_per_gpu_hour", "$16,000");
        app.press(Qt::Key_Tab);
        QCOMPARE(app.window.focusWidget(), app.find<QWidget>("discount"));
        app.type("discount", "10");
        QCOMPARE(app.scenario().options.back().displayName(), "Acme");
        QCOMPARE(app.scenario().options.back().pricePerGpuHour, 16'000.0 / 5840);
        QCOMPARE(app.find<QPushButton>("monthly4")->text(), "$14,400");
        app.type("gpus_per_node", "4");
        QCOMPARE(app.boxText("price_per_gpu_hour"), "$16,000");

        app.click("questions4");
        QVERIFY(app.find<QCheckBox>("price_per_gpu_hourAnswered")->isChecked());
        VERIFY_CONTAINS(app.find<QLabel>("traps")->text(), "No egress is counted.");
        app.click("egress_per_gbAnswered");
        QVERIFY(!app.find<QLabel>("traps")->text().contains("egress"));
        app.click("copyRequest");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "What is the latency to our application?");

        while (app.document().undoStack().canUndo())
            app.trigger("undo");
        QVERIFY(app.scenario() == simple("w.average_gpus=7"));
    }

    void optionsAreDuplicatedRuledOutAndRemoved()
    {
        Driver app(simple());
        emit app.window.bench().editRequested({&inputOf<&Option::nodePrice>(), Own});
        app.type("node_price", "12");
        VERIFY_CONTAINS(app.find<QLabel>("node_priceWarning")->text(), "Unusual");
        VERIFY_CONTAINS(app.find<QLabel>("node_priceSource")->text(),
                        "Your own · " + QDate::currentDate().toString(Qt::ISODate));
        app.click("ruleOut");
        VERIFY_CONTAINS(app.text("headline"), "Lease 8 GPUs (lease) for 12 months");
        app.click("duplicate");
        QCOMPARE(app.boxText("name"), "own 2");
        app.click("remove");
        QCOMPARE(app.scenario().options.size(), 4);
        emit app.window.bench().editRequested({&inputOf<&Option::name>(), Cloud});
        app.click("remove");
        VERIFY_CONTAINS(app.answer("OK"), "in use today");
    }

    void aCostExplainsItselfDownToAnEditor()
    {
        Driver app(simple());
        auto* ranking = app.find<Table>("ranking");
        QTest::mouseClick(ranking->viewport(), Qt::LeftButton, {},
                          ranking->visualRect(ranking->model()->index(0, 3)).center());
        QTRY_COMPARE(app.find<QLabel>("explained")->text(), "Present cost of own: $120,000.00");
        auto* tree = app.find<QTreeWidget>("explanation");
        for (const char* label : {"Price of the nodes", "Price after discount", "Node price"}) {
            const QList<QTreeWidgetItem*> found = tree->findItems(label, Qt::MatchExactly | Qt::MatchRecursive);
            QVERIFY2(!found.isEmpty(), label);
            QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(found.front()).center());
        }
        QCOMPARE(app.window.focusWidget()->objectName(), "node_price");
    }

    void theSmallPrintExplainsItself_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("heading");
        QTest::newRow("all in") << "spendCaption"
                                << "First month on cloud, fully loaded: $29,200.00";
        QTest::newRow("fixed") << "figure0Detail"
                               << "Fixed share of the bill on own: 100%";
        QTest::newRow("staying put") << "figure1Detail"
                                     << "Present cost of cloud: $350,400.00";
        QTest::newRow("payback") << "figure2"
                                 << "Payback of own: 4.10959 months";
        QTest::newRow("up front") << "figure2Detail"
                                  << "Paid at signature for own: $120,000.00";
        QTest::newRow("owed") << "figure3Detail"
                              << "Rent owed on own after the horizon: $0";
    }

    void theSmallPrintExplainsItself()
    {
        QFETCH(QString, text);
        QFETCH(QString, heading);
        Driver app(simple());
        QTest::mouseClick(app.find<QWidget>(text), Qt::LeftButton);
        QTRY_COMPARE(app.find<QLabel>("explained")->text(), heading);
    }

    void thePresetsCanBeSearched()
    {
        Driver app;
        emit app.window.bench().catalogRequested();
        app.settle();
        app.find<QTabBar>("catalogViews")->setCurrentIndex(1);
        app.type("presetSearch", "l40s memory", Driver::Enter::No);
        QCOMPARE(app.find<Table>("presets")->rows().size(), 1);
        QCOMPARE(app.find<Table>("presets")->rows()[0].cells[3].text, "48 GB");
    }

    void theLedgerAndTheBridges()
    {
        Driver app(simple());
        showPage(app, PageStack::Money);
        const auto* table = app.find<Table>("ledger");
        QTRY_COMPARE(table->rows().size(), 14);
        QTRY_COMPARE(table->rows()[1].cells[1].text, "$120,000");
        QCOMPARE(app.find<Waterfall>("difference")->rows().at(1).amount, 120'000.0 - 350'400);
        QVERIFY(app.find<Waterfall>("owningWalk")->isVisible());
        app.find<OptionChooser>("moneyPlan")->setOption(Lease);
        QTRY_COMPARE(table->rows()[2].cells[1].text, "$11,680");
    }

    void aShownTableTakesMoreColumnsUnderAShorterHeader()
    {
        Table table({}, Table::Height::Scrolling);
        table.setColumns({{"Two\nlines"}});
        table.show();
        QVERIFY(QTest::qWaitForWindowExposed(&table));
        table.setColumns({{"Figure"}, {"Value"}, {"Rest", {}, Qt::AlignLeft, TableColumn::Width::Stretching}});
        QCOMPARE(table.columnWidth(0) + table.columnWidth(1) + table.columnWidth(2), table.viewport()->width());
    }

    void aRefreshPolicyCanBeApplied()
    {
        Driver app(simple("finance.horizon_months=72"));
        showPage(app, PageStack::Options);
        app.find<QTabBar>("optionViews")->setCurrentIndex(OptionsPage::Refresh);
        QTRY_COMPARE(app.text("refreshSummary"), "Keeping it for 6 years costs least: $120k");
        app.click("applyRefresh");
        QCOMPARE(app.scenario().options[Own].termMonths, 72);
    }

    void anOwnQuoteBecomesAnOptionAndIsChecked()
    {
        Driver app(simple());
        emit app.window.bench().catalogRequested();
        app.settle();
        const auto storeQuote = [&](const char* button, const char* price) {
            app.click(button);
            app.type("ownProvider", "<b>Acme", Driver::Enter::No);
            app.type("ownGpu", "H100", Driver::Enter::No);
            app.type("ownPrice", price, Driver::Enter::No);
            app.click("confirm");
        };
        const auto* prices = app.find<QTableView>("prices");
        const auto firstPrice = [&] { return prices->model()->index(0, 4).data().toString(); };
        storeQuote("addOwnPrice", "2.10");
        app.type("catalogSearch", "acme");
        QTRY_COMPARE(firstPrice(), "$2.10 / GPU-h");
        app.find<QTableView>("prices")->selectRow(0);
        app.click("addAsOption");
        storeQuote("editOwnPrice", "1.90");
        QTRY_COMPARE(firstPrice(), "$1.90 / GPU-h");
        QCOMPARE(app.scenario().options.back().pricePerGpuHour, 2.1);
        app.click("checkCatalog");
        app.click("confirm");
        QCOMPARE(app.scenario().options.back().pricePerGpuHour, 1.9);
    }

    void aRevisionIsRestoredWithoutTouchingTheFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("history.rackoner");
        saveScenario(path, simple(), {});
        Driver app(path);
        for (const char* hours : {"5", "9"}) {
            app.type("run_hoursBox", hours);
            app.trigger("save");
        }
        app.trigger("library");
        app.type("librarySearch", "history", Driver::Enter::No);
        auto* revisions = app.find<Table>("revisions");
        QTRY_COMPARE(app.find<Table>("changes")->rows().value(0).cells.value(2).text, "9 h");
        QTest::mouseClick(revisions->viewport(), Qt::LeftButton, {},
                          revisions->visualRect(revisions->model()->index(1, 0)).center());
        QTRY_VERIFY(app.find<QPushButton>("confirm")->isEnabled());
        app.click("confirm");
        QTRY_COMPARE(app.boxText("run_hoursBox"), "5 h");
        QCOMPARE(loadScenario(path).scenario.workloads.at(0).runHours, 9);
    }

    void aDamagedDatabaseStopsNoSave()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("plan.rackoner");
        saveScenario(path, simple(), {});
        QDir().mkpath(QFileInfo(Database::defaultPath()).path());
        writeFile(Database::defaultPath(), QByteArray(5000, 'x'));
        Driver app(path);
        app.type("run_hoursBox", "5");
        app.trigger("save");
        QTRY_VERIFY(app.notices().contains("damaged"));
        QCOMPARE(loadScenario(path).scenario.workloads.at(0).runHours, 5);
        QVERIFY(QFile::remove(Database::defaultPath()));
    }
};

RACKONER_SUITE(OptionsTest)
#include "options_test.moc"
