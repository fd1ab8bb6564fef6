#pragma once

#include "model/import/samples/series.h"

namespace rackoner::importing {

/// Series of samples from any number of sources, and the intervals that they stand for.
class Samples {
public:
    explicit Samples(Collector& collector) : m_collector(collector) {}

    /// A number for the series of a table, whose rows share their times.
    int nextTable() { return ++m_tables; }
    /// The series with that name and source, which is made like `first` if there is none yet.
    int seriesLike(const SampleSeries& first);
    /// False if it is out of range.
    bool add(int series, Sample sample);
    /// Throws Error if they are all of one instant.
    void finish();

private:
    /// For each table whose series share one step: that step.
    QHash<int, double> commonSteps() const;
    void settleBusyScales();
    /// Returns the stretches that it covers.
    std::vector<Period> addIntervals(const SampleSeries& series, double step, bool isOnGrid);
    void noteGaps(std::vector<Period> covered);

    Collector& m_collector;
    AllSeries m_series;
    TextMap<int> m_names;
    std::string m_key;
    size_t m_count = 0;
    int m_tables = 0;
    /// The latest round of a log: its GPUs are read one after another, some milliseconds apart.
    double m_round = 0;
};

} // namespace rackoner::importing
