#include "model/report/formula_terms.h"

#include "model/scenario/text.h"

namespace rackoner {
namespace {

using Parts = std::vector<Formula>;

Parts operator+(Parts first, const Parts& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Formula planned(const QString& label, double value, Unit unit, const QString& note, Parts parts = {})
{
    return Formula(Formula::Node{Formula::Kind::Planned, value, std::move(parts), label, unit, note});
}

Formula inputFormula(const InputRef& ref, double value)
{
    return Formula(Formula::Node{Formula::Kind::Input, value, {}, ref.input->label(), ref.input->unit, {}, ref});
}

} // namespace

FormulaTerms::FormulaTerms(const Placement& placement, const Plan& plan, const Journal& today, double todayNodes)
    : m_placement(placement), m_basis(placement.basis()), m_plan(plan), m_today(today), m_todayNodes(todayNodes)
{
    for (const Owner& owner : ownersIn(m_basis.scenario())) {
        for (const Input& each : inputsOf(owner.section))
            m_inputs[each.field.address(m_basis.scenario(), owner.index)] = {&each, owner.index};
    }
}

Formula FormulaTerms::inputAt(const void* address, double value) const
{
    return inputFormula(m_inputs.at(address), value);
}

/// Those that apply, and that do not stand at a left-out value of zero or nothing.
template <auto... members>
Parts FormulaTerms::inputs(int index) const
{
    Parts parts;
    for (const Input* each : {&inputOf<members>()...}) {
        const InputRef ref{each, index};
        const Value value = ref.get(m_basis.scenario());
        const auto* number = std::get_if<double>(&value);
        if (ref.applies(m_basis.scenario()) && (value != leftOutValue(*each) || (number && *number != 0)))
            parts.push_back(inputFormula(ref, number ? *number : 0));
    }
    return parts;
}

template <auto... members>
Parts FormulaTerms::inputsOfAllWork() const
{
    Parts parts;
    for (int w = 0; w < m_basis.workloadCount(); ++w)
        parts = std::move(parts) + inputs<members...>(w);
    return parts;
}

Formula FormulaTerms::tierInput(const Tiers& tiers, double value, bool isRate) const
{
    const InputRef& ref = m_inputs.at(&tiers);
    return Formula(Formula::Node{Formula::Kind::Input,
                                 value,
                                 {},
                                 isRate ? Text::tr("Tier’s rate") : Text::tr("Tier’s start"),
                                 isRate ? ref.input->unit : ref.input->stepUnit,
                                 {},
                                 ref});
}

Formula FormulaTerms::goodput(int option, int workload) const
{
    return planned(
        Text::tr("Goodput of %1 on %2")
            .arg(m_basis.scenario().workloads[workload].displayName(), m_basis.option(option).displayName()),
        m_basis.goodput(option, workload), Unit::Share,
        Text::tr("The share of its hours that is left after start-up, checkpoints, failures and reruns"),
        inputs<&Workload::runHours, &Workload::jobGpus, &Workload::checkpointHours, &Workload::checkpointWriteMinutes,
               &Workload::optimizeCheckpoints, &Workload::checkpointGb>(workload) +
            inputs<&Option::mtbfGpuHours, &Option::interruptionsPerDay, &Option::recovery, &Option::detectMinutes,
                   &Option::restartMinutes, &Option::repairHours, &Option::failoverMinutes, &Option::blastGpus,
                   &Option::toleranceOverhead, &Option::storageGbPerSecond>(option));
}

Formula FormulaTerms::share(int month) const
{
    const int option = m_placement.index();
    Parts parts = inputs<&Option::availability, &Option::serves>(option);
    if (m_placement.option().isDedicated())
        parts.push_back(
            quantity(Quantity::Nodes, m_plan.gpus[month] / m_placement.option().gpusPerNode, Place::Own, month));
    return planned(
        Text::tr("Share that runs on %1").arg(m_placement.option().displayName()), m_plan.share[month], Unit::Share,
        Text::tr(
            "The part of the work that it serves which finds room there. The rest runs on its overflow, or on demand"),
        parts);
}

Parts FormulaTerms::partsOfHours(Place place, int month) const
{
    const int host = m_placement.optionAt(place);
    auto known = m_backgrounds.find({Quantity::GpuHours, place});
    if (known == m_backgrounds.end()) {
        Parts parts = inputsOfAllWork<&Workload::averageGpus, &Workload::growth>();
        for (int w = 0; host != m_basis.today() && w < m_basis.workloadCount(); ++w)
            parts = std::move(parts) + Parts{goodput(m_basis.today(), w), goodput(host, w)};
        if (host != m_basis.today()) {
            parts.push_back(planned(Text::tr("Pace"), m_basis.pace(host), Unit::Factor,
                                    Text::tr("Speed ÷ (1 + spares), against the same for today"),
                                    inputs<&Option::speed, &Option::spareShare>(host) +
                                        inputs<&Option::speed, &Option::spareShare>(m_basis.today())));
        }
        if (place != Place::Own)
            parts = std::move(parts) + inputs<&Option::availability>(m_placement.optionAt(Place::Second));
        known =
            m_backgrounds.emplace(std::pair(Quantity::GpuHours, place), planned({}, 0, Unit::None, {}, parts)).first;
    }
    return m_placement.uses(Place::Second) ? Parts{known->second, share(month)} : Parts{known->second};
}

Formula FormulaTerms::quantity(Quantity what, double value, Place place, int month) const
{
    // A part without a name stands for its own parts, so that all months can share them.
    const auto shared = [&](const auto& make) {
        auto known = m_backgrounds.find({what, Place::Own});
        if (known == m_backgrounds.end())
            known = m_backgrounds.emplace(std::pair(what, Place::Own), planned({}, 0, Unit::None, {}, make())).first;
        return known->second;
    };
    const auto sizing = [this](int option) {
        return inputsOfAllWork<&Workload::averageGpus, &Workload::utilization, &Workload::burstiness, &Workload::growth,
                               &Workload::waitingShare, &Workload::jobGpus>() +
               inputs<&Option::capacityGpus, &Option::overflow, &Option::gpusPerNode, &Option::speed,
                      &Option::spareShare, &Option::reviewMonths, &Option::monthsLeft>(option);
    };
    const Option& option = m_placement.option();
    switch (what) {
    case Quantity::Nodes:
        return planned(Text::tr("Nodes"), value, Unit::None,
                       option.capacityGpus ? Text::tr("From the capacity that you fixed")
                       : option.isHybrid()
                           ? Text::tr("The size with the lowest present cost, with the peaks left to the overflow")
                           : Text::tr("Enough whole nodes for the peak, less the work that may wait"),
                       {shared([&] { return sizing(m_placement.index()); })});
    case Quantity::TodayNodes:
        return planned(Text::tr("Today’s nodes"), value, Unit::None,
                       Text::tr("Today’s fixed capacity, or else what the work needs"),
                       {shared([&] { return sizing(m_basis.today()); })});
    case Quantity::GpusRun:
        return planned(Text::tr("GPUs to run"), value, Unit::Gpus,
                       Text::tr("The dedicated GPUs, and the elastic ones on average"),
                       partsOfHours(Place::Own, month));
    case Quantity::GpuHours:
        return planned(
            Text::tr("GPU-hours"), value, Unit::GpuHours,
            Text::tr(
                "730 × average GPUs, grown to this month, × today’s goodput ÷ (goodput × pace), for the share that runs there"),
            partsOfHours(place, month));
    case Quantity::BusyShare:
        return planned(Text::tr("Busy share"), value, Unit::Share,
                       Text::tr("The GPU-hours run there ÷ those that it has"), partsOfHours(Place::Own, month));
    case Quantity::StorageTb:
        return planned(Text::tr("Data stored"), value, Unit::Terabytes,
                       Text::tr("The data kept there, grown to this month"), {shared([&] {
                           return inputsOfAllWork<&Workload::storageTb, &Workload::growth>() +
                                  inputs<&Option::overflowCopyShare, &Option::serves>(m_placement.index());
                       })});
    case Quantity::EgressTb:
        return planned(Text::tr("Data sent out"), value, Unit::Terabytes,
                       Text::tr("Egress and checkpoints sent out, grown to this month, for the share that runs there"),
                       {shared([&] {
                            return inputsOfAllWork<&Workload::egressTbPerMonth, &Workload::checkpointGb,
                                                   &Workload::checkpointEgressShare, &Workload::growth>();
                        }),
                        share(month)});
    case Quantity::MonthsLeft:
        return planned(Text::tr("Months left"), value, Unit::Months, Text::tr("Until the term ends"),
                       inputs<&Option::termMonths, &Option::leadMonths, &Option::monthsLeft>(m_placement.index()) +
                           inputs<&Finance::horizonMonths>(0));
    case Quantity::YearsInService:
        break;
    }
    return planned(Text::tr("Years in service"), value, Unit::None,
                   Text::tr("The hardware’s age when it is sold or valued"));
}

Formula FormulaTerms::named(Term term, const Formula& value)
{
    struct Name {
        const char* label;
        Unit unit = Unit::Money;
    };
    static constexpr std::array names{
        Name{QT_TRANSLATE_NOOP("Text", "Price after discount")},
        Name{QT_TRANSLATE_NOOP("Text", "Price of the nodes")},
        Name{QT_TRANSLATE_NOOP("Text", "Monthly rent")},
        Name{QT_TRANSLATE_NOOP("Text", "Rent at the horizon’s prices")},
        Name{QT_TRANSLATE_NOOP("Text", "Price of all nodes in service")},
        Name{QT_TRANSLATE_NOOP("Text", "Monthly rent of all tranches")},
        Name{QT_TRANSLATE_NOOP("Text", "Power installed"), Unit::Kilowatts},
        Name{QT_TRANSLATE_NOOP("Text", "Power at full load")},
        Name{QT_TRANSLATE_NOOP("Text", "Engineers needed"), Unit::People},
        Name{QT_TRANSLATE_NOOP("Text", "An engineer’s month")},
        Name{QT_TRANSLATE_NOOP("Text", "Rent and fees")},
        Name{QT_TRANSLATE_NOOP("Text", "Bill for use")},
        Name{QT_TRANSLATE_NOOP("Text", "Egress bill")},
        Name{QT_TRANSLATE_NOOP("Text", "Whole bill")},
        Name{QT_TRANSLATE_NOOP("Text", "Support fee")},
        Name{QT_TRANSLATE_NOOP("Text", "Invoice")},
        Name{QT_TRANSLATE_NOOP("Text", "Credits left")},
        Name{QT_TRANSLATE_NOOP("Text", "Resale value")},
        Name{QT_TRANSLATE_NOOP("Text", "Purchase, with extras")},
    };
    static_assert(names.size() == static_cast<size_t>(Term::Purchase) + 1);
    const Name& name = names[static_cast<size_t>(term)];
    return Formula::named(Text::tr(name.label), name.unit, value);
}

Formula FormulaTerms::compounded(const QString& label, const double& rate, int months) const
{
    return months == 0 ? Formula(1)
                       : Formula::named(label, Unit::None, pow(1 + input(rate), Formula(months) / monthsPerYear));
}

Formula FormulaTerms::priceIndex(int t) const
{
    return compounded(Text::tr("Price index"), m_basis.scenario().finance.priceTrend, t);
}

Formula FormulaTerms::inflation(int month) const
{
    return compounded(Text::tr("Inflation index"), m_basis.scenario().finance.costInflation, month - 1);
}

Formula FormulaTerms::discount(int t) const
{
    return compounded(Text::tr("Discount factor"), m_basis.scenario().finance.discountRate, -t);
}

Formula FormulaTerms::todayCharges(const QString& label, int month, bool invoicedOnly) const
{
    Parts parts;
    for (const JournalEntry& entry : m_today.entries) {
        if (entry.t == month && (invoicedOnly ? entry.place == Place::Own && isInvoiced(entry.charge)
                                              : isRunning(traitsOf(entry.charge).timing)))
            parts.push_back(Formula::named(rackoner::labelOf(choiceOf(entry.charge)), Unit::Money, entry.amount));
    }
    return Formula::total(label, parts);
}

Formula FormulaTerms::todayRunning(int month) const
{
    return todayCharges(Text::tr("Today’s running costs"), month, false);
}

Formula FormulaTerms::todayInvoiced(int month) const
{
    return todayCharges(Text::tr("Today’s invoice"), month, true);
}

Formula FormulaTerms::usefulGpuHours() const
{
    Parts parts = inputsOfAllWork<&Workload::averageGpus, &Workload::growth>() +
                  inputs<&Option::spareShare>(m_basis.today()) +
                  inputs<&Finance::horizonMonths, &Finance::discountRate>(0);
    for (int w = 0; w < m_basis.workloadCount(); ++w)
        parts.push_back(goodput(m_basis.today(), w));
    return planned(
        Text::tr("Useful GPU-hours"), m_basis.presentUsefulGpuHours(), Unit::GpuHours,
        Text::tr(
            "730 × average GPUs × today’s goodput, less today’s spares, over all months and discounted like money. It is the same on every option"),
        parts);
}

QString FormulaTerms::labelOf(Charge charge, Place place) const
{
    const QString name = rackoner::labelOf(choiceOf(charge));
    return place == Place::Own
               ? name
               : Text::tr("%1, on %2").arg(name, m_basis.option(m_placement.optionAt(place)).displayName());
}

} // namespace rackoner
