#pragma once

#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/validation.h"

#include <QRandomGenerator>

namespace rackoner::test {

/// Up to three workloads and six options, with everything left open and sizes of a few nodes.
class SmallScenarios {
public:
    Scenario next()
    {
        Scenario scenario;
        scenario.finance.horizonMonths = 12 * m_random.bounded(1, 4);
        scenario.finance.discountRate = between(0, 0.15);
        scenario.finance.priceTrend = between(-0.25, 0.1);
        scenario.finance.costPerFte = 200'000;
        scenario.finance.demandUncertainty = maybe(between(0.1, 0.4));
        const int workloads = m_random.bounded(1, 4);
        for (int w = 0; w < workloads; ++w)
            scenario.workloads << work(w, workloads);
        scenario.options << option(OptionKind::OnDemand, between(5, 8));
        scenario.today = {scenario.options[0].id};
        scenario.options[0].gpu.clear();
        scenario.options[0].meets = ComplianceLevel::Contract;
        scenario.options[0].availability = 1;
        scenario.options[0].credits = maybe(maybe(200'000));
        scenario.options << option(OptionKind::OnDemand, between(3, 7));
        if (workloads < 3)
            scenario.options << option(m_random.bounded(3) == 0 ? OptionKind::OnDemand : OptionKind::Spot,
                                       between(2, 5));
        for (int i = 0; i < 2; ++i)
            scenario.options << contract();
        if (workloads < 3 && m_random.bounded(2) == 0) {
            Option& held = scenario.options.emplace_back(contract());
            held.gpu.clear();
            held.meets = ComplianceLevel::Contract;
            held.capacityGpus = 8 * m_random.bounded(1, 3);
            held.monthsLeft = m_random.bounded(1, held.termMonths + 1);
            scenario.today.prepend(held.id);
        }
        for (Workload& each : scenario.workloads)
            each.runsOn = scenario.options[0].id;
        validate(scenario);
        return scenario;
    }

    /// Today's cloud may not run some of the work. Often no other cloud may, and the quotes are for a fixed size.
    Scenario nextNoncompliant()
    {
        Scenario scenario = next();
        scenario.workloads[0].compliance = ComplianceLevel::Contract;
        for (Option& each : scenario.options) {
            const bool complies = &each != &scenario.options[0] && m_random.bounded(4) < (each.isElastic() ? 1 : 3);
            each.meets = complies ? ComplianceLevel::Contract : ComplianceLevel::None;
            if (each.isDedicated() && !each.capacityGpus && m_random.bounded(2) == 0)
                each.capacityGpus = 8 * m_random.bounded(2, 8);
        }
        validate(scenario);
        return scenario;
    }

    /// One of the limits that concern a plan as a whole, or a holding that is ruled out.
    Scenario nextLimited()
    {
        Scenario scenario = next();
        Requirements& limits = scenario.requirements;
        const double yearlyBill = 12 * monthlySpend(scenario);
        switch (m_random.bounded(5)) {
        case 0:
            limits.maxTermMonths = 12 * m_random.bounded(1, 3);
            break;
        case 1:
            limits.maxUpfront = between(0, 0.5) * yearlyBill;
            break;
        case 2:
            limits.maxCashPerYear = between(0.5, 1.2) * yearlyBill;
            break;
        case 3:
            limits.maxFte = between(0, 1);
            break;
        default:
            scenario.options[scenario.holdings().front()].ruledOut = "No";
        }
        return scenario;
    }

private:
    double between(double low, double high) { return low + m_random.bounded(high - low); }
    double maybe(double value) { return m_random.bounded(2) * value; }

    Workload work(int index, int count)
    {
        Workload made;
        made.id = QString("w%1").arg(index);
        made.kind = m_random.bounded(2) == 0 ? WorkloadKind::Training : WorkloadKind::Inference;
        made.utilization = between(0.4, 1);
        made.averageGpus = between(20, 64) / count * made.utilization;
        made.burstiness = between(0.15, 1);
        made.growth = maybe(between(-0.2, 0.4));
        made.storageTb = maybe(between(0, 60));
        made.preemptible = made.kind == WorkloadKind::Training;
        made.compliance = maybe(maybe(1)) > 0 ? ComplianceLevel::Contract : ComplianceLevel::None;
        made.gpuSpeeds = {{"fast", between(0.8, 2)}, {"other", between(0.5, 1.5)}};
        return made;
    }

    Option option(OptionKind kind, double price)
    {
        Option made;
        made.id = QString("o%1").arg(++m_count);
        made.kind = kind;
        made.pricePerGpuHour = price;
        made.gpu = QStringList{"", "fast", "other"}[m_random.bounded(3)];
        made.meets = m_random.bounded(4) == 0 ? ComplianceLevel::None : ComplianceLevel::Contract;
        made.availability = kind == OptionKind::Spot || m_random.bounded(3) == 0 ? between(0.3, 0.9) : 1;
        made.storagePerTbMonth = between(50, 300);
        made.controlPlanePerMonth = maybe(between(0, 5000));
        made.setupCost = maybe(between(0, 60'000));
        made.leadMonths = m_random.bounded(3);
        made.overlapMonths = m_random.bounded(2);
        return made;
    }

    Option contract()
    {
        Option made = option(static_cast<OptionKind>(m_random.bounded(2, 5)), between(1.8, 4));
        made.termMonths = 12 * m_random.bounded(1, 4);
        made.nodePrice = made.pricePerGpuHour * 8 * 730 * made.termMonths;
        made.resaleDecline = 0.5;
        made.exitFeeShare = 1 - maybe(maybe(0.7));
        made.minFte = maybe(between(0, 1));
        return made;
    }

    QRandomGenerator m_random{31};
    int m_count = 0;
};

} // namespace rackoner::test
