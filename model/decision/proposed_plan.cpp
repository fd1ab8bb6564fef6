#include "model/decision/proposed_plan.h"

#include "model/analysis/negotiation/negotiation.h"
#include "model/base/error.h"
#include "model/base/text.h"
#include "model/costs/ledger/quote_terms.h"

namespace rackoner {

std::optional<int> proposedRow(const Evaluation& evaluation)
{
    const QString& id = evaluation.scenario.report.proposal.plan;
    if (id.isEmpty())
        return evaluation.verdict.winner;
    const std::optional<int> row = evaluation.scenario.findRow(id);
    if (!row || *row >= countOf(evaluation.options))
        throw Error(Text::tr("The paper proposes “%1”, and there is no such plan. Choose another.").arg(oneLine(id)));
    if (!evaluation.options[*row].eligible())
        throw Error(Text::tr("The paper proposes “%1”, which the requirements exclude. Choose another plan.")
                        .arg(evaluation.nameOf(*row)));
    return row;
}

void requireReason(const Evaluation& evaluation)
{
    if (const std::optional<int> row = proposedRow(evaluation);
        row && row != evaluation.verdict.winner && evaluation.scenario.report.proposal.reason.trimmed().isEmpty())
        throw Error(Text::tr("“%1” is not the cheapest plan, so give the board your reason for it.")
                        .arg(evaluation.nameOf(*row)));
}

int budgetMonths(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    const bool signsContract = std::ranges::any_of(evaluation.options[row].deals, [&](const Deal& deal) {
        return scenario.options[deal.role.option].isDedicated() && canNegotiate(scenario, deal.role.option);
    });
    return signsContract ? 0 : std::min(monthsPerYear, scenario.finance.horizonMonths);
}

Authority authorityFor(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& result = evaluation.options[row];
    Authority made{budgetMonths(evaluation, row), result.statement.committed};
    if (made.months > 0) {
        const Forecast forecast(scenario);
        made.sum =
            std::max(0.0, Figures(forecast, row, result.decisions).cashForMonthsUpTo(made.months, Closing::LeftOut));
    } else if (scenario.finance.priceTrend < 0) {
        // The resolution names today's price, so its sum has to pay for that.
        Scenario firm = scenario;
        firm.finance.priceTrend = 0;
        const Forecast forecast(firm);
        made.sum = Figures(forecast, row, result.decisions).committed();
    }
    const double most = made.sum * (1 + scenario.report.proposal.contingency);
    const double step = std::max(1.0, thirdDigitOf(most));
    made.limit = roundUp(most / step) * step;
    return made;
}

std::vector<WayOut> waysOut(const Evaluation& evaluation, int row)
{
    const Forecast forecast(evaluation.scenario);
    const Figures figures(forecast, row, evaluation.options[row].decisions);
    std::vector<WayOut> ways;
    for (const Deal& deal : figures.plan().deals) {
        const Usage<double>* usage = figures.costs.usageOf(deal.role.option);
        if (!usage || !usage->contract || usage->contract->tranches.front().isUnderway)
            continue;
        const Tranche<double>& order = usage->contract->tranches.front();
        const int month = order.start + std::min(monthsPerYear, (order.end - order.start) / 2);
        withPricing(forecast, *usage->contract, [&](const auto& terms) {
            ways.push_back({deal.role.option, month, terms.costToLeave(month, order)});
        });
    }
    return ways;
}

} // namespace rackoner
