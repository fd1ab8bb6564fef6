#include "model/text/comparison.h"

#include "model/base/text.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "model/text/differences.h"
#include "model/text/fleet_text.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

/// Its inputs alone.
Scenario bare(Scenario scenario)
{
    scenario.title.clear();
    scenario.about.clear();
    scenario.uncertainty.clear();
    scenario.stresses.clear();
    anchorWork(scenario);
    return scenario;
}

QList<TextTable::Cell> verdictCells(const Evaluation& evaluation)
{
    const Verdict& verdict = evaluation.verdict;
    if (!verdict.winner || !verdict.grade)
        return {{Text::tr("Nothing eligible")}};
    const Format format(evaluation.scenario.currency);
    const OptionResult& result = evaluation.options[*verdict.winner];
    const bool signs = result.capacityGpus > 0;
    return {{evaluation.nameOf(*verdict.winner)},
            {signs ? format.number(result.capacityGpus, 0) : noValue},
            {signs ? format.rounded(evaluation.scenario.options[evaluation.mainOption(*verdict.winner)].termMonths,
                                    Unit::Months)
                   : noValue},
            {labelOf(choiceOf(*verdict.grade))},
            moneyCell(format, result.expectedCost),
            moneyCell(format, result.presentCost),
            moneyCell(format, result.expectedSaving),
            {verdict.winner == evaluation.today ? noValue : paybackText(format, result.payback)},
            moneyCell(format, result.statement.committed)};
}

struct Outcome {
    double cost = 0;
    QString winner;
};

std::optional<Outcome> outcomeOf(const Scenario& scenario)
{
    try {
        validate(scenario);
    } catch (const Error&) {
        return std::nullopt;
    }
    const Ranking ranking = rank(Forecast(scenario));
    if (!ranking.winner)
        return std::nullopt;
    return Outcome{ranking.options[*ranking.winner].expectedCost, scenario.rowName(*ranking.winner)};
}

struct Change {
    QString label;
    std::function<void(Scenario&)> apply;
};

/// For an owner that both have: a change for each input that differs or, if `lumped`, one for all of them.
void addInputChanges(std::vector<Change>& changes, const Scenario& from, const Scenario& to, const Owner& owner,
                     bool lumped, bool withoutGpus)
{
    const int earlier = owner.counterpart(to, from).value_or(owner).index;
    std::vector<Change> own;
    for (const Input& input : inputsOf(owner.section)) {
        const InputRef now{&input, owner.index};
        const InputRef then{&input, earlier};
        if (isCaption(input) || (withoutGpus && &input == &inputOf<&Workload::averageGpus>()) || !now.applies(to) ||
            areAlike(now.get(to), then.get(from)))
            continue;
        const QString label =
            then.applies(from) ? Text::tr("%1: %2 to %3").arg(now.label(to), inputText(from, then), inputText(to, now))
                               : now.label(to);
        own.push_back({label, [then, value = now.get(to)](Scenario& state) { then.set(state, value); }});
    }
    if (!lumped || own.size() < 2) {
        changes.insert(changes.end(), own.begin(), own.end());
        return;
    }
    const QString name = owner.displayName(to);
    changes.push_back({name.isEmpty() ? Text::tr("%n general input(s)", nullptr, countOf(own))
                                      : Text::tr("%n input(s) of %1", nullptr, countOf(own)).arg(name),
                       [own](Scenario& state) {
                           for (const Change& change : own)
                               change.apply(state);
                       }});
}

/// Whether the GPUs differ as the spend slider would have made them.
bool differInSpend(const Scenario& from, const Scenario& to)
{
    const double factor = to.averageGpus() / from.averageGpus();
    const auto scaled = [&](const Workload& a, const Workload& b) {
        return a.id == b.id && areAlike(a.averageGpus * factor, b.averageGpus);
    };
    return areAlike(monthlySpend(from) * factor, monthlySpend(to)) &&
           costsMore(std::abs(monthlySpend(to) - monthlySpend(from)), 0) &&
           std::ranges::equal(from.workloads, to.workloads, scaled);
}

/// Where there are many, those that change nothing become one.
void foldIdleSteps(std::vector<Bridge::Step>& steps)
{
    const auto isIdle = [](const Bridge::Step& step) { return !costsMore(std::abs(step.amount), 0); };
    QStringList labels;
    for (const Bridge::Step& step : steps) {
        if (isIdle(step))
            labels << step.label;
    }
    if (labels.size() > 2) {
        std::erase_if(steps, isIdle);
        steps.push_back({Text::tr("%n change(s) that the verdict does not feel", nullptr, countOf(labels)),
                         0,
                         {},
                         labels.join(u'\n')});
    }
}

