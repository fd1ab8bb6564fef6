#include "model/analysis/fleet/mark_signed.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/costs/ledger/figures.h"
#include "model/ranking/appraisal.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/pins.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {

namespace {

void holdContract(Option& option, const Figures<double>& plan)
{
    const Tranche<double>& order = plan.costs.usageOf(plan.plan().lead)->contract->tranches.front();
    if (order.isUnderway)
        return;
    option.capacityGpus = plan.capacityGpus();
    option.startsInMonths = order.start;
    option.monthsLeft = order.start == 0 ? std::optional(option.termMonths) : std::nullopt;
    (option.isOwned() ? option.nodePrice : option.pricePerGpuHour) *= plan.forecast().priceIndex()[order.orderedAt];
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

} // namespace

bool hasAnythingToSign(const Scenario& scenario, int row)
{
    const Option* option = scenario.leaderOf(row);
    return option && (row != scenario.todayRow() || (option->isDedicated() && option->heldUntil() == 0));
}

void markSigned(Scenario& scenario, int row, QDate day)
{
    anchorWork(scenario);
    scenario.firstMonth = scenario.startOr(day);
    const Scenario before = scenario;
    const Forecast forecast(before);
    const Figures plan(forecast, row, appraisalIn(before, row).decisions);
    if (!plan.plan().starts())
        throw Error(Text::tr("%1 would not start within the horizon, so there is nothing to sign yet.")
                        .arg(before.rowName(row)));
    addPin(scenario, Text::tr("Signed: %1 (%2)").arg(oneLine(before.rowName(row)), monthKey(before.firstMonth)));

    Option& option = scenario.options[row];
    if (option.isDedicated())
        holdContract(option, plan);
    for (ExtraCost& cost : option.extraCosts)
        cost.month += cost.basis == ExtraCost::Basis::Once ? plan.plan().migration.signedAt : 0;

    // Work fills the holdings in this order, as it does the plan's uses.
    QStringList inUse;
    for (const Use& use : plan.plan().uses) {
        const Usage<double>* usage = plan.costs.usageOf(use.option);
        if (use.option == row || (usage && usage->inUse.largestIn(plan.plan().settled) > 0))
            inUse << before.options[use.option].id;
    }
    for (const int held : before.holdings()) {
        if (before.options[held].isDedicated() ||
            (before.options[row].isDedicated() && plan.plan().migration.start() > 0))
            inUse << before.options[held].id;
    }
    inUse.removeDuplicates();
    scenario.today = inUse;

    for (const Holding& holding : plan.plan().holdings) {
        if (holding.fate == Fate::RunsOut)
            scenario.options[holding.option].renews = false;
        else if (holding.fate == Fate::Left)
            endHolding(scenario, holding.option, plan);
    }
}

} // namespace rackoner
