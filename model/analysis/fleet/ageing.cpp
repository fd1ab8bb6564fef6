#include "model/analysis/fleet/ageing.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/costs/costing.h"
#include "model/ranking/search.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/validation.h"

namespace rackoner {

namespace {

/// Staying put's ledger says what the credits have paid, and its orders how large an unsized holding is.
void ageOptions(Scenario& scenario, int months)
{
    Scenario past = scenario;
    past.finance.horizonMonths = std::max(past.finance.horizonMonths, months);
    const Forecast forecast(past);
    const Decisions decisions = appraiseStayingPut(Futures(forecast)).decisions;
    const PricedPlan staying(forecast, forecast.today(), decisions);
    for (int o = 0; o < countOf(scenario.options); ++o) {
        Option& option = scenario.options[o];
        const double used =
            -totalOf(forecast, staying.costs.ledger, {1, months}, Series<double>(1), [&](const Entry& row) {
                return row.charge == &charges::credits &&
                       forecast.market()[row.option].provider == forecast.market()[o].provider;
            });
        option.credits = std::max(0.0, std::round((option.credits - used) * 100) / 100);
        if (option.creditsExpireMonths && (*option.creditsExpireMonths -= months) <= 0) {
            option.credits = 0;
            option.creditsExpireMonths.reset();
        }
        if (option.signatureMonth)
            option.signatureMonth = std::max(0, *option.signatureMonth - months);
        if (!scenario.isHeld(o))
            continue;
        for (ExtraCost& cost : option.extraCosts)
            cost.month -= cost.basis == ExtraCost::Basis::Once ? months : 0;
        option.extraCosts.removeIf([](const ExtraCost& cost) { return cost.month < 0; });
        if (option.heldUntil() > months && !option.capacityGpus) {
            const double gpus = decisions.today[forecast.market().holdings().indexOf(o)].nodes * option.gpusPerNode;
            option.capacityGpus = gpus;
            option.minGpus = std::min(option.minGpus, gpus);
        }
    }
}

QStringList ageHoldings(Scenario& scenario, int months)
{
    QStringList notes;
    for (const int held : scenario.holdings()) {
        Option& option = scenario.options[held];
        const int left = option.heldUntil() - months;
        if (option.heldUntil() == 0)
            continue;
        option.startsInMonths = std::max(0, option.startsInMonths - months);
        option.monthsLeft = left > 0 && option.startsInMonths == 0 ? std::optional(left) : std::nullopt;
        if (left > 0)
            continue;
        if (option.renews) {
            notes << Text::tr("%1 has ended, and is now up for renewal. If you have renewed it, enter its new end.")
                         .arg(option.displayName());
            continue;
        }
        notes << Text::tr("%1 has ended, and is no longer in use.").arg(option.displayName());
        option.ruledOut = Text::tr("It has ended");
        for (int w = 0; w < countOf(scenario.workloads); ++w) {
            if (const int fallback = scenario.fallbackOf(w);
                scenario.options.at(held).servesWorkload(scenario.workloads.at(w)) && !scenario.isHeld(fallback))
                scenario.today << scenario.options.at(fallback).id;
        }
        if (scenario.today.size() > 1)
            scenario.today.removeAll(scenario.options.at(held).id);
    }
    return notes;
}

/// False if the campaign is over.
bool advancePeriods(Workload& work, int months)
{
    const bool isCampaign = work.isCampaign();
    for (RunPeriod& period : work.periods) {
        period.weeks -= std::max(0, months - period.fromMonth) * weeksPerMonth;
        period.fromMonth = std::max(0, period.fromMonth - months);
    }
    work.periods.removeIf(
        [](const RunPeriod& period) { return period.weeks < inputOf<&Workload::periods>().valid.low; });
    return isCampaign == work.isCampaign();
}

/// With the options that were there for it alone.
void removeWork(Scenario& scenario, int workload)
{
    if (scenario.workloads.size() == 1)
        throw Error(Text::tr("All work would be over by then. Add the work that comes next first."));
    const QStringList only(scenario.workloads.at(workload).id);
    for (Option& option : scenario.options) {
        if (option.serves != only)
            continue;
        option.serves.reset();
        if (!scenario.today.contains(option.id) && !option.isRuledOut())
            option.ruledOut = Text::tr("Its work is over");
    }
    remove(scenario, {Section::Workload, workload});
}

} // namespace

WorkloadSet advanceForecasts(Scenario& scenario, int months)
{
    Scenario throughout = scenario;
    throughout.finance.horizonMonths = months + 1;
    for (Workload& work : throughout.workloads)
        work.periods.clear();
    const Forecast forecast(throughout);

    WorkloadSet over;
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        Workload& work = scenario.workloads[w];
        MonthlyFactors rest = work.monthlyFactors.mid(months);
        const double level = forecast.demand(w).level[months + 1];
        work.storageTb *= forecast.demand(w).growth[months + 1];
        over[w] = level == 0 && rest.count(0.0) == rest.size();
        if (over[w])
            continue;
        if (level > 0) {
            work.averageGpus = inputOf<&Workload::averageGpus>().valid.nearestTo(work.averageGpus * level);
            work.egressTbPerMonth *= level;
            for (double& factor : rest)
                factor /= level;
        }
        work.monthlyFactors = rest.size() > 1 ? rest : MonthlyFactors();
    }
    return over;
}

QStringList age(Scenario& scenario, int months)
{
    if (months >= maxHorizonMonths)
        throw Error(Text::tr("The first month can move forward by at most %n month(s) at a time.", nullptr,
                             maxHorizonMonths - 1));
    validate(scenario);
    anchorWork(scenario);
    const QList<Workload> before = scenario.workloads;
    ageOptions(scenario, months);
    QStringList notes = ageHoldings(scenario, months);
    const WorkloadSet over = advanceForecasts(scenario, months);
    for (int w = countOf(before) - 1; w >= 0; --w) {
        for (Uncertainty& range : scenario.uncertainty) {
            if (range.key != InputRef{&inputOf<&Workload::averageGpus>(), w}.key(scenario))
                continue;
            for (double* end : {&range.low, &range.high})
                *end *= scenario.workloads.at(w).averageGpus / before[w].averageGpus;
        }
        if (over[w] || !advancePeriods(scenario.workloads[w], months)) {
            notes << Text::tr("%1 is over, and has been removed.").arg(before[w].displayName());
            removeWork(scenario, w);
        }
    }
    scenario.finance.invoiceTotal.reset();
    scenario.finance.taxFromMonth = std::max(0, scenario.finance.taxFromMonth - months);
    if (scenario.finance.cashOnHand)
        notes << Text::tr("The cash on hand is still what you entered. Bring it up to date.");
    if (scenario.finance.workEnds)
        scenario.finance.horizonMonths = std::max(1, scenario.finance.horizonMonths - months);
    if (std::optional<int>& least = scenario.requirements.minRunwayMonths)
        least = std::min(*least, scenario.finance.horizonMonths);
    return notes;
}

} // namespace rackoner
