#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <vector>

namespace rackoner::benchmark {

template <typename Action>
double millisecondsOf(Action action)
{
    QElapsedTimer clock;
    clock.start();
    action();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

inline double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

template <typename Action>
double medianMilliseconds(int runs, Action action)
{
    std::vector<double> times(runs);
    for (double& time : times)
        time = millisecondsOf(action);
    return median(times);
}

void evaluation();
void startUp();
void sliderSteps();
void memory();
void limits();
void catalog();

} // namespace rackoner::benchmark
