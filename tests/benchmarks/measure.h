#pragma once

#include <QElapsedTimer>
#include <QFile>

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

/// A line of the process's status, on Linux.
inline double megabytesOf(const char* line)
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QString::fromLatin1(status.readAll()).section(line, 1).section("kB", 0, 0).toDouble() / 1024;
}

void evaluation();
void negotiation();
void simulation();
void exports();
void busySteps();
void startUp();
void sliderSteps();
void memory();
void limits();
void catalog();
void imports();

} // namespace rackoner::benchmark
