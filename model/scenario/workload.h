#pragma once

#include "model/base/conventions.h"
#include "model/scenario/kept_keys.h"
#include "model/scenario/lists.h"
#include "model/scenario/measured_curve.h"
#include "model/scenario/source.h"

#include <optional>

namespace rackoner {

/// The least strict first.
enum class ComplianceLevel { None, Contract, SingleTenant, OwnPremises };
enum class WorkloadKind { Training, Inference };

struct Workload {
    QString id;
    QString name;
    WorkloadKind kind = WorkloadKind::Training;
    double averageGpus = notGiven;
    double utilization = notGiven;
    double burstiness = 0.4;
    double growth = 0;
    double runHours = 24;
    double jobGpus = 8;
    double checkpointHours = 0;
    double checkpointWriteMinutes = 0;
    bool optimizeCheckpoints = false;
    double waitingShare = 0;
    double storageTb = 0;
    double egressTbPerMonth = 0;
    bool preemptible = true;
    std::optional<double> maxLatencyMs;
    double minGpuMemoryGb = 0;
    ComplianceLevel compliance = ComplianceLevel::None;
    bool forecastable = true;
    double checkpointGb = 0;
    double checkpointEgressShare = 0;
    std::optional<double> tokensPerGpuSecond;
    QString model;
    double outputShare = 0.25;
    double cachedShare = 0;
    QString runsOn;
    QString caveats;
    GpuSpeeds gpuSpeeds;
    MonthlyFactors monthlyFactors;
    RunPeriods periods;
    MeasuredCurve measured = {};
    Sources sources = {};
    KeptKeys kept;

    double peakGpus() const { return averageGpus / utilization; }
    bool isCampaign() const { return !periods.isEmpty(); }
    bool isInTokens() const { return kind == WorkloadKind::Inference && tokensPerGpuSecond; }
    /// In month `t`, before any growth after the list.
    double factorIn(int t) const
    {
        return monthlyFactors.isEmpty() ? 1 : monthlyFactors[std::min(t, countOf(monthlyFactors)) - 1];
    }
    /// The factor on the speed of an option with that GPU model. At 0, it cannot run there.
    double speedOn(const QString& gpu) const;
    /// It stands in for the formula until utilization or burstiness is given another value than its own.
    bool usesMeasuredCurve() const;
    /// Null unless its curve is in use, and has a replay.
    const WholeJobs* replay() const
    {
        return measured.wholeJobs && usesMeasuredCurve() ? &*measured.wholeJobs : nullptr;
    }
    QString displayName() const;
    bool operator==(const Workload&) const = default;
};

/// Whether two providers, regions or GPU models are the same, as people type them.
bool isSameName(QStringView first, QStringView second);

/// The same for language models, whose names are written with and without dashes and dots.
bool isSameModel(const QString& first, const QString& second);

} // namespace rackoner
