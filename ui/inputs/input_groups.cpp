#include "ui/inputs/input_groups.h"

#include "model/base/text.h"

namespace rackoner {
namespace {

constexpr bool basic = false;
constexpr bool advanced = true;

template <auto... members>
InputGroup group(const QString& title, bool folded)
{
    return {title, folded, {&inputOf<members>()...}};
}

} // namespace

std::vector<InputGroup> inputGroups(Section section)
{
    if (section == Section::Option) {
        return {
            group<&Option::name, &Option::kind, &Option::provider, &Option::gpu, &Option::model, &Option::speed,
                  &Option::ruledOut>(Text::tr("The offer"), basic),
            group<&Option::quotedPer, &Option::pricePerGpuHour, &Option::nodePrice, &Option::pricePerMillionInput,
                  &Option::pricePerMillionCached, &Option::pricePerMillionOutput, &Option::tokenPriceTrend,
                  &Option::quotedNodeGpus, &Option::gpusPerNode, &Option::discount, &Option::termMonths,
                  &Option::prepayShare, &Option::availability>(Text::tr("Price and term"), basic),
            group<&Option::overflow, &Option::serves, &Option::capacityGpus, &Option::monthsLeft>(Text::tr("Capacity"),
                                                                                                  basic),
            group<&Option::ramp, &Option::priceSteps, &Option::minGpus, &Option::exitFeeShare, &Option::renews,
                  &Option::startsInMonths, &Option::includedStorageTb, &Option::includedEgressTb, &Option::extraCosts>(
                Text::tr("Contract terms and extra costs"), advanced),
            group<&Option::extrasShare, &Option::resaleDecline, &Option::maintenanceRate, &Option::nodeKw,
                  &Option::powerPerKwh, &Option::coloPerKwMonth>(Text::tr("Owning"), basic),
            group<&Option::storagePerTbMonth, &Option::egressPerGb, &Option::supportRate, &Option::minFte,
                  &Option::gpusPerFte>(Text::tr("Running costs"), basic),
            group<&Option::leadMonths, &Option::overlapMonths, &Option::setupCost, &Option::setupCostPerGpu,
                  &Option::hasMigrationPlan>(Text::tr("Moving there"), basic),
            group<&Option::signatureMonth, &Option::preparationWeeks, &Option::hiringMonths, &Option::weightSyncShare,
                  &Option::weightSyncTb>(Text::tr("Signing later, and syncing weights"), advanced),
            group<&Option::discoveryWeeks, &Option::validationWeeks, &Option::trainingWeeks, &Option::inferenceWeeks,
                  &Option::deliveryWeeks, &Option::contingency, &Option::standbyWeeks, &Option::fabricOverrunWeeks,
                  &Option::slowTransfer, &Option::thermalOverrunWeeks>(Text::tr("Migration plan: time"), advanced),
            group<&Option::transferTb, &Option::linkGbps, &Option::linkEfficiency, &Option::hotShare,
                  &Option::transferPerGb, &Option::linkCost>(Text::tr("Migration plan: data"), advanced),
            group<&Option::moveFte, &Option::strideMonths, &Option::strideFte, &Option::benchmarkGpus,
                  &Option::benchmarkDays, &Option::toolsCost>(Text::tr("Migration plan: people and tools"), advanced),

            group<&Option::meets, &Option::region, &Option::latencyMs, &Option::gpuMemoryGb, &Option::maxJobGpus,
                  &Option::interconnect, &Option::compliancePerMonth>(Text::tr("Compliance, region and hardware"),
                                                                      advanced),
            group<&Option::quoteCurrency, &Option::quoteRate>(Text::tr("A quote in another currency"), advanced),
            group<&Option::loanShare, &Option::loanRate, &Option::loanMonths, &Option::loanBalloonShare,
                  &Option::loanFeeShare, &Option::taxDepreciation, &Option::taxLifeMonths, &Option::isLease>(
                Text::tr("Loan, tax and accounts"), advanced),
            group<&Option::credits, &Option::creditsExpireMonths>(Text::tr("Credits"), advanced),
            group<&Option::networkPerMonth, &Option::controlPlanePerMonth, &Option::facilityPerMonth,
                  &Option::egressTiers, &Option::supportTiers, &Option::supportMinimum, &Option::debuggingFte>(
                Text::tr("Fees and tiers"), advanced),
            group<&Option::reviewMonths, &Option::overflowCopyShare>(Text::tr("Reviews and overflow data"), advanced),
            group<&Option::idlePowerShare, &Option::pue, &Option::fabricPortPrice, &Option::fabricCablePrice,
                  &Option::fabricSwitchPorts>(Text::tr("Power and fabric"), advanced),
            group<&Option::mtbfGpuHours, &Option::interruptionsPerDay, &Option::recovery, &Option::detectMinutes,
                  &Option::restartMinutes, &Option::repairHours, &Option::failoverMinutes, &Option::blastGpus,
                  &Option::toleranceOverhead, &Option::stalledGpus, &Option::toleranceMemoryShare,
                  &Option::licencePerGpuHour, &Option::spareShare, &Option::storageGbPerSecond>(Text::tr("Reliability"),
                                                                                                advanced),
            group<&Option::id, &Option::catalogId>(Text::tr("For files and commands"), advanced),
        };
    }
    if (section == Section::Workload) {
        return {
            group<&Workload::name, &Workload::kind, &Workload::runHours, &Workload::jobGpus, &Workload::preemptible>(
                Text::tr("The work"), basic),
            group<&Workload::averageGpus, &Workload::utilization, &Workload::burstiness, &Workload::growth,
                  &Workload::waitingShare>(Text::tr("Demand"), basic),
            group<&Workload::storageTb, &Workload::egressTbPerMonth>(Text::tr("Data"), basic),
            group<&Workload::runsOn, &Workload::gpuSpeeds, &Workload::monthlyFactors, &Workload::periods>(
                Text::tr("GPU models and dates"), advanced),
            group<&Workload::checkpointHours, &Workload::optimizeCheckpoints, &Workload::checkpointWriteMinutes,
                  &Workload::checkpointGb, &Workload::checkpointEgressShare>(Text::tr("Checkpoints"), advanced),
            group<&Workload::compliance, &Workload::maxLatencyMs, &Workload::minGpuMemoryGb>(
                Text::tr("What it requires"), advanced),
            group<&Workload::model, &Workload::tokensPerGpuSecond, &Workload::outputShare, &Workload::cachedShare>(
                Text::tr("Tokens"), advanced),
            group<&Workload::forecastable, &Workload::caveats>(Text::tr("What is known of it"), advanced),
            group<&Workload::id>(Text::tr("For files and commands"), advanced),
        };
    }
    return {
        group<&Scenario::title, &Scenario::today, &Scenario::mix, &Scenario::firstMonth, &Scenario::about>(
            Text::tr("The scenario"), basic),
        group<&Finance::horizonMonths, &Finance::discountRate, &Finance::priceTrend, &Finance::demandUncertainty,
              &Finance::workEnds>(Text::tr("Money"), basic),
        group<&Team::maturity, &Team::hasFacility, &Finance::costPerFte>(Text::tr("Team"), basic),
        group<&Requirements::compliance, &Requirements::regions, &Requirements::maxFte, &Requirements::maxUpfront,
              &Requirements::maxCashPerYear, &Requirements::maxTermMonths>(Text::tr("Requirements"), basic),
        group<&Finance::costInflation, &Finance::staffTurnover, &Finance::replacementMonths>(
            Text::tr("Inflation and turnover"), advanced),
        group<&Finance::taxRate, &Finance::taxFromMonth, &Finance::borrowingRate, &Finance::leaseStandard,
              &Finance::cashOnHand, &Finance::monthlyBurn, &Requirements::minRunwayMonths>(
            Text::tr("Tax, borrowing and runway"), advanced),
        group<&Scenario::currency, &Finance::exchangeRate, &Finance::invoiceTotal>(Text::tr("Currency and invoices"),
                                                                                   advanced),
    };
}

} // namespace rackoner
