#include "model/import/measure/measurement.h"

#include "model/base/text.h"
#include "model/import/io/notation.h"
#include "model/import/measure/cautions.h"
#include "model/import/measure/joint_profile.h"
#include "model/import/measure/replay.h"
#include "model/import/vocabulary/gpu_names.h"
#include "model/scenario/inputs/inputs.h"

#include <QSet>

#include <limits>
#include <map>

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
        m_result.whole.curve.wholeJobs =
            replayOf(m_usage, m_result.window, counts, m_result.whole.curve, m_result.whole.peakGpus);
        if (m_selection.splitBy)
            m_result.parts = split(*m_selection.splitBy, counts, segments, m_result.whole);
        measureModels(counts);
        m_result.storage = monthly(Resource::Storage);
        m_result.egress = monthly(Resource::Egress);
        m_result.buckets = bucketsOf(segments);
        m_result.week = weekOf(segments);
        if (m_result.coveredHours >= leastTrendDays * hoursPerDay) {
            m_result.trend = trendOf(segments);
            m_result.isTrendClear = hasClearTrend(segments);
            m_result.uncertainty = uncertaintyOf(segments);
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
        m_ofGroups.resize(counts.size());
        double rows = 0;
        for (const Interval& interval : m_usage.intervals) {
            const double share = counts[interval.group] ? shareIn(interval, m_days) : 0;
            m_ofGroups[interval.group].amount += interval.amount * share;
            m_ofGroups[interval.group].cost += interval.cost * share;
            rows += interval.rows == 1 ? std::ceil(share) : interval.rows * share;
        }
        m_result.rowsUsed = std::llround(rows);
        m_result.gpus.amount = m_result.whole.gpuHours;
        for (const Total& total : m_ofGroups)
            m_result.gpus.cost += total.cost;
        for (const Facet facet : allFacets)
            m_result.byLabel[facet] = totalsBy(facet, counts);
    }

    QList<Total> totalsBy(Facet facet, const std::vector<bool>& counts) const
    {
        QMap<QString, Total> totals;
        for (size_t group = 0; group < counts.size(); ++group) {
            const QString& label = m_usage.groups[group].labels[facet];
            if (const Total& own = m_ofGroups[group]; counts[group] && (own.amount != 0 || own.cost != 0))
                totals[label] = {label, totals[label].amount + own.amount, totals[label].cost + own.cost};
        }
        QList<Total> largestFirst = totals.values();
        std::ranges::stable_sort(largestFirst, std::greater(), &Total::amount);
        return largestFirst;
    }

    /// By provider and model, the groups of each. Jobs that name no model go with the only one that others name.
    std::map<std::pair<QString, QString>, std::vector<size_t>> groupsByModel(const std::vector<bool>& counts) const
    {
        QHash<QString, QString> models;
        QSet<QString> named;
        for (const Total& type : m_result.byLabel[Facet::GpuType])
            named << (models[type.label] = m_usage.family == Family::Bills ? type.label : gpuModelIn(type.label));
        named.remove({});
        if (named.size() == 1)
            models[{}] = *named.cbegin();
        std::map<std::pair<QString, QString>, std::vector<size_t>> found;
        for (size_t group = 0; group < counts.size(); ++group) {
            if (const Group& each = m_usage.groups[group]; counts[group])
                found[{each.provider, models.value(each.labels[Facet::GpuType])}].push_back(group);
        }
        return found;
    }

    QList<PaidHours> paidHoursOf(const std::vector<size_t>& groups, double peakGpus) const
    {
        std::map<Payment, std::vector<bool>> byPayment;
        QMap<Payment, PaidHours> paid;
        for (const size_t group : groups) {
            const Payment payment = m_usage.groups[group].payment;
            byPayment.try_emplace(payment, m_ofGroups.size()).first->second[group] = true;
            paid[payment] = {
                {{}, paid[payment].amount + m_ofGroups[group].amount, paid[payment].cost + m_ofGroups[group].cost},
                payment,
                peakGpus};
        }
        for (const auto& [payment, counts] : byPayment) {
            if (byPayment.size() > 1)
                paid[payment].peakGpus =
                    std::ranges::max(segmentsOf(m_usage, m_result.window, counts), {}, &Segment::gpus).gpus;
        }
        QList<PaidHours> used = paid.values();
        used.removeIf([](const PaidHours& each) { return each.amount <= countTolerance; });
        return used;
    }

    void measureModels(const std::vector<bool>& all)
    {
        using Entry = std::pair<std::pair<QString, QString>, std::vector<size_t>>;
        const auto byModel = m_result.isEmpty() ? decltype(groupsByModel(all))() : groupsByModel(all);
        std::vector<Entry> entries(byModel.begin(), byModel.end());
        std::ranges::stable_sort(entries, std::greater(), [this](const Entry& entry) {
            return std::accumulate(entry.second.begin(), entry.second.end(), 0.0,
                                   [this](double sum, size_t group) { return sum + m_ofGroups[group].amount; });
        });
        entries.resize(std::min<size_t>(entries.size(), maxWorkloads));
        for (const auto& [names, groups] : entries) {
            ModelUse use{names.first, names.second, m_result.whole, m_result.parts};
            std::vector<bool> counts(all.size());
            for (const size_t group : groups)
                counts[group] = true;
            const std::vector<Segment> segments = segmentsOf(m_usage, m_result.window, counts);
            if (entries.size() > 1) {
                use.whole = demandOf(counts, segments);
                use.whole.curve.wholeJobs =
                    replayOf(m_usage, m_result.window, counts, use.whole.curve, use.whole.peakGpus);
                const Facet facet = m_selection.splitBy.value_or(Facet::GpuType);
                use.parts = facet == Facet::GpuType ? std::vector<Demand>() : split(facet, counts, segments, use.whole);
            }
            for (const Segment& segment : segments)
                use.lastUsed = segment.gpus > 0 ? segment.to : use.lastUsed;
            use.paid = paidHoursOf(groups, use.whole.peakGpus);
            if (!use.whole.curve.isEmpty())
                m_result.models.push_back(use);
        }
        const auto lacksCost = [this](const ModelUse& use) {
            return std::ranges::any_of(use.paid, [this](const PaidHours& each) {
                return isCommitted(each.payment) && each.cost <= 0 && each.amount > 0.001 * m_result.whole.gpuHours;
            });
        };
        if (!m_usage.isPriceDoubtful && std::ranges::none_of(m_result.models, lacksCost))
            m_result.price = m_result.gpus.price();
    }

    std::vector<Demand> split(Facet facet, std::vector<bool> left, const std::vector<Segment>& segmentsOfAll,
                              const Demand& all) const
    {
        const QList<Total> totals = totalsBy(facet, left);
        std::vector<Demand> parts;
        // Less than this would be a workload of next to nothing.
        const double least = std::max(0.005 * all.gpuHours, 0.001 * m_result.coveredHours);
        // A scenario would raise less than this to its smallest average, and so add work that the log does not have.
        const double leastHeld = inputOf<&Workload::averageGpus>().valid.low * m_result.coveredHours;
        JointProfile joint(segmentsOfAll, all.curve);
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
            // Parts that run together send out what the whole would.
            part.curve.wholeJobs = all.curve.wholeJobs;
            parts.push_back(part);
            joint.addPart(segments);
        }
        const QList<JointSteps> steps = joint.steps();
        for (int p = 0; p < countOf(steps); ++p)
            parts[p].curve.joint = steps[p];
        return parts;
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
    std::vector<Total> m_ofGroups;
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
