#include "tests/support/scenarios.h"

#include "model/base/error.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/overrides.h"
#include "model/scenario/edits/scale.h"
#include "model/scenario/inputs/validation.h"
#include "model/start/starter.h"

#include <QCoreApplication>
#include <QDir>

#include <numeric>

namespace rackoner::test {
namespace {

double drawNumber(QRandomGenerator& random, const Input& input, Values values)
{
    const bool extreme = values == Values::Extreme && random.bounded(3) == 0;
    const Range& range = extreme ? input.valid : input.plausible;
    if (extreme && random.bounded(4) > 0)
        return random.bounded(2) == 0 ? range.low : range.high;
    const double value =
        Scale{range.low, range.high, range.low > 0 && range.high > 20 * range.low}.valueAt(random.generateDouble());
    return input.valid.whole ? std::round(value) : value;
}

void drawInputs(Scenario& scenario, const Owner& owner, QRandomGenerator& random, Values values)
{
    for (const Input& input : inputsOf(owner.section)) {
        const InputRef ref{&input, owner.index};
        const int oddsAgainst = owner.section == Section::Requirements || input.field.mayBeUnset ? 4 : 1;
        if (!ref.applies(scenario) || (!input.required && random.bounded(oddsAgainst + 1) > 0))
            continue;
        if (input.field.type == ValueType::Number)
            ref.set(scenario, drawNumber(random, input, values));
        else if (input.field.type == ValueType::TierList && !input.isSchedule() && random.bounded(3) == 0)
            ref.set(scenario, Tiers{{input.stepUnit == Unit::Money ? 150e3 : 10, drawNumber(random, input, values)}});
        else if (input.field.type == ValueType::Flag)
            ref.set(scenario, random.bounded(2) == 0);
        else if (input.field.type == ValueType::Choice)
            ref.set(scenario, Chosen{random.bounded(countOf(input.field.choices))});
    }
}

/// The rules across fields, which no single declaration knows.
void tieTogether(Scenario& scenario, Option& option, QRandomGenerator& random)
{
    if (option.isElastic())
        return;
    if (option.reviewMonths)
        option.reviewMonths = std::gcd(option.termMonths, *option.reviewMonths);
    if (option.monthsLeft)
        option.monthsLeft = std::min(option.termMonths, *option.monthsLeft);
    if (option.capacityGpus)
        option.capacityGpus = std::ceil(*option.capacityGpus / option.gpusPerNode) * option.gpusPerNode;
    if (const Option& other = scenario.options.at(random.bounded(countOf(scenario.options))); other.isElastic())
        option.overflow = QStringList(other.id);
    if (random.bounded(4) == 0)
        option.serves = QStringList(scenario.workloads.at(random.bounded(countOf(scenario.workloads))).id);
}

void drawTerms(Option& option, QRandomGenerator& random)
{
    const auto sometimes = [&] { return random.bounded(5) == 0; };
    const auto month = [&] { return static_cast<double>(random.bounded(1, 14)); };
    option.gpu = QStringList{"", "H100", "B200"}.at(random.bounded(3));
    option.renews = !sometimes();
    option.startsInMonths = sometimes() ? option.startsInMonths : 0;
    option.minGpus = sometimes() ? std::min(option.minGpus, option.capacityGpus.value_or(option.minGpus)) : 0;
    if (sometimes())
        option.ramp = {{0, random.generateDouble()}, {month(), 1}};
    if (sometimes())
        option.priceSteps = {{month(), 0.5 + random.generateDouble()}};
    if (sometimes())
        option.extraCosts = {{"a", ExtraCost::Basis::Once, random.bounded(2e4) - 1e4, random.bounded(6)},
                             {"b", ExtraCost::Basis::Monthly, random.bounded(1e3)},
                             {"c", ExtraCost::Basis::Share, random.bounded(0.5)}};
}

void drawForecast(Workload& work, QRandomGenerator& random)
{
    const auto sometimes = [&] { return random.bounded(5) == 0; };
    if (sometimes())
        work.gpuSpeeds = {{"B200", 0.8 * random.bounded(4)}};
    if (sometimes())
        work.monthlyFactors = {1, 0.5 * random.bounded(5), 0.5 * random.bounded(5), 0.5 * random.bounded(5)};
    if (sometimes())
        work.periods = {{random.bounded(4), 1 + random.bounded(12.0)}, {random.bounded(7, 20), 6}};
}

Scenario drawScenario(QRandomGenerator& random, Values values)
{
    Scenario scenario;
    scenario.workloads.resize(random.bounded(1, 4));
    scenario.options.resize(random.bounded(2, 7));
    for (const Owner& owner : ownersIn(scenario)) {
        if (owner.section != Section::Thresholds)
            drawInputs(scenario, owner, random, values);
    }
    scenario.options[0] = simple().options[Cloud];
    scenario.options[0].serves.reset();
    for (int w = 0; w < countOf(scenario.workloads); ++w)
        scenario.workloads[w].id = QStringLiteral("w%1").arg(w);
    for (int o = 0; o < countOf(scenario.options); ++o)
        scenario.options[o].id = QStringLiteral("o%1").arg(o);
    for (Option& option : scenario.options) {
        tieTogether(scenario, option, random);
        if (option.id != u"o0")
            drawTerms(option, random);
    }
    for (Workload& work : scenario.workloads)
        drawForecast(work, random);
    do
        scenario.today << scenario.options.at(random.bounded(2) * random.bounded(countOf(scenario.options))).id;
    while (random.bounded(2) == 0);
    scenario.today.removeDuplicates();
    return scenario;
}

} // namespace

QString dataPath(const QString& relative)
{
    return QDir(QCoreApplication::applicationDirPath())
        .absoluteFilePath(QStringLiteral(RACKONER_TESTS_FROM_BINARY "/") + relative);
}

QString casePath(const QString& name)
{
    return dataPath("cases/" + name + ".rackoner");
}

Scenario loadCase(const QString& name)
{
    return loadScenario(casePath(name)).scenario;
}

Scenario with(Scenario scenario, const QString& settings)
{
    QList<Override> overrides;
    for (const QString& setting : settings.split(u' ', Qt::SkipEmptyParts))
        overrides.append({setting.section(u'=', 0, 0), setting.section(u'=', 1)});
    applyOverrides(scenario, overrides);
    return scenario;
}

Scenario asTyped(Scenario scenario)
{
    for (Option& option : scenario.options) {
        option.overflow = option.overflow.value_or(QStringList());
        option.serves = option.serves.value_or(scenario.idsOf(WorkloadSet().set()));
        option.signatureMonth = option.signatureMonth.value_or(0);
    }
    return scenario;
}

Scenario simple(const QString& settings)
{
    static const Scenario base = readScenario(R"({"format": "rackoner-scenario", "version": 2, "today": "cloud",
        "finance": {"horizon_months": 12},
        "workloads": [{"id": "w", "average_gpus": 8, "utilization": 1}],
        "options": [{"id": "cloud", "kind": "on_demand", "price_per_gpu_hour": 5},
                    {"id": "lease", "kind": "leased", "price_per_gpu_hour": 2, "term_months": 12},
                    {"id": "own", "kind": "owned", "node_price": 120000, "term_months": 12},
                    {"id": "spot", "kind": "spot", "price_per_gpu_hour": 4}]})")
                                     .scenario;
    return with(asTyped(base), settings);
}

