#include "model/explain/bridges.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/explain/owning_levels.h"

namespace rackoner {

Bridge differenceBridge(const Evaluation& evaluation, int from, int to)
{
    const Format format(evaluation.scenario.currency);
    const auto total = [&](int option) {
        return Bridge::Step{
            evaluation.nameOf(option), evaluation.options[option].presentCost, {Topic::Kind::PresentCost, option}};
    };
    Bridge bridge{total(from), {}, total(to)};
    for (const CostGroup group : allCostGroups) {
        const double before = costOf(group, evaluation.options[from].statement.present);
        const double after = costOf(group, evaluation.options[to].statement.present);
        if (costsMore(std::abs(after - before), 0)) {
            bridge.steps.push_back(
                {labelOf(choiceOf(group)),
                 after - before,
                 {.kind = Topic::Kind::Group, .option = to, .group = group, .against = from},
                 Text::tr("%1 on %2, against %3 on %4.")
                     .arg(format.wholeMoney(after), bridge.end.label, format.wholeMoney(before), bridge.start.label)});
        }
    }
    return bridge;
}

Bridge expectedBridge(const Evaluation& evaluation, int from, int to)
{
    Bridge bridge = differenceBridge(evaluation, from, to);
    bridge.explains = false;
    bridge.start.amount = evaluation.options[from].expectedCost;
    bridge.end.amount = evaluation.options[to].expectedCost;
    if (const double more = evaluation.options[to].allowance() - evaluation.options[from].allowance();
        costsMore(std::abs(more), 0))
        bridge.steps.push_back({Text::tr("Uncertain demand"), more, {}});
    return bridge;
}

std::vector<OwningStepText> owningStepTexts()
{
    std::vector<OwningStepText> texts{
        {Text::tr("Hardware ÷ hours"), Text::tr("The price of a node ÷ all GPU-hours of its service life.")},
        {Text::tr("Fabric and racks"), Text::tr("The extras that are bought with the nodes.")},
        {Text::tr("Resale and timing"),
         Text::tr("Resale, renewals at later prices, and paying before the hours are used.")}};
    for (const CostGroup group : owningGroups)
        texts.push_back(
            {labelOf(choiceOf(group)), Text::tr("Its present cost, spread over all GPU-hours that are owned.")});
    texts.insert(
        texts.end(),
        {{Text::tr("Idle hours"), Text::tr("The same cost, spread over only the hours that are used.")},
         {Text::tr("Failures and spares"), Text::tr("The same cost, spread over only the hours that do useful work.")},
         {Text::tr("Speed, work elsewhere"),
          Text::tr("Its speed against today’s GPUs, and the work that runs elsewhere before cutover or as overflow.")},
         {Text::tr("Tax and loans"), Text::tr("The tax that is saved, and what borrowing adds.")}});
    return texts;
}

std::optional<Bridge> owningBridge(const Evaluation& evaluation, int option)
{
    const OptionResult& result = evaluation.options[option];
    const Forecast forecast(evaluation.scenario);
    const std::vector<double> levels =
        owningLevels(Figures(forecast, option, result.decisions), [](int, double level) { return level; });
    if (levels.empty())
        return std::nullopt;
    const std::vector<OwningStepText> texts = owningStepTexts();
    Bridge bridge{{texts[0].label, levels[0], {Topic::Kind::OwningStep, option}, texts[0].note},
                  {},
                  {Text::tr("A useful GPU-hour"), result.costPerUsefulGpuHour, {Topic::Kind::PerUsefulHour, option}},
                  true};
    for (int i = 1; i < countOf(levels); ++i) {
        if (const double step = levels[i] - levels[i - 1]; std::abs(step) > countTolerance)
            bridge.steps.push_back({texts[i].label, step, {Topic::Kind::OwningStep, option, i}, texts[i].note});
    }
    return bridge;
}

} // namespace rackoner
