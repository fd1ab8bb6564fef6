#include "model/analysis/tokens/token_volume.h"
#include "model/catalog/catalog_options.h"
#include "model/decision/evaluation.h"
#include "model/explain/explanation.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/sliders.h"
#include "model/start/starter.h"
#include "model/storage/scenario_file.h"
#include "model/text/token_text.h"
#include "model/text/verdict_text.h"
#include "tests/support/imports.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

constexpr int hostedApi = 1;

/// Eight GPUs of `serving` make 3.6 million tokens an hour each, so that the API's $1 a million is $3.60 a GPU-hour.
Scenario withApi(const QString& settings = {})
{
    static const Scenario base = readScenario(R"({"format": "rackoner-scenario", "version": 2, "today": "cloud",
        "finance": {"horizon_months": 12},
        "workloads": [{"id": "serving", "kind": "inference", "average_gpus": 8, "utilization": 1, "tokens_per_gpu_second": 1000}],
        "options": [{"id": "cloud", "kind": "on_demand", "price_per_gpu_hour": 6, "signature_month": 0},
                    {"id": "api", "kind": "per_token", "price_per_million_input": 1, "price_per_million_output": 1, "signature_month": 0},
                    {"id": "lease", "kind": "leased", "price_per_gpu_hour": 2, "term_months": 12, "signature_month": 0}]})")
                                     .scenario;
    return with(base, settings);
}

Scenario besideTraining(Scenario scenario)
{
    Workload training;
    training.id = "training";
    training.averageGpus = 64;
    training.utilization = 1;
    scenario.workloads << training;
    return scenario;
}

OptionResult apiRowOf(const Scenario& scenario)
{
    return evaluate(scenario).options[hostedApi];
}

Scenario startedWith(const QMap<QString, QString>& answers)
{
    return startScenario(parseAnswers([&](const QString& key) { return answers.value(key); }, shippedCatalog()),
                         shippedCatalog());
}

} // namespace

class TokensTest : public QObject {
    Q_OBJECT

private slots:
    void onlyInferenceMovesToAnApi()
    {
        const Evaluation evaluation = evaluate(besideTraining(withApi(
            "lease.ruled_out=No serving.output_share=25% serving.cached_share=40% api.price_per_million_input=0.2 "
            "api.price_per_million_cached=0.05 api.price_per_million_output=0.8")));
        // A million cost 0.25 × 0.8 + 0.75 × (0.4 × 0.05 + 0.6 × 0.2) = $0.305.
        QCOMPARE(evaluation.verdict.winner, hostedApi);
        COMPARE_MONEY(evaluation.options[hostedApi].presentCost, 8760 * (64 * 6 + 28.8 * 0.305));
        COMPARE_NEAR(evaluation.options[hostedApi].costPerMillionTokens[0].value_or(0), 0.305, 1e-9);
        COMPARE_MONEY(explain(evaluation, {.option = hostedApi}).value(), 3'440'787.84);
        VERIFY_CONTAINS(verdictNotes(evaluation).join(u' '), "only for the same model");
        VERIFY_CONTAINS(verdictHeadline(evaluation), "by the token");
    }

    void cachedInputCostsTheInputPriceUnlessItHasItsOwn()
    {
        COMPARE_MONEY(apiRowOf(withApi("serving.cached_share=90% api.discount=10%")).presentCost, 8760 * 28.8 * 0.9);
    }

    void theSearchSendsAnApiThePeaks()
    {
        // Demand is spread evenly from 0 to 64, so 32 GPUs leave 8 on average.
        const Evaluation evaluation =
            evaluate(withApi("serving.average_gpus=32 utilization=50% serving.burstiness=0.5"));
        QCOMPARE(evaluation.verdict.winner, 2);
        QCOMPARE(evaluation.options[2].capacityGpus, 32);
        QCOMPARE(evaluation.options[2].metered[0], std::vector{hostedApi});
        COMPARE_MONEY(evaluation.options[2].presentCost, 8760 * (32 * 2 + 8 * 3.6));
    }

