#include "model/explain/formula_terms.h"

#include "model/base/text.h"

namespace rackoner {

FormulaTerms::FormulaTerms(const InputFormulas& inputs, const Placement& placement, const Plan& plan,
                           const Journal& today, Formula todayNodes)
    : m_inputs(inputs), m_placement(placement), m_today(today), m_todayNodes(std::move(todayNodes)),
      m_planned(inputs, placement, plan)
{
}

Formula FormulaTerms::tierInput(const Tiers& tiers, double value, bool isRate) const
{
    const InputRef& ref = m_inputs.refAt(&tiers);
    return Formula(Formula::Node{Formula::Kind::Input,
                                 value,
                                 {},
                                 isRate ? Text::tr("Tier’s rate") : Text::tr("Tier’s start"),
                                 isRate ? ref.input->unit : ref.input->stepUnit,
                                 {},
                                 ref});
}

Formula FormulaTerms::quantity(Quantity what, double value, Place place, int month) const
{
    const Option& option = m_placement.option();
    switch (what) {
    case Quantity::Nodes:
        return m_planned.nodes(month);
    case Quantity::TrancheNodes:
        return m_planned.trancheNodes(month);
    case Quantity::TodayNodes:
        return Formula::named(Text::tr("Today’s nodes"), Unit::None, m_todayNodes);
    case Quantity::GpusRun:
        return m_planned.gpusRun(month);
    case Quantity::GpuHours:
        return m_planned.gpuHours(place, month);
    case Quantity::BusyShare:
        return Formula::named(Text::tr("Busy share"), Unit::Share,
                              busyShareOf(m_planned.gpuHours(place, month), m_planned.gpus(month)));
    case Quantity::StorageTb:
        return m_planned.storageTb(place, month);
    case Quantity::EgressTb:
        return m_planned.egressTb(place, month);
    case Quantity::MonthsToCutover:
        return Formula::named(Text::tr("Months to the cutover"), Unit::Months,
                              m_planned.schedule().cutover() / weeksPerMonth);
    case Quantity::TransferTb:
        return m_planned.schedule().transferTb();
    case Quantity::OverlapShare:
        return Formula::named(Text::tr("Part of the month"), Unit::Share,
                              m_planned.overlap() - (month - 1 - m_placement.lead()));
    case Quantity::MonthsLeft:
        return Formula::planned(Text::tr("Months left"), value, Unit::Months,
                                Text::tr("Counted on the calendar, until the term ends"),
                                option.isDedicated() ? std::vector{input(option.termMonths)} : std::vector<Formula>());
    case Quantity::YearsInService:
        break;
    }
    return Formula::planned(Text::tr("Years in service"), value, Unit::None,
                            Text::tr("The hardware’s age when it is sold or valued"));
}

TermName nameOf(Term term)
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
        Name{QT_TRANSLATE_NOOP("Text", "Engineers’ time on the move")},
        Name{QT_TRANSLATE_NOOP("Text", "The benchmark")},
        Name{QT_TRANSLATE_NOOP("Text", "Data transfer")},
        Name{QT_TRANSLATE_NOOP("Text", "Getting into full stride")},
        Name{QT_TRANSLATE_NOOP("Text", "Tools and other costs")},
        Name{QT_TRANSLATE_NOOP("Text", "Setup cost, by the plan")},
        Name{QT_TRANSLATE_NOOP("Text", "Resale value")},
        Name{QT_TRANSLATE_NOOP("Text", "Purchase, with extras")},
    };
    static_assert(names.size() == static_cast<size_t>(Term::Purchase) + 1);
    const Name& name = names[static_cast<size_t>(term)];
    return {Text::tr(name.label), name.unit};
}

Formula FormulaTerms::named(Term term, const Formula& value)
{
    const TermName name = nameOf(term);
    return Formula::named(name.label, name.unit, value);
}

Formula FormulaTerms::priceIndex(int t) const
{
    return m_inputs.compounded(Text::tr("Price index"), m_placement.forecast().scenario().finance.priceTrend, t);
}

Formula FormulaTerms::inflation(int month) const
{
    return m_inputs.compounded(Text::tr("Inflation index"), m_placement.forecast().scenario().finance.costInflation,
                               month - 1);
}

Formula FormulaTerms::todayCharges(const QString& label, int month, bool invoicedOnly) const
{
    std::vector<Formula> parts;
    for (const JournalEntry& entry : m_today.entries) {
        if (entry.t == month && (invoicedOnly ? entry.place == Place::Own && isInvoiced(entry.charge)
                                              : isRunning(traitsOf(entry.charge).timing)))
            parts.push_back(Formula::named(labelOf(choiceOf(entry.charge)), Unit::Money, entry.amount));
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

QString labelAt(const QString& label, const Placement& placement, Place place)
{
    return place == Place::Own
               ? label
               : Text::tr("%1, on %2").arg(label, placement.forecast().option(placement.optionAt(place)).displayName());
}

} // namespace rackoner
