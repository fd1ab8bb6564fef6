#include "model/export/json/json_report.h"

#include "model/analysis/risk/simulation.h"
#include "model/base/text.h"
#include "model/costs/costing.h"
#include "model/costs/ledger/workload_costs.h"
#include "model/export/json/json_values.h"
#include "model/export/json/migration_json.h"
#include "model/export/json/money_json.h"
#include "model/text/matrix_text.h"
#include "model/text/option_text.h"
#include "model/text/slider_text.h"
#include "model/text/verdict_text.h"

#include <QJsonArray>

#include <map>

namespace rackoner {
namespace {

QJsonValue idOrNull(const Scenario& scenario, const std::optional<int>& option)
{
    return option ? QJsonValue(scenario.rowId(*option)) : QJsonValue();
}

QJsonObject verdictJson(const Evaluation& evaluation)
{
    const Scenario& scenario = evaluation.scenario;
    const Verdict& verdict = evaluation.verdict;
    const std::optional<BetterSigning>& better = evaluation.secondLook.betterSigning;
    const std::optional<SecondLook::Gain>& freed = evaluation.secondLook.freedChoices;
    QJsonArray guesses;
    for (const Guess& guess : evaluation.secondLook.guesses)
        guesses << QJsonObject{
            {"key", guess.parameter.key(scenario)}, {"at", guess.at}, {"winner", scenario.rowId(guess.winner)}};
    QJsonArray stresses;
    for (const StressOutcome& outcome : verdict.stresses) {
        QJsonObject costs;
        QJsonObject expected;
        QJsonObject spills;
        for (int o = 0; o < countOf(outcome.options); ++o) {
            costs[scenario.rowId(o)] = outcome.options[o].presentCost;
            expected[scenario.rowId(o)] = outcome.options[o].expectedCost;
            if (outcome.options[o].spillsOnto)
                spills[scenario.rowId(o)] = idOrNull(scenario, outcome.options[o].spillsOnto);
        }
        stresses << QJsonObject{{"id", keyOf(outcome.stress)},
                                {"winner", idOrNull(scenario, outcome.winner)},
                                {"npv", costs},
                                {"expected_cost", expected},
                                {"spills_onto", spills}};
    }
    return {{"option", idOrNull(scenario, verdict.winner)},
            {"grade", verdict.grade ? QJsonValue(keyOf(*verdict.grade)) : QJsonValue()},
            {"summary", verdictHeadline(evaluation)},
            {"plan", QJsonArray::fromStringList(verdictPlan(evaluation))},
            {"chance", orNull(verdict.chance)},
            {"guesses", guesses},
            {"cost_of_typed_choices", freed ? QJsonValue(freed->saving) : QJsonValue()},
            {"notes", QJsonArray::fromStringList(gradeReasons(evaluation) + verdictNotes(evaluation))},
            {"runner_up", idOrNull(scenario, verdict.runnerUp)},
            {"better_signing", better ? QJsonObject{{"option", scenario.options[better->option].id},
                                                    {"month", better->month},
                                                    {"saving", better->saving}}
                                      : QJsonValue()},
            {"stresses", stresses}};
}

QJsonObject matrixJson(const Evaluation& evaluation)
{
    const Matrix& matrix = evaluation.matrix;
    QJsonArray rows;
    for (const MatrixRow& row : matrix.rows)
        rows << QJsonObject{
            {"id", keyOf(row.rule)}, {"lean", keyOf(row.lean)}, {"decisive", row.strength == Strength::Decisive}};
    return {{"lean", keyOf(matrix.lean)},
            {"rows", rows},
            {"workload", evaluation.scenario.workloads[matrix.workload].id},
            {"split_pattern", matrix.splitPattern},
            {"own_or_lease", matrix.ownOrLease.favoursOwning() ? "own" : "lease"},
            {"summary", reconciliationSentence(evaluation)}};
}

/// The cash of each charge, by the line that it is on and the option that it is for.
QJsonArray chargesJson(const Figures<double>& plan)
{
    const Forecast& forecast = plan.forecast();
    std::map<std::tuple<Line, QString, int>, double> totals;
    for (const Row<double>& row : plan.costs.ledger) {
        if (row.isCash())
            totals[{row.line(), QLatin1String(row.charge->name.key), row.option}] += row.amounts.sumOver(row.months, 1);
    }
    QJsonArray items;
    for (const auto& [item, total] : totals) {
        if (const auto& [line, charge, payee] = item; total != 0)
            items << QJsonObject{
                {"line", keyOf(line)}, {"charge", charge}, {"option", forecast.option(payee).id}, {"total", total}};
    }
    return items;
}

QJsonArray partsJson(const Scenario& scenario, const OptionResult& result)
{
    QJsonArray parts;
    for (const PlanPart& part : result.parts)
        parts << QJsonObject{{"option", scenario.options[part.option].id},
                             {"gpus", part.gpus},
                             {"from_month", part.fromMonth},
                             {"serves", QJsonArray::fromStringList(scenario.idsOf(part.serves))},
                             {"share_of_work", part.shareOfWork},
                             {"saves", orNull(part.saves)}};
    return parts;
}

QJsonObject workloadCostsJson(const Figures<double>& figures)
{
    const WorkloadCosts costs(figures);
    QJsonObject json;
    for (int w = 0; w < figures.forecast().workloadCount(); ++w)
        json[figures.forecast().work(w)->id] = costs.of(w);
    return json;
}

QJsonObject optionJson(const Evaluation& evaluation, int option)
{
    const OptionResult& result = evaluation.options[option];
    const Statement& statement = result.statement;
    QJsonArray gates;
    for (const Exclusion& exclusion : result.exclusions)
        gates << keyOf(exclusion.gate);
    QJsonArray cash;
    for (const double column : statement.cash)
        cash << column;
    QJsonObject lines;
    for (const Line line : allLines)
        lines[keyOf(line)] = statement.totals[line];
    QJsonObject goodput;
    QJsonObject tokens;
    for (int w = 0; w < countOf(result.goodput); ++w) {
        const QString& id = evaluation.scenario.workloads[w].id;
        goodput[id] = result.goodput[w];
        if (result.costPerMillionTokens[w])
            tokens[id] = orNull(result.costPerMillionTokens[w]);
    }

    return {{"id", evaluation.scenario.rowId(option)},
            {"name", oneLine(evaluation.nameOf(option))},
            {"eligible", result.eligible()},
            {"excluded_by", gates},
            {"npv", result.presentCost},
            {"expected_cost", result.expectedCost},
            {"expected_saving", result.expectedSaving},
            {"total", statement.total},
            {"upfront", statement.upfront},
            {"committed", statement.committed + statement.underContract},
            {"newly_committed", statement.committed},
            {"cash", cash},
            {"closing", statement.closing},
            {"lines", lines},
            {"gpu_slices", QJsonObject{{"useful", statement.totals.usefulGpus},
                                       {"lost", statement.totals.lostGpus},
                                       {"idle", statement.totals.idleGpus}}},
            {"capacity_gpus", result.capacityGpus},
            {"effective_price", result.termEnd ? QJsonValue(result.effectivePrice) : QJsonValue()},
            {"cost_per_useful_gpu_hour", result.costPerUsefulGpuHour},

            {"saving", result.saving},
            {"saving_within_term", orNull(result.savingInTerm)},
            {"owed_past_horizon", statement.owedPastHorizon},
            {"monthly_cost", statement.firstMonth.total()},
            {"fixed_share", statement.firstMonth.fixedShare()},
            {"cost_per_million_tokens", tokens},
            {"goodput", goodput}};
}

QJsonArray measuredWorkloads(const Scenario& scenario)
{
    QJsonArray ids;
    for (const Workload& work : scenario.workloads) {
        if (work.usesMeasuredCurve())
            ids << work.id;
    }
    return ids;
}

} // namespace

QJsonObject evaluationJson(const Evaluation& evaluation)
{
    const Scenario& scenario = evaluation.scenario;
    QJsonArray options;
    const Forecast forecast(scenario);
    for (int o = 0; o < countOf(evaluation.options); ++o) {
        QJsonObject option = optionJson(evaluation, o);
        const Figures figures(forecast, o, evaluation.options[o].decisions);
        option["charges"] = chargesJson(figures);
        option["plan"] = partsJson(scenario, evaluation.options[o]);
        option["npv_by_workload"] = workloadCostsJson(figures);

        addMoney(option, evaluation, forecast, o);
        addReliabilityAndMove(option, evaluation, forecast, o);
        options << option;
    }
    return {{"title", scenario.title},
            {"currency", scenario.currency},
            {"verdict", verdictJson(evaluation)},
            {"demand", QJsonObject{{"average_gpus", scenario.averageGpus()},
                                   {"peak_gpus", scenario.peakGpus()},
                                   {"monthly_spend", monthlySpend(scenario)},
                                   {"measured", measuredWorkloads(scenario)}}},
            {"matrix", matrixJson(evaluation)},
            {"options", options}};
}

QJsonObject crossoverJson(const Scenario& scenario, const CrossoverScan& scan)
{
    QJsonArray crossovers;
    for (const Crossover& crossover : scan.crossovers) {
        crossovers << QJsonObject{{"at", crossover.at},
                                  {"cheaper_above", scenario.rowId(crossover.cheaperAbove)},
                                  {"cheaper_below", scenario.rowId(crossover.cheaperBelow)}};
    }
    const std::optional<Hold> held = scan.parameter.held();
    return {{"between", QJsonArray{scenario.rowId(scan.pair.first), scenario.rowId(scan.pair.second)}},
            {"over", scan.key},
            {"hold", held ? QJsonValue(held == Hold::Spend ? "spend" : "peak") : QJsonValue()},
            {"from", scan.scale.low},
            {"to", scan.scale.high},
            {"crossovers", crossovers}};
}

QJsonObject simulationJson(const Scenario& scenario, const Simulation& simulation)
{
    const auto withSpread = [](QJsonObject object, const Spread& spread) {
        object["mean"] = spread.mean;
        object["p10"] = spread.p10;
        object["p50"] = spread.p50;
        object["p90"] = spread.p90;
        return object;
    };
    QJsonArray options;
    for (int o = 0; o < countOf(simulation.options); ++o) {
        const SimulatedOption& option = simulation.options[o];
        options << withSpread(
            {{"id", scenario.rowId(o)}, {"eligible", option.eligible}, {"win_probability", option.chance}},
            option.cost);
    }
    QJsonArray importance;
    for (const Importance& each : simulation.importance) {
        QJsonArray keys;
        for (const int range : each.ranges)
            keys << simulation.request.ranges[range].key;
        if (keys.isEmpty())
            keys << InputRef{&inputOf<&Finance::demandUncertainty>()}.key(scenario);
        importance << QJsonObject{
            {"keys", keys}, {"share_of_variance", each.share}, {"worth_knowing", each.worthKnowing}};
    }
    return {{"trials", simulation.request.trials},
            {"seed", static_cast<qint64>(simulation.request.seed)},
            {"assumed_ranges", std::ranges::any_of(simulation.request.ranges, &Uncertainty::assumed)},
            {"options", options},
            {"saving", withSpread({{"of", scenario.rowId(simulation.subject)},
                                   {"against", scenario.rowId(simulation.reference)},
                                   {"loss_probability", simulation.chanceOfLoss}},
                                  simulation.saving)},
            {"importance", importance}};
}

} // namespace rackoner