/// Additions come first and removals last, so that indexes hold in between.
std::vector<Change> changesBetween(const Scenario& from, const Scenario& to, bool lumped = false)
{
    constexpr size_t mostSteps = 16;
    std::vector<Change> changes;
    const bool bySpend = differInSpend(from, to);
    if (const Format format(to.currency); bySpend) {
        changes.push_back(
            {Text::tr("%1: %2 to %3")
                 .arg(inputOf(Slider::Spend).label(), format.wholeMoney(monthlySpend(from)),
                      format.wholeMoney(monthlySpend(to))),
             [spend = monthlySpend(to)](Scenario& state) { moveSlider(state, Slider::Spend, spend, {}); }});
    }
    for (const Owner& owner : ownersIn(to)) {
        if (owner.counterpart(to, from))
            continue;
        changes.push_back({Text::tr("%1 is added").arg(owner.displayName(to)), [&to, owner](Scenario& state) {
                               if (owner.section == Section::Workload)
                                   state.workloads << to.workloads[owner.index];
                               else
                                   state.options << to.options[owner.index];
                           }});
    }
    for (const Owner& owner : ownersIn(to)) {
        if (owner.counterpart(to, from))
            addInputChanges(changes, from, to, owner, lumped, bySpend);
    }
    for (const Owner& owner : ownersIn(from)) {
        if (owner.counterpart(from, to))
            continue;
        changes.push_back({Text::tr("%1 is removed").arg(owner.displayName(from)), [&from, owner](Scenario& state) {
                               const int index = owner.counterpart(from, state).value_or(owner).index;
                               if (owner.section == Section::Workload)
                                   state.workloads.removeAt(index);
                               else
                                   state.options.removeAt(index);
                           }});
    }
    return changes.size() > mostSteps && !lumped ? changesBetween(from, to, true) : changes;
}

} // namespace

QList<Case> casesOf(const Scenario& scenario)
{
    QList<Case> cases{{Text::tr("Now"), scenario}};
    for (const Pin& pin : scenario.pins)
        cases.append({oneLine(pin.name), *pin.state});
    return cases;
}

Comparison compare(const QList<Case>& cases, const StopRequest& stop)
{
    Comparison made{{{{{}, TextTable::Align::Left}}}, {{{Text::tr("Input"), TextTable::Align::Left}}}};
    for (const QString& label : {Text::tr("Verdict"), Text::tr("GPUs to sign for"), Text::tr("Term"), Text::tr("Grade"),
                                 Text::tr("Expected cost"), Text::tr("Present cost"), Text::tr("Saving against today"),
                                 Text::tr("Payback"), committedLabel(cases.value(0).scenario)})
        made.verdicts.rows.append({{{label}}});
    made.verdicts.rows.front().kind = TextTable::RowKind::Strong;

    QList<Scenario> scenarios;
    for (const Case& each : cases) {
        if (stop())
            return {};
        made.verdicts.columns.append({each.name});
        made.inputs.columns.append({each.name});
        const QList<TextTable::Cell> cells = verdictCells(evaluate(each.scenario));
        for (int row = 0; row < countOf(made.verdicts.rows); ++row)
            made.verdicts.rows[row].cells << cells.value(row, {noValue});
        scenarios << bare(each.scenario);
    }
    if (std::ranges::all_of(cases, [](const Case& each) { return each.scenario.finance.demandUncertainty == 0; }))
        made.verdicts.rows.removeIf(
            [](const TextTable::Row& row) { return row.cells.front().text == Text::tr("Expected cost"); });
    for (const Difference& difference : differences(scenarios)) {
        TextTable::Row row{{{difference.what}}};
        for (const QString& value : difference.values)
            row.cells.append({value, {}, {}, value != difference.values.front()});
        made.inputs.rows << row;
    }
    return made;
}

InputBridge inputBridge(const Case& from, const Case& to, const StopRequest& stop)
{
    if (from.scenario.currency.compare(to.scenario.currency, Qt::CaseInsensitive) != 0)
        return {{}, Text::tr("They are in different currencies, so their costs cannot be set against each other.")};
    const std::optional<Outcome> first = outcomeOf(from.scenario);
    const std::optional<Outcome> last = outcomeOf(to.scenario);
    if (!first || !last)
        return {
            {},
            Text::tr("Nothing is eligible in “%1”, so it has no cost to compare.").arg(first ? to.name : from.name)};

    Bridge bridge{
        {from.name, first->cost, {}, first->winner}, {}, {to.name, last->cost, {}, last->winner}, false, false};
    const Scenario start = bare(from.scenario);
    const Scenario end = bare(to.scenario);
    const std::vector<Change> changes = changesBetween(start, end);
    Scenario state = start;
    double reached = first->cost;
    QStringList pending;
    for (const Change& change : changes) {
        if (stop())
            return {};
        change.apply(state);
        pending << change.label;
        // A change that leaves no valid scenario or no verdict goes together with the next.
        if (const std::optional<Outcome> outcome = &change == &changes.back() ? last : outcomeOf(state)) {
            const QString label = std::exchange(pending, {}).join(u"; ");
            bridge.steps.push_back({label,
                                    outcome->cost - reached,
                                    {},
                                    label + u'\n' + Text::tr("The verdict is then %1.").arg(outcome->winner)});
            reached = outcome->cost;
        }
    }
    if (costsMore(std::abs(last->cost - reached), 0))
        bridge.steps.push_back({Text::tr("The order of the options"), last->cost - reached, {}});
    foldIdleSteps(bridge.steps);
    return {bridge};
}

QString inputBridgeKey()
{
    return Text::tr(
        "The cost of the verdict, as one input after another is changed. In another order, the steps would differ and add up to the same.");
}

QString pinCaption(const QList<Pin>& pins, int pin)
{
    // The first shows where all that is about to change starts from.
    QList<Scenario> states;
    for (int i = 0; i < countOf(pins); ++i) {
        if (pin == 0 || i == 0 || i == pin)
            states << bare(*pins[i].state);
    }
    return summaryOf(differences(states), pin == 0 ? 0 : 1, 3);
}

QString suggestedPinName(const Scenario& scenario)
{
    if (scenario.pins.isEmpty())
        return Text::tr("Base case");
    const QString summary = summaryOf(differences({bare(*scenario.pins.front().state), bare(scenario)}), 1, 1);
    return summary.isEmpty() ? scenario.pins.front().name : summary;
}

} // namespace rackoner
