#include "model/start/starter.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/scenarios.h"

#include <cstdio>

namespace rackoner::benchmark {

void evaluation()
{
    std::printf("\n%-34s %14s %14s\n", "Evaluation, median", "ranking", "in full");
    const auto report = [](const char* name, const Scenario& scenario, int runs) {
        std::printf("  %-32s %11.1f µs %11.1f µs\n", name,
                    1000 * medianMilliseconds(runs, [&] { rank(Forecast(scenario)); }),
                    1000 * medianMilliseconds(runs, [&] { evaluate(scenario); }));
    };
    const Scenario example = exampleScenario();
    report("the example", example, 5000);
    report("10 times the GPUs", test::with(example, "spend=1.2M"), 5000);
    report("100 times the GPUs", test::with(example, "spend=12M"), 5000);
    report("the example, growing 30% a year", test::with(example, "training.growth=30%"), 2000);
    report("10 times the GPUs", test::with(example, "training.growth=30% spend=1.2M"), 2000);
    report("100 times the GPUs", test::with(example, "training.growth=30% spend=12M"), 2000);
    report("two workloads (growth-and-split)", test::loadCase("growth-and-split"), 500);
    report("the mixed fleet", fromTemplate("mixed-fleet"), 200);
    report("at the limits", test::atTheLimits(), 3);
}

} // namespace rackoner::benchmark
