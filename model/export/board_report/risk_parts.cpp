#include "model/base/text.h"
#include "model/export/board_report/report_parts.h"
#include "model/text/risk_text.h"
#include "model/text/stress_text.h"
#include "model/text/verdict_text.h"

namespace rackoner {
namespace {

using Role = ReportText::Role;
using Kind = ReportChart::Kind;

} // namespace

void addStresses(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    if (facts.proposed) {
        const Spread& cost = facts.simulation.options[*facts.proposed].cost;
        if (costsMore(cost.p90, cost.p10))
            part.add(Role::Lead, Text::tr("In eight simulated futures of ten, the plan costs between %1 and %2.")
                                     .arg(format.money(cost.p10), format.money(cost.p90)));
        part.add(stressesOfPlan(evaluation, facts.stresses, *facts.proposed));
        QStringList key{
            Text::tr(
                "Each stress comes after we have signed. Demand changes in %1. When GPUs run short, there are half as many on spot, and on demand they cost a quarter more.")
                .arg(facts.calendar().month(stressMonthOf(scenario)))};
        for (const OwnStress& stress : scenario.stresses)
            key << Text::tr("%1: %2", "a stress and what it changes")
                       .arg(oneLine(stress.name), stressDescription(scenario, stress));
        part.add(Role::SmallPrint, key.join(u' '));
        QStringList notes = planNotes(evaluation, *facts.proposed);
        if (const std::optional<SecondLook::Owning>& owning = evaluation.secondLook.owning;
            owning && facts.proposed == evaluation.verdict.winner)
            notes << owningNotes(scenario, *owning);
        part.add(Role::Subheading, Text::tr("What the figures take for granted"));
        part.add(Role::Body,
                 (notes << Text::tr("Every provider is taken to deliver, and to stay in business.")).join(u' '));
    }
}

void addRisk(ReportPart& part, const ReportFacts& facts)
{
    constexpr int mostUncertainties = 6;
    const Evaluation& evaluation = facts.evaluation;
    const Scenario& scenario = evaluation.scenario;
    const Simulation& simulation = facts.simulation;
    QStringList chances = chanceSentences(evaluation, simulation);
    part.add(Role::Lead, chances.takeFirst());
    part.add(Role::Body, chances.join(u' '));
    part.add(simulationTable(evaluation, simulation));
    part.add(Role::SmallPrint, percentileKey());
    part.add(Role::Subheading, Text::tr("Every plan under stress"));
    part.add(Role::Body, leastRegretSentence(evaluation, facts.stresses));
    part.add(stressTable(evaluation, facts.stresses));
    part.add(Role::SmallPrint, stressTableKey(facts.stresses));
    for (int i = 1; i < countOf(facts.curves); ++i)
        addCostCurve(part, facts, i);

    if (simulation.subject != simulation.reference)
        part.add(Text::tr("The saving of %1").arg(evaluation.nameOf(simulation.subject)), {Kind::Savings},
                 savingSentence(evaluation, simulation));
    part.add(Text::tr("The range of the cash paid"), {Kind::CashFan}, fanKey());
    if (evaluation.verdict.winner && !simulation.importance.empty()) {
        part.add(Role::Subheading, Text::tr("What to find out next"));
        part.add(Role::SmallPrint, importanceSentence(scenario, simulation));
        TextTable table = importanceTable(scenario, simulation);
        table.rows = table.rows.mid(0, mostUncertainties);
        part.add(table);
    }
    if (facts.commitment)
        part.add(Text::tr("How much to sign for, on %1").arg(evaluation.nameOf(facts.commitment->option)),
                 {Kind::Commitment}, commitmentSentence(scenario, *facts.commitment));
    if (facts.tornado && !facts.tornado->bars.empty())
        part.add(Text::tr("What moves the lead"), {Kind::Tornado},
                 tornadoSentence(scenario, *facts.tornado) + u' ' + tornadoKey());
    if (facts.map) {
        const Plane& plane = facts.map->plane;
        part.add(Text::tr("Who wins where"), {Kind::WinnerMap},
                 Text::tr("“%1” across, and “%2” up. Hatching marks a close call, and dashed lines the rules of thumb.")
                     .arg(plane.x.label(scenario), plane.y.label(scenario)));
    } else {
        part.add(
            Role::SmallPrint,
            Text::tr(
                "For a scenario of this size, the winner map and what moves the lead are left to Rackoner’s Risk page."));
    }
}

void addPins(ReportPart& part, const ReportFacts& facts)
{
    const int count = countOf(facts.pinBridges);
    if (count == 0)
        return;
    part.add(Role::Lead,
             Text::tr("We also looked at %n other case(s), with every option sized afresh.", nullptr, count));
    part.add(facts.pins.verdicts);
    if (!facts.pins.inputs.rows.isEmpty()) {
        part.add(Role::Subheading, Text::tr("The inputs that differ"));
        part.add(facts.pins.inputs);
    }
    for (int i = 0; i < count; ++i) {
        // A single step says no more than the table.
        if (const std::optional<Bridge>& bridge = facts.pinBridges[i].bridge; bridge && bridge->steps.size() > 1)
            part.add(Text::tr("What each difference is worth in “%1”").arg(bridge->end.label), {Kind::PinBridge, i},
                     inputBridgeKey());
    }
}

} // namespace rackoner
