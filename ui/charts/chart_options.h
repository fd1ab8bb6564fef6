#pragma once

#include <QList>

#include <optional>
#include <vector>

namespace rackoner {

/// More lines than this could not be told apart or labelled.
constexpr int mostChartOptions = 9;

/// The winner, today and the two nearest rivals.
constexpr int nearestOptions = 4;

/// The options that a chart draws: today, the focus, and the best of the rest, in the order of the ranking.
QList<int> chartOptions(const std::vector<int>& order, int today, std::optional<int> focus,
                        int most = mostChartOptions);

} // namespace rackoner
