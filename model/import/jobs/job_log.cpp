#include "model/import/jobs/job_log.h"

#include "model/base/text.h"
#include "model/import/io/limits.h"

namespace rackoner::importing {
namespace {

constexpr double longestJobSeconds = 5 * 365 * secondsPerDay;

} // namespace

bool JobLog::add(const Job& job)
{
    if (job.seconds < 0 || job.seconds > longestJobSeconds || job.gpus < 0 || job.gpus > maxPeakGpus)
        return false;
    m_jobs.push_back(job);
    checkRecordCount(m_jobs.size());
    return true;
}

bool JobLog::addEarlier(double end, double gpus, int group)
{
    if (gpus < 0 || gpus > maxPeakGpus)
        return false;
    m_earlier.push_back({0, end, 0, gpus, group});
    checkRecordCount(m_earlier.size());
    return true;
}

void JobLog::finish()
{
    // Bare times count from the log's beginning.
    const double first =
        m_collector.usage().hasCalendar && !m_jobs.empty() ? std::ranges::min(m_jobs, {}, &Job::start).start : 0;
    for (const Job& job : m_earlier) {
        const double start = m_jobs.empty() ? job.start : std::min(first, job.start);
        m_jobs.push_back({0, start, job.start - start, job.gpus, job.group});
    }
    if (!m_earlier.empty())
        m_collector.remark({Text::tr(
            "%Ln job(s) with no start and no submission were already running when the log began, and count from there.",
            nullptr, countOf(m_earlier))});

    std::ranges::sort(m_jobs, {}, [](const Job& job) {
        return std::tuple(job.identity, job.start, job.isOpen, -job.seconds, job.gpus);
    });
    int repeats = 0;
    for (std::optional<Job> last; !m_jobs.empty(); m_jobs.pop_front()) {
        const Job& job = m_jobs.front();
        const bool isKnown = last && job.identity != 0 && last->identity == job.identity && last->start == job.start;
        const Period period{job.start, job.isOpen ? std::clamp(m_end, job.start, job.start + job.seconds)
                                                  : job.start + job.seconds};
        if (isKnown && job.isOpen)
            m_collector.skip(Skip::Step);
        else if (isKnown && !m_collector.options().addOverlaps)
            ++repeats;
        else
            m_collector.add({period, job.gpus * period.hours(), 0, job.group});
        last = job;
    }
    m_collector.skip(Skip::Repeated, repeats);
    if (repeats > 0)
        m_collector.remark(
            {Text::tr("%Ln row(s) with the id and the start of another were not counted again.", nullptr, repeats),
             Setting::Overlaps});
}

bool differsByClockChange(double start, double end, double seconds)
{
    return std::abs(std::abs(end - start - seconds) - secondsPerHour) <= 60 && mayCrossClockChange(start, end);
}

void findWhereLogBegins(Usage& usage)
{
    // All jobs that began before the period were still running then, so it begins before the first one ends.
    double firstEnd = usage.span.to;
    for (const Interval& job : usage.intervals)
        firstEnd = job.amount > 0 ? std::min(firstEnd, job.to) : firstEnd;
    const auto later = std::ranges::lower_bound(usage.intervals, firstEnd, {}, &Interval::from);
    if (usage.family != Family::Jobs || later == usage.intervals.begin())
        return;
    const Period before{usage.span.from, (later - 1)->from};
    const Period period{before.to, usage.span.to};
    if (before.length() < secondsPerDay)
        return;
    const auto opening = static_cast<double>(std::ranges::lower_bound(usage.intervals, before.to, {}, &Interval::from) -
                                             usage.intervals.begin());
    const double usual = (countOf(usage.intervals) - opening) / period.length() * before.length();
    constexpr double leastUsual = 8;
    if (usual < std::max(leastUsual, 3 * opening))
        return;
    const QString day = dayText(usage, period.from);
    if (period.length() < 7 * secondsPerDay) {
        usage.remarks.append(
            {Text::tr(
                 "No job ends before %1, so the log may only list what was running then. Export a period of several weeks.")
                 .arg(day),
             Setting::Dates, Text::tr("Its log lists little more than the jobs of one moment, so it is too low.")});
        return;
    }
    usage.span.from = period.from;
    usage.remarks.append(
        {Text::tr(
             "The log begins on %1. Before that it has only jobs that were still running then, so that time does not count.")
             .arg(day),
         Setting::Dates});
}

} // namespace rackoner::importing
