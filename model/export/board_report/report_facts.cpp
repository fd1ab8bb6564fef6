#include "model/export/board_report/report_facts.h"

#include "model/analysis/effort.h"
#include "model/analysis/risk/offered_ranges.h"
#include "model/base/text.h"
#include "model/decision/proposed_plan.h"

namespace rackoner {
namespace {

/// One on which the verdict changes, if there is one, and with `all` the others too.
void gatherCurves(ReportFacts& facts, bool all, const JobControl& control)
{
    const Scenario& scenario = facts.evaluation.scenario;
    const Steering steering{scenario.largestWorkload()};
    const auto tells = [](const CostCurves& curves) { return !curves.verdictChanges.empty(); };
    for (const Slider slider : {Slider::Utilization, Slider::Spend, Slider::RunLength}) {
        const bool matters = slider != Slider::RunLength ||
                             (all && scenario.workloads[steering.workload].kind == WorkloadKind::Training);
        if (canMove(scenario, slider) && matters && (all || std::ranges::none_of(facts.curves, tells))) {
            facts.curves.push_back(costCurves(
                scenario, {slider, sliderScale(scenario, slider, steering.workload), steering, facts.proposed},
                curvePointsFor(scenario), control.stop));
        }
    }
    std::stable_partition(facts.curves.begin(), facts.curves.end(), tells);
    if (!facts.curves.empty())
        facts.track = trackOf(scenario, facts.curves.front().request.slider, steering, facts.evaluation.verdict.winner,
                              control.stop);
}

void gatherBridges(ReportFacts& facts, int proposed)
{
    const Evaluation& evaluation = facts.evaluation;
    if (proposed != evaluation.today)
        facts.bridges.push_back(expectedBridge(evaluation, evaluation.today, proposed));
    if (const std::optional<int> rival = evaluation.rivalOf(proposed); rival && rival != evaluation.today)
        facts.bridges.push_back(expectedBridge(evaluation, *rival, proposed));
}

void gatherPins(ReportFacts& facts, const JobControl& control)
{
    const Case proposal{Text::tr("This paper"), facts.evaluation.scenario};
    QList<Case> others = casesOf(proposal.scenario);
    others.removeIf([&](const Case& each) { return haveSameInputs(each.scenario, proposal.scenario); });
    if (!others.isEmpty())
        facts.pins = compare(QList{proposal} + others, control.stop);
    for (const Case& other : std::as_const(others))
        facts.pinBridges.push_back(inputBridge(proposal, other, control.stop));
}

void gatherReliability(ReportFacts& facts, const JobControl& control)
{
    const Evaluation& evaluation = facts.evaluation;
    const Scenario& scenario = evaluation.scenario;
    const int workload = scenario.largestWorkload();
    ReliabilityFacts found{workload, evaluation.mainOption(facts.subject()), reliabilities(evaluation, workload)};
    if (scenario.options[found.option].isApi() ||
        std::ranges::all_of(found.all, [](const Reliability& each) { return each.share({}) == 0; }))
        return;
    if (scenario.serves(found.option, WorkloadKind::Training))
        found.responses = compareResponses(scenario, found.option, control.stop);
    found.spares = suggestedSpares(scenario, found.option);
    if (std::ranges::count_if(scenario.options, &Option::hasGpus) > 1 && searchEffortOf(scenario) <= greatEffort) {
        const StickerComparison sticker =
            compareAtOnePrice(scenario, {found.option, mostUnlikeInReliability(scenario, found.option)}, control.stop);
        found.sticker = sticker;
        found.atOnePrice = evaluate(sticker.atOnePrice);
    }
    facts.reliability = std::move(found);
}

void gatherMoves(ReportFacts& facts, const JobControl& control)
{
    constexpr int mostMoves = 3;
    const Evaluation& evaluation = facts.evaluation;
    const Scenario& scenario = evaluation.scenario;
    const auto add = [&](int o) {
        facts.moves.push_back(
            {reviewMigration(scenario, o), timingOf(scenario, o, control.stop), compareScopes(scenario, o)});
    };
    const std::optional<int> likeliest = scenario.moves(facts.subject()) ? facts.proposed : likeliestMove(evaluation);
    if (likeliest)
        add(*likeliest);
    for (const int o : evaluation.order) {
        if (o != likeliest && scenario.moves(o) && scenario.options[o].hasMigrationPlan &&
            countOf(facts.moves) < mostMoves)
            add(o);
    }
}

void gatherRisk(ReportFacts& facts, const Trials& trials, const JobControl& control)
{
    constexpr int tornadoBars = 10;
    const Scenario& scenario = facts.evaluation.scenario;
    facts.fan = cashFan(trials, facts.simulation, control.part(0, 0.1));
    if (const std::optional<int> option = likeliestCommitment(trials); option && option == facts.proposed)
        facts.commitment = commitmentCurve(trials, *option, control.part(0.1, 0.3));
    if (searchEffortOf(scenario) > greatEffort)
        return;
    const std::vector<Parameter> parameters = Parameter::allIn(scenario, {scenario.largestWorkload()});
    facts.map = winnerMap(scenario, {scenario, parameters[0], parameters[1]}, mapSizes(scenario).back() * 2 / 3,
                          control.part(0.3, 0.8));
    facts.tornado = tornado(scenario, tornadoBars, control.part(0.8, 1));
}

} // namespace

std::optional<ReportFacts> gatherFacts(const Scenario& scenario, QDate today, const JobControl& control)
{
    const ReportSettings& settings = scenario.report;
    ReportFacts facts{evaluateInFull(scenario, {}, control.stop)};
    facts.date = settings.dateOr(today);
    facts.firstMonth = scenario.startOr(today);
    facts.proposed = proposedRow(facts.evaluation);
    const bool isVerdict = facts.proposed == facts.evaluation.verdict.winner;
    requireReason(facts.evaluation);
    if (const std::optional<int> runnerUp = facts.evaluation.verdict.runnerUp;
        isVerdict && runnerUp && scenario.leaderOf(*runnerUp))
        facts.runnerUpWinsAt = winningPrice(scenario, *runnerUp, control.stop);

    const Trials trials(scenario, {rangesInUse(scenario), usualTrials(scenario)});
    std::optional<Simulation> simulation = simulate(trials, control.part(0, 0.6));
    if (!simulation)
        return std::nullopt;
    facts.simulation = std::move(*simulation);

    if (settings.has(ReportSection::Plan))
        facts.overTime = planOverTime(scenario, facts.subject(), facts.evaluation.options[facts.subject()].decisions);
    if (facts.proposed)
        gatherBridges(facts, *facts.proposed);
    if (settings.has(ReportSection::CostCurves))
        gatherCurves(facts, settings.has(ReportSection::Risk), control);
    if (settings.has(ReportSection::Reliability))
        gatherReliability(facts, control);
    if (settings.has(ReportSection::Migration))
        gatherMoves(facts, control);
    if (settings.has(ReportSection::Stresses) || settings.has(ReportSection::Risk))
        facts.stresses = underAllStresses(scenario);
    if (settings.has(ReportSection::Risk))
        gatherRisk(facts, trials, control.part(0.6, 1));
    if (settings.has(ReportSection::Pins))
        gatherPins(facts, control);
    return control.stop() ? std::nullopt : std::optional(std::move(facts));
}

} // namespace rackoner
