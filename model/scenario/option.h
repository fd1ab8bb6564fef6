#pragma once

#include "model/scenario/migration_plan.h"
#include "model/scenario/workload.h"

#include <QStringList>

#include <functional>
#include <variant>

namespace rackoner {

enum class OptionKind { OnDemand, Spot, Committed, Leased, Owned, PerToken };
enum class Recovery { ColdSpare, HotSpare, FaultTolerant };
/// How a vendor states a price. It changes only how the price is shown and typed.
enum class QuoteUnit { GpuHour, NodeHour, NodeMonth };
enum class TaxDepreciation { Straight, Declining, Macrs5, Immediate };

/// What a GPU-hour is billed at, by use or for a term.
struct HourlyPrice {
    double pricePerGpuHour = notGiven;
    QuoteUnit quotedPer = QuoteUnit::GpuHour;
    double credits = 0;
    std::optional<int> creditsExpireMonths;

    bool operator==(const HourlyPrice&) const = default;
};

/// How capacity is ordered, rented or owned.
struct DedicatedCapacity {
    int termMonths = notGiven;
    std::optional<int> reviewMonths;
    double gpusPerNode = 8;
    std::optional<double> capacityGpus;
    double minGpus = 0;
    bool renews = true;
    std::optional<int> monthsLeft;
    int startsInMonths = 0;
    double weightSyncShare = 0;
    double weightSyncTb = 0;

    bool operator==(const DedicatedCapacity&) const = default;
};

/// The terms of on-demand and spot GPUs.
struct Metered {
    double quotedNodeGpus = 8;
    double availability = 1;

    bool operator==(const Metered&) const = default;
};

/// The terms of a commitment or a lease.
struct Rental {
    double prepayShare = 0;
    Tiers ramp;
    Tiers priceSteps;
    double exitFeeShare = 1;
    bool isLease = false;

    bool operator==(const Rental&) const = default;
};

/// The terms of hardware that is bought.
struct Ownership {
    double nodePrice = notGiven;
    double extrasShare = 0;
    double resaleDecline = 1;
    double maintenanceRate = 0;
    double nodeKw = 0;
    double idlePowerShare = 1;
    double pue = 1;
    double powerPerKwh = 0;
    double coloPerKwMonth = 0;
    double fabricPortPrice = 0;
    double fabricCablePrice = 0;
    double fabricSwitchPorts = 40;
    TaxDepreciation taxDepreciation = TaxDepreciation::Straight;
    std::optional<int> taxLifeMonths;
    double loanShare = 0;
    double loanRate = 0;
    std::optional<int> loanMonths;
    double loanBalloonShare = 0;
    double loanFeeShare = 0;

    bool operator==(const Ownership&) const = default;
};

/// The terms of a hosted API.
struct PerToken {
    QString model;
    double pricePerMillionInput = notGiven;
    std::optional<double> pricePerMillionCached;
    double pricePerMillionOutput = notGiven;
    double tokenPriceTrend = 0;

    bool operator==(const PerToken&) const = default;
};

/// What any option costs beside its GPUs.
struct RunningCosts {
    double storagePerTbMonth = 0;
    double egressPerGb = 0;
    Tiers egressTiers;
    double includedStorageTb = 0;
    double includedEgressTb = 0;
    double networkPerMonth = 0;
    double controlPlanePerMonth = 0;
    double supportRate = 0;
    Tiers supportTiers;
    double supportMinimum = 0;
    double facilityPerMonth = 0;
    double compliancePerMonth = 0;
    double minFte = 0;
    std::optional<double> gpusPerFte;
    double debuggingFte = 0;
    ExtraCosts extraCosts;

    bool operator==(const RunningCosts&) const = default;
};

/// How often its GPUs fail, and what happens then.
struct Resilience {
    std::optional<double> mtbfGpuHours;
    double interruptionsPerDay = 0;
    Recovery recovery = Recovery::ColdSpare;
    double detectMinutes = 0;
    double restartMinutes = 0;
    double repairHours = 0;
    double failoverMinutes = 0;
    double blastGpus = 8;
    double toleranceOverhead = 0;
    std::optional<double> stalledGpus;
    double toleranceMemoryShare = 0;
    double licencePerGpuHour = 0;
    double spareShare = 0;
    std::optional<double> storageGbPerSecond;

