#include "model/import/measure/profile.h"

#include "model/import/io/notation.h"
#include "model/scenario/edits/sureness.h"
#include "model/scenario/inputs/inputs.h"

#include <queue>

namespace rackoner::importing {
namespace {

using Step = MeasuredCurve::Step;

/// Gives `take` each part of each segment that lies in one cell of a grid, with the cell's number.
template <typename Take>
void overGrid(const std::vector<Segment>& segments, double origin, double pitch, Take take)
{
    for (const Segment& segment : segments) {
        for (auto cell = static_cast<qint64>(std::floor((segment.from - origin) / pitch));; ++cell) {
            const double from = origin + static_cast<double>(cell) * pitch;
            if (from >= segment.to)
                break;
            take(cell, segment.within({from, from + pitch}).length(), segment.gpus);
        }
    }
}

/// For each stretch of so many weeks, counted from the end, since a log's first days may be incomplete. Nothing for one
/// within a gap.
std::vector<std::optional<double>> averagesOver(const std::vector<Segment>& segments, int weeks)
{
    const double pitch = weeks * secondsIn(TimeUnit::Weeks);
    const double end = segments.back().to;
    std::vector<std::optional<double>> averages(static_cast<size_t>((end - segments.front().from) / pitch));
    std::vector<double> times(averages.size());
    overGrid(segments, end - countOf(averages) * pitch, pitch, [&](qint64 cell, double seconds, double gpus) {
        if (cell >= 0 && cell < countOf(averages) && seconds > 0)
            averages[cell] = std::lerp(averages[cell].value_or(0), gpus, seconds / (times[cell] += seconds));
    });
    return averages;
}

Step merged(const Step& first, const Step& second)
{
    const double time = first.timeShare + second.timeShare;
    return {time, std::clamp((first.timeShare * first.level + second.timeShare * second.level) / time,
                             std::min(first.level, second.level), std::max(first.level, second.level))};
}

/// Merging steps changes the work that fits under a level by at most a quarter of the box that they span.
QList<Step> thinned(const QList<Step>& steps)
{
    constexpr int fewEnough = 128;
    constexpr double widestBox = 0.02;
    if (steps.size() <= fewEnough)
        return steps;
    QList<Step> kept;
    double lowest = 0;
    for (const Step& step : steps) {
        if (!kept.isEmpty() && &step != &steps.back() &&
            kept.back().timeShare + step.timeShare + step.level - lowest <= widestBox) {
            kept.back() = merged(kept.back(), step);
        } else {
            kept << step;
            lowest = step.level;
        }
    }
    return kept;
}

QList<Step> withFlatTop(QList<Step> steps, double topShare)
{
    Step top = steps.takeLast();
    while (top.timeShare < topShare && !steps.isEmpty()) {
        const double taken = std::min(steps.back().timeShare, topShare * (1 + 1e-9) - top.timeShare);
        top = merged(top, {taken, steps.back().level});
        if ((steps.back().timeShare -= taken) <= 0)
            steps.removeLast();
    }
    steps << top;
    for (Step& step : steps)
        step.level /= top.level;
    return steps;
}

} // namespace

std::vector<Segment> segmentsOf(const Usage& usage, const Period& window, const std::vector<bool>& counts)
{
    std::vector<Segment> segments;
    using Ending = std::pair<double, double>;
    std::priority_queue<Ending, std::vector<Ending>, std::greater<>> endings;
    long double held = 0;
    double now = window.from;
    auto gap = usage.gaps.begin();

    const auto holdUntil = [&](double time) {
        const double gpus = std::max(0.0, std::round(static_cast<double>(held) * 1e9) / 1e9);
        while (now < time) {
            while (gap != usage.gaps.end() && gap->to <= now)
                ++gap;
            const bool inGap = gap != usage.gaps.end() && gap->from <= now;
            const double to = gap == usage.gaps.end() ? time : std::min(time, inGap ? gap->to : gap->from);
            if (!inGap && !segments.empty() && segments.back().to == now && segments.back().gpus == gpus)
                segments.back().to = to;
            else if (!inGap)
                segments.push_back({{now, to}, gpus});
            now = to;
        }
    };
    const auto advanceTo = [&](double time) {
        while (!endings.empty() && endings.top().first <= time) {
            holdUntil(endings.top().first);
            held = endings.size() == 1 ? 0 : held - endings.top().second;
            endings.pop();
        }
        holdUntil(time);
    };
    for (const Interval& interval : usage.intervals) {
        const Period part = interval.within(window);
        if (!counts[interval.group] || part.isEmpty() || interval.amount == 0)
            continue;
        advanceTo(part.from);
        endings.emplace(part.to, interval.amount / interval.hours());
        held += interval.amount / interval.hours();
    }
    advanceTo(window.to);
    return segments;
}

MeasuredCurve durationCurveOf(const std::vector<Segment>& segments)
{
    std::vector<Step> sorted;
    sorted.reserve(segments.size());
    double total = 0;
    for (const Segment& segment : segments) {
        sorted.push_back({segment.length(), segment.gpus});
        total += segment.length();
    }
    std::ranges::sort(sorted, {}, &Step::level);
    if (sorted.empty() || sorted.back().level == 0)
        return {};
    QList<Step> steps;
    for (const Step& each : sorted) {
        const double level = each.level / sorted.back().level;
        if (steps.isEmpty() || steps.back().level != level)
            steps.append({0, level});
        steps.back().timeShare += each.timeShare / total;
    }
    const double least = inputOf<&Workload::utilization>().valid.low;
    return MeasuredCurve(thinned(MeasuredCurve(steps).utilization() < least ? withFlatTop(steps, least) : steps));
}

std::vector<Bucket> bucketsOf(const std::vector<Segment>& segments)
{
    constexpr double mostBuckets = 400;
    constexpr std::array pitches{1.0,
                                 10.0,
                                 60.0,
                                 300.0,
                                 900.0,
                                 3600.0,
                                 3 * 3600.0,
                                 6 * 3600.0,
                                 secondsPerDay,
                                 7 * secondsPerDay,
                                 28 * secondsPerDay};
    if (segments.empty())
        return {};
    const Period span{segments.front().from, segments.back().to};
    const double pitch = *std::find_if(pitches.begin(), pitches.end() - 1,
                                       [&](double each) { return span.length() / each <= mostBuckets; });
    const double origin = std::floor(span.from / pitch) * pitch;
    std::vector<Bucket> buckets;
    for (int i = 0; origin + i * pitch < span.to; ++i)
        buckets.push_back({span.within({origin + i * pitch, origin + (i + 1) * pitch})});
    std::vector<double> times(buckets.size());
    overGrid(segments, origin, pitch, [&](qint64 cell, double seconds, double gpus) {
        if (seconds <= 0)
            return;
        Bucket& bucket = buckets.at(cell);
        times[cell] += seconds;
        bucket.average = std::lerp(bucket.average.value_or(0), gpus, seconds / times[cell]);
        bucket.peak = std::max(bucket.peak, gpus);
    });
    return buckets;
}

Week weekOf(const std::vector<Segment>& segments)
{
    Week week;
    std::array<double, week.size()> times{};
    overGrid(segments, timeOf(QDate(1900, 1, 1)), secondsPerHour, [&](qint64 cell, double seconds, double gpus) {
        const size_t hour = static_cast<size_t>(cell) % week.size();
        times[hour] += seconds;
        if (seconds > 0)
            week[hour] = std::lerp(week[hour].value_or(0), gpus, seconds / times[hour]);
    });
    return week;
}

double trendOf(const std::vector<Segment>& segments)
{
    double months = 0;
    double middle = 0;
    double average = 0;
    const auto inMonths = [&](const Segment& segment) {
        return std::pair(segment.hours() / hoursPerMonth,
                         Period{segments.front().from, std::midpoint(segment.from, segment.to)}.hours() /
                             hoursPerMonth);
    };
    for (const Segment& segment : segments) {
        const auto [length, at] = inMonths(segment);
        months += length;
        middle += length * at;
        average += length * segment.gpus;
    }
    double covariance = 0;
    double variance = 0;
    for (const Segment& segment : segments) {
        const auto [length, at] = inMonths(segment);
        const double offset = at - middle / months;
        covariance += length * offset * segment.gpus;
        variance += length * (offset * offset + length * length / 12);
    }
    return average > 0 ? covariance / variance / (average / months) : 0;
}

bool hasClearTrend(const std::vector<Segment>& segments)
{
    const std::vector<std::optional<double>> weeks = averagesOver(segments, 1);
    double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    for (int w = 0; w < countOf(weeks); ++w) {
        if (!weeks[w])
            continue;
        const double average = weeks[w].value_or(0);
        n += 1;
        x += w;
        y += average;
        xx += w * w;
        xy += w * average;
        yy += average * average;
    }
    // t² = r² (n − 2) ÷ (1 − r²)
    const double explained = std::pow(xy - x * y / n, 2) / (xx - x * x / n);
    return n >= 4 && explained * (n - 2) > 4 * (yy - y * y / n - explained) + 1e-9 * yy;
}

std::optional<double> uncertaintyOf(const std::vector<Segment>& segments)
{
    constexpr int weeks = 4;
    constexpr int lag = 3;
    const std::vector<std::optional<double>> averages = averagesOver(segments, weeks);
    std::vector<double> changes;
    for (size_t i = lag; i < averages.size(); ++i) {
        if (averages[i] > 0 && averages[i - lag] > 0)
            changes.push_back(std::log(averages[i].value_or(1) / averages[i - lag].value_or(1)));
    }
    if (changes.size() < lag)
        return std::nullopt;
    const double mean = std::reduce(changes.begin(), changes.end()) / countOf(changes);
    const double squares = std::accumulate(changes.begin(), changes.end(), 0.0, [mean](double sum, double change) {
        return sum + std::pow(change - mean, 2);
    });
    // A random walk spreads with the root of time. The low and the high future together have 60% of the weight.
    const double yearly = squares / (countOf(changes) - 1) * monthsPerYear * weeksPerMonth / (weeks * lag);
    return std::clamp(std::round(std::sqrt(yearly / 0.6) * 20) / 20,
                      uncertainties[static_cast<size_t>(Sureness::Contracted)], 0.6);
}

} // namespace rackoner::importing
