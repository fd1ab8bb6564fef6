#pragma once

#include "model/base/small_list.h"
#include "model/costs/capacity/usage.h"
#include "model/costs/plan/plan.h"

// From the shares of work that uses run to the hours, data and traffic that they bill.

namespace rackoner {

/// Blends the shares of a later slice of the month into those of the first.
template <Arithmetic N>
void addSlice(const typename ForecastOf<N>::Slice& slice, const Usages<N>& later, const Usages<N>& first,
              Usages<N>& sum)
{
    for (const Usages<N>* usages : {&later, &first}) {
        for (const Usage<N>& usage : *usages) {
            auto total = std::ranges::find(sum, usage.option, &Usage<N>::option);
            if (total == sum.end())
                total = sum.insert(
                    total, {.option = usage.option, .parts = PerWorkload<typename Usage<N>::Part>(usage.parts.size())});
            for (int w = 0; w < countOf(usage.parts); ++w) {
                const Series<N> change = usage.parts[w].share * slice.portions[w];
                total->parts[w].share = total->parts[w].share + (usages == &later ? change : -change);
            }
        }
    }
}

/// In a month in which a workload does not run, it has the shares of the last in which it did. Until it first runs, it
/// has those that it would have.
template <Arithmetic N>
Series<N> whereItLastRan(const Series<N>& share, const Series<N>& runs)
{
    std::optional<int> last;
    return share.isSteady() ? share : Series<N>::of(Arena::months(), [&](int t) {
        last = isNothing(runs[t]) ? last : t;
        return share[last.value_or(t)];
    });
}

/// A workload's data is stored whole at the site that runs most of it. Each other site that runs some stores its share
/// of the work, or the copy that the home asks for if that is more. At a site, the first use that runs some pays.
template <Arithmetic N>
void placeData(const ForecastOf<N>& forecast, int w, Usages<N>& usages)
{
    struct Site {
        int index;
        /// As the first use there that runs some asks for it.
        Series<N> copy;
        Series<N> share = {};
        Series<N> stored = 1;
        int lastOption = 0;
    };
    SmallList<Site, 3> sites;
    const auto siteOf = [&](const Usage<N>& usage) {
        return std::ranges::find(sites, forecast.market()[usage.option].site, &Site::index);
    };
    const Series<N>& runs = forecast.demand(w).runs;
    const bool rests = forecast.hasIdleMonths() && exceeds(1 - runs, 0);
    for (Usage<N>& usage : usages) {
        if (isNothing(usage.parts[w].share))
            continue;
        if (rests)
            usage.parts[w].share = whereItLastRan(usage.parts[w].share, runs);
        const Series<N> copy = forecast.offer(usage.option)(&Option::overflowCopyShare);
        if (Site* site = siteOf(usage); site == sites.end())
            sites.push_back({forecast.market()[usage.option].site, copy});
        else if (!isNothing(site->copy - copy))
            site->copy = ifAbove(site->share, negligibleShare, site->copy, copy);
        siteOf(usage)->share = siteOf(usage)->share + usage.parts[w].share;
        siteOf(usage)->lastOption = usage.option;
    }
    if (sites.size() > 1) {
        // `stored` first flags the home. A tie goes to the earlier site.
        Series<N> homeless = 1;
        Series<N> copy;
        for (Site* site = sites.begin(); site != sites.end(); ++site) {
            site->stored = homeless;
            for (const Site& later : std::span(site + 1, sites.end()))
                site->stored = ifAbove(later.share * (1 - countTolerance), site->share, 0, site->stored);
            homeless = homeless - site->stored;
            copy = copy + site->stored * site->copy;
        }
        for (Site& site : sites)
            site.stored = ifAbove(site.stored, 0, 1, (isNothing(copy) ? site.share : larger(site.share, copy)) * runs);
    }
    for (Usage<N>& usage : usages) {
        if (typename Usage<N>::Part& part = usage.parts[w]; !isNothing(part.share)) {
            Series<N>& unplaced = siteOf(usage)->stored;
            part.storedShare = named(
                {QT_TRANSLATE_NOOP("Text", "Share of the data that is stored there"), Unit::Share, Name::Quantity},
                ifAbove(part.share, negligibleShare, unplaced, 0));
            if (usage.option != siteOf(usage)->lastOption)
                unplaced = unplaced - part.storedShare;
            part.share = part.share * runs;
        }
    }
}

/// Adds up a use's parts.
template <Arithmetic N>
void measure(const ForecastOf<N>& forecast, Usage<N>& usage)
{
    const Reading<N, Option> offer = forecast.offer(usage.option);
    const Market& market = forecast.market();
    Series<N> hours;
    Series<N> stored;
    Series<N> sent;
    Series<N> work;
    Series<N> regulatedWork;
    for (int w = 0; w < forecast.workloadCount(); ++w) {
        typename Usage<N>::Part& part = usage.parts[w];
        const typename ForecastOf<N>::Demand& demand = forecast.demand(w);
        stored = stored + demand.storageTb * part.storedShare;
        if (isNothing(part.share))
            continue;
        part.gpuHours =
            named({QT_TRANSLATE_NOOP("Text", "GPU-hours that %1 takes"), Unit::GpuHours},
                  demand.gpuHours / (usage.contract ? usage.contract->load->pace(w) : forecast.pace(usage.option, w)),
                  forecast.work(w)) *
            part.share;
        hours = hours + part.gpuHours;
        sent = sent + demand.egressTb * part.share;
        if (usage.contract)
            continue;
        work = work + part.share;
        if (market.regulated()[w])
            regulatedWork = regulatedWork + part.share;
    }
    if (usage.contract) {
        usage.inUse = ifAbove(usage.gpus(), 0, 1, 0);
        const Assignment& role = usage.contract->load->role();
        usage.regulated = (role.serves & market.regulated()).any() ? usage.inUse : 0;
        if (role.syncsWeights)
            sent = sent + offer(&Option::weightSyncTb) * usage.inUse;
    } else {
        usage.inUse = ifAbove(work, negligibleShare, 1, 0);
        usage.regulated = ifAbove(regulatedWork, negligibleShare, 1, 0);
    }

    usage.gpuHours = named({QT_TRANSLATE_NOOP("Text", "GPU-hours"), Unit::GpuHours, Name::Quantity}, hours, offer);
    usage.storedTb = named({QT_TRANSLATE_NOOP("Text", "Data stored"), Unit::Terabytes, Name::Quantity}, stored, offer);
    usage.egressTb = named({QT_TRANSLATE_NOOP("Text", "Data sent out"), Unit::Terabytes, Name::Quantity}, sent, offer);
}

/// What today's `usages` are still paid for during an overlap: the work and the data that have moved away from them,
/// and a holding in the months in which the plan does not keep it anyway.
template <Arithmetic N>
Usages<N> standingBy(const ForecastOf<N>& forecast, Usages<N> usages, const Usages<N>& settled)
{
    const Months months = Arena::months();
    const auto beyond = [](const Series<N>& before, const Series<N>& now) {
        return isNothing(now) ? before
                              : named({QT_TRANSLATE_NOOP("Text", "Share that has moved"), Unit::Share, Name::Quantity},
                                      larger(0, before - now));
    };

    for (Usage<N>& usage : usages) {
        const auto same = std::ranges::find(settled, usage.option, &Usage<N>::option);
        const Series<N> counts =
            (usage.contract && same != settled.end() ? 1 - same->held : Series<N>(1)).within(months);
        usage.held = counts;
        for (int w = 0; w < forecast.workloadCount(); ++w) {
            Series<N> storedAtSite;
            for (const Usage<N>& other : settled) {
                if (forecast.market()[other.option].site == forecast.market()[usage.option].site)
                    storedAtSite = storedAtSite + other.parts[w].storedShare.within(months);
            }
            typename Usage<N>::Part& part = usage.parts[w];
            part = {beyond(part.share, same == settled.end() ? Series<N>() : same->parts[w].share) * counts,
                    {},
                    beyond(part.storedShare, storedAtSite) * counts};
        }
        measure(forecast, usage);
    }
    return usages;
}

} // namespace rackoner
