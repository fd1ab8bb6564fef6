#include "tests/support/scenarios.h"

#include "model/base/error.h"
#include "model/scenario/edits/overrides.h"
#include "model/scenario/edits/scale.h"
#include "model/scenario/inputs/validation.h"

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
        else if (input.field.type == ValueType::TierList && random.bounded(3) == 0)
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
        option.overflow = other.id;
    if (random.bounded(4) == 0)
        option.serves = QStringList(scenario.workloads.at(random.bounded(countOf(scenario.workloads))).id);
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
    for (int w = 0; w < countOf(scenario.workloads); ++w)
        scenario.workloads[w].id = QStringLiteral("w%1").arg(w);
    for (int o = 0; o < countOf(scenario.options); ++o)
        scenario.options[o].id = QStringLiteral("o%1").arg(o);
    for (Option& option : scenario.options)
        tieTogether(scenario, option, random);
    scenario.today = scenario.options.at(random.bounded(2) * random.bounded(countOf(scenario.options))).id;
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

Scenario simple(const QString& settings)
{
    static const Scenario base = readScenario(R"({"format": "rackoner-scenario", "version": 1, "today": "cloud",
        "finance": {"horizon_months": 12},
        "workloads": [{"id": "w", "average_gpus": 8, "utilization": 1}],
        "options": [{"id": "cloud", "kind": "on_demand", "price_per_gpu_hour": 5},
                    {"id": "lease", "kind": "leased", "price_per_gpu_hour": 2, "term_months": 12},
                    {"id": "own", "kind": "owned", "node_price": 120000, "term_months": 12},
                    {"id": "spot", "kind": "spot", "price_per_gpu_hour": 4}]})")
                                     .scenario;
    return with(base, settings);
}

Scenario twoWorkloads(const QString& settings)
{
    Scenario scenario = simple();
    Workload second = scenario.workloads.at(0);
    second.id = "v";
    second.kind = WorkloadKind::Inference;
    second.averageGpus = 4;
    scenario.workloads << second;
    return with(scenario, settings);
}

Scenario withEverything()
{
    return loadScenario(dataPath("fixtures/version-1-everything.rackoner")).scenario;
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
        scenario.workloads << work;
    }
    scenario.options.resize(2);
    for (int o = 2; o < maxOptions; ++o) {
        Option option = example.options[4];
        option.id = option.name = QStringLiteral("lease%1").arg(o);
        option.pricePerGpuHour = 2 + 0.02 * o;
        option.reviewMonths = 3;
        option.serves.emplace();
        for (int w = 0; w < maxWorkloads; ++w) {
            if (w != o - 2)
                option.serves->append(scenario.workloads.at(w).id);
        }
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