    void itsPriceHasATrendOfItsOwn()
    {
        COMPARE_MONEY(apiRowOf(withApi("finance.price_trend=-50%")).presentCost, 12 * 21'024);
        COMPARE_MONEY(apiRowOf(withApi("api.token_price_trend=-50%")).presentCost,
                      21'024 * 0.5 / (1 - std::pow(0.5, 1.0 / 12)));
    }

    void itBillsOnlyUsefulHoursAndHasNoGpusOfItsOwn()
    {
        // Two failures a day of an hour each leave 12 of 13 hours, and one GPU in five is a spare.
        Scenario scenario = withApi(
            "cloud.interruptions_per_day=2 cloud.detect_minutes=60 cloud.spare_share=25% serving.min_gpu_memory_gb=80");
        Option& api = scenario.options[hostedApi];
        api.speed = 3;
        api.spareShare = 0.5;
        api.interruptionsPerDay = 9;
        api.gpuMemoryGb = 1;
        api.gpusPerFte = 1;
        scenario.finance.costPerFte = 1e5;
        QVERIFY(apiRowOf(scenario).eligible());
        COMPARE_MONEY(apiRowOf(scenario).presentCost, 12 * 21'024 * (12.0 / 13) / 1.25);
        QCOMPARE(apiRowOf(scenario).statement.present.lostGpus + apiRowOf(scenario).statement.present.idleGpus, 0);
    }

    void itPassesTheSameGates()
    {
        QCOMPARE(gatesOf(apiRowOf(withApi("compliance=contract"))), QStringList("compliance"));
        QCOMPARE(gatesOf(apiRowOf(withApi("requirements.regions=eu cloud.region=eu"))), QStringList("residency"));
        QCOMPARE(gatesOf(apiRowOf(withApi("serving.max_latency_ms=10 api.latency_ms=25"))), QStringList("latency"));
        QCOMPARE(gatesOf(apiRowOf(withApi("serving.kind=training"))), QStringList("hardware"));
        QCOMPARE(gatesOf(apiRowOf(withApi("serving.tokens_per_gpu_second=none"))), QStringList("hardware"));
        QCOMPARE(gatesOf(apiRowOf(withApi("serving.model=Qwen3 api.model=llama-3.3"))), QStringList("hardware"));
        QVERIFY(apiRowOf(withApi("serving.model=Llama_3.3 api.model=llama-3-3")).eligible());
    }

    void workOnAnApiIsCountedInGpusAndItsSpendIsTheBill()
    {
        const Scenario scenario = withApi("today=api");
        QCOMPARE(scenario.runsOn(0), 0);
        COMPARE_MONEY(monthlySpend(scenario), 21'024);
        QCOMPARE(with(scenario, "spend=42048").workloads.at(0).averageGpus, 16);
        VERIFY_CONTAINS(errorOf([] { withApi("serving.runs_on=api"); }), "is an API");
    }

    void whatTheUserKnowsStaysWhenTheThroughputChanges()
    {
        Scenario onGpus = withApi();
        setThroughput(onGpus, 0, 2000);
        QCOMPARE(onGpus.workloads.at(0).averageGpus, 8);
        setMonthlyTokens(onGpus, 0, 3.0 * 730 * 3600 * 2000);
        QCOMPARE(onGpus.workloads.at(0).averageGpus, 3);
        setThroughput(onGpus, 0, 500);
        QCOMPARE(onGpus.workloads.at(0).averageGpus, 12);

        Scenario onApi = withApi("today=api");
        setThroughput(onApi, 0, 2000);
        QCOMPARE(onApi.workloads.at(0).averageGpus, 4);
    }

    void suggestionsCountInputAndOutputTogether()
    {
        // TensorRT-LLM has 2,209 output tokens at 1,000 in and 1,000 out, and 398 at 8,192 in and 1,024 out.
        const QString llama = "cloud.gpu=H100 lease.gpu=B200 serving.model=llama-3.3-70b ";
        QCOMPARE(throughputsFor(withApi(llama + "serving.output_share=50%"), 0).back().tokensPerGpuSecond, 2 * 2209);
        Scenario scenario = withApi(llama + "serving.output_share=10%");
        const QList<Throughput> known = throughputsFor(scenario, 0);
        QCOMPARE(known.back().tokensPerGpuSecond, 9 * 398);
        VERIFY_CONTAINS(throughputText(known.front()), "50 tokens a second for each user");
        useThroughput(scenario, 0, known.front());
        QCOMPARE(scenario.workloads.at(0).tokensPerGpuSecond, 2040);
        QCOMPARE(scenario.workloads.at(0).speedOn("B200"), 3.42);
        QVERIFY(throughputsFor(withApi("cloud.gpu=A100 serving.model=llama-3.3-70b"), 0).isEmpty());
    }

    void selfHostingBreaksEvenWhereItsFixedCostsAreCovered()
    {
        // An engineer costs $10,000 a month, and a node $11,680. Two nodes cost as much as 33.36 billion tokens.
        const Scenario scenario = withApi("today=api finance.cost_per_fte=120k lease.min_fte=1");
        const TokenCosts costs = tokenCosts(scenario, 0);
        const TokenCosts::Point& here = costs.points[costs.here];
        COMPARE_NEAR(here.tokens, 21.024e9, 1);
        COMPARE_NEAR(here.onApis.at(0), 1, 1e-9);
        COMPARE_NEAR(here.onOwnGpus.value_or(0), 21'680.0 / 21'024, 1e-9);
        COMPARE_NEAR(costs.breakEven.value_or(here).tokens, 33.36e9, 0.15e9);
        VERIFY_CONTAINS(tokenCostFinding(scenario, costs), "pays from about 33B tokens");
        const Topic topic{.kind = Topic::Kind::AddedTokenCost, .from = static_cast<int>(Hosting::OwnGpus)};
        COMPARE_NEAR(explain(evaluate(scenario), topic).value(), 21'680.0 / 21'024, 1e-9);
    }

    void selfHostingCountsOnlyWhatInferenceAdds()
    {
        // The training pays for the engineer anyway.
        const TokenCosts costs = tokenCosts(besideTraining(withApi("finance.cost_per_fte=120k lease.min_fte=1")), 0);
        COMPARE_NEAR(costs.points[costs.here].onOwnGpus.value_or(0), 2 / 3.6, 1e-9);
        COMPARE_NEAR(costs.points[costs.here].onApis.at(0), 1, 1e-9);
    }

    void someoneOnAnApiStartsFromTheBill()
    {
        // At Together's $0.88 for either kind of token, $88,000 buy 100 billion.
        const Scenario scenario = startedWith({{"model", "llama 3.3 70b"}, {"api", "Together"}, {"bill", "88k"}});
        QCOMPARE(scenario.today, QStringList("api"));
        COMPARE_MONEY(monthlySpend(scenario), 88'000);
        COMPARE_NEAR(monthlyTokens(scenario, 0), 100e9, 0.1e9);
        QCOMPARE(scenario.options.at(scenario.findOption("cheaper-api").value_or(0)).provider, "Nebius");
        QVERIFY(std::ranges::all_of(scenario.options,
                                    [](const Option& option) { return option.isApi() || option.minFte >= 1; }));
        COMPARE_NEAR(monthlyTokens(startedWith({{"model", "gpt-oss-120b"}, {"tokens", "50b"}}), 0), 50e9, 0.01e9);
        VERIFY_CONTAINS(errorOf([] { startedWith({{"model", "gpt-oss-120b"}, {"gpu", "A100"}}); }), "no throughput");
        VERIFY_CONTAINS(errorOf([] { startedWith({{"tokens", "50b"}}); }), "together with model");
    }

    void anApiThatNamesNoRegionIsInNone()
    {
        Scenario scenario = withApi("cloud.region=eu requirements.regions=eu");
        const int added =
            addCatalogOption(scenario, shippedCatalog(), *shippedCatalog().find("fireworks/gpt-oss-120b//per_token/0"));
        QCOMPARE(scenario.options.at(added).pricePerMillionCached, 0.015);
        QCOMPARE(gatesOf(evaluate(scenario).options[added]), QStringList("residency"));
    }

    void litellmsPricesAreForOneTokenAndSomeAreWrong()
    {
        const auto row = [](const char* id, const char* provider, const char* prices, const char* mode = "chat") {
            return QString::asprintf(R"("%s": {"litellm_provider": "%s", "mode": "%s", %s})", id, provider, mode,
                                     prices);
        };
        const QStringList rows{
            row("sample_spec", "one of these", R"("input_cost_per_token": 0)", "one of: chat, embedding"),
            row("acme/embedder", "acme", R"("input_cost_per_token": 1e-8)", "embedding"),
            row("acme/x/Meta-Llama-3.3-70B-Instruct-Turbo", "acme",
                R"("input_cost_per_token": 2e-7, "output_cost_per_token": 4e-7, "cache_read_input_token_cost": 0)"),
            row("acme/tuned-llama-3-3-70b", "acme", R"("input_cost_per_token": 2e-7, "output_cost_per_token": 4e-7)"),
            row("bedrock/eu-west-1/openai.gpt-oss-120b-1:0", "bedrock",
                R"("input_cost_per_token": 1.5e-7, "output_cost_per_token": 6e-7, "cache_read_input_token_cost": 1e-8)"),
            row("free/gpt-oss-120b", "free", R"("input_cost_per_token": 0, "output_cost_per_token": 0)"),
            row("typo/gpt-oss-120b", "typo", R"("input_cost_per_token": 0.015, "output_cost_per_token": 0.06)")};
        const importing::PriceList list = pricesIn(QString(u'{' + rows.join(u',') + u'}').toUtf8());
        QStringList found;
        for (const PriceRow& each : list.rows(true))
            found << QString("%1|%2|%3|%4|%5|%6")
                         .arg(each.provider, each.model, each.region)
                         .arg(each.inputPrice)
                         .arg(each.cachedPrice.value_or(-1))
                         .arg(each.price);
        found.sort();
        QCOMPARE(found, QStringList({"Acme (turbo)|Llama 3.3 70B||0.2|-1|0.4", "Acme|tuned-llama-3-3-70b||0.2|-1|0.4",
                                     "Bedrock|gpt-oss-120b|eu|0.15|0.01|0.6"}));
        QCOMPARE(std::tuple(list.listing.notModels, list.listing.missing, list.listing.absurd), std::tuple(2, 1, 1));
        VERIFY_CONTAINS(list.listing.remarks.back().text, "typo/gpt-oss-120b would cost $15,000");
    }

    void aFileOfVersion1KeepsItsOwnNotesOfThoseNames()
    {
        const ReadScenario read = readScenario(
            R"({"format": "rackoner-scenario", "version": 1, "today": "cloud", "finance": {"horizon_months": 12},
            "workloads": [{"id": "w", "average_gpus": 8, "utilization": 1, "model": 7, "output_share": "most"}],
            "options": [{"id": "cloud", "kind": "on_demand", "price_per_gpu_hour": 6, "model": "ours"}]})");
        QCOMPARE(read.scenario.workloads.at(0).model, "");
        VERIFY_CONTAINS(writeScenario(read.scenario, {}), R"("_output_share": "most")");
    }
};

RACKONER_SUITE(TokensTest)
#include "tokens_test.moc"
