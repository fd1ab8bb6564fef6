#include "model/import/measure/cautions.h"

#include "model/base/format.h"
#include "model/base/text.h"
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
                Setting::BusyAbove, Text::tr("It counts GPUs only while they were busy, so real demand is higher."));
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
    void say(const QString& text, Setting about = Setting::None, const QString& caveat = {})
    {
        m_found.append({text, about, caveat});
    }
    QString length(double hours) const { return durationText(m_format, hours); }

    void ofLength()
    {
        const Period& window = m_measured.window;
        if (m_measured.coveredHours < leastDays * hoursPerDay)
            say(Text::tr(
                    "The history covers only %1, which is too short to plan from. Four weeks show the weekly pattern, and three months a trend.")
                    .arg(length(m_measured.coveredHours)),
                Setting::None, Text::tr("It was measured over only %1.").arg(length(m_measured.coveredHours)));
        if (m_usage.family == Family::Bills && window == m_usage.span &&
            m_usage.whole.length() > 1.1 * window.length() + secondsPerDay)
            say(Text::tr(
                    "The bill runs from %1 to %2, but the average covers only the time from the first GPU to the last. Choose the days to count the idle time too.")
                    .arg(dayText(m_usage, m_usage.whole.from), dayText(m_usage, m_usage.whole.to - 1)),
                Setting::Dates, Text::tr("It leaves out the time before the first GPU and after the last."));

        const Period opening{window.from, window.from + window.length() / 5};
        double early = 0;
        for (const Segment& segment : m_segments)
            early += segment.within(opening).hours() * segment.gpus;
        if (m_usage.family != Family::Jobs || window.from != m_usage.span.from || window.length() <= 7 * secondsPerDay)
            return;
        if (early / opening.hours() < 0.4 * m_measured.whole.averageGpus)
            say(Text::tr(
                    "The first fifth of the history is far quieter than the rest. If the log holds only the long jobs of that time, choose a later first day."),
                Setting::Dates, Text::tr("The first weeks of its log were far quieter than the rest."));
    }

    void ofGaps()
    {
        const double missing = m_measured.window.hours() - m_measured.coveredHours;
        if (missing > 0.001 * m_measured.window.hours())
            say(Text::tr(
                    "There are gaps with no samples, %1 in all. They are left out of the average, and not counted as idle.")
                    .arg(length(missing)),
                Setting::None,
                missing > 0.1 * m_measured.window.hours()
                    ? Text::tr("Nothing was recorded for %1 of the time.")
                          .arg(m_format.percent(missing / m_measured.window.hours()))
                    : QString());
        const Segment idle = std::ranges::max(
            m_segments, {}, [](const Segment& segment) { return segment.gpus == 0 ? segment.length() : 0; });
        const bool mayBeMissing = m_usage.family == Family::Jobs || m_usage.family == Family::Bills;
        if (mayBeMissing && idle.gpus == 0 && idle.length() > 3 * secondsPerDay)
            say(Text::tr(
                    "There is a gap of %1 with no GPUs, from %2. It counts as idle. If a file is missing, or the cluster was down, choose other days.")
                    .arg(length(idle.hours()), dayText(m_usage, idle.from)),
                Setting::Dates, Text::tr("It counts a gap of %1 as idle.").arg(length(idle.hours())));
    }

    void ofPeak()
    {
        const Demand& whole = m_measured.whole;
        if (m_usage.hidesPeak())
            say(Text::tr(
                "The rows are daily or longer, which hides the peak and the utilization. Export by the hour if you can."));
        double atPeak = 0;
        for (const Segment& segment : m_segments)
            atPeak += segment.gpus >= 0.97 * whole.peakGpus ? segment.hours() : 0;
        constexpr double fullShare = 0.05;
        if (atPeak > fullShare * m_measured.coveredHours && whole.peakGpus > 1 &&
            m_measured.coveredHours > hoursPerDay && !m_usage.hidesPeak())
            say(Text::tr(
                    "Use was at or near its peak of %1 for %2 of the time. If the cluster or the quota was full then, work was waiting, and demand is higher than this shows.")
                    .arg(m_format.rounded(whole.peakGpus, Unit::Gpus),
                         m_format.percent(atPeak / m_measured.coveredHours)),
                Setting::None,
                m_usage.family == Family::Bills
                    ? QString()
                    : Text::tr("The cluster may have been full, with work waiting, so demand may be higher."));
        if (whole.averageGpus < 0.01 * whole.peakGpus)
            say(Text::tr(
                "Utilization is under 1%, which a scenario cannot hold, so the curve averages the busiest 1% of the time."));
    }

    void ofMix()
    {
        QStringList named;
        for (const ModelUse& use : m_measured.models)
            named << (use.model.isEmpty() ? Text::tr("Not named") : use.model);
        named.removeDuplicates();
        if (named.size() > 1)
            say(Text::tr(
                    "These figures add up GPUs of several models: %1. In a scenario, each is a workload of its own.")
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

} // namespace rackoner::importing
