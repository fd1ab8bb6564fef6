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

struct PaidHours : Total {
    Payment payment = Payment::Unstated;
    double peakGpus = 0;
};

/// What was used of one GPU model at one provider.
struct ModelUse {
    /// As the catalog names them. Each is empty if the files do not say.
    QString provider;
    QString model;
    Demand whole = {};
    /// Empty without a split, or with one by GPU type.
    std::vector<Demand> parts = {};
    /// In the order of Payment.
    QList<PaidHours> paid = {};
    double lastUsed = 0;
};

struct Measurement {
    Period window;
    /// The window, less its gaps.
    double coveredHours = 0;
    Demand whole;
    /// Empty without a split. Their curves have joint steps.
    std::vector<Demand> parts;
    /// The largest first.
    std::vector<ModelUse> models;
    qint64 rowsUsed = 0;

    /// GPU-hours and their cost, in all and by label, the largest first.
    Total gpus;
    PerFacet<QList<Total>> byLabel;
    /// Of a GPU-hour. Nothing if the files do not show what all hours cost.
    std::optional<double> price;
    /// In TB held, and in TB a month, with the cost of a month.
    Total storage;
    Total egress;

    std::vector<Bucket> buckets;
    Week week;
    /// For each month. Nothing for a history that is too short.
    std::optional<double> trend;
    bool isTrendClear = false;
    /// How far demand could be off after a year, if the history is long enough to show that.
    std::optional<double> uncertainty;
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
