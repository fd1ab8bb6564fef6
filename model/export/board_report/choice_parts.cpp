#include "model/base/text.h"
#include "model/export/board_report/report_parts.h"
#include "model/text/fleet_text.h"
#include "model/text/matrix_text.h"
#include "model/text/money_text.h"
#include "model/text/option_text.h"
#include "model/text/plan_text.h"
#include "model/text/slider_text.h"
#include "model/text/verdict_text.h"

namespace rackoner {
namespace {

using Align = TextTable::Align;
using Role = ReportText::Role;
using RowKind = TextTable::RowKind;

QString matrixLead(const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const Lean lean = evaluation.matrix.lean;
    const bool isVerdict = facts.proposed && facts.proposed == evaluation.verdict.winner;
    if (lean == Lean::Neutral)
        return Text::tr("On balance, the rules of thumb lean neither way.");
    if (isVerdict && evaluation.reconciliation.kind == Reconciliation::Kind::Agrees)
        return lean == Lean::Cloud ? Text::tr("The rules of thumb lean to the cloud, as this plan does.")
                                   : Text::tr("The rules of thumb lean to leased or owned GPUs, as this plan does.");
    if (isVerdict)
        return reconciliationSentence(evaluation);
    return lean == Lean::Cloud ? Text::tr("The rules of thumb lean to the cloud.")
                               : Text::tr("The rules of thumb lean to bare metal.");
}

/// Where the verdict changes next, below the slider's value and above it.
QStringList nearestChanges(const Scenario& scenario, const CurveRequest& request, std::span<const TrackSegment> track)
{
    const double value = sliderValue(scenario, request.slider, request.steering.workload);
    const auto here = std::ranges::lower_bound(track, value, {}, &TrackSegment::to);
    const auto say = [&](const QString& sentence, double at, int winner) {
        return sentence.arg(Format(scenario.currency).rounded(at, inputOf(request.slider).unit),
                            planName(scenario, winner));
    };
    QStringList sentences;
    if (here == track.end())
        return sentences;
    if (const std::optional<int> below = here == track.begin() ? std::nullopt : std::prev(here)->winner)
        sentences << say(Text::tr("Just below %1, “%2” is the cheapest."), here->from, *below);
    if (const std::optional<int> above = std::next(here) == track.end() ? std::nullopt : std::next(here)->winner)
        sentences << say(Text::tr("From %1, “%2” is the cheapest."), std::next(here)->from, *above);
    return sentences;
}

} // namespace

void addOptions(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const Format format(evaluation.scenario.currency);
    const int count = countOf(evaluation.order);
    const auto eligible =
        std::ranges::count_if(evaluation.order, [&](int o) { return evaluation.options[o].eligible(); });
    part.add(Role::Lead,
             eligible == count
                 ? Text::tr("We priced the same useful work on %n option(s), and none is excluded.", nullptr, count)
                 : Text::tr("We priced the same useful work on %n option(s), and the requirements exclude %1.", nullptr,
                            count)
                       .arg(count - eligible));

    const bool isUncertain = evaluation.scenario.finance.demandUncertainty > 0;
    TextTable table{{{Text::tr("Option"), Align::Left},
                     {Text::tr("GPUs")},
                     {Text::tr("Term, months")},
                     {costLabel(evaluation.scenario)},
                     {isUncertain ? Text::tr("As planned") : Text::tr("A useful GPU-hour")},
                     {Text::tr("Up front")},
                     {committedLabel(evaluation.scenario)},
                     {Text::tr("Payback")}}};
    for (const int o : evaluation.order) {
        const OptionResult& result = evaluation.options[o];
        const bool signs = result.capacityGpus > 0;
        TextTable::Row row = optionRow(evaluation, o);
        if (result.eligible())
            row.kind = o == facts.proposed ? RowKind::Strong : RowKind::Plain;
        row.cells << QList<TextTable::Cell>{
            {signs ? format.number(result.capacityGpus, 0) : noValue},
            {signs ? format.number(evaluation.scenario.options[evaluation.mainOption(o)].termMonths, 0) : noValue},
            {format.wholeMoney(result.expectedCost)},
            {isUncertain ? format.wholeMoney(result.presentCost) : format.exactMoney(result.costPerUsefulGpuHour)},
            wholeMoneyCell(format, result.statement.upfront),
            wholeMoneyCell(format, result.statement.committed),
            {o == evaluation.today ? noValue : paybackText(format, result.payback)}};
        table.rows << row;
        if (!result.eligible())
            table.rows.append({{{Text::tr("Excluded. %1").arg(exclusionText(evaluation, o))}}, RowKind::Note});
    }
    part.add(table);
    QStringList key{Text::tr("Costs include staff, idle GPUs, failures and the move. Payback is against staying put.")};
    if (isUncertain)
        key << Text::tr(
                   "“As planned” is the cost if the forecast comes true. The expected cost also allows for demand being %1 lower or higher after a year.")
                   .arg(format.percent(evaluation.scenario.finance.demandUncertainty));
    if (std::ranges::any_of(evaluation.scenario.options, &Option::hasLoan))
        key << whyLoansSaveNothing();
    part.add(Role::SmallPrint, key.join(u' '));
    for (int i = 0; i < countOf(facts.bridges); ++i)
        part.add(Text::tr("Why it differs from “%1”").arg(facts.bridges[i].start.label),
                 {ReportChart::Kind::Difference, i}, {});
    if (const QStringList notes = improvementNotes(evaluation.scenario, evaluation.secondLook); !notes.isEmpty()) {
        part.add(Role::Subheading, Text::tr("What could lower the cost further"));
        part.add(Role::Body, notes.join(u' '));
    }
}

void addPlan(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    if (!facts.proposed || !facts.overTime)
        return;
    part.add(Role::Lead,
             Text::tr("The lines are the GPUs that we need, and the areas under them are where we get them."));
    part.add({}, {ReportChart::Kind::PlanOverTime}, planOverTimeKey(evaluation.scenario, *facts.overTime));
    if (evaluation.options[*facts.proposed].parts.size() > 1)
        part.add(planPartsTable(evaluation, *facts.proposed));
}

void addCostCurve(ReportPart& part, const ReportFacts& facts, int index)
{
    const Scenario& scenario = facts.evaluation.scenario;
    const CostCurves& curves = facts.curves[index];
    const Slider slider = curves.request.slider;
    QStringList caption{costCurveSubtitle(scenario, slider, curves.request.steering) + u'.'};
    if (scenario.workloads.size() > 1 && slider != Slider::Spend)
        caption << Text::tr("The workload is “%1”.")
                       .arg(scenario.workloads[curves.request.steering.workload].displayName());
    caption << Text::tr("Rings mark where two plans change places.");
    if (!std::ranges::all_of(facts.evaluation.options, &OptionResult::eligible))
        caption << Text::tr("A dashed line with a hollow badge is an excluded option.");
    part.add(costCurveTitle(slider), {ReportChart::Kind::CostCurve, index}, caption.join(u' '));
}

void addCostCurves(ReportPart& part, const ReportFacts& facts)
{
    if (facts.curves.empty())
        return;
    const Scenario& scenario = facts.evaluation.scenario;
    const CurveRequest& request = facts.curves.front().request;
    const QStringList changes = nearestChanges(scenario, request, facts.track);
    const QString ours =
        Format(scenario.currency)
            .rounded(sliderValue(scenario, request.slider, request.steering.workload), inputOf(request.slider).unit);
    const QString now = (request.slider == Slider::Utilization ? Text::tr("Our utilization is %1.")
                         : request.slider == Slider::Spend
                             ? Text::tr("Priced by use, our work comes to %1 a month, which can differ from our bill.")
                             : Text::tr("A training run takes %1."))
                            .arg(ours);
    const bool holds = facts.track.size() == 1 && facts.track.front().winner;
    part.add(Role::Lead,
             now + u' ' +
                 (holds ? Text::tr("The same plan is the cheapest at every value shown.") : changes.join(u' ')));
    addCostCurve(part, facts, 0);
}

void addMatrix(ReportPart& part, const ReportFacts& facts)
{
    const Evaluation& evaluation = facts.evaluation;
    const std::optional<int> winner = facts.proposed;
    part.add(Role::Lead, matrixLead(facts));
    TextTable table{{{Text::tr("Rule"), Align::Left},
                     {Text::tr("Ours"), Align::Left},
                     {Text::tr("Band"), Align::Left},
                     {Text::tr("Leans to"), Align::Left}}};
    if (winner)
        table.columns.append({Text::tr("And this plan"), Align::Left});
    for (const MatrixRow& rule : evaluation.matrix.rows) {
        const MatrixRowText text = matrixRowText(evaluation, rule);
        TextTable::Row row{{{text.name}, {text.value}, {text.band}, {text.lean}}};
        if (winner) {
            const bool agrees = rule.lean == sideOf(evaluation.scenario, evaluation.options[*winner]);
            row.cells.append(
                rule.lean == Lean::Neutral
                    ? TextTable::Cell{noValue}
                    : TextTable::Cell{agrees ? Text::tr("Agrees") : Text::tr("Disagrees"), {}, {}, !agrees});
        }
        table.rows << row;
    }
    part.add(table);
    const QStringList remarks{
        Text::tr("These are the trade’s rules of thumb. They are a check on the figures, and play no part in them."),
        splitPatternSentence(evaluation.matrix),
        winner && evaluation.scenario.options[evaluation.mainOption(*winner)].isOwned() ? ownOrLeaseSentence(evaluation)
                                                                                        : QString()};
    part.add(Role::SmallPrint, remarks.join(u' ').simplified());
}

} // namespace rackoner
