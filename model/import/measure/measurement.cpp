#include "model/import/measure/measurement.h"

#include "model/base/text.h"
#include "model/import/io/notation.h"
#include "model/import/measure/cautions.h"
#include "model/import/measure/joint_profile.h"
#include "model/scenario/inputs/inputs.h"

#include <QSet>

#include <limits>

namespace rackoner::importing {
namespace {

double shareIn(const Interval& interval, const Period& window)
{
    return interval.isEmpty() ? (interval.from >= window.from && interval.from <= window.to ? 1 : 0)
                              : interval.within(window).length() / interval.length();
}

/// The value under which half of the weight lies.
double weightedMedian(std::vector<std::pair<double, double>> weighted)
{
    std::ranges::sort(weighted);
    double left = 0;
    for (const auto& [value, weight] : weighted)
        left += weight / 2;
    for (const auto& [value, weight] : weighted) {
        if ((left -= weight) <= 0)
            return value;
    }
    return 0;
}

class Measurer {
public:
    Measurer(const Usage& usage, const Selection& selection) : m_usage(usage), m_selection(selection)
    {
        constexpr double never = std::numeric_limits<double>::max() / 4;
        m_days = {selection.from.isValid() ? timeOf(selection.from) : -never,
                  selection.to.isValid() ? timeOf(selection.to.addDays(1)) : never};
        // Chosen days count as far as the files reach, even where they show no GPUs.
        m_result.window = Period{selection.from.isValid() ? usage.whole.from : usage.span.from,
                                 selection.to.isValid() ? usage.whole.to : usage.span.to}
                              .within(m_days);
        if (m_result.window.isEmpty() && !usage.span.isEmpty())
            throw Question(Setting::Dates, Text::tr("The chosen days hold no usage. It runs from %1 to %2.")
                                               .arg(dateAt(usage.span.from).toString(Qt::ISODate),
                                                    dateAt(usage.span.to - 1).toString(Qt::ISODate)));
        for (const Facet facet : allFacets)
            requireLabels(facet);
    }

    Measurement run()
    {
        const std::vector<bool> counts = groupsOf(Resource::Gpus);
        const std::vector<Segment> segments = segmentsOf(m_usage, m_result.window, counts);
        for (const Segment& segment : segments)
            m_result.coveredHours += segment.hours();
        m_result.whole = demandOf(counts, segments);
        addUp(counts);
        if (m_selection.splitBy)
            split(*m_selection.splitBy, counts, segments);
        m_result.storage = monthly(Resource::Storage);
        m_result.egress = monthly(Resource::Egress);
        m_result.buckets = bucketsOf(segments);
        m_result.week = weekOf(segments);
        if (m_result.coveredHours >= leastTrendDays * hoursPerDay) {
            m_result.trend = trendOf(segments);
            m_result.isTrendClear = hasClearTrend(segments);
        }
        m_result.warnings = m_usage.remarks + cautionsAbout(m_usage, m_result, segments);
        return m_result;
    }

private:
    static constexpr double leastTrendDays = 14;

    void requireLabels(Facet facet) const
    {
        const QStringList known = m_selection.only[facet].isEmpty() ? QStringList() : labelsOf(m_usage, facet);
        for (const QString& label : m_selection.only[facet]) {
            if (!known.contains(label, Qt::CaseInsensitive))
                throw Question(Setting::Selection, Text::tr("%1: no GPUs were used under “%2”. There are: %3.")
                                                       .arg(labelOf(choiceOf(facet)), oneLine(label),
                                                            oneLine(known.mid(0, 20).join(u", "))));
        }
    }

    std::vector<bool> groupsOf(Resource resource) const
    {
        std::vector<bool> counts;
        for (const Group& group : m_usage.groups) {
            const auto passes = [&](Facet facet) {
                const QStringList& only = m_selection.only[facet];
                return only.isEmpty() || only.contains(group.labels[facet], Qt::CaseInsensitive) ||
                       (resource != Resource::Gpus && facet != Facet::Account);
            };
            counts.push_back(group.resource == resource && std::ranges::all_of(allFacets, passes));
        }
        return counts;
    }

    Demand demandOf(const std::vector<bool>& counts, const std::vector<Segment>& segments) const
    {
        Demand demand;
        std::vector<std::pair<double, double>> lengths;
        std::vector<std::pair<double, double>> sizes;
        for (const Interval& interval : m_usage.intervals) {
            const double hours = counts[interval.group] ? interval.amount * shareIn(interval, m_result.window) : 0;
            demand.gpuHours += hours;
            if (hours > 0 && m_usage.family == Family::Jobs) {
                lengths.emplace_back(interval.hours(), hours);
                sizes.emplace_back(interval.amount / interval.hours(), hours);
            }
        }
        if (demand.gpuHours <= 0 || segments.empty())
            return {};
        demand.averageGpus = demand.gpuHours / m_result.coveredHours;
        demand.peakGpus = std::ranges::max(segments, {}, &Segment::gpus).gpus;
        demand.curve = durationCurveOf(segments);
        if (!lengths.empty()) {
            demand.runHours = weightedMedian(std::move(lengths));
            demand.jobGpus = weightedMedian(std::move(sizes));
        }
        return demand;
    }

