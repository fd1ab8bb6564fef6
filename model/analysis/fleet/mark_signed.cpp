#include "model/analysis/fleet/mark_signed.h"

#include "model/analysis/fleet/plan_choices.h"
#include "model/base/error.h"
#include "model/base/text.h"
#include "model/costs/ledger/figures.h"
#include "model/ranking/ranking.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/pins.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {

namespace {

/// At the price that is typed, whatever the plan expected the market to do until signature.
void holdContract(Option& option, const Usage<double>& usage)
{
    const Tranche<double>& order = usage.contract->tranches.front();
    if (order.isUnderway)
        return;
    option.capacityGpus = order.nodes * option.gpusPerNode;
    option.startsInMonths = order.start;
    option.monthsLeft = order.start == 0 ? std::optional(option.termMonths) : std::nullopt;
    if (!order.ramps)
        option.ramp.clear();
}

/// It is used until the move is over, and keeps its age. The fee for leaving is then owed under the new option.
void endHolding(Scenario& scenario, int held, const Figures<double>& plan)
{
    const double fee = plan.total({}, Discounting::None, [&](const Entry& row) {
        return row.option == held &&
               (row.charge == &charges::remainingRent || row.charge == &charges::closingRemainingRent);
    });
    const int gone = plan.plan().overlap.last;
    Option& option = scenario.options[held];
    option.renews = false;
    option.reviewMonths.reset();
    // These two would otherwise follow the shortened term.
    if (option.hasLoan())
        option.loanMonths = option.loanMonths.value_or(option.termMonths);
    if (option.isOwned() && scenario.finance.taxRate > 0)
        option.taxLifeMonths = option.taxLifeMonths.value_or(option.termMonths);
    if (const int start = option.heldUntil() > 0 ? option.heldUntil() - option.termMonths : 0;
        gone > std::max(0, start)) {
        option.termMonths = std::min(gone - start, static_cast<int>(inputOf<&Option::termMonths>().valid.high));
        option.monthsLeft = start > 0 ? std::nullopt : std::optional(gone);
    } else {
        scenario.today.removeAll(option.id);
        option.ruledOut = Text::tr("It has ended");
    }
    if (const QString name = Text::tr("Fee for leaving %1").arg(oneLine(option.displayName())); costsMore(fee, 0))
        scenario.options[plan.plan().lead].extraCosts.append({name, ExtraCost::Basis::Once, std::round(fee), gone});
}

/// Paying twice while the work moves is still to come. A holding that is left goes on paying for itself until then.
void keepOverlap(Scenario& scenario, const Figures<double>& plan)
{
    const auto isLeft = [&](int option) {
        return std::ranges::any_of(plan.plan().holdings, [option](const Holding& holding) {
            return holding.option == option && holding.fate == Fate::Left;
        });
    };
    const double cost = plan.total({}, Discounting::None, [&](const Entry& row) {
        return row.stage == Stage::Overlap && row.isCash() && !isLeft(row.option);
    });
    if (costsMore(cost, 0))
        scenario.options[plan.plan().lead].extraCosts.append({Text::tr("Paying twice while the work moves"),
                                                              ExtraCost::Basis::Once, std::round(cost),
                                                              plan.plan().overlapsUntil()});
}

/// For a metered option that gets only some of the work that it could serve.
void keepToItsWork(Scenario& scenario, int option, const Plan& plan)
{
    WorkloadSet work;
    for (const Use& use : plan.uses)
        work |= use.option == option ? use.serves : WorkloadSet();
    if (work != scenario.servedBy(option))
        scenario.options[option].serves = scenario.idsOf(work);
}

} // namespace

bool hasAnythingToSign(const Scenario& scenario, int row)
{
    const Option* option = scenario.leaderOf(row);
    return scenario.isMix(row) ||
           (option && (row != scenario.todayRow() || (option->isDedicated() && option->heldUntil() == 0)));
}

void markSigned(Scenario& scenario, int row, QDate day)
{
    anchorWork(scenario);
    scenario.firstMonth = scenario.startOr(day);
    const Scenario before = scenario;
    const Forecast forecast(before);
    const Ranking ranking = rank(forecast);
    if (row >= ranking.rowCount())
        throw Error(Text::tr("No mix beats the other plans any more, so there is none to sign."));
    const Decisions& decisions = ranking.options[row].decisions;
    const Figures plan(forecast, row, decisions);
    if (std::ranges::count(ranking.options[row].exclusions, Gate::NeverStarts, &Exclusion::gate) > 0)
        throw Error(Text::tr("%1 would not start within the horizon, so there is nothing to sign yet.")
                        .arg(before.rowName(row)));
    addPin(scenario, Text::tr("Signed: %1 (%2)").arg(oneLine(before.rowName(row)), monthKey(before.firstMonth)));

    for (int i = 0; i < countOf(plan.plan().deals); ++i) {
        const Deal& deal = plan.plan().deals[i];
        // A holding that leaves these open serves all work, and overflows to what else is in use.
        if (const Market::Offer& offer = forecast.market()[deal.role.option]; (offer.backs & ~deal.role.serves).any())
            keepToItsWork(scenario, deal.role.option, plan.plan());
        else if (deal.role.serves != offer.serves)
            fixChoice(scenario, decisions, i, PlanChoice::Work);
        Option& option = scenario.options[deal.role.option];
        if (option.isDedicated())
            holdContract(option, *plan.costs.usageOf(deal.role.option));
        for (ExtraCost& cost : option.extraCosts)
            cost.month += cost.basis == ExtraCost::Basis::Once ? deal.migration.signedAt : 0;
    }

    keepOverlap(scenario, plan);

    // Work fills the holdings in this order, as it does the plan's uses. A lead that is also a fallback stands as that.
    QStringList inUse;
    for (const Use& use : plan.plan().uses) {
        const Usage<double>* usage = plan.costs.usageOf(use.option);
        if (!plan.plan().dealWith(use.option) && (!usage || usage->inUse.largestIn(plan.plan().settled) == 0))
            continue;
        if (use.unlimited.any() && plan.plan().dealWith(use.option))
            inUse.removeAll(before.options[use.option].id);
        inUse << before.options[use.option].id;
        if (const Market::Offer& offer = forecast.market()[use.option];
            !offer.isHeld && offer.backs.none() && !plan.plan().dealWith(use.option))
            keepToItsWork(scenario, use.option, plan.plan());
    }
    for (const int held : before.holdings()) {
        if (before.options[held].isDedicated() ||
            (before.options[plan.plan().lead].isDedicated() && plan.plan().migration.start() > 0))
            inUse << before.options[held].id;
    }
    inUse.removeDuplicates();
    if (inUse.isEmpty())
        throw Error(Text::tr("No work runs on %1, so there is nothing to sign.").arg(before.rowName(row)));
    scenario.today = inUse;
    keepFallbacks(scenario, before);

    for (const Holding& holding : plan.plan().holdings) {
        if (holding.fate == Fate::RunsOut)
            scenario.options[holding.option].renews = false;
        else if (holding.fate == Fate::Left)
            endHolding(scenario, holding.option, plan);
    }
}

} // namespace rackoner
