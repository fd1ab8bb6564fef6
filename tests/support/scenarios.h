#pragma once

#include "model/storage/scenario_file.h"

#include <QRandomGenerator>

namespace rackoner::test {

/// A file under tests/.
QString dataPath(const QString& relative);
QString casePath(const QString& name);
Scenario loadCase(const QString& name);

/// With KEY=VALUE settings, separated by spaces, applied as --set applies them.
Scenario with(Scenario scenario, const QString& settings);

/// For hand calculations: 12 months of a workload `w` that always uses 8 GPUs (5,840 hours a month), with no
/// discounting, staff or failures.
///
///     0 cloud  on demand at $5, in use today: $29,200 a month
///     1 lease  leased at $2 for 12 months:    $11,680 a month
///     2 own    one $120,000 node for 12 months
///     3 spot   spot at $4:                    $23,360 a month
Scenario simple(const QString& settings = {});
enum SimpleOption { Cloud, Lease, Own, Spot };

/// The same with a second workload `v`, of inference, that always uses 4 GPUs.
Scenario twoWorkloads(const QString& settings = {});

/// `simple` with inference that is spread evenly from 0 to 64 GPUs, so that x GPUs leave (64 − x)² ÷ 128 on average.
/// The cloud costs $6, `spot` is an on-demand cloud at $4, and owning is ruled out.
Scenario evenlySpread(const QString& settings = {});

/// With nothing but sizes left to the search: all work, no overflow and month 0, where those were open.
Scenario asTyped(Scenario scenario);

/// A file always says which option's GPUs each workload is counted in.
Scenario asSaved(Scenario scenario);

/// The example with all that a scenario can hold: pins, ranges, a stress, a plan, a measured curve and report settings.
Scenario withEverything();

/// A lease that bursts to the cloud is just ahead of spot, and each slider can change that. All choices are typed.
Scenario closeRace();

/// What the guided start makes of its usual answers.
Scenario guidedStart();

/// 64 options, 32 workloads, 120 months and nearly a million GPUs, all growing differently, with every choice left
/// open.
Scenario atTheLimits();

enum class Values { Plausible, Extreme };
/// Every input is drawn from its declaration, so that a new input is covered without a change here.
Scenario randomScenario(QRandomGenerator& random, Values values);

QStringList gatesOf(const Appraisal& appraisal);

} // namespace rackoner::test
