#pragma once

#include "model/base/small_list.h"
#include "model/costs/demand/demand_curve.h"
#include "model/costs/numbers/reading.h"
#include "model/costs/numbers/series.h"
#include "model/costs/plan/market.h"

#include <QMutex>

#include <map>

namespace rackoner {

/// How demand turns out against its forecast. A drawn future has the mean and the spread of the other three.
enum class Future { AsPlanned, Low, High, Drawn };

/// Of the low future, and of the high one.
constexpr double chanceOfEitherSide = 0.3;

/// What a stress or a future changes that no input can say.
struct Shock {
    /// All demand, storage and egress change by `factor` after this month.
    int afterMonth = 0;
    double factor = 1;
    /// On the lead and the setup cost of every move. The same in all lanes.
    double migrationOverrun = 1;
    /// The same in all lanes too.
    Future future = Future::AsPlanned;
    /// Of a drawn future, in standard deviations.
    double draw = 0;
};

/// Something for each workload.
template <typename T>
using PerWorkload = SmallList<T, 3>;

template <Arithmetic N>
struct KeptLoad;

/// What all plans are measured against: demand by month and by workload, the calendar's factors, and each option's
/// pace. Its scenarios must be valid and outlive it.
template <Arithmetic N>
class ForecastOf {
public:
    using Shocks = std::array<Shock, laneCount<N>>;

    /// One workload, by month.
    struct Demand {
        /// Against month 1, of its data and of its work.
        Series<N> growth;
        Series<N> level;
        /// 1 in the months in which it has any work, and the share of each month in which it runs.
        Series<N> runs;
        Series<N> active;
        /// On average while it runs, in the GPUs that it is counted in.
        Series<N> gpus;
        Series<N> gpuHours;
        Series<N> storageTb;
        /// Checkpoints included.
        Series<N> egressTb;
        N jobGpus = 0;
        /// Of its `gpus` that capacity has to hold, if it has that capacity to itself and some of it may wait.
        N neededShare = 0;
        /// Discounted like money.
        N presentUsefulGpuHours = 0;
    };

    /// A campaign that ends within a month cuts it in two. The first slice has all of each month's work running.
    struct Slice {
        /// 1 in the months in which a workload runs in this slice, and the share of its hours that fall in it.
        PerWorkload<Series<N>> runs;
        PerWorkload<Series<N>> portions;
    };

    explicit ForecastOf(const Scenario& scenario) requires(laneCount<N> == 1);
    /// Futures of the scenario that `base` was made from, which agree in `findDates`. What the work is counted in stays
    /// as it is in `base`, so that the useful work in an allocated hour stays the same. `base` must outlive it.
    ForecastOf(const Variants<N>& futures, const ForecastOf<double>& base, const Shocks& shocks = {});
    Q_DISABLE_COPY_MOVE(ForecastOf)

    const Scenario& scenario() const { return *m_variants.front(); }
    const Variants<N>& variants() const { return m_variants; }
    const Market& market() const { return m_market; }
    /// First orders were signed before it came about.
    bool isFuture() const { return !m_ownMarket; }
    double migrationOverrun() const { return m_migrationOverrun; }

    const Option& option(int index) const { return scenario().options[index]; }
    int optionCount() const { return countOf(scenario().options); }
    int workloadCount() const { return countOf(m_demand); }
    int horizon() const { return scenario().finance.horizonMonths; }
    int rowCount() const { return scenario().rowCount(); }
    /// In any lane.
    bool isTaxed() const { return finance()->taxFromMonth <= horizon() && exceeds(finance()(&Finance::taxRate), 0); }
    /// The row of staying put.
    int today() const { return m_market.today(); }

    Reading<N, Finance> finance() const { return Reading<N, Finance>(m_variants); }
    Reading<N, Workload> work(int workload) const { return Reading<N, Workload>(m_variants, workload); }
    Reading<N, Option> offer(int option) const { return Reading<N, Option>(m_variants, option); }

    /// From time 0.
    const Series<N>& discount() const { return m_discount; }
    const Series<N>& priceIndex() const { return m_priceIndex; }
    /// From month 1.
    const Series<N>& inflation() const { return m_inflation; }
    const Series<N>& tokenPriceIndex(int api) const { return m_tokenPriceIndexes.at(api); }
    /// The share by which demand has fallen short of its forecast at the horizon, since that is uncertain.
    const N& shortfall() const { return m_shortfall; }
    const Demand& demand(int workload) const { return m_demand[workload]; }
    bool hasIdleMonths() const { return m_hasIdleMonths; }
    /// Empty unless some month is cut.
    std::span<const Slice> slices() const { return m_slices; }
    const DemandCurve& curve(int lane = 0) const { return *m_curves[lane]; }

    const N& goodput(int option, int workload) const { return m_rates[option * workloadCount() + workload].goodput; }
    /// What one of its GPUs does against one that the workload is counted in, with spares, but before failures.
    const N& speed(int option, int workload) const { return m_rates[option * workloadCount() + workload].speed; }
    /// The same with its goodput.
    const N& pace(int option, int workload) const { return m_rates[option * workloadCount() + workload].pace; }
    /// The same, but a goodput just under today's is forgiven, so that a rounding loss never buys a node.
    N forgivingPace(int option, int workload) const;
    /// The useful GPU-hours of all months, discounted like money.
    const N& presentUsefulGpuHours() const { return m_presentUsefulGpuHours; }
    /// The GPUs that one job needs there. A faster GPU shrinks it, and a slower one only makes it take longer.
    N jobGpus(int option, int workload) const;

    /// The loads that were last worked out on it, which a search asks for again and again, on any thread.
    struct KeptLoads {
        QMutex mutex;
        std::vector<std::shared_ptr<const KeptLoad<N>>> loads;
    };
    KeptLoads& keptLoads() const { return m_keptLoads; }

private:
    template <Arithmetic>
    friend class ForecastOf;

    struct Rate {
        N goodput;
        N speed;
        N pace;
    };

    void fill(const ForecastOf<double>* base, const Shocks& shocks);
    void addRates(const ForecastOf<double>* base);
    void addSlices();
    void addDrift(const Shocks& shocks);
    Demand demandOf(int workload, const ForecastOf<double>* base, const Shocks& shocks) const;

    Arena m_arena;
    Variants<N> m_variants;
    std::optional<Market> m_ownMarket;
    const Market& m_market;
    double m_migrationOverrun = 1;
    Series<N> m_discount;
    Series<N> m_priceIndex;
    Series<N> m_inflation;
    std::map<int, Series<N>> m_tokenPriceIndexes;
    /// Demand against its forecast.
    Series<N> m_drift = 1;
    N m_shortfall = 0;
    N m_presentUsefulGpuHours = 0;
    PerWorkload<Demand> m_demand;
    bool m_hasIdleMonths = false;
    std::vector<Slice> m_slices;
    std::vector<DemandCurve> m_ownCurves;
    /// That of the base, in a future that leaves its workloads alone.
    std::array<const DemandCurve*, laneCount<N>> m_curves;
    SmallList<Rate, 24> m_rates;
    mutable KeptLoads m_keptLoads;
};

using Forecast = ForecastOf<double>;
extern template class ForecastOf<double>;
extern template class ForecastOf<Lanes>;

} // namespace rackoner
