#include "model/base/files.h"
#include "model/catalog/catalog_options.h"
#include "model/catalog/catalog_store.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/validation.h"
#include "model/start/starter.h"
#include "model/storage/library.h"
#include "model/text/verdict_text.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <thread>

using namespace rackoner;
using namespace rackoner::test;

namespace {

constexpr auto awsH100 = "aws/h100/us/on_demand/0";

const PriceRow& rowOf(const QString& id)
{
    return *std::ranges::find(shippedCatalog().prices, id, &PriceRow::id);
}

} // namespace

class CatalogTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_path = m_folder.filePath(QString(QTest::currentTestFunction()) + ".sqlite"); }

    void everyShippedRowIsSourcedAndMakesAnOption()
    {
        for (const Preset& preset : shippedCatalog().presets)
            QVERIFY2(findInput(Section::Option, preset.key) && !preset.source.date.isEmpty(), qPrintable(preset.key));
        for (const PriceRow& row : shippedCatalog().prices) {
            QVERIFY2(shippedCatalog().find(row.id) == &row && !row.source.text.isEmpty() && !row.source.date.isEmpty(),
                     qPrintable(row.id));
            Scenario scenario = exampleScenario();
            const int added = addCatalogOption(scenario, shippedCatalog(), row);
            QCOMPARE(errorOf([&] { validate(scenario); }), "");
            QCOMPARE(scenario.options.at(added).netPrice(), row.price);
        }
    }

    void aProviderThatIsNotKnownStillGetsStaffAndStorage()
    {
        for (const OptionKind kind :
             {OptionKind::OnDemand, OptionKind::Committed, OptionKind::Leased, OptionKind::Owned}) {
            PriceRow row = rowOf(awsH100);
            row.provider = "Acme";
            row.kind = kind;
            row.termMonths = 12;
            Scenario scenario = exampleScenario();
            const int added = addCatalogOption(scenario, shippedCatalog(), row);
            const Breakdown totals = evaluate(scenario).options[added].statement.totals;
            QVERIFY(totals[Line::Staff] > 0 && totals[Line::Storage] > 0);
        }
    }

    void speedIsOnTheScenariosScale()
    {
        Scenario scenario = exampleScenario();
        const int added = addCatalogOption(scenario, shippedCatalog(), rowOf("lambda/b200/us/on_demand/0"));
        COMPARE_NEAR(scenario.options.at(added).speed, 2250.0 / 989, 0.001);
    }

    void theExchangeRateIsAppliedOnce()
    {
        Scenario scenario = simple("currency=EUR");
        VERIFY_CONTAINS(
            errorOf([copy = scenario]() mutable { addCatalogOption(copy, shippedCatalog(), rowOf(awsH100)); }),
            "exchange rate");
        scenario.finance.exchangeRate = 0.5;
        const int added = addCatalogOption(scenario, shippedCatalog(), rowOf(awsH100));
        QCOMPARE(scenario.options.at(added).pricePerGpuHour, 3.44);
        QCOMPARE(scenario.options.at(added).supportTiers.at(0), (Tier{75'000, 0.07}));
        QCOMPARE(evaluate(with(scenario, "finance.exchange_rate=2")).options[added].presentCost,
                 evaluate(scenario).options[added].presentCost);
    }

    void filters()
    {
        const PriceIndex index(shippedCatalog().prices);
        // AWS, Azure, Google and Nebius.
        QCOMPARE(countOf(index.matching({.gpu = "h100", .region = "EU", .kind = OptionKind::OnDemand})), 4);
        QCOMPARE(countOf(index.matching({.words = "GOOGLE h200"})), 3);
        QCOMPARE(countOf(index.matching({.gpu = "H100", .atLeast = ComplianceLevel::SingleTenant})), 3);
    }

    void checkingFindsChangedPrices()
    {
        Catalog later = shippedCatalog();
        Scenario scenario = exampleScenario();
        QVERIFY(checkAgainstCatalog(scenario, later).empty());
        std::ranges::find(later.prices, awsH100, &PriceRow::id)->price = 7.5;
        const std::vector<CatalogChange> changes = checkAgainstCatalog(scenario, later);
        QCOMPARE(countOf(changes), 1);
        accept(scenario, changes[0]);
        QCOMPARE(pricePaid(scenario, 0), 7.5);
    }

    void checkingFindsChangedPresets()
    {
        for (const ScenarioTemplate& each : scenarioTemplates()) {
            for (const CatalogChange& change : checkAgainstCatalog(fromTemplate(each.id), shippedCatalog()))
                QVERIFY2(change.input.input->required, qPrintable(each.id + u' ' + change.input.input->key));
        }
        Catalog later = shippedCatalog();
        Preset& egress = *std::ranges::find_if(later.presets, [](const Preset& preset) {
            return preset.name == u"AWS" && preset.key == u"egress_per_gb";
        });
        egress.value = "0.05";
        Scenario scenario = simple();
        const InputRef copied{&inputOf<&Option::egressPerGb>(),
                              addCatalogOption(scenario, shippedCatalog(), *later.find(awsH100))};
        const std::vector<CatalogChange> changes = checkAgainstCatalog(scenario, later);
        QCOMPARE(countOf(changes), 1);
        QVERIFY(changes[0].input == copied && changes[0].inCatalog == Value(0.05) && !changes[0].isUsersOwn);

        // What the user typed comes up only once the catalog has something newer, and is not ticked.
        copied.setSource(scenario, Source{Origin::Entered, {}, "2026-12-25"});
        QVERIFY(checkAgainstCatalog(scenario, later).empty());
        egress.source.date = "2027-03";
        QVERIFY(checkAgainstCatalog(scenario, later).at(0).isUsersOwn);
    }

    void theGuidedStartGivesTheBillAndAllKindsOfOption()
    {
        StartAnswers answers;
        answers.today = rowOf(awsH100);
        answers.amount = 180'000;
        const Scenario scenario = startScenario(answers, shippedCatalog());
        COMPARE_MONEY(monthlySpend(scenario), 180'000);
        QStringList ids;
        for (const Option& option : scenario.options)
            ids << option.id;
        QCOMPARE(ids.join(u' '), "cloud cheaper commit commit-36 spot lease managed lease-24 lease-36 lease-newer own");
        QCOMPARE(scenario.options.back().minFte, 3);
        answers.team.maturity = Maturity::Infrastructure;
        QCOMPARE(startScenario(answers, shippedCatalog()).options.constLast().minFte, 2);

        for (const PriceRow& row : shippedCatalog().prices) {
            answers.today = row;
            if (row.kind == OptionKind::OnDemand)
                QVERIFY2(startScenario(answers, shippedCatalog()).options.size() >= 6, qPrintable(row.id));
        }
    }

    void anOwnerStartsFromItsFleet()
    {
        const auto rowFor = [](OptionKind kind, const char* gpu) {
            return *std::ranges::find_if(shippedCatalog().prices,
                                         [&](const PriceRow& row) { return row.kind == kind && row.gpu == gpu; });
        };
        StartAnswers answers;
        answers.today = rowFor(OptionKind::OnDemand, "A100");
        answers.owned = {rowFor(OptionKind::Owned, "A100"), 64, 48, rowOf(awsH100)};
        const Scenario scenario = startScenario(answers, shippedCatalog());
        QStringList options;
        for (const Option& option : scenario.options)
            options << option.id + u'=' + option.gpu;
        QCOMPARE(
            options.join(u' '),
            "keep=A100 cloud=A100 newer=H100 cheaper=H100 commit=H100 commit-36=H100 spot=H100 lease=H100 managed=H100 lease-24=H100 lease-36=H100 own=H100");
        QCOMPARE(scenario.peakGpus(), 64);
        const Evaluation evaluation = evaluate(with(
            scenario,
            "cloud.lead_months=0 cloud.overlap_months=0 cloud.setup_cost=0 cloud.setup_cost_per_gpu=0 cloud.signature_month=0 cloud.price_per_gpu_hour=0.01"));
        QVERIFY(evaluation.options[0].eligible());
        // Eight nodes of $200,000 that have lost 40% in each of four years are sold if the cloud is nearly free.
        COMPARE_MONEY(evaluation.options[1].statement.upfront, -1'600'000 * 0.1296);
        // The catalog's A100 has 0.315 of an H100's speed, and both are bare metal.
        COMPARE_NEAR(scenario.options.back().speed, 3.175, 1e-3);
        VERIFY_CONTAINS(verdictNotes(evaluate(scenario)).join(u' '), "One H100 is taken to do the work of 3.");
    }

    void templatesGiveTheVerdictThatTheirTextNames()
    {
        // If one of these changes with the catalog, so must the template's text.
        const QMap<QString, QString> winners{{"early-experiments", "cloud"},
                                             {"startup", "spot"},
                                             {"consumer-inference", "plan.best"},
                                             {"fraud-detection", "managed"},
                                             {"healthcare", "managed"},
                                             {"eu-residency", "cheaper"},
                                             {"defence", "own"},
                                             {"own-or-managed", "managed"},
                                             {"large-cluster", "lease-newer"},
                                             {"leaving-a-hyperscaler", "managed"},
                                             {"train-and-serve", "lease"},
                                             {"mixed-fleet", "quote-b"},
                                             {"api-bill", "cheaper-api"},
                                             {"loan-or-lease", "own"},
                                             {"runway", "lease"},
                                             {"university", "own"},
                                             {"pretraining", "gold"},
                                             {"multimodal-rl", "gold"},
                                             {"inference-endpoints", "gold"}};
        QCOMPARE(scenarioTemplates().size(), winners.size());
        for (const ScenarioTemplate& each : scenarioTemplates()) {
            const Scenario scenario = fromTemplate(each.id);
            QVERIFY(!scenario.about.isEmpty());
            QCOMPARE(StoredVerdict::of(evaluate(scenario)).option, winners[each.id]);
            const ReadScenario read = readScenario(writeScenario(scenario, {}));
            QCOMPARE(read.warnings, QStringList());
            QVERIFY2(read.scenario == asSaved(scenario), qPrintable(each.id));
        }
    }

    void anUpdateKeepsTheUsersRows()
    {
        QCOMPARE(openCatalog(m_path).problem, "");
        const Database database(m_path);
        PriceRow own = rowOf(awsH100);
        own.provider = "Robert'); DROP TABLE prices;--";
        own.id = saveOwnRow(database, own);
        own.shipped = false;

        Catalog later = shippedCatalog();
        ++later.edition;
        later.prices = {later.prices.at(1)};
        updateShippedRows(database, later);
        // An older copy of the program does not take the update back.
        QVERIFY(openCatalog(m_path).catalog.prices == (QList{own, later.prices.at(0)}));
    }

    void theThirdSchemaOpensWhole()
    {
        writeFile(m_path, readFile(dataPath("fixtures/version-3.sqlite"), maxScenarioBytes));
        const OpenedCatalog opened = openCatalog(m_path);
        QCOMPARE(opened.problem, "");
        const auto own = std::ranges::find(opened.catalog.prices, QString("acme"),
                                           [](const PriceRow& row) { return row.provider.toLower(); });
        QVERIFY(own != opened.catalog.prices.end() && own->isApi() && own->model == u"small-model");
        QCOMPARE((QList{own->inputPrice, own->cachedPrice.value_or(0), own->price}), (QList{0.5, 0.25, 2.0}));
    }

    void theSecondSchemaOpensWhole()
    {
        writeFile(m_path, readFile(dataPath("fixtures/version-2.sqlite"), maxScenarioBytes));
        const OpenedCatalog opened = openCatalog(m_path);
        QCOMPARE(opened.problem, "");
        QCOMPARE(std::ranges::count_if(opened.catalog.prices, isImported), 2);
        const InstanceType& own = opened.catalog.instanceTypes.front();
        QVERIFY(own.name == u"p9.48xlarge" && own.gpus == 16 && !own.shipped);
        const Database database(m_path);
        QVERIFY(scenarioOf(database, findRevisions(database, {}).at(0)) ==
                loadScenario(dataPath("fixtures/version-1.rackoner")).scenario);
    }

    void theFirstSchemaOpensWhole()
    {
        writeFile(m_path, readFile(dataPath("fixtures/version-1.sqlite"), maxScenarioBytes));
        const OpenedCatalog opened = openCatalog(m_path);
        QCOMPARE(opened.problem, "");
        QCOMPARE(opened.catalog.prices.front().provider, "Acme Metal");
        const Database database(m_path);
        QVERIFY(scenarioOf(database, findRevisions(database, {}).at(0)) ==
                loadScenario(dataPath("fixtures/version-1.rackoner")).scenario);
    }

    void theLibraryKeepsEachDifferentSave()
    {
        const Database database(m_path);
        const auto save = [&](const QString& path, const QString& settings) {
            keepRevision(database, path, evaluate(simple(settings)), "Buy", QDateTime::currentDateTime());
        };
        save("a", "title=Größe");
        save("b", "title=100%");
        save("a", "title=Größe run_hours=5");
        save("a", "title=Größe run_hours=5");
        QCOMPARE(findRevisions(database, {}).size(), 3);
        QCOMPARE(findRevisions(database, "%").size(), 1);
        const QList<Revision> found = findRevisions(database, "GRÖßE buy");
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].presentCost, 120'000);
        QVERIFY(scenarioOf(database, found[0]) == asSaved(simple("title=Größe run_hours=5")));
        QVERIFY(scenarioBefore(database, found[0]) == asSaved(simple("title=Größe")));
        QVERIFY(!scenarioBefore(database, found[1]));
    }

    void twoCopiesShareTheDatabase()
    {
        std::array<QString, 2> problems;
        const auto work = [&](int copy) {
            problems[copy] = openCatalog(m_path).problem;
            for (int i = 0; i < 10; ++i)
                problems[copy] += errorOf([&] { saveOwnRow(Database(m_path), rowOf(awsH100)); });
        };
        std::thread other(work, 1);
        work(0);
        other.join();
        QCOMPARE(problems[0] + problems[1], "");
        QCOMPARE(openCatalog(m_path).catalog.prices.size(), shippedCatalog().prices.size() + 20);
    }

    void aBadDatabaseIsNamedAndLeftAlone()
    {
        const auto expect = [&](const char* message) {
            const std::optional<Fingerprint> before = fingerprintOf(m_path);
            const OpenedCatalog opened = openCatalog(m_path);
            VERIFY_CONTAINS(opened.problem, message);
            QCOMPARE(opened.catalog.prices.size(), shippedCatalog().prices.size());
            QCOMPARE(fingerprintOf(m_path), before);
        };
        {
            const Database holder(m_path);
            holder.run("BEGIN EXCLUSIVE");
            VERIFY_CONTAINS(openCatalog(m_path).problem, "locked");
            holder.run("ROLLBACK");
            // Permissions do not bind root, so SQLite is told instead.
            holder.run("PRAGMA query_only = 1");
            VERIFY_CONTAINS(errorOf([&] { saveOwnRow(holder, {}); }), "read-only");
            holder.run("PRAGMA query_only = 0");
            holder.run("PRAGMA application_id = 7");
            expect("not Rackoner’s");
            holder.run("PRAGMA user_version = 99");
            expect("newer");
        }
        writeFile(m_path, QByteArray(5000, 'x'));
        expect("damaged");
    }

private:
    QTemporaryDir m_folder;
    QString m_path;
};

RACKONER_SUITE(CatalogTest)
#include "catalog_test.moc"
