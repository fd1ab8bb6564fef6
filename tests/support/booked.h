#pragma once

#include "model/costs/ledger/accounts.h"
#include "model/decision/evaluation.h"
#include "tests/support/scenarios.h"

namespace rackoner::test {

/// One row of a scenario, as it is ranked.
struct Booked {
    Booked(const Scenario& scenario, int row)
        : evaluation(evaluate(scenario)), forecast(evaluation.scenario), result(evaluation.options[row]),
          accounts(forecast, row, result.decisions)
    {
    }

    double operator()(AccountLine line, int first, int last) const { return accounts.line(line, {first, last}); }
    double tax(int first, int last) const { return accounts.cash({first, last}, Line::Tax); }

    Evaluation evaluation;
    Forecast forecast;
    const OptionResult& result;
    Accounts<double> accounts;
};

/// 64 GPUs for three years: $280,320 a month in the cloud, or $1,920,000 to buy.
inline Scenario threeYears(const QString& settings)
{
    return simple(
        "finance.horizon_months=36 w.average_gpus=64 cloud.price_per_gpu_hour=6 own.node_price=240000 own.term_months=36 " +
        settings);
}

} // namespace rackoner::test