Scenario evenlySpread(const QString& settings)
{
    return simple(
        "w.kind=inference w.average_gpus=32 w.utilization=50% w.burstiness=0.5 cloud.price_per_gpu_hour=6 spot.kind=on_demand own.ruled_out=No " +
        settings);
}

Scenario twoWorkloads(const QString& settings)
{
    Scenario scenario = simple();
    Workload second = scenario.workloads.at(0);
    second.id = "v";
    second.kind = WorkloadKind::Inference;
    second.averageGpus = 4;
    scenario.workloads << second;
    for (Option& option : scenario.options)
        option.serves = scenario.idsOf(WorkloadSet().set());

    return with(scenario, settings);
}

Scenario asSaved(Scenario scenario)
{
    anchorWork(scenario);
    return scenario;
}

Scenario withEverything()
{
    return loadScenario(dataPath("fixtures/version-1-everything.rackoner")).scenario;
}

Scenario closeRace()
{
    return with(loadCase("opening"), "spot.price_per_gpu_hour=3");
}

Scenario guidedStart()
{
    return startScenario(parseAnswers([](const QString&) { return QString(); }, shippedCatalog()), shippedCatalog());
}

Scenario atTheLimits()
{
    const Scenario example = exampleScenario();
    Scenario scenario = example;
    scenario.finance.horizonMonths = maxHorizonMonths;
    scenario.workloads.clear();
    for (int w = 0; w < maxWorkloads; ++w) {
        Workload work = example.workloads[0];
        work.id = work.name = QStringLiteral("w%1").arg(w);
        work.utilization = 0.3 + 0.02 * w;
        work.averageGpus = 30'000 * work.utilization;
        work.burstiness = 0.1 + 0.025 * w;
        work.growth = 0.01 * w;
        work.kind = w % 4 == 0 ? WorkloadKind::Inference : WorkloadKind::Training;
        scenario.workloads << work;
    }
    scenario.options.resize(2);
    for (int o = 2; o < maxOptions; ++o) {
        Option option = example.options[o % 8 == 0 ? 4 : 3];
        option.id = option.name = QStringLiteral("offer%1").arg(o);
        option.pricePerGpuHour += 0.02 * o;
        option.reviewMonths = 3;
        scenario.options << option;
    }
    validate(scenario);
    return scenario;
}

Scenario randomScenario(QRandomGenerator& random, Values values)
{
    for (;;) {
        Scenario scenario = drawScenario(random, values);
        try {
            validate(scenario);
            anchorWork(scenario);
            return scenario;
        } catch (const Error&) {
            // Past the limit on the peak, or the like: draw again.
            continue;
        }
    }
}

QStringList gatesOf(const Appraisal& appraisal)
{
    QStringList keys;
    for (const Exclusion& exclusion : appraisal.exclusions)
        keys << keyOf(exclusion.gate);
    return keys;
}

} // namespace rackoner::test
