#include "model/explain/input_formulas.h"

#include "model/base/text.h"

namespace rackoner {

InputFormulas::InputFormulas(const Scenario& scenario) : m_scenario(scenario)
{
    for (const Owner& owner : ownersIn(scenario)) {
        for (const Input& each : inputsOf(owner.section))
            m_inputs[each.field.address(scenario, owner.index)] = {&each, owner.index};
    }
}

Formula InputFormulas::formulaOf(const InputRef& ref, double value)
{
    return Formula(Formula::Node{Formula::Kind::Input, value, {}, ref.input->label(), ref.input->unit, {}, ref});
}

Formula InputFormulas::compounded(const QString& label, const double& rate, int months) const
{
    return months == 0 ? Formula(1) : Formula::named(label, Unit::None, compoundedRate(input(rate), months));
}

Formula InputFormulas::discount(int t) const
{
    return compounded(Text::tr("Discount factor"), m_scenario.finance.discountRate, -t);
}

Formula InputFormulas::named(ScheduleTerm term, const Formula& value)
{
    switch (term) {
    case ScheduleTerm::DataToMove:
        return Formula::named(Text::tr("All stored data"), Unit::Terabytes, value);
    case ScheduleTerm::TransferDays:
        return Formula::named(Text::tr("Time for the transfer"), Unit::Days, value,
                              Text::tr("A TB is 8,000 gigabits, and a day 86,400 seconds"));
    case ScheduleTerm::SlowTransferDelay:
        return Formula::named(Text::tr("Delay from a slow transfer"), Unit::Weeks, value);
    case ScheduleTerm::Overruns:
        return Formula::named(Text::tr("Overruns"), Unit::Weeks, value);
    case ScheduleTerm::ValidationStart:
        return Formula::named(Text::tr("Until validation starts"), Unit::Weeks, value);
    case ScheduleTerm::MoveStart:
        return Formula::named(Text::tr("Until work can move"), Unit::Weeks, value);
    case ScheduleTerm::Cutover:
        break;
    }
    return Formula::named(Text::tr("From signature to the cutover"), Unit::Weeks, value);
}

Formula InputFormulas::named(GoodputTerm term, const Formula& value)
{
    struct Name {
        const char* label;
        Unit unit = Unit::Hours;
    };
    static constexpr std::array names{
        Name{QT_TRANSLATE_NOOP("Text", "GPUs in one job"), Unit::Gpus},
        Name{QT_TRANSLATE_NOOP("Text", "Failures an hour"), Unit::None},
        Name{QT_TRANSLATE_NOOP("Text", "Pause for each failure")},
        Name{QT_TRANSLATE_NOOP("Text", "Downtime for each failure")},
        Name{QT_TRANSLATE_NOOP("Text", "Time to write a checkpoint")},
        Name{QT_TRANSLATE_NOOP("Text", "Work between checkpoints")},
        Name{QT_TRANSLATE_NOOP("Text", "Time to reach a checkpoint, with reruns")},
        Name{QT_TRANSLATE_NOOP("Text", "Time for the last stretch, with reruns")},
        Name{QT_TRANSLATE_NOOP("Text", "Time that a run takes")},
        Name{QT_TRANSLATE_NOOP("Text", "Failures in a run"), Unit::None},
        Name{QT_TRANSLATE_NOOP("Text", "Time lost to it")},
        Name{QT_TRANSLATE_NOOP("Text", "Checkpoints sent out"), Unit::TerabytesPerMonth},
    };
    static_assert(names.size() == static_cast<size_t>(GoodputTerm::CheckpointEgress) + 1);
    const Name& name = names[static_cast<size_t>(term)];
    return Formula::named(Text::tr(name.label), name.unit, value);
}

} // namespace rackoner