    bool operator==(const Resilience&) const = default;
};

/// One offer: a quote or a list price. Its kind says which of its terms count. The others keep what was typed for
/// another kind, so that nothing is lost by changing it.
struct Option : HourlyPrice,
                DedicatedCapacity,
                Metered,
                Rental,
                Ownership,
                PerToken,
                RunningCosts,
                Resilience,
                MigrationPlan {
    using Terms = std::variant<const Metered*, const Rental*, const Ownership*, const PerToken*>;

    QString id;
    QString name;
    OptionKind kind = OptionKind::OnDemand;
    QString provider;
    QString catalogId;
    QString gpu;
    QString interconnect;
    double speed = 1;
    ComplianceLevel meets = ComplianceLevel::None;
    QString region;
    double latencyMs = 0;
    std::optional<double> gpuMemoryGb;
    std::optional<double> maxJobGpus;
    QString ruledOut;
    double overflowCopyShare = 0;
    double discount = 0;
    /// Its price is held in the scenario's currency all the same, and only shown and typed in this one.
    QString quoteCurrency;
    std::optional<double> quoteRate;

    /// A file may leave these three to the search. For a holding, that means no overflow and all workloads.
    std::optional<QStringList> overflow;
    std::optional<QStringList> serves;
    std::optional<int> signatureMonth;
    int leadMonths = 0;
    int overlapMonths = 0;
    double setupCost = 0;
    double setupCostPerGpu = 0;
    double preparationWeeks = 8;
    double hiringMonths = 6;
    Sources sources = {};
    KeptKeys kept;

    Terms terms() const
    {
        switch (kind) {
        case OptionKind::Committed:
        case OptionKind::Leased:
            return static_cast<const Rental*>(this);
        case OptionKind::Owned:
            return static_cast<const Ownership*>(this);
        case OptionKind::PerToken:
            return static_cast<const PerToken*>(this);
        case OptionKind::OnDemand:
        case OptionKind::Spot:
            break;
        }
        return static_cast<const Metered*>(this);
    }
    bool isElastic() const { return isApi() || std::holds_alternative<const Metered*>(terms()); }
    bool isApi() const { return kind == OptionKind::PerToken; }
    bool hasGpus() const { return !isApi(); }
    bool isDedicated() const { return !isElastic(); }
    bool isOwned() const { return kind == OptionKind::Owned; }
    bool isBareMetal() const { return kind == OptionKind::Leased || isOwned(); }
    bool isFaultTolerant() const { return recovery == Recovery::FaultTolerant && hasGpus(); }
    bool hasLoan() const { return isOwned() && loanShare > 0; }
    /// Income at the signature of a purchase pays for that purchase, and for nothing else.
    bool isGrant(const ExtraCost& cost) const
    {
        return isOwned() && cost.basis == ExtraCost::Basis::Once && cost.month == 0 && cost.amount < 0;
    }
    bool namesCurrency() const { return !QStringView(quoteCurrency).trimmed().isEmpty(); }
    bool isHybrid() const { return isDedicated() && overflow && !overflow->isEmpty(); }

    /// The price that stands for it: of a GPU-hour, of a node that is bought, or of a million output tokens.
    double Option::*listPrice() const
    {
        if (isApi())
            return pricePerMillionOutput == 0 ? &Option::pricePerMillionInput : &Option::pricePerMillionOutput;
        return isOwned() ? static_cast<double Option::*>(&Option::nodePrice) : &Option::pricePerGpuHour;
    }
    /// After the discount.
    double netPrice() const { return this->*listPrice() * (1 - discount); }
    /// An API's other prices keep their proportion.
    void setNetPrice(double price);
    /// All of them, of any kind, as far as they are given.
    void changePrices(const std::function<double(double)>& changed);
    void scalePrices(double factor);
    /// It is an API, and serves that work.
    bool chargesTokensFor(const Workload& work) const;
    double usableCredits() const { return isOwned() ? 0 : credits; }
    /// The GPUs in the node that its price is quoted for.
    double gpusInQuotedNode() const { return isElastic() ? quotedNodeGpus : gpusPerNode; }
    /// For a holding: when its term ends, in months from now. 0 if it is up for renewal, or metered.
    int heldUntil() const
    {
        return isElastic() ? 0 : startsInMonths > 0 ? startsInMonths + termMonths : monthsLeft.value_or(0);
    }
    int reviewPeriod() const { return renews ? reviewMonths.value_or(termMonths) : termMonths; }
    bool isRuledOut() const { return !QStringView(ruledOut).trimmed().isEmpty(); }
    /// An API must offer the same model, if both name one.
    bool canRun(const Workload& work) const;
    bool servesWorkload(const Workload& work) const { return (!serves || serves->contains(work.id)) && canRun(work); }
    QString displayName() const;
    bool operator==(const Option&) const = default;
};

/// The work that a GPU does, where a share is added for spares.
template <typename Number>
Number speedWithSpares(const Number& speed, const Number& spareShare)
{
    return speed / (1 + spareShare);
}

} // namespace rackoner
