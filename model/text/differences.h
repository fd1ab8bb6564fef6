#pragma once

#include "model/scenario/scenario.h"

#include <vector>

namespace rackoner {

/// One input, with its value in each of several scenarios.
struct Difference {
    QString what;
    QStringList values;
    /// It has moved with spend, in the same proportion.
    bool followsSpend = false;
};

/// The inputs that differ, and the workloads and options that only some have. Those are said to be added or removed
/// against the first.
std::vector<Difference> differences(const QList<Scenario>& scenarios);

/// The first few, with the values of one of the scenarios, and how many more there are.
QString summaryOf(std::vector<Difference> found, int scenario, int most);

} // namespace rackoner
