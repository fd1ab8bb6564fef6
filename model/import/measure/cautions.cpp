#include "model/import/measure/cautions.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/import/io/notation.h"
#include "model/text/calendar.h"

namespace rackoner::importing {
namespace {

constexpr double leastDays = 28;

class Cautions {
public:
    Cautions(const Usage& usage, const Measurement& measured, const std::vector<Segment>& segments)
        : m_usage(usage), m_measured(measured), m_segments(segments)
    {
    }

    QList<Remark> all()
    {
        if (m_usage.family == Family::Activity)
            say(Text::tr(
                    "Busy is not allocated. A GPU counts here only while it works, but a job holds it, and is billed for it, while it waits too. Real demand is higher, so prefer a scheduler’s log or a bill."),
                Setting::BusyAbove);
        if (m_measured.isEmpty()) {
            say(m_usage.span.isEmpty()
                    ? Text::tr("No GPUs were found in %Ln row(s).", nullptr, static_cast<int>(m_usage.rowsRead))
                    : Text::tr("No GPU was in use in what is chosen."));
            return m_found;
        }
        ofLength();
        ofGaps();
        ofPeak();
        ofMix();
        return m_found;
    }

private:
    void say(const QString& text, Setting about = Setting::None) { m_found.append({text, about}); }
    QString length(double hours) const { return durationText(m_format, hours); }

    void ofLength()
    {
        const Period& window = m_measured.window;
        if (m_measured.coveredHours < leastDays * hoursPerDay)
            say(Text::tr(
                    "The history covers only %1, which is too short to plan from. Four weeks show the weekly pattern, and three months a trend.")
                    .arg(length(m_measured.coveredHours)));
        if (window == m_usage.span && m_usage.whole.length() > 1.1 * window.length() + secondsPerDay)
            say(Text::tr(
                    "The bill runs from %1 to %2, but the average covers only the time from the first GPU to the last. Choose the days to count the idle time too.")
                    .arg(dayText(m_usage, m_usage.whole.from), dayText(m_usage, m_usage.whole.to - 1)),
                Setting::Dates);

        // A log of a period also has the long jobs that began before it, and none of the short ones beside them.
        const Period opening{window.from, window.from + window.length() / 5};
        double early = 0;
        for (const Segment& segment : m_segments)
            early += segment.within(opening).hours() * segment.gpus;
        if (m_usage.family != Family::Jobs || window.from != m_usage.span.from || window.length() <= 7 * secondsPerDay)
            return;
        const double firstEnd = std::ranges::min(m_usage.intervals, {}, &Interval::to).to;
        const double usualWait = window.length() / countOf(m_usage.intervals);
        if (firstEnd - window.from > std::max(secondsPerDay, 20 * usualWait))
            say(Text::tr(
                    "No job ends before %1, so the log probably starts there, with jobs that were already running. Choose that as the first day, or the average is too low.")
                    .arg(dayText(m_usage, firstEnd)),
                Setting::Dates);
        else if (early / opening.hours() < 0.4 * m_measured.whole.averageGpus)
            say(Text::tr(
                    "The first fifth of the history is far quieter than the rest. If the log holds only the long jobs of that time, choose a later first day."),
                Setting::Dates);
    }

    void ofGaps()
    {
        const double missing = m_measured.window.hours() - m_measured.coveredHours;
        if (missing > 0.001 * m_measured.window.hours())
            say(Text::tr(
                    "There are gaps with no samples, %1 in all. They are left out of the average, and not counted as idle.")
                    .arg(length(missing)));
        const Segment idle = std::ranges::max(
            m_segments, {}, [](const Segment& segment) { return segment.gpus == 0 ? segment.length() : 0; });
        const bool mayBeMissing = m_usage.family == Family::Jobs || m_usage.family == Family::Bills;
        if (mayBeMissing && idle.gpus == 0 && idle.length() > 3 * secondsPerDay)
            say(Text::tr(
                    "There is a gap of %1 with no GPUs, from %2. It counts as idle. If a file is missing, or the cluster was down, choose other days.")
                    .arg(length(idle.hours()), dayText(m_usage, idle.from)),
                Setting::Dates);
    }

    void ofPeak()
    {
        const Demand& whole = m_measured.whole;
        if (m_usage.rowSeconds > 20 * secondsPerHour)
            say(Text::tr(
                "The rows are daily or longer, which hides the peak. Utilization is really lower than this, so export by the hour if you can."));
        double atPeak = 0;
        for (const Segment& segment : m_segments)
            atPeak += segment.gpus >= 0.97 * whole.peakGpus ? segment.hours() : 0;
        constexpr double fullShare = 0.05;
        if (atPeak > fullShare * m_measured.coveredHours && whole.peakGpus > 1 &&
            m_measured.coveredHours > hoursPerDay && m_usage.rowSeconds <= 20 * secondsPerHour)
            say(Text::tr(
                    "Use was at or near its peak of %1 for %2 of the time. If the cluster or the quota was full then, work was waiting, and demand is higher than this shows.")
                    .arg(m_format.rounded(whole.peakGpus, Unit::Gpus),
                         m_format.percent(atPeak / m_measured.coveredHours)));
        if (whole.averageGpus < 0.01 * whole.peakGpus)
            say(Text::tr(
                "Utilization is under 1%, which a scenario cannot hold, so the curve averages the busiest 1% of the time."));
    }

    void ofMix()
    {
        const QList<Total>& types = m_measured.byLabel[Facet::GpuType];
        QStringList named;
        for (const Total& type : types) {
            if (!type.label.isEmpty() && type.amount > 0.01 * m_measured.whole.gpuHours)
                named << oneLine(type.label);
        }
        if (named.size() > 1)
            say(Text::tr(
                    "GPUs of several types count alike, though they differ in speed: %1. Filter by type to compare like with like.")
                    .arg(listed(named.mid(0, mostParts))),
                Setting::Selection);
        double peaks = 0;
        for (const Demand& part : m_measured.parts)
            peaks += part.peakGpus;
        if (peaks > 1.02 * m_measured.whole.peakGpus)
            say(Text::tr(
                    "The parts’ own peaks add up to %1, but together they never passed %2. A scenario uses that joint peak only where all parts run together and keep their measured curves. Elsewhere it takes them to peak together.")
                    .arg(m_format.rounded(peaks, Unit::Gpus), m_format.rounded(m_measured.whole.peakGpus, Unit::Gpus)),
                Setting::Selection);
    }

    const Usage& m_usage;
    const Measurement& m_measured;
    const std::vector<Segment>& m_segments;
    const Format m_format{{}};
    QList<Remark> m_found;
};

} // namespace

QList<Remark> cautionsAbout(const Usage& usage, const Measurement& measured, const std::vector<Segment>& segments)
{
    return Cautions(usage, measured, segments).all();
}

QString dayText(const Usage& usage, double time)
{
    return usage.hasCalendar ? dateText(dateAt(time)) : Text::tr("day %1").arg(std::floor(time / secondsPerDay) + 1);
}

} // namespace rackoner::importing
