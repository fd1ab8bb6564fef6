#include "model/import/samples/samples.h"

#include "model/base/text.h"
#include "model/import/io/limits.h"

namespace rackoner::importing {
namespace {

/// A longer wait for the next sample, in usual steps, is a gap.
constexpr double longestWait = 1.5;

std::vector<double> stepsBetween(const std::vector<double>& times)
{
    std::vector<double> steps;
    for (size_t i = 1; i < times.size(); ++i)
        steps.push_back(times[i] - times[i - 1]);
    return steps;
}

std::vector<double> timesOf(const SampleSeries& series)
{
    std::vector<double> times(series.samples.size());
    std::ranges::transform(series.samples, times.begin(), &Sample::time);
    return times;
}

bool areMostlyEven(const std::vector<double>& steps, double step)
{
    const auto even = std::ranges::count_if(steps, [step](double each) { return std::abs(each - step) <= step / 4; });
    return 5 * (even + 1) >= 3 * (countOf(steps) + 1);
}

/// A row of a month or more covers whole calendar months.
std::optional<Period> monthsFrom(double time, double step)
{
    if (step < 27.5 * secondsPerDay)
        return std::nullopt;
    const int months = static_cast<int>(std::lround(step / secondsIn(TimeUnit::Months)));
    const QDate day = dateAt(time);
    const bool namesLastDay = day.day() == day.daysInMonth();
    const double from = timeOf(namesLastDay ? day.addDays(1).addMonths(-months) : day);
    return Period{from, monthsAfter(from, months)};
}

} // namespace

int Samples::seriesLike(const SampleSeries& first)
{
    m_key.assign(first.name).append(1, '\0').append(std::to_string(first.source));
    const auto [found, isNew] = m_names.try_emplace(m_key, countOf(m_series));
    if (isNew)
        m_series.push_back(first);
    if (m_series.size() > mostLabels)
        throw Error(Text::tr("There are more series than the limit of %L1.").arg(mostLabels));
    return found->second;
}

bool Samples::add(int series, Sample sample)
{
    SampleSeries& own = m_series[series];
    // DCGM's ratios overshoot now and then.
    const double most = own.reading == SampleKind::Gpus       ? maxPeakGpus
                        : own.reading == SampleKind::GpuHours ? maxPeakGpus * hoursPerMonth
                        : own.fullScale == 1                  ? 2
                                                              : 100;
    if (sample.value < 0 || sample.value > most)
        return false;
    const bool joinsRound = own.isOneDevice && sample.time >= m_round && sample.time - m_round < roundSeconds &&
                            (own.samples.empty() || own.samples.back().time != m_round);
    sample.time = m_round = joinsRound ? m_round : sample.time;
    own.samples.push_back(sample);
    checkRecordCount(++m_count);
    return true;
}

QHash<int, double> Samples::commonSteps() const
{
    QHash<int, std::vector<double>> times;
    // Series that are sampled in turn look like a finer grid, on which none has two samples in a row.
    QHash<int, double> shortest;
    for (const SampleSeries& series : m_series) {
        if (series.reading == SampleKind::Busy)
            continue;
        const std::vector<double> own = timesOf(series);
        times[series.source].insert(times[series.source].end(), own.begin(), own.end());
        if (constexpr size_t enough = 5; own.size() >= enough) {
            const double least = std::ranges::min(stepsBetween(own));
            shortest[series.source] = std::min(least, shortest.value(series.source, least));
        }
    }
    QHash<int, double> common;
    for (auto [source, all] : times.asKeyValueRange()) {
        std::ranges::sort(all);
        all.erase(std::unique(all.begin(), all.end()), all.end());
        const std::vector<double> steps = stepsBetween(all);
        const double step = medianOf(steps);
        if (step > 0 && areMostlyEven(steps, step) && shortest.value(source) <= longestWait * step)
            common[source] = step;
    }
    return common;
}

void Samples::settleBusyScales()
{
    double count = 0;
    double fractions = 0;
    bool areWhole = true;
    for (const SampleSeries& series : m_series) {
        for (const Sample& sample : series.fullScale ? std::span<const Sample>() : series.samples) {
            ++count;
            fractions += sample.value <= 1 ? 1 : sample.value < 2 ? 0.5 : -count;
            areWhole = areWhole && sample.value == std::floor(sample.value);
        }
    }
    const double guessed = fractions > 0.95 * count && !areWhole ? 1 : 100;
    double busy = 0;
    double all = 0;
    for (SampleSeries& series : m_series) {
        const double scale = series.fullScale.value_or(guessed);
        for (Sample& sample : series.samples) {
            sample.value = std::min(1.0, sample.value / scale);
            busy += sample.value * series.gpus;
            all += series.gpus;
        }
    }
    m_collector.usage().meanBusy = busy / all;
}

std::vector<Period> Samples::addIntervals(const SampleSeries& series, double step, bool isOnGrid)
{
    const std::vector<Sample>& samples = series.samples;
    // A log of changes has a row only when there is something new, and so has one for 0 too.
    const bool hasOnlyChanges = std::ranges::adjacent_find(samples, {}, &Sample::value) == samples.end() &&
                                std::ranges::count(samples, 0, &Sample::value) > 0;
    const bool logsChanges = series.reading == SampleKind::Gpus &&
                             !areMostlyEven(stepsBetween(timesOf(series)), step) && (!isOnGrid || hasOnlyChanges);
    if (logsChanges)
        m_collector.remark({Text::tr("The rows come at uneven times, so each is taken to hold until the next.")});

    const double threshold = m_collector.options().busyAbove * (1 + 1e-12);
    std::vector<Period> covered;
    std::optional<Interval> run;
    double runLevel = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
        const Sample& sample = samples[i];
        const bool reachesNext =
            i + 1 < samples.size() && (logsChanges || samples[i + 1].time - sample.time <= longestWait * step);
        const Period period =
            monthsFrom(sample.time, logsChanges ? 0 : step)
                .value_or(Period{sample.time, reachesNext ? samples[i + 1].time : sample.time + step});
        const double level = series.reading == SampleKind::Busy   ? (sample.value > threshold ? series.gpus : 0)
                             : series.reading == SampleKind::Gpus ? sample.value
                                                                  : sample.value / period.hours();
        const bool goesOn = run && run->to == period.from;
        if (!goesOn)
            covered.push_back(period);
        covered.back().to = period.to;
        if (run && !(goesOn && level == runLevel && sample.cost == 0 && run->cost == 0))
            m_collector.add(*std::exchange(run, std::nullopt));
        const Period whole{run ? run->from : period.from, period.to};
        run = Interval{whole, level * whole.hours(), sample.cost, series.group, run ? run->rows + 1 : 1};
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
    makeDistinct(m_series, m_collector);
    const QHash<int, double> common = commonSteps();
    std::vector<double> steps;
    for (const SampleSeries& series : m_series)
        steps.push_back(series.isMonthly                 ? secondsIn(TimeUnit::Months)
                        : common.contains(series.source) ? common[series.source]
                                                         : medianOf(stepsBetween(timesOf(series))));
    std::vector<double> known = steps;
    std::erase(known, 0.0);
    if (known.empty())
        throw Error(Text::tr("The samples are all of one instant, which is no history. Export a range of time."));
    const double usual = medianOf(known);
    m_collector.usage().rowSeconds = usual;
    if (m_collector.usage().family == Family::Activity)
        settleBusyScales();

    std::vector<Period> covered;
    for (size_t i = 0; i < m_series.size(); ++i) {
        // Few samples, far apart, tell nothing of the step.
        constexpr size_t enough = 5;
        const bool isOnGrid = common.contains(m_series[i].source);
        const bool isOwn = steps[i] > 0 && (isOnGrid || m_series[i].samples.size() >= enough || steps[i] < usual);
        const std::vector<Period> own = addIntervals(m_series[i], isOwn ? steps[i] : usual, isOnGrid);
        covered.insert(covered.end(), own.begin(), own.end());
        m_series[i].samples = {};
    }
    if (!std::ranges::all_of(m_series, &SampleSeries::comesAndGoes))
        noteGaps(std::move(covered));
}

} // namespace rackoner::importing
