#include "model/explain/explanation.h"

#include "model/base/text.h"
#include "model/explain/bridges.h"
#include "model/explain/option_formulas.h"

namespace rackoner {
namespace {

Formula paybackFormula(const Evaluation& evaluation, int index, const OptionFormulas& option,
                       const OptionFormulas& today)
{
    const std::optional<Payback>& payback = evaluation.options[index].payback;
    const QString name = evaluation.nameOf(index);
    const int horizon = evaluation.scenario.finance.horizonMonths;
    if (!payback)
        return Formula::named(Text::tr("%1 never pays back. Still behind today at the horizon").arg(name), Unit::Money,
                              option.cash(0, horizon) - today.cash(0, horizon));
    const int t = payback->column;
    if (t == 0)
        return Formula::named(Text::tr("%1 is never behind today. Ahead at the horizon").arg(name), Unit::Money,
                              today.cash(0, horizon) - option.cash(0, horizon));
    const Formula behind = Formula::named(Text::tr("Behind today before month %1").arg(t), Unit::Money,
                                          option.cash(0, t - 1) - today.cash(0, t - 1));
    const Formula gain =
        Formula::named(Text::tr("Gained in month %1").arg(t), Unit::Money, today.cash(t, t) - option.cash(t, t));
    return Formula::named(Text::tr("Payback of %1").arg(name), Unit::Months, monthsToCatchUp(t, behind, gain),
                          Text::tr("From then on it is never behind again"));
}

Formula owningStep(const OptionFormulas& option, int step)
{
    const std::vector<OwningStepText> texts = owningStepTexts();
    const std::vector<Formula> levels = owningLevels(option.owningFacts(), [&](int i, const Formula& level) {
        return Formula::named(i == 0 ? texts[i].label : Text::tr("An hour, after “%1”").arg(texts[i].label),
                              Unit::MoneyPerGpuHour, level);
    });
    return step == 0 ? levels[0]
                     : Formula::named(texts[step].label, Unit::MoneyPerGpuHour, levels[step] - levels[step - 1],
                                      texts[step].note);
}

Formula reliabilityFormula(const Scenario& scenario, const InputFormulas& inputs, const OptionFormulas& option,
                           const Topic& topic)
{
    const GoodputModel model(inputs, scenario.workloads[topic.workload], scenario.options[topic.option]);
    if (topic.kind == Topic::Kind::Goodput)
        return option.planned().goodput(topic.option, topic.workload);
    if (topic.kind == Topic::Kind::TimeBetweenFailures)
        return model.failuresPerHour().value() > 0 ? Formula::named(Text::tr("Time between interruptions of one job"),
                                                                    Unit::Hours, 1 / model.failuresPerHour())
                                                   : model.failuresPerHour();
    const PerLoss<Formula> shares = model.lostShares();
    Formula share(0);
    for (const Loss loss : allLosses) {
        if (topic.loss ? loss == topic.loss : shares[loss].value() > 0)
            share = share + Formula::named(labelOf(choiceOf(loss)), Unit::Share, shares[loss]);
    }
    const Formula hours = Formula::named(Text::tr("Hours lost in a month"), Unit::GpuHours,
                                         option.planned().ownHours(topic.workload, option.firstMonth()) * share);
    return topic.kind == Topic::Kind::LostHours
               ? hours
               : Formula::named(Text::tr("Money lost in a month"), Unit::Money, hours * option.hourPrice());
}

} // namespace

Formula explain(const Evaluation& evaluation, const Topic& topic)
{
    const Scenario& scenario = evaluation.scenario;
    const Forecast forecast(scenario);
    const InputFormulas inputs(scenario);
    const OptionFormulas today(forecast, inputs, evaluation.options[evaluation.today], evaluation.today, nullptr);
    const auto priced = [&](int o) { return OptionFormulas(forecast, inputs, evaluation.options[o], o, &today); };
    const OptionFormulas option = priced(topic.option);
    switch (topic.kind) {
    case Topic::Kind::PerUsefulHour:
        return option.perUsefulHour();
    case Topic::Kind::PerMillionTokens: {
        const Workload& workload = scenario.workloads[topic.workload];
        const Formula tokens = workload.tokensPerGpuSecond ? inputs.input(*workload.tokensPerGpuSecond) : Formula(1);
        return Formula::named(Text::tr("Cost of a million tokens of %1").arg(workload.displayName()), Unit::Money,
                              perMillionTokens(option.perUsefulHour(), tokens));
    }
    case Topic::Kind::Saving:
        return Formula::named(Text::tr("Saving against today"), Unit::Money,
                              today.presentCost() - option.presentCost());
    case Topic::Kind::SavingInTerm: {
        const int until =
            std::min(evaluation.options[topic.option].termEnd.value_or(forecast.horizon()), forecast.horizon());
        return Formula::named(Text::tr("Saving within the term"), Unit::Money,
                              today.cashForMonthsUpTo(until) - option.cashForMonthsUpTo(until));
    }
    case Topic::Kind::Payback:
        return paybackFormula(evaluation, topic.option, option, today);
    case Topic::Kind::Committed:
        return option.committed();
    case Topic::Kind::OwedPastHorizon:
        return option.owedPastHorizon();
    case Topic::Kind::MonthlyCost:
        return option.monthlyCost();
    case Topic::Kind::FixedShare:
        return option.fixedShare();
    case Topic::Kind::Capacity:
        return option.capacity();
    case Topic::Kind::Group:
        if (!topic.against)
            return option.group(topic.group);
        return Formula::named(Text::tr("Difference in %1").arg(labelOf(choiceOf(topic.group))), Unit::Money,
                              option.group(topic.group) - priced(*topic.against).group(topic.group));
    case Topic::Kind::OwningStep:
        return owningBridge(evaluation, topic.option) ? owningStep(option, topic.from) : option.perUsefulHour();
    case Topic::Kind::Cash:
        return option.cash(topic.from, topic.to, topic.line);
    case Topic::Kind::Upfront:
        return option.upfront();
    case Topic::Kind::Goodput:
    case Topic::Kind::TimeBetweenFailures:
    case Topic::Kind::LostHours:
    case Topic::Kind::LostCost:
        return reliabilityFormula(scenario, inputs, option, topic);
    case Topic::Kind::Stack:
        return option.stack(topic.part);
    case Topic::Kind::Lead:
        return option.planned().lead();
    case Topic::Kind::Overlap:
        return option.planned().overlap();
    case Topic::Kind::Setup:
        return option.setup();
    case Topic::Kind::Cutover:
        return option.planned().schedule().cutover();
    case Topic::Kind::Transfer:
        return option.planned().schedule().transferDays();
    case Topic::Kind::Engineers:
        return option.engineers();
    case Topic::Kind::PresentCost:
        break;
    }
    return option.presentCost();
}

Ledger ledgerOf(const Evaluation& evaluation, int option)
{
    const Forecast forecast(evaluation.scenario);
    const Placement placement(forecast, option);
    return ledgerOf({forecast, evaluation.todayCosts}, placement,
                    Planner(placement).plan(evaluation.options[option].signature));
}

} // namespace rackoner
