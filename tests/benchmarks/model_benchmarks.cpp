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
    report("five options, all typed (startup)", test::loadCase("startup"), 5000);
    report("the example", exampleScenario(), 500);
    report("the guided start", test::guidedStart(), 300);
    report("with 100 times the GPUs, growing", test::with(test::guidedStart(), "spend=10M training.growth=30%"), 100);
    report("the mixed fleet", fromTemplate("mixed-fleet"), 30);
    Scenario limits = test::atTheLimits();
    report("at the limits", limits, 1);
    limits.options.resize(maxOptions / 10);
    report("with a tenth of the options", limits, 3);
}

} // namespace rackoner::benchmark
