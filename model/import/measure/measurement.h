#pragma once

#include "model/import/measure/profile.h"

namespace rackoner::importing {

/// Which part of the usage to measure.
struct Selection {
    /// The first and the last day. One that is not valid sets no bound.
    QDate from = {};
    QDate to = {};
    /// Labels in any letter case. An empty list lets all through.
    PerFacet<QStringList> only = {};
    std::optional<Facet> splitBy = {};
};

/// Demand that can become a workload.
struct Demand {
    /// Of a split. Nothing for the whole, and for the smallest parts taken together.
    std::optional<QString> label;
    double gpuHours = 0;
    double averageGpus = 0;
    double peakGpus = 0;
    MeasuredCurve curve;
    /// For jobs: those in which half of the GPU-hours are passed.
    std::optional<double> runHours;
    std::optional<double> jobGpus;
};

struct Total {
    QString label;
    double amount = 0;
    double cost = 0;

    std::optional<double> price() const { return amount > 0 && cost > 0 ? std::optional(cost / amount) : std::nullopt; }
};

struct Measurement {
    Period window;
    /// The window, less its gaps.
    double coveredHours = 0;
    Demand whole;
    /// Empty without a split. Their curves have joint steps.
    std::vector<Demand> parts;
    qint64 rowsUsed = 0;

    /// GPU-hours and their cost, in all and by label, the largest first.
    Total gpus;
    PerFacet<QList<Total>> byLabel;
    /// In TB held, and in TB a month, with the cost of a month.
    Total storage;
    Total egress;

    std::vector<Bucket> buckets;
    Week week;
    /// For each month. Nothing for a history that is too short.
    std::optional<double> trend;
    bool isTrendClear = false;
    /// Those of the reading first.
    QList<Remark> warnings;

    bool isEmpty() const { return whole.curve.isEmpty(); }
};

/// A split has at most this many parts.
constexpr int mostParts = 8;

/// Throws Question for a label that the usage does not have, or days that it does not cover.
Measurement measure(const Usage& usage, const Selection& selection);
/// Those of the GPUs, in order.
QStringList labelsOf(const Usage& usage, Facet facet);

} // namespace rackoner::importing
