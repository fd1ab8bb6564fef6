#include "model/scenario/inputs/validation.h"

#include "model/base/error.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/scenario/inputs/what_if_validation.h"

#include <QSet>

namespace rackoner {
namespace {

constexpr int mostTiers = 12;

QString allowed(const Input& input)
{
    switch (input.field.type) {
    case ValueType::Number:
        return (input.valid.whole ? Text::tr("It must be a whole number from %1 to %2.")
                                  : Text::tr("It must be a number from %1 to %2."))
            .arg(fileNumber(input.valid.low), fileNumber(input.valid.high));
    case ValueType::Flag:
        return Text::tr("It must be true or false.");
    case ValueType::List:
        return Text::tr("It must be a list of texts, such as [\"a\", \"b\"].");
    case ValueType::TierList:
        return Text::
            tr("It must be a list of at most %1 tiers, each with a rising “from” above 0 and a “rate” from %2 to %3.")
                .arg(QString::number(mostTiers), fileNumber(input.valid.low), fileNumber(input.valid.high));
    case ValueType::Choice: {
        QStringList keys;
        for (const Choice& choice : input.field.choices)
            keys << QLatin1String(choice.key);
        return Text::tr("It must be one of: %1.").arg(keys.join(u", "));
    }
    case ValueType::Text:
        break;
    }
    return Text::tr("It must be a text in double quotes.");
}

void validateIds(const Scenario& scenario)
{
    QSet<QString> seen;
    const auto check = [&](const QString& id) {
        if (id.contains(u'.'))
            throw Error(Text::tr("The id “%1” holds a dot, which an id must not.").arg(oneLine(id)));
        if (id == u"finance" || id == u"requirements" || id == u"team")
            throw Error(Text::tr("The id “%1” is reserved. An id must not be finance, requirements or team.").arg(id));
        if (seen.contains(id))
            throw Error(
                Text::tr("The id “%1” is used twice. Each workload and option needs its own.").arg(oneLine(id)));
        seen.insert(id);
    };
    for (const Workload& workload : scenario.workloads)
        check(workload.id);
    for (const Option& option : scenario.options)
        check(option.id);
}

void validateOverflow(const Scenario& scenario, const Option& option)
{
    const auto target = scenario.findOption(option.overflow);
    if (target && scenario.options[*target].isElastic())
        return;
    QStringList ids;
    for (const Option& other : scenario.options) {
        if (other.isElastic())
            ids << oneLine(other.id);
    }
    throw Error(Text::tr("%1.overflow is “%2”, but must be the id of an on_demand or spot option: %3.")
                    .arg(oneLine(option.id), oneLine(option.overflow), ids.join(u", ")));
}

void validateServes(const Scenario& scenario, const Option& option, const QStringList& served)
{
    const auto ids = [&] {
        QStringList all;
        for (const Workload& workload : scenario.workloads)
            all << oneLine(workload.id);
        return all.join(u", ");
    };
    if (served.isEmpty())
        throw Error(
            Text::tr("%1.serves is empty. Leave it out, or list one or more of: %2.").arg(oneLine(option.id), ids()));
    QSet<QString> seen;
    for (const QString& id : served) {
        if (!scenario.findWorkload(id))
            throw Error(Text::tr("%1.serves lists “%2”, but may list only ids of workloads: %3.")
                            .arg(oneLine(option.id), oneLine(id), ids()));
        if (seen.contains(id))
            throw Error(
                Text::tr("%1.serves lists “%2” twice. List each workload once.").arg(oneLine(option.id), oneLine(id)));
        seen.insert(id);
    }
}

void validateDedicated(const Scenario& scenario, const Option& option)
{
    if (option.reviewMonths && option.termMonths % *option.reviewMonths != 0) {
        throw Error(Text::tr("%1.review_months is %2, but must divide term_months, which is %3.")
                        .arg(oneLine(option.id), fileNumber(*option.reviewMonths), fileNumber(option.termMonths)));
    }
    if (option.capacityGpus && std::fmod(*option.capacityGpus, option.gpusPerNode) != 0) {
        const double next = roundUp(*option.capacityGpus / option.gpusPerNode) * option.gpusPerNode;
        throw Error(
            Text::tr("%1.capacity_gpus is %2, but must be whole nodes: a multiple of gpus_per_node (%3), such as %4.")
                .arg(oneLine(option.id), fileNumber(*option.capacityGpus), fileNumber(option.gpusPerNode),
                     fileNumber(next)));
    }
    if (option.monthsLeft > option.termMonths) {
        throw Error(
            Text::tr("%1.months_left is %2, but must not be above term_months, which is %3.")
                .arg(oneLine(option.id), fileNumber(option.monthsLeft.value_or(0)), fileNumber(option.termMonths)));
    }
    if (option.isHybrid())
        validateOverflow(scenario, option);
    if (option.serves)
        validateServes(scenario, option, *option.serves);
}

template <auto lower, auto upper>
void validateOrder(const Scenario& scenario)
{
    if (scenario.thresholds.*lower <= scenario.thresholds.*upper)
        return;
    const InputRef low{&inputOf<lower>()};
    const InputRef high{&inputOf<upper>()};
    throw Error(Text::tr("%1 is %2, but must not be above %3, which is %4.")
                    .arg(low.key(scenario), fileNumber(scenario.thresholds.*lower), high.key(scenario),
                         fileNumber(scenario.thresholds.*upper)));
}

} // namespace

bool areValidTiers(const Tiers& tiers, const Input& input)
{
    double last = 0;
    return tiers.size() <= mostTiers && std::ranges::all_of(tiers, [&](const Tier& tier) {
               return std::exchange(last, tier.from) < tier.from && Range().holds(tier.from) &&
                      input.valid.holds(tier.rate);
           });
}

QString fileNumber(double value)
{
    return QString::number(value, 'g', 12).replace(QStringLiteral("e+"), QStringLiteral("e"));
}

QString wrongValueMessage(const QString& key, const QString& found, const Input& input)
{
    //: %3 is a sentence that says what is allowed.
    return Text::tr("%1 cannot be %2. %3").arg(key, oneLine(found), allowed(input));
}

QString missingValueMessage(const QString& key, const Input& input)
{
    //: %2 is a sentence that says what is allowed.
    return Text::tr("%1 is required, but missing. %2").arg(key, allowed(input));
}

Error errorAbout(const QString& where, const Error& error)
{
    return Error(Text::tr("%1: %2", "a key or a file, and what is wrong with it").arg(where, error.message()));
}

void validateValue(const Scenario& scenario, const InputRef& ref)
{
    const Input& input = *ref.input;
    const Value value = ref.get(scenario);
    const auto* number = std::get_if<double>(&value);
    const auto* text = std::get_if<QString>(&value);
    if (input.required && ((number && *number == notGiven) || (text && text->trimmed().isEmpty())))
        throw Error(missingValueMessage(ref.key(scenario), input));
    if (const auto* tiers = std::get_if<Tiers>(&value); tiers && !areValidTiers(*tiers, input))
        throw errorAbout(ref.key(scenario), Error(allowed(input)));
    if (number && !input.valid.holds(*number))
        throw Error(wrongValueMessage(ref.key(scenario), fileNumber(*number), input));
}

void validateCounts(qsizetype workloads, qsizetype options)
{
    if (workloads < 1 || workloads > maxWorkloads)
        throw Error(
            Text::tr("workloads must list from 1 to %1 workloads, but lists %2.").arg(maxWorkloads).arg(workloads));
    if (options < 1 || options > maxOptions)
        throw Error(Text::tr("options must list from 1 to %1 options, but lists %2.").arg(maxOptions).arg(options));
}

bool isWithinPeakLimit(const Scenario& scenario)
{
    return scenario.peakGpus() <= maxPeakGpus * (1 + 1e-12);
}

void validate(const Scenario& scenario)
{
    validateCounts(scenario.workloads.size(), scenario.options.size());
    for (const Owner& owner : ownersIn(scenario)) {
        for (const Input& input : inputsOf(owner.section)) {
            if (const InputRef ref{&input, owner.index}; ref.applies(scenario) || ref.isDormant(scenario))
                validateValue(scenario, ref);
        }
    }
    validateIds(scenario);
    scenario.fallbackIndex();
    for (const Option& option : scenario.options) {
        if (option.isDedicated())
            validateDedicated(scenario, option);
    }
    validateOrder<&Thresholds::lowUtilization, &Thresholds::highUtilization>(scenario);
    validateOrder<&Thresholds::shortRunHours, &Thresholds::longRunHours>(scenario);
    validateOrder<&Thresholds::smallPeakGpus, &Thresholds::largePeakGpus>(scenario);
    validateWhatIfs(scenario);
    if (!isWithinPeakLimit(scenario)) {
        const Format format(scenario.currency);
        throw Error(
            Text::tr(
                "The peak in month 1 (average_gpus ÷ utilization, over all workloads) is %1 GPUs. The limit is %2.")
                .arg(format.number(std::ceil(scenario.peakGpus()), 0), format.number(maxPeakGpus, 0)));
    }
}

} // namespace rackoner
