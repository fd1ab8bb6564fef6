#include "model/report/walks.h"

#include "model/scenario/format.h"
#include "model/scenario/text.h"

namespace rackoner {
namespace {

Topic groupTopic(int option, CostGroup group)
{
    return {.kind = Topic::Kind::Group, .option = option, .group = group};
}

} // namespace

Walk differenceWalk(const Evaluation& evaluation, int from, int to)
{
    const Format format(evaluation.scenario.currency);
    const auto total = [&](int option) {
        return Walk::Step{
            evaluation.nameOf(option), evaluation.options[option].presentCost, {Topic::Kind::PresentCost, option}};
    };
    Walk walk{total(from), {}, total(to)};
    for (const CostGroup group : allCostGroups) {
        const double before = costOf(group, evaluation.options[from].statement.present);
        const double after = costOf(group, evaluation.options[to].statement.present);
        if (costsMore(std::abs(after - before), 0)) {
            walk.steps.push_back(
                {labelOf(choiceOf(group)),
                 after - before,
                 {.kind = Topic::Kind::Group, .option = to, .group = group, .against = from},
                 Text::tr("%1 on %2, against %3 on %4.")
                     .arg(format.wholeMoney(after), walk.end.label, format.wholeMoney(before), walk.start.label)});
        }
    }
    return walk;
}

std::optional<Walk> owningWalk(const Evaluation& evaluation, int option)
{
    const Option& owned = evaluation.scenario.options[option];
    const OptionResult& result = evaluation.options[option];
    const CapacityUse& use = result.statement.capacity;
    if (!owned.isOwned() || use.hoursUseful <= 0)
        return std::nullopt;

    const Topic hardware{.kind = Topic::Kind::Cash,
                         .option = option,
                         .to = evaluation.scenario.finance.horizonMonths,
                         .line = Line::Gpus};
    const Topic perHour{Topic::Kind::PerUsefulHour, option};
    const double naive = owned.netPrice() / (owned.gpusPerNode * hoursPerMonth * owned.termMonths);
    Walk walk{{Text::tr("Hardware ÷ hours"),
               naive,
               {Topic::Kind::OwningStep, option},
               Text::tr("The price of a node ÷ all GPU-hours of its service life."),
               hardware},
              {},
              {Text::tr("A useful GPU-hour"), result.costPerUsefulGpuHour, perHour},
              true};
    double reached = naive;
    const auto stepTo = [&](const QString& label, double level, const Topic& topic, const QString& note) {
        if (std::abs(level - reached) > countTolerance)
            walk.steps.push_back({label,
                                  level - std::exchange(reached, level),
                                  {Topic::Kind::OwningStep, option, countOf(walk.steps) + 1},
                                  note,
                                  topic});
    };
    stepTo(Text::tr("Fabric and racks"), naive * (1 + owned.extrasShare), hardware,
           Text::tr("The extras that are bought with the nodes."));
    stepTo(Text::tr("Resale and timing"), use.cost / use.hoursPaidFor, hardware,
           Text::tr("Resale, renewals at later prices, and paying before the hours are used."));
    for (const CostGroup group :
         {CostGroup::Facility, CostGroup::Data, CostGroup::Services, CostGroup::People, CostGroup::Moving}) {
        stepTo(labelOf(choiceOf(group)), reached + costOf(group, result.statement.present) / use.hoursPaidFor,
               groupTopic(option, group), Text::tr("Its present cost, spread over all GPU-hours that are owned."));
    }
    const double there = reached * use.hoursPaidFor;
    stepTo(Text::tr("Idle hours"), there / use.hoursRun, groupTopic(option, CostGroup::IdleGpus),
           Text::tr("The same cost, spread over only the hours that are used."));
    stepTo(Text::tr("Failures and spares"), there / use.hoursUseful, groupTopic(option, CostGroup::LostGpus),
           Text::tr("The same cost, spread over only the hours that do useful work."));
    stepTo(Text::tr("Speed, work elsewhere"), result.costPerUsefulGpuHour, perHour,
           Text::tr("Its speed against today’s GPUs, and the work that runs elsewhere before cutover or as overflow."));
    return walk;
}

} // namespace rackoner
