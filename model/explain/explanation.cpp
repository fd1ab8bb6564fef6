#include "model/explain/explanation.h"

#include "model/base/text.h"
#include "model/costs/goodput/goodput_model.h"
#include "model/costs/ledger/quote_terms.h"
#include "model/costs/ledger/workload_costs.h"
#include "model/costs/migration/schedule_model.h"
#include "model/explain/bridges.h"
#include "model/explain/case_explanation.h"
#include "model/explain/money_explanation.h"
#include "model/explain/named_figures.h"
#include "model/explain/owning_levels.h"
#include "model/explain/traced_engine.h"
#include "model/ranking/expectation.h"

namespace rackoner {
namespace {

Expression explainOwningStep(const NamedFigures& option, int step)
{
    const std::vector<OwningStepText> texts = owningStepTexts();
    const std::vector<Expression> levels = owningLevels<Expression>(option, [&](int i, const Expression& level) {
        return level.named(i == 0 ? texts[i].label : Text::tr("An hour, after “%1”").arg(texts[i].label),
                           Unit::MoneyPerGpuHour);
    });
    if (levels.empty())
        return option.perUsefulHour();
    return step == 0
               ? levels[0]
               : (levels[step] - levels[step - 1]).named(texts[step].label, Unit::MoneyPerGpuHour, texts[step].note);
}

Expression explainTerms(const NamedFigures& option, const Topic& topic)
{
    const bool isPayment = topic.kind == Topic::Kind::Payment;
    return (isPayment ? paymentOf(option, topic.from) : costToLeaveOf(option, topic.from))
        .named((isPayment ? Text::tr("Paid under the contract · %1") : Text::tr("Cost of leaving · %1"))
                   .arg(timeLabel(topic.from)));
}

Expression explainCash(const NamedFigures& option, const Topic& topic,
                       const std::function<NamedFigures(int)>& figuresOf)
{
    const auto paidBy = [&](const NamedFigures& plan) { return plan.paid({topic.from, topic.to}, topic.line); };
    return topic.against ? (paidBy(figuresOf(*topic.against)) - paidBy(option)).named(Text::tr("Cash saved"))
                         : paidBy(option);
}

Expression explainLoss(const NamedFigures& option, const Topic& topic)
{
    const GoodputModel<Expression> model(option.forecast().work(topic.workload),
                                         option.forecast().offer(option.plan().lead));
    if (topic.kind == Topic::Kind::TimeBetweenFailures)
        return model.failuresPerHour().value() > 0
                   ? (1 / model.failuresPerHour()).named(Text::tr("Time between interruptions of one job"), Unit::Hours)
                   : model.failuresPerHour();
    const PerLoss<Expression> shares = model.lostShares();
    Expression share(0);
    for (const Loss loss : allLosses) {
        if (topic.loss ? loss == topic.loss : shares[loss].value() > 0)
            share = share + shares[loss].named(labelOf(choiceOf(loss)), Unit::Share);
    }
    const Expression there =
        option.ownHours(topic.workload)
            .named(Text::tr("GPU-hours there in month %1").arg(option.firstMonth().first), Unit::GpuHours);
    const Expression hours = (there * share).named(Text::tr("Hours lost in a month"), Unit::GpuHours);
    return topic.kind == Topic::Kind::LostHours
               ? hours
               : (hours * option.hourPrice().named(Text::tr("Price of an hour there"), Unit::MoneyPerGpuHour))
                     .named(Text::tr("Money lost in a month"));
}

} // namespace

Expression explain(const Evaluation& evaluation, const Topic& topic)
{
    const ForecastOf<Expression> forecast(evaluation.scenario);
    const OptionResult& result = evaluation.options[topic.option];
    const auto figuresOf = [&](int o) { return NamedFigures(forecast, evaluation, o); };
    const NamedFigures option = figuresOf(topic.option);
    const ScheduleModel<Expression> schedule(forecast.variants(), option.plan().lead,
                                             result.deals.value(0).role.serves);
    switch (topic.kind) {
    case Topic::Kind::ExpectedCost:
        return explainExpectation({evaluation.scenario, topic.option, result});
    case Topic::Kind::Allowance:
        return (explainExpectation({evaluation.scenario, topic.option, result}) - option.presentCost())
            .named(Text::tr("Allowance for being locked in"));
    case Topic::Kind::PerUsefulHour:
        return option.perUsefulHour();
    case Topic::Kind::PerMillionTokens:
        if (forecast.work(topic.workload)->tokensPerGpuSecond)
            return WorkloadCosts(option).perMillionTokens(topic.workload);
        [[fallthrough]];
    case Topic::Kind::WorkloadCost:
        return WorkloadCosts(option).of(topic.workload);
    case Topic::Kind::Invoice:
        return option.invoice(topic.against, topic.invoiced).named(Text::tr("Billed for the first month"));
    case Topic::Kind::EffectivePrice:
        return effectivePriceOf(option);
    case Topic::Kind::Payment:
    case Topic::Kind::CostToLeave:
        return explainTerms(option, topic);
    case Topic::Kind::Saving:
        return (figuresOf(topic.against.value_or(evaluation.today)).presentCost() - option.presentCost())
            .named(topic.against ? Text::tr("Present saving") : Text::tr("Saving against today"));
    case Topic::Kind::ExpectedSaving:
        return (explainExpectation({evaluation.scenario, evaluation.today, evaluation.options[evaluation.today]}) -
                explainExpectation({evaluation.scenario, topic.option, result}))
            .named(Text::tr("Saving against today"));
    case Topic::Kind::Payback:
    case Topic::Kind::PeakFunding:
    case Topic::Kind::RateOfReturn:
        return explainFunding(evaluation, topic, option, figuresOf(topic.against.value_or(evaluation.today)));
    case Topic::Kind::Runway:
        return explainRunway(result.statement, option);
    case Topic::Kind::Account:
    case Topic::Kind::Loan:
        return explainAccount(evaluation, topic, forecast);
    case Topic::Kind::WalkAwayPrice:
    case Topic::Kind::LeverWorth:
    case Topic::Kind::LeverInPrice:
        return explainNegotiation(evaluation.scenario, topic).value_or(option.presentCost());
    case Topic::Kind::AddedTokenCost:
        return explainAddedCost(evaluation.scenario, topic).value_or(option.presentCost());
    case Topic::Kind::Committed:
        return option.committed().named(Text::tr("Committed on %1").arg(option.name));
    case Topic::Kind::OwedPastHorizon:
        return option.totalFor(charges::owedPastHorizon)
            .named(Text::tr("Rent owed on %1 after the horizon").arg(option.name));
    case Topic::Kind::MonthlyCost:
        return option.loadedMonth();
    case Topic::Kind::FixedShare:
        return ratio(option.monthlyFixedCost().named(Text::tr("Paid whatever is used")), option.loadedMonth())
            .named(Text::tr("Fixed share of the bill on %1").arg(option.name), Unit::Share);
    case Topic::Kind::Capacity:
        return option.capacityGpus().named(Text::tr("Capacity of %1").arg(option.name), Unit::Gpus);
    case Topic::Kind::Group:
        if (!topic.against)
            return option.group(topic.group);
        return (option.group(topic.group) - figuresOf(*topic.against).group(topic.group))
            .named(Text::tr("Difference in %1").arg(labelOf(choiceOf(topic.group))));
    case Topic::Kind::OwningStep:
        return explainOwningStep(option, topic.from);
    case Topic::Kind::Cash:
        return explainCash(option, topic, figuresOf);
    case Topic::Kind::Upfront:
        return option.upfront().named(Text::tr("Paid at signature for %1").arg(option.name));
    case Topic::Kind::Goodput:
        return forecast.goodput(option.plan().lead, topic.workload);
    case Topic::Kind::TimeBetweenFailures:
    case Topic::Kind::LostHours:
    case Topic::Kind::LostCost:
        return explainLoss(option, topic);
    case Topic::Kind::Stack:
        return option.stack(topic.part);
    case Topic::Kind::Lead:
        return schedule.leadMonths();
    case Topic::Kind::Overlap:
        return schedule.overlapMonths();
    case Topic::Kind::Setup:
        return option.totalFor(charges::setupCost).named(Text::tr("Setup cost of %1").arg(option.name));
    case Topic::Kind::Cutover:
        return schedule.cutover();
    case Topic::Kind::Transfer:
        return schedule.transferDays();
    case Topic::Kind::Engineers:
        return option.engineers().named(Text::tr("Engineers to run %1").arg(option.name), Unit::People);
    case Topic::Kind::PresentCost:
        break;
    }
    return option.presentCost();
}

} // namespace rackoner
