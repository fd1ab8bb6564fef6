#pragma once

#include "model/costs/demand/load.h"

namespace rackoner {

/// 1 or 0 for each workload and month.
template <Arithmetic N>
using WorkFlags = PerWorkload<Series<N>>;

/// Capacity that work fills in turn. Each layer may have its own GPU model and its own workloads, so it is held as a
/// multiple of its load.
template <Arithmetic N>
class Stack {
public:
    /// `load` is that of the workloads in `serves`, and only where `runs` flags them.
    void add(WorkloadSet serves, const Load<N>& load, const Series<N>& gpus, std::optional<WorkFlags<N>> runs = {})
    {
        const Series<N> needed = larger(0, smaller(gpus, load.need() - coverOf(serves, load)));
        m_layers.push_back({serves, ratio(gpus, load.average()), ratio(needed, load.average()), std::move(runs)});
    }

    /// How much of the load on a later option the layers take care of, in that option's GPUs. What a layer has to spare
    /// is of no use to work that it does not serve.
    Series<N> coverOf(WorkloadSet serves, const Load<N>& load) const
    {
        Series<N> cover;
        for (const Layer& layer : m_layers) {
            Series<N> shared;
            for (int w = 0; w < load.workloadCount(); ++w) {
                if (layer.serves[w])
                    shared = shared + (layer.runs ? load.average(w) * (*layer.runs)[w] : load.average(w));
            }
            cover = cover + shared * (layer.serves == serves && !layer.runs ? layer.level : layer.neededLevel);
        }
        return named({QT_TRANSLATE_NOOP("Text", "Covered by what is paid for"), Unit::Gpus, Name::Quantity}, cover);
    }

    bool isEmpty() const { return m_layers.empty(); }

    /// Whether the layers take from all of these workloads alike.
    bool isLevelFor(WorkloadSet work) const
    {
        return std::ranges::all_of(m_layers, [&](const Layer& layer) {
            return (layer.serves & work).none() || ((layer.serves & work) == work && !layer.runs);
        });
    }

private:
    struct Layer {
        WorkloadSet serves;
        Series<N> level;
        Series<N> neededLevel;
        std::optional<WorkFlags<N>> runs;
    };

    std::vector<Layer> m_layers;
};

} // namespace rackoner
