#include "model/decision/option_result.h"

#include "model/costs/ledger/figures.h"
#include "model/costs/ledger/quote_terms.h"
#include "model/costs/ledger/workload_costs.h"
#include "model/ranking/eligibility.h"
#include "model/ranking/search.h"

namespace rackoner {
namespace {

void describeWork(const Figures<double>& figures, OptionResult& result)
{
    const Forecast& forecast = figures.forecast();
    const Plan& plan = figures.plan();
    const int first = plan.settled.first;

    for (int w = 0; w < forecast.workloadCount(); ++w) {
        result.goodput.push_back(forecast.goodput(plan.hasLead() ? plan.lead : forecast.market().runsOn(w), w));
        result.ownHours.push_back(figures.ownHours(w));
    }
    // The months until all is ready, and those after the last order, are no part of the arrangement.
    Months arranged = plan.settled & Months{1, result.decisions.order().stopsAt};
    for (const Use& use : plan.uses)
        arranged.first =
            use.months.first <= arranged.last ? std::max(arranged.first, use.months.first) : arranged.first;
    result.metered.resize(forecast.workloadCount());
    for (const Use& use : plan.uses) {
        const Usage<double>* usage = figures.costs.usageOf(use.option);
        for (int w = 0; usage && !usage->contract && w < forecast.workloadCount(); ++w) {
            if (use.serves[w] && usage->parts[w].share.largestIn(arranged) > negligibleShare)
                result.metered[w].push_back(use.option);
        }
    }
    for (const Usage<double>& usage : figures.costs.usages) {
        // Among several holdings, the others are no part of what the option is for.
        if (usage.option == plan.lead || forecast.market().holdings().size() == 1)
            result.averageGpus += usage.gpuHours[first] / hoursPerMonth;
        if (usage.contract || usage.inUse.largestIn(plan.settled) == 0)
            continue;
        if (forecast.option(usage.option).availability < 1 &&
            std::ranges::find(plan.uses, usage.option, &Use::option)->unlimited.any())
            result.leansOn = usage.option;
    }
}

int misplacedUntil(const Figures<double>& today)
{
    const Forecast& forecast = today.forecast();
    const Months misplaced = misplacedMonths(forecast, today.costs, {1, forecast.market().signedMove().excusedUntil});
    return misplaced.isEmpty() ? 0 : misplaced.last;
}

PurchaseFunds fundsOf(const Figures<double>& figures, const Deal& deal)
{
    const int option = deal.role.option;
    const auto sum = [&](int t, const Charge& first, const Charge& second) {
        return figures.total({t, t}, Discounting::None, [&](const Entry& row) {
            return row.option == option && (row.charge == &first || row.charge == &second);
        });
    };
    const int t = deal.migration.signedAt;
    return {option, -sum(t, charges::grant, charges::grantUnused), -sum(t, charges::loanPaidOut, charges::loanPaidOut),
            sum(t + 1, charges::loanInterest, charges::loanRepayment)};
}

OptionResult resultOf(const Figures<double>& figures, const Appraisal& appraisal)
{
    OptionResult result;
    static_cast<Appraisal&>(result) = appraisal;
    result.statement = statementOf(figures);
    result.move = figures.plan().migration;
    result.deals = figures.plan().deals;
    result.holdings = figures.plan().holdings;
    result.parts = partsOf(figures);
    for (const Deal& deal : figures.plan().deals) {
        if (figures.forecast().option(deal.role.option).isOwned())
            result.funds.push_back(fundsOf(figures, deal));
    }
    result.hourPrice = figures.hourPrice();
    result.effectivePrice = effectivePriceOf(figures);
    result.costPerUsefulGpuHour = figures.perUsefulHour();
    const QList<Workload>& workloads = figures.forecast().scenario().workloads;
    result.costPerMillionTokens.resize(workloads.size());
    std::optional<WorkloadCosts<double>> costs;
    for (int w = 0; w < countOf(workloads); ++w) {
        if (workloads[w].tokensPerGpuSecond)
            result.costPerMillionTokens[w] = (costs ? *costs : costs.emplace(figures)).perMillionTokens(w);
    }
    describeWork(figures, result);
    return result;
}

void addExtrasIfWorkEnds(Scenario ending, std::span<OptionResult> results)
{
    const auto outlasts = [&](const OptionResult& result) { return result.termEnd > ending.finance.horizonMonths; };
    if (std::exchange(ending.finance.workEnds, true) || std::ranges::none_of(results, outlasts))
        return;
    const Forecast forecast(ending);
    for (int row = 0; row < countOf(results); ++row) {
        if (OptionResult& result = results[row]; outlasts(result))
            result.extraIfWorkEnds = PricedPlan(forecast, row, result.decisions).presentCost() - result.presentCost;
    }
}

} // namespace

std::vector<OptionResult> optionResults(const Forecast& forecast, const Ranking& ranking)
{
    const Appraisal& stayingPut = ranking.options[forecast.today()];
    const Figures today(forecast, forecast.today(), stayingPut.decisions);
    OptionResult staying = resultOf(today, stayingPut);
    staying.misplacedUntil = staying.eligible() ? misplacedUntil(today) : 0;
    Futures futures(forecast);
    futures.stayPut(stayingPut.decisions);
    std::vector<OptionResult> results;
    results.reserve(ranking.options.size());
    const auto add = [&](const Figures<double>& figures, OptionResult made) {
        OptionResult& result = results.emplace_back(std::move(made));
        result.saving = staying.presentCost - result.presentCost;
        result.expectedSaving = staying.expectedCost - result.expectedCost;
        addSavings(result.parts, futures, figures.plan().row, result, staying.expectedCost);
        result.payback = paybackOf(result.statement, staying.statement);
        if (const std::optional<Contract<double>>& contract = figures.costs.contract) {
            const int end = contract->tranches.front().end;
            const int until = std::min(end, forecast.horizon());
            result.termEnd = end;
            result.savingInTerm = today.cashForMonthsUpTo(until) - figures.cashForMonthsUpTo(until);
        }
    };
    for (int o = 0; o < ranking.rowCount(); ++o) {
        if (o == forecast.today()) {
            add(today, staying);
        } else {
            const Figures other(forecast, o, ranking.options[o].decisions, &today.costs);
            add(other, resultOf(other, ranking.options[o]));
        }
    }
    addExtrasIfWorkEnds(forecast.scenario(), results);
    return results;
}

CashByLine cashByLine(const Scenario& scenario, int option, const Decisions& decisions)
{
    const Forecast forecast(scenario);
    return cashByLine(PricedPlan(forecast, option, decisions).costs.ledger, forecast.horizon());
}

std::optional<double> extraShare(double dearer, double cheaper)
{
    if (costsMore(cheaper, 0))
        return dearer / cheaper - 1;
    return costsMore(dearer, cheaper) ? std::nullopt : std::optional(0.0);
}

} // namespace rackoner