    void addUp(const std::vector<bool>& counts)
    {
        // A fee may be dated before the first hour that it pays for.
        std::vector<Total> ofGroups(counts.size());
        double rows = 0;
        for (const Interval& interval : m_usage.intervals) {
            const double share = counts[interval.group] ? shareIn(interval, m_days) : 0;
            ofGroups[interval.group].amount += interval.amount * share;
            ofGroups[interval.group].cost += interval.cost * share;
            rows += interval.rows == 1 ? std::ceil(share) : interval.rows * share;
        }
        m_result.rowsUsed = std::llround(rows);
        m_result.gpus.amount = m_result.whole.gpuHours;
        for (const Total& total : ofGroups)
            m_result.gpus.cost += total.cost;
        for (const Facet facet : allFacets) {
            QMap<QString, Total> totals;
            for (size_t group = 0; group < counts.size(); ++group) {
                const QString& label = m_usage.groups[group].labels[facet];
                if (const Total& own = ofGroups[group]; own.amount != 0 || own.cost != 0)
                    totals[label] = {label, totals[label].amount + own.amount, totals[label].cost + own.cost};
            }
            m_result.byLabel[facet] = totals.values();
            std::ranges::stable_sort(m_result.byLabel[facet], std::greater(), &Total::amount);
        }
    }

    void split(Facet facet, std::vector<bool> left, const std::vector<Segment>& whole)
    {
        const QList<Total>& totals = m_result.byLabel[facet];
        // Less than this would be a workload of next to nothing.
        const double least = std::max(0.005 * m_result.whole.gpuHours, 0.001 * m_result.coveredHours);
        // A scenario would raise less than this to its smallest average, and so add work that the log does not have.
        const double leastHeld = inputOf<&Workload::averageGpus>().valid.low * m_result.coveredHours;
        JointProfile joint(whole, m_result.whole.curve);
        for (int i = 0; i < std::min(countOf(totals), mostParts); ++i) {
            const bool isRest = (i + 1 == mostParts || totals[i].amount < least) && i + 1 < totals.size();
            const double after = std::transform_reduce(totals.begin() + i + 1, totals.end(), 0.0, std::plus(),
                                                       std::mem_fn(&Total::amount));
            const bool takesAll = isRest || (after > 0 && after < leastHeld);
            std::vector<bool> counts = left;
            for (size_t group = 0; group < counts.size(); ++group) {
                counts[group] = left[group] && (takesAll || m_usage.groups[group].labels[facet] == totals[i].label);
                left[group] = left[group] && !counts[group];
            }
            const std::vector<Segment> segments = segmentsOf(m_usage, m_result.window, counts);
            Demand part = demandOf(counts, segments);
            part.label = isRest ? std::nullopt : std::optional(totals[i].label);
            if (part.curve.isEmpty())
                continue;
            m_result.parts.push_back(part);
            joint.addPart(segments);
        }
        const QList<JointSteps> steps = joint.steps();
        for (int p = 0; p < countOf(steps); ++p)
            m_result.parts[p].curve.joint = steps[p];
    }

    /// Over the time that such rows cover, which may be longer than the GPUs ran.
    Total monthly(Resource resource) const
    {
        const std::vector<bool> counts = groupsOf(resource);
        Total total;
        Period covered = m_usage.whole.within(m_days);
        for (const Interval& interval : m_usage.intervals) {
            if (const double share = counts[interval.group] ? shareIn(interval, m_days) : 0; share > 0) {
                total = {{}, total.amount + interval.amount * share / gbPerTb, total.cost + interval.cost * share};
                covered = covered.joined(interval.within(m_days));
            }
        }
        const double months = covered.hours() / hoursPerMonth;
        return total.amount > 0 && months > 0 ? Total{{}, total.amount / months, total.cost / months} : Total();
    }

    const Usage& m_usage;
    const Selection& m_selection;
    Period m_days;
    Measurement m_result;
};

} // namespace

Measurement measure(const Usage& usage, const Selection& selection)
{
    return Measurer(usage, selection).run();
}

QStringList labelsOf(const Usage& usage, Facet facet)
{
    QSet<QString> labels;
    for (const Group& group : usage.groups) {
        if (group.resource == Resource::Gpus)
            labels << group.labels[facet];
    }
    QStringList sorted = labels.values();
    sorted.sort();
    return sorted;
}

} // namespace rackoner::importing
