#include "model/import/usage/samples.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/import/io/limits.h"

namespace rackoner::importing {
namespace {

/// Rows that are closer than this are of one round.
constexpr double roundSeconds = 0.5;
/// A longer wait for the next sample, in usual steps, is a gap.
constexpr double longestWait = 1.5;

double medianOf(std::vector<double> values)
{
    if (values.empty())
        return 0;
    const auto middle = values.begin() + (countOf(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace

int Samples::seriesNamed(const std::string& name, int group, SampleKind reading, bool isOneDevice)
{
    const auto [found, isNew] = m_names.try_emplace(name, countOf(m_series));
    if (isNew)
        m_series.push_back({group, reading, isOneDevice});
    if (m_series.size() > mostLabels)
        throw Error(Text::tr("There are more series than the limit of %L1.").arg(mostLabels));
    return found->second;
}

bool Samples::add(int series, double time, double value)
{
    Series& own = m_series[series];
    if (value < 0 || value > (own.reading == SampleKind::Busy   ? 100
                              : own.reading == SampleKind::Gpus ? maxPeakGpus
                                                                : maxPeakGpus * hoursPerMonth))
        return false;
    const bool joinsRound = own.isOneDevice && time >= m_round && time - m_round < roundSeconds &&
                            (own.samples.empty() || own.samples.back().time != m_round);
    m_round = joinsRound ? m_round : time;
    own.samples.push_back({m_round, value});
    checkRecordCount(++m_count);
    return true;
}

/// Where a series has several rows for most of its times, and nothing to tell them apart, each place in a round is a
/// series of its own.
void Samples::separateRounds()
{
    constexpr double mostInRound = 4096;
    for (size_t i = 0, count = m_series.size(); i < count; ++i) {
        std::ranges::stable_sort(m_series[i].samples, {}, &Sample::time);
        std::vector<double> sizes;
        double last = -1;
        for (const Sample& sample : m_series[i].samples) {
            if (sample.time - std::exchange(last, sample.time) >= roundSeconds || sizes.empty())
                sizes.push_back(0);
            ++sizes.back();
        }
        const double usual = medianOf(sizes);
        const std::vector<Sample>& all = m_series[i].samples;
        // Faster sampling than that is one long round.
        if (m_series[i].isOneDevice || usual < 2 || usual > mostInRound ||
            (sizes.size() == 1 && all.back().time - all.front().time >= roundSeconds))
            continue;
        const std::vector<Sample> samples = std::exchange(m_series[i].samples, {});
        const size_t first = m_series.size();
        m_series.resize(first + static_cast<size_t>(std::ranges::max(sizes)), Series(m_series[i]));
        auto next = samples.begin();
        for (const double size : sizes) {
            const double time = next->time;
            for (size_t place = 0; place < static_cast<size_t>(size); ++place)
                m_series[first + place].samples.push_back({time, next++->value});
        }
        m_collector.remark(
            m_series[i].reading == SampleKind::Busy
                ? Text::tr("No column names the GPU, so rows of one moment were taken to be different GPUs.")
                : Text::tr("Rows that share a time were added up."),
            Setting::Columns);
    }
}

void Samples::mergeRepeats(Series& series)
{
    std::vector<Sample>& samples = series.samples;
    size_t kept = 0;
    for (const Sample& sample : samples) {
        if (kept > 0 && samples[kept - 1].time == sample.time)
            samples[kept - 1].value = std::max(samples[kept - 1].value, sample.value);
        else
            samples[kept++] = sample;
    }
    m_merged += static_cast<qint64>(samples.size() - kept);
    samples.resize(kept);
}

double Samples::usualStep(const Series& series)
{
    std::vector<double> steps;
    for (size_t i = 1; i < series.samples.size(); ++i)
        steps.push_back(series.samples[i].time - series.samples[i - 1].time);
    return medianOf(std::move(steps));
}

/// In the samples' own scale.
double Samples::busyThreshold()
{
    double sum = 0;
    double count = 0;
    double highest = 0;
    bool areWhole = true;
    for (const Series& series : m_series) {
        for (const Sample& sample : series.samples) {
            sum += sample.value;
            ++count;
            highest = std::max(highest, sample.value);
            areWhole = areWhole && sample.value == std::floor(sample.value);
        }
    }
    const double scale = highest <= 1 && !areWhole ? 1 : 100;
    m_collector.usage().meanBusy = sum / count / scale;
    return m_collector.options().busyAbove * scale * (1 + 1e-12);
}

std::vector<Period> Samples::addIntervals(const Series& series, double step, double threshold)
{
    const std::vector<Sample>& samples = series.samples;
    const auto waitAfter = [&](size_t i) {
        return i + 1 < samples.size() ? samples[i + 1].time - samples[i].time : step;
    };
    size_t even = 0;
    for (size_t i = 0; i < samples.size(); ++i)
        even += std::abs(waitAfter(i) - step) <= step / 4 ? 1 : 0;
    // A log of changes has a row only when there is something new.
    const bool logsChanges = series.reading == SampleKind::Gpus && 5 * even < 3 * samples.size();
    if (logsChanges)
        m_collector.remark(Text::tr("The rows come at uneven times, so each is taken to hold until the next."));

    std::vector<Period> covered;
    std::optional<Interval> run;
    double runLevel = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
        const Period period{samples[i].time,
                            i + 1 < samples.size() && (logsChanges || waitAfter(i) <= longestWait * step)
                                ? samples[i + 1].time
                                : samples[i].time + step};
        const double value = samples[i].value;
        const double level = series.reading == SampleKind::Busy   ? (value > threshold ? 1 : 0)
                             : series.reading == SampleKind::Gpus ? value
                                                                  : value / period.hours();
        const bool goesOn = run && run->to == period.from;
        if (!goesOn)
            covered.push_back(period);
        covered.back().to = period.to;
        if (run && !(goesOn && level == runLevel))
            m_collector.add(*std::exchange(run, std::nullopt));
        const Period whole{run ? run->from : period.from, period.to};
        run = Interval{whole, level * whole.hours(), 0, series.group, run ? run->rows + 1 : 1};
        runLevel = level;
    }
    if (run)
        m_collector.add(*run);
    return covered;
}

void Samples::noteGaps(std::vector<Period> covered)
{
    std::ranges::sort(covered, {}, &Period::from);
    double reached = covered.front().from;
    for (const Period& period : covered) {
        if (period.from > reached + 1e-3)
            m_collector.usage().gaps.push_back({reached, period.from});
        reached = std::max(reached, period.to);
    }
}

void Samples::finish()
{
    if (m_count == 0)
        return;
    separateRounds();
    std::erase_if(m_series, [](const Series& series) { return series.samples.empty(); });
    std::vector<double> steps;
    for (Series& series : m_series) {
        mergeRepeats(series);
        steps.push_back(usualStep(series));
    }
    std::vector<double> known = steps;
    std::erase(known, 0.0);
    if (known.empty())
        throw Error(Text::tr("The samples are all of one instant, which is no history. Export a range of time."));
    const double usual = medianOf(known);
    m_collector.usage().rowSeconds = usual;
    m_collector.skip(Skip::Repeated, m_merged);
    if (m_merged > 0)
        m_collector.remark(Text::tr(
            "%Ln sample(s) repeat a time, as with shared GPUs, overlapping exports or a clock that is set back. The highest value of each time counts.",
            nullptr, static_cast<int>(m_merged)));

    const double threshold = m_collector.usage().family == Family::Activity ? busyThreshold() : 0;
    std::vector<Period> covered;
    for (size_t i = 0; i < m_series.size(); ++i) {
        // Few samples, far apart, tell nothing of the step.
        constexpr size_t enough = 5;
        const bool isOwn = steps[i] > 0 && (m_series[i].samples.size() >= enough || steps[i] < usual);
        const std::vector<Period> own = addIntervals(m_series[i], isOwn ? steps[i] : usual, threshold);
        covered.insert(covered.end(), own.begin(), own.end());
        m_series[i].samples = {};
    }
    noteGaps(std::move(covered));
}

} // namespace rackoner::importing
