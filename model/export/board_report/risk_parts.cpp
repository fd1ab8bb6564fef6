#include "model/base/text.h"
#include "model/export/board_report/report_parts.h"
#include "model/text/risk_text.h"
#include "model/text/stress_text.h"

namespace rackoner {
namespace {

using Role = ReportText::Role;
using Kind = ReportChart::Kind;

} // namespace

void addStresses(ReportPart& part, const ReportFacts& facts)
{
    const Scenario& scenario = facts.evaluation.scenario;
    part.add(Role::Lead, leastRegretSentence(facts.evaluation, facts.stresses));
    part.add(stressTable(facts.evaluation, facts.stresses));
    part.add(Role::SmallPrint, stressTableKey(facts.stresses));
    for (const OwnStress& stress : scenario.stresses)
        part.add(Role::SmallPrint, Text::tr("%1: %2", "a stress and what it changes")
                                       .arg(oneLine(stress.name), stressDescription(scenario, stress)));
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
