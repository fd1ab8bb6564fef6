#pragma once

#include "model/import/usage/collector.h"

namespace rackoner::importing {

struct Sample {
    double time = 0;
    double value = 0;
    double cost = 0;
    /// Tells apart the rows of a table that share a time and a series.
    quint64 tag = 0;
};

struct SampleSeries {
    /// Series of several sources that have one name may be the same.
    std::string name;
    int source = 0;
    int group = 0;
    SampleKind reading = SampleKind::Gpus;
    /// Two samples of a device at one time are one, but those of anything else may be of several.
    bool isOneDevice = false;
    /// For a busy share: how much of a GPU it is of, and what it reads at full load, if that is known.
    double gpus = 1;
    std::optional<double> fullScale = {};
    /// Only the series with the lowest count. The others are skipped for that reason.
    int rank = 0;
    Skip ifOutranked = Skip::OtherMetric;
    /// It is named like the sum of the others, and certainly so unless "all" is a name of its own.
    enum class Total { No, Perhaps, Yes } total = Total::No;
    /// Its heading says so.
    bool isMonthly = false;
    /// It exists only while it holds GPUs, so a time with no samples is idle.
    bool comesAndGoes = false;
    std::vector<Sample> samples = {};
};

using AllSeries = std::vector<SampleSeries>;

/// Rows that are closer than this are of one round.
constexpr double roundSeconds = 0.5;

/// Leaves series that each show other GPUs, with one sample for each time, in order. Throws Question.
void makeDistinct(AllSeries& all, Collector& collector);

/// 0 for none.
double medianOf(std::vector<double> values);

} // namespace rackoner::importing
