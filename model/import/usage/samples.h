#pragma once

#include "model/import/usage/collector.h"

namespace rackoner::importing {

/// Series of samples from any number of sources, and the intervals that they stand for.
class Samples {
public:
    explicit Samples(Collector& collector) : m_collector(collector) {}

    /// The series with that name. Two samples of a device at one time are one, but those of anything else may be of
    /// several.
    int seriesNamed(const std::string& name, int group, SampleKind reading, bool isOneDevice);
    /// A busy share is in percent, or else a fraction throughout. False if it is out of range.
    bool add(int series, double time, double value);
    /// Throws Error if they are all of one instant.
    void finish();

private:
    struct Sample {
        double time = 0;
        double value = 0;
    };

    struct Series {
        int group = 0;
        SampleKind reading = SampleKind::Gpus;
        bool isOneDevice = false;
        std::vector<Sample> samples = {};
    };

    void separateRounds();
    void mergeRepeats(Series& series);
    static double usualStep(const Series& series);
    /// Returns the stretches that it covers.
    std::vector<Period> addIntervals(const Series& series, double step, double threshold);
    double busyThreshold();
    void noteGaps(std::vector<Period> covered);

    Collector& m_collector;
    std::vector<Series> m_series;
    std::unordered_map<std::string, int> m_names;
    size_t m_count = 0;
    qint64 m_merged = 0;
    /// The latest round of a log: its GPUs are read one after another, some milliseconds apart.
    double m_round = 0;
};

} // namespace rackoner::importing
