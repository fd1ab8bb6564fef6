#include "model/explain/option_formulas.h"

#include "model/base/text.h"

namespace rackoner {
namespace {

Line lineOf(const JournalEntry& entry)
{
    return traitsOf(entry.charge).line;
}

Formula hoursIn(CostGroup slice, const HoursOf<Formula>& hours, const Formula& paidFor)
{
    if (slice == CostGroup::UsefulGpus)
        return hours.useful;
    return slice == CostGroup::LostGpus ? Formula::named(Text::tr("Lost hours"), Unit::GpuHours, hours.lost())
                                        : Formula::named(Text::tr("Idle hours"), Unit::GpuHours, hours.idleOf(paidFor));
}

} // namespace

OptionFormulas::OptionFormulas(const Forecast& forecast, const InputFormulas& inputs, const OptionResult& result,
                               int option, const OptionFormulas* today)
    : m_inputs(inputs), m_placement(forecast, option), m_plan(Planner(m_placement).plan(result.signature)),
      m_terms(inputs, m_placement, m_plan, today ? today->m_journal : m_noJournal,
              today ? today->m_terms.planned().trancheNodes(today->m_placement.firstStart()) : Formula(0)),
      m_pricing(m_terms, m_placement, m_plan)
{
    m_pricing.post(m_journal);
}

Formula OptionFormulas::atItsTime(const JournalEntry& entry, const QString& label, bool discounted) const
{
    if (!discounted || entry.t == 0)
        return Formula::named(label, Unit::Money, entry.amount);
    return Formula::named(label, Unit::Money,
                          Formula::named(Text::tr("Cash"), Unit::Money, entry.amount) * m_inputs.discount(entry.t));
}

/// Lines, then charges, then months. A level with a single part is left out.
Formula OptionFormulas::byLine(const QString& label, bool discounted, const Filter& counts) const
{
    std::map<Line, std::map<std::pair<Charge, Place>, std::vector<const JournalEntry*>>> sorted;
    for (const JournalEntry& entry : m_journal.entries) {
        if (traitsOf(entry.charge).timing != Timing::Prepaid && counts(entry))
            sorted[traitsOf(entry.charge).line][{entry.charge, entry.place}].push_back(&entry);
    }
    std::vector<Formula> lines;
    for (const auto& [line, charges] : sorted) {
        std::vector<Formula> parts;
        for (const auto& [charge, entries] : charges) {
            const QString chargeLabel = labelAt(labelOf(choiceOf(charge.first)), m_placement, charge.second);
            std::vector<Formula> months;
            for (const JournalEntry* entry : entries)
                months.push_back(
                    atItsTime(*entry, entries.size() == 1 ? chargeLabel : timeLabel(entry->t), discounted));
            parts.push_back(months.size() == 1 ? months.front() : Formula::total(chargeLabel, months));
        }
        if (sorted.size() == 1 || parts.size() == 1)
            lines.insert(lines.end(), parts.begin(), parts.end());
        else
            lines.push_back(Formula::total(labelOf(choiceOf(line)), parts));
    }
    return Formula::total(label, lines);
}

Formula OptionFormulas::presentCost() const
{
    return byLine(Text::tr("Present cost of %1").arg(name()), true, [](const JournalEntry&) { return true; });
}

Formula OptionFormulas::perUsefulHour() const
{
    return Formula::named(Text::tr("Cost of a useful GPU-hour on %1").arg(name()), Unit::Money,
                          presentCost() / m_terms.planned().usefulGpuHours());
}

Formula OptionFormulas::committed() const
{
    return Formula::named(Text::tr("Committed on %1").arg(name()), Unit::Money, m_pricing.committed());
}

Formula OptionFormulas::owedPastHorizon() const
{
    return Formula::named(Text::tr("Rent owed on %1 after the horizon").arg(name()), Unit::Money,
                          m_pricing.owedPastHorizon());
}

Formula OptionFormulas::capacity() const
{
    return Formula::named(Text::tr("Capacity of %1").arg(name()), Unit::Gpus,
                          m_terms.planned().trancheNodes(m_placement.firstStart()) *
                              m_inputs.input(m_placement.option().gpusPerNode));
}

std::vector<Formula> OptionFormulas::firstMonth(const Filter& counts, bool withWear) const
{
    std::vector<Formula> parts;
    if (const Formula wear = m_pricing.monthlyWear(); withWear && wear.value() != 0)
        parts.push_back(Formula::named(Text::tr("Hardware, over its life"), Unit::Money, wear));
    for (const JournalEntry& entry : m_journal.entries) {
        if (entry.t == m_placement.lead() + 1 && isRunning(traitsOf(entry.charge).timing) && counts(entry))
            parts.push_back(
                atItsTime(entry, labelAt(labelOf(choiceOf(entry.charge)), m_placement, entry.place), false));
    }
    return parts;
}

Formula OptionFormulas::monthlyCost() const
{
    const std::vector<Formula> gpus =
        firstMonth([](const JournalEntry& entry) { return lineOf(entry) == Line::Gpus; }, true);
    std::vector<Formula> parts =
        firstMonth([](const JournalEntry& entry) { return lineOf(entry) != Line::Gpus; }, false);
    parts.insert(parts.begin(), gpus.size() == 1 ? gpus.front() : Formula::total(Text::tr("GPU bill"), gpus));
    return Formula::total(Text::tr("First month on %1, fully loaded").arg(name()), parts);
}

Formula OptionFormulas::fixedShare() const
{
    const auto isFixed = [](const JournalEntry& entry) { return traitsOf(entry.charge).timing != Timing::Variable; };
    const Formula whole = monthlyCost();
    return Formula::named(Text::tr("Fixed share of the bill on %1").arg(name()), Unit::Share,
                          whole.value() > 0
                              ? Formula::total(Text::tr("Paid whatever is used"), firstMonth(isFixed, true)) / whole
                              : whole * 0);
}

Formula OptionFormulas::cash(int from, int to, std::optional<Line> line) const
{
    const QString label = from == to ? Text::tr("%1 · %2").arg(name(), timeLabel(to))
                                     : Text::tr("%1 · Paid after %n month(s)", nullptr, to).arg(name());
    return byLine(label, false, [&](const JournalEntry& entry) {
        return entry.t >= from && entry.t <= to && line.value_or(lineOf(entry)) == lineOf(entry);
    });
}

Formula OptionFormulas::cashForMonthsUpTo(int t) const
{
    return byLine(Text::tr("%1 · Paid for the first %n month(s)", nullptr, t).arg(name()), false,
                  [&](const JournalEntry& entry) {
                      return entry.t < t || (entry.t == t && traitsOf(entry.charge).timing != Timing::Order);
                  });
}

Formula OptionFormulas::capacityCost(bool discounted) const
{
    return byLine(
        discounted ? Text::tr("Present cost of the capacity") : Text::tr("Cost of the capacity"), discounted,
        [](const JournalEntry& entry) { return lineOf(entry) == Line::Gpus && entry.charge != Charge::MeteredGpus; });
}

OptionFormulas::CapacityHours OptionFormulas::capacityHours(bool discounted) const
{
    std::array<std::vector<Formula>, 4> months;
    for (int month = m_placement.lead() + 1; month <= m_placement.forecast().horizon(); ++month) {
        const HoursOf<Formula> hours = m_terms.planned().hoursByUse(Place::Own, month);
        const std::array parts{hours.all, hours.useful, hours.spare, m_terms.planned().gpus(month) * hoursPerMonth};
        for (size_t i = 0; i < parts.size(); ++i)
            months[i].push_back(
                Formula::named(timeLabel(month), Unit::GpuHours, parts[i] * m_inputs.discount(discounted ? month : 0)));
    }
    if (!discounted) {
        return {{Formula::total(Text::tr("Hours run"), months[0], Unit::GpuHours),
                 Formula::total(Text::tr("Useful hours"), months[1], Unit::GpuHours),
                 Formula::total(Text::tr("Hours of spares"), months[2], Unit::GpuHours)},
                Formula::total(Text::tr("Hours paid for"), months[3], Unit::GpuHours)};
    }
    return {{Formula::total(Text::tr("Hours run, discounted"), months[0], Unit::GpuHours),
             Formula::total(Text::tr("Useful hours, discounted"), months[1], Unit::GpuHours),
             Formula::total(Text::tr("Hours of spares, discounted"), months[2], Unit::GpuHours)},
            Formula::total(Text::tr("Hours paid for, discounted"), months[3], Unit::GpuHours)};
}

Formula OptionFormulas::slice(const QString& label, CostGroup group, bool discounted) const
{
    std::vector<Formula> parts;
    if (!m_plan.tranches.isEmpty()) {
        const auto [hours, paidFor] = capacityHours(discounted);
        parts.push_back(Formula::named(Text::tr("On dedicated GPUs"), Unit::Money,
                                       capacityCost(discounted) * hoursIn(group, hours, paidFor) / paidFor));
    }
    std::map<Place, std::vector<Formula>> metered;
    for (const JournalEntry& entry : m_journal.entries) {
        if (entry.charge != Charge::MeteredGpus)
            continue;
        const HoursOf<Formula> hours = m_terms.planned().hoursByUse(entry.place, entry.t);
        metered[entry.place].push_back(Formula::named(
            timeLabel(entry.t), Unit::Money,
            atItsTime(entry, discounted ? Text::tr("Present cost of the GPUs") : Text::tr("GPU bill"), discounted) *
                hoursIn(group, hours, hours.all) / hours.all));
    }
    for (const auto& [place, months] : metered)
        parts.push_back(Formula::total(labelAt(labelOf(choiceOf(Charge::MeteredGpus)), m_placement, place), months));
    return Formula::total(label, parts);
}

Formula OptionFormulas::group(CostGroup group) const
{
    const QString label = Text::tr("%1 · %2").arg(name(), labelOf(choiceOf(group)));
    if (group <= CostGroup::IdleGpus)
        return slice(label, group);
    return byLine(label, true, [&](const JournalEntry& entry) { return groupOf(lineOf(entry)) == group; });
}

Formula OptionFormulas::stack(StackPart part) const
{
    const QString label = Text::tr("%1 · %2").arg(name(), labelOf(choiceOf(part)));
    const auto counts = [&](const JournalEntry& entry) { return stackPartOf(lineOf(entry)) == part; };
    if (part == StackPart::GoodputLoss)
        return slice(label, CostGroup::LostGpus, false);
    if (part != StackPart::Gpus)
        return byLine(label, false, counts);
    return Formula::named(label, Unit::Money,
                          byLine(Text::tr("GPU bill"), false, counts) -
                              slice(labelOf(choiceOf(StackPart::GoodputLoss)), CostGroup::LostGpus, false));
}

Formula OptionFormulas::upfront() const
{
    return m_placement.move().signedAt == 0 ? cash(0, 0)
                                            : Formula::named(Text::tr("Paid at signature for %1").arg(name()),
                                                             Unit::Money, m_pricing.dueAtSignature());
}

Formula OptionFormulas::setup() const
{
    return Formula::named(Text::tr("Setup cost of %1").arg(name()), Unit::Money,
                          MovePricing(m_terms, m_placement).setup());
}

Formula OptionFormulas::engineers() const
{
    return Formula::named(Text::tr("Engineers to run %1").arg(name()), Unit::People,
                          m_placement.starts() ? m_pricing.engineers(firstMonth()) : Formula(0));
}

Formula OptionFormulas::hourPrice() const
{
    const Formula paidFor = m_placement.option().isElastic() ? planned().gpuHours(Place::Own, firstMonth())
                                                             : planned().gpus(firstMonth()) * hoursPerMonth;
    const Formula bill = Formula::total(
        Text::tr("GPU bill"),
        firstMonth([](const JournalEntry& entry) { return lineOf(entry) == Line::Gpus && entry.place == Place::Own; },
                   true));
    return Formula::named(Text::tr("Price of an hour there"), Unit::MoneyPerGpuHour,
                          paidFor.value() > 0 ? bill / paidFor : bill);
}

OwningFacts<Formula> OptionFormulas::owningFacts() const
{
    const Option& owned = m_placement.option();
    const auto [hours, paidFor] = capacityHours();
    OwningFacts<Formula> facts{netPriceOf(m_terms, owned),
                               m_inputs.input(owned.gpusPerNode),
                               m_inputs.input(owned.termMonths),
                               m_inputs.input(owned.extrasShare),
                               capacityCost(),
                               paidFor,
                               hours.all,
                               hours.useful,
                               perUsefulHour()};
    for (const CostGroup each : owningGroups)
        facts.groups.push_back(group(each));
    return facts;
}

} // namespace rackoner
