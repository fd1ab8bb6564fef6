#pragma once

#include "model/base/choice.h"
#include "model/scenario/scenario.h"

namespace rackoner {

/// The kinds of work for which there are published benchmarks.
enum class Benchmark { Training, LanguageServing, Images };
inline constexpr std::array allBenchmarks{Benchmark::Training, Benchmark::LanguageServing, Benchmark::Images};
std::span<const Choice> choicesOf(Benchmark);

/// Gives a workload the benchmark's speed on each of the scenario's GPU models that has one. Where it cannot run stays
/// so. Throws Error if there are not two such models.
void suggestSpeeds(Scenario& scenario, int workload, Benchmark benchmark);

} // namespace rackoner
