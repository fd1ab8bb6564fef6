#include "model/import/samples/series.h"

#include "model/base/text.h"

#include <map>

namespace rackoner::importing {
namespace {

qint64 sampleCount(const SampleSeries& series)
{
    return static_cast<qint64>(series.samples.size());
}

void dropOutranked(AllSeries& all, Collector& collector)
{
    const int best = std::ranges::min(all, {}, &SampleSeries::rank).rank;
    for (SampleSeries& series : all) {
        if (series.rank == best)
            continue;
        collector.skip(series.ifOutranked, sampleCount(series));
        series.samples.clear();
    }
}

std::span<const Sample> samplesWithin(const SampleSeries& series, const SampleSeries& other)
{
    const auto first = std::ranges::lower_bound(series.samples, other.samples.front().time, {}, &Sample::time);
    const auto last = std::ranges::upper_bound(series.samples, other.samples.back().time, {}, &Sample::time);
    return {first, std::max(first, last)};
}

/// Two exports of the same thing agree where they overlap, but for a last sample that was not complete.
bool areOfOneThing(const SampleSeries& first, const SampleSeries& second)
{
    const std::span<const Sample> shared = samplesWithin(first, second);
    const auto hasTwin = [&](const Sample& sample) {
        const auto from = std::ranges::lower_bound(second.samples, sample.time, {}, &Sample::time);
        const auto to = std::ranges::upper_bound(second.samples, sample.time, {}, &Sample::time);
        return std::any_of(from, to, [&](const Sample& other) {
            return other.value == sample.value || (sample.time == first.samples.back().time &&
                                                   first.samples.front().time < second.samples.front().time);
        });
    };
    return 10 * std::ranges::count_if(shared, hasTwin) >= 9 * countOf(shared) &&
           (!shared.empty() || samplesWithin(second, first).empty());
}

void joinSources(AllSeries& all, Collector& collector)
{
    std::map<std::string_view, std::vector<SampleSeries*>> byName;
    qint64 repeats = 0;
    for (SampleSeries& series : all) {
        std::vector<SampleSeries*>& known = byName[series.name];
        const auto same =
            std::ranges::find_if(known, [&](const SampleSeries* each) { return areOfOneThing(*each, series); });
        if (same == known.end()) {
            if (!known.empty())
                collector.remark({Text::tr(
                    "Several files have other values for the same times, so they show different GPUs, and were added up.")});
            known.push_back(&series);
            continue;
        }
        std::vector<Sample>& kept = (*same)->samples;
        const std::span<const Sample> replaced = samplesWithin(**same, series);
        const auto from = kept.begin() + (replaced.data() - kept.data());
        repeats += countOf(replaced);
        kept.insert(kept.erase(from, from + countOf(replaced)), series.samples.begin(), series.samples.end());
        series.samples.clear();
    }
    collector.skip(Skip::Repeated, repeats);
    if (repeats > 0)
        collector.remark(overlapRemark(repeats));
}

void dropTotals(AllSeries& all, Collector& collector)
{
    using Total = SampleSeries::Total;
    const auto sumOf = [&](auto counts) {
        double sum = 0;
        for (const SampleSeries& series : all) {
            for (const Sample& sample : series.samples)
                sum += counts(series) ? sample.value : 0;
        }
        return sum;
    };
    const auto isNamedSo = [](const SampleSeries& series) { return series.total != Total::No; };
    if (std::ranges::none_of(all, isNamedSo) || std::ranges::all_of(all, isNamedSo))
        return;
    // Subtotals by several columns each add up to the whole once more.
    const double times = sumOf(isNamedSo) / sumOf(std::not_fn(isNamedSo));
    const bool addsUp =
        all.front().reading == SampleKind::Busy || (times > 0.5 && std::abs(times / std::round(times) - 1) < 0.01);
    if (!addsUp && std::ranges::count(all, Total::Yes, &SampleSeries::total) > 0)
        throw Question(
            Setting::Columns,
            Text::tr(
                "Some rows or columns are named like a total, but the others do not add up to them. Import either the total or its parts."));
    for (SampleSeries& series : all) {
        if (addsUp && isNamedSo(series))
            collector.skip(Skip::Totals, countOf(std::exchange(series.samples, {})));
    }
}

/// How many samples each round has.
std::vector<double> roundSizes(const SampleSeries& series)
{
    std::vector<double> sizes;
    double last = -1;
    for (const Sample& sample : series.samples) {
        if (sample.time - std::exchange(last, sample.time) >= roundSeconds || sizes.empty())
            sizes.push_back(0);
        ++sizes.back();
    }
    return sizes;
}

/// Where a log has several rows for most of its times, and nothing to tell its GPUs apart, each place in a round is
/// one.
void separateDevices(AllSeries& all, Collector& collector)
{
    constexpr double mostInRound = 4096;
    for (size_t i = 0, count = all.size(); i < count; ++i) {
        const std::vector<double> sizes = roundSizes(all[i]);
        const double usual = medianOf(sizes);
        // Faster sampling than that is one long round.
        if (all[i].reading != SampleKind::Busy || all[i].isOneDevice || usual < 2 ||
            std::ranges::max(sizes) > mostInRound ||
            (sizes.size() == 1 && all[i].samples.back().time - all[i].samples.front().time >= roundSeconds))
            continue;
        const std::vector<Sample> samples = std::exchange(all[i].samples, {});
        const size_t first = all.size();
        all.resize(first + static_cast<size_t>(std::ranges::max(sizes)), SampleSeries(all[i]));
        auto next = samples.begin();
        for (const double size : sizes) {
            const double time = next->time;
            for (size_t place = 0; place < static_cast<size_t>(size); ++place)
                all[first + place].samples.push_back({time, next++->value});
        }
        collector.remark({Text::tr("No column names the GPU, so rows of one moment were taken to be different GPUs."),
                          Setting::Columns});
    }
}

/// Rows that share a time are added, unless they repeat one another. Returns how many did.
int mergeRounds(SampleSeries& series, Collector& collector)
{
    const bool isUsual = medianOf(roundSizes(series)) >= 2;
    const bool canAdd = series.reading != SampleKind::Busy && !series.isOneDevice;
    std::vector<Sample>& samples = series.samples;
    int repeats = 0;
    size_t kept = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
        const Sample sample = samples[i];
        if (kept == 0 || samples[kept - 1].time != sample.time) {
            samples[kept++] = sample;
            continue;
        }
        Sample& merged = samples[kept - 1];
        const bool isClockSetBack =
            series.reading == SampleKind::Gpus && std::fmod(sample.time, secondsPerDay) <= 4 * secondsPerHour &&
            dateAt(sample.time).dayOfWeek() == Qt::Sunday && mayCrossClockChange(sample.time, sample.time);
        const bool isAnother = std::exchange(merged.tag, sample.tag) != sample.tag ||
                               (series.reading == SampleKind::GpuHours && merged.value != sample.value);
        if (canAdd && (isUsual || (isAnother && !isClockSetBack))) {
            merged = {sample.time, merged.value + sample.value, merged.cost + sample.cost, sample.tag};
            collector.remark({Text::tr("Rows that share a time were added up."), Setting::Columns});
        } else {
            merged.value = std::max(merged.value, sample.value);
            ++repeats;
        }
    }
    samples.resize(kept);
    return repeats;
}

} // namespace

double medianOf(std::vector<double> values)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + (countOf(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

void makeDistinct(AllSeries& all, Collector& collector)
{
    const auto dropEmpty = [&] {
        std::erase_if(all, [](const SampleSeries& series) { return series.samples.empty(); });
    };
    dropEmpty();
    dropOutranked(all, collector);
    dropEmpty();
    for (SampleSeries& series : all)
        std::ranges::stable_sort(series.samples, {},
                                 [](const Sample& sample) { return std::pair(sample.time, sample.tag); });
    if (!collector.options().addOverlaps)
        joinSources(all, collector);
    dropTotals(all, collector);
    separateDevices(all, collector);
    dropEmpty();
    int repeats = 0;
    for (SampleSeries& series : all)
        repeats += mergeRounds(series, collector);
    collector.skip(Skip::Repeated, repeats);
    if (repeats > 0)
        collector.remark({Text::tr(
            "%Ln sample(s) repeat a time, as with shared GPUs, overlapping exports or a clock that is set back. The highest value of each time counts.",
            nullptr, repeats)});
}

} // namespace rackoner::importing
