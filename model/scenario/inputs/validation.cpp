#include "model/scenario/inputs/validation.h"

#include "model/base/error.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/scenario/inputs/list_rules.h"
#include "model/scenario/inputs/what_if_validation.h"

#include <QSet>

namespace rackoner {
namespace {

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
        if (&input == &inputOf<&Scenario::today>() || &input == &inputOf<&Option::overflow>())
            return Text::tr("It must be the id of an option in double quotes, or a list of such ids.");
        return Text::tr("It must be a list of texts, such as [\"a\", \"b\"].");
    case ValueType::Month:
        return Text::tr("It must be a year and a month, such as \"2027-03\".");
    case ValueType::TierList:
    case ValueType::PeriodList:
    case ValueType::FactorList:
    case ValueType::SpeedList:
    case ValueType::CostList:
        return listShape(input);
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

/// Refuses an id that stands twice, and a list that is too long.
void validateIdList(const QString& key, const QStringList& ids, int most)
{
    if (ids.size() > most)
        throw Error(Text::tr("%1 can list at most %2 options.").arg(key, QString::number(most)));
    for (const QString& id : ids) {
        if (ids.count(id) > 1)
            throw Error(Text::tr("%1 lists “%2” twice. List each option once.").arg(key, oneLine(id)));
    }
}

void validateOverflow(const Scenario& scenario, const Option& option, const QStringList& overflow)
{
    validateIdList(oneLine(option.id) + ".overflow", overflow, mostOverflows);
    const auto mayTakeIt = [&](const Option& other) { return other.isElastic() && other.id != option.id; };
    for (const QString& id : overflow) {
        if (const auto target = scenario.findOption(id); target && mayTakeIt(scenario.options[*target]))
            continue;
        QStringList ids;
        for (const Option& other : scenario.options) {
            if (mayTakeIt(other))
                ids << oneLine(other.id);
        }
        throw Error(Text::tr("%1.overflow is “%2”, but must be the id of an on_demand, spot or per_token option: %3.")
                        .arg(oneLine(option.id), oneLine(id), ids.join(u", ")));
    }
}

void validatePlaces(const Scenario& scenario, int workload)
{
    const Workload& work = scenario.workloads[workload];
    scenario.fallbackOf(workload);
    if (work.runsOn.isEmpty())
        return;
    const std::optional<int> option = scenario.findOption(work.runsOn);
    if (!option)
        throw Error(Text::tr("%1.runs_on is “%2”, but must be the id of an option.")
                        .arg(oneLine(work.id), oneLine(work.runsOn)));
    if (scenario.options[*option].isApi())
        throw Error(Text::tr("%1 must be counted in the GPUs of some option, and %2 is an API, which has none.")
                        .arg(work.displayName(), scenario.options[*option].displayName()));
    if (work.speedOn(scenario.options[*option].gpu) == 0)
        throw Error(Text::tr("%1 is counted in the GPUs of %2, so its speed there cannot be 0.")
                        .arg(work.displayName(), scenario.options[*option].displayName()));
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

void validateDedicated(const Option& option)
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
    if (option.capacityGpus && *option.capacityGpus < option.minGpus) {
        throw Error(Text::tr("%1 has %2 GPUs, but its smallest order is %3.")
                        .arg(option.displayName(), fileNumber(*option.capacityGpus), fileNumber(option.minGpus)));
    }
}

void validateRunway(const Scenario& scenario, int least)
{
    if (!scenario.finance.cashOnHand)
        throw Error(Text::tr("A least runway needs the cash on hand. Enter that first, as finance.cash_on_hand."));
    if (least > scenario.finance.horizonMonths)
        throw Error(Text::tr("The least runway of %n month(s) reaches past the horizon. Look at least as far ahead.",
                             nullptr, least));
}

bool runsWithin(int months, const Workload& work)
{
    for (int t = 1; t <= months; ++t) {
        const auto isOn = [t](const RunPeriod& period) { return period.coversPartOf(t) > countTolerance; };
        if (work.factorIn(t) > 0 && (!work.isCampaign() || std::ranges::any_of(work.periods, isOn)))
            return true;
    }
    return false;
}

/// Of all regular work together, or of one campaign.
double highestPeak(const Scenario& scenario)
{
    double peak = scenario.peakGpus();
    for (const Workload& work : scenario.workloads)
        peak = std::max(peak, work.isCampaign() ? work.peakGpus() : 0);
    return peak;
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
    if (const auto* list = std::get_if<QStringList>(&value); input.required && list && list->isEmpty())
        throw Error(missingValueMessage(ref.key(scenario), input));
    if (const QString fault = faultIn(value, input); !fault.isEmpty())
        throw errorAbout(ref.key(scenario), Error(fault));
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
    return highestPeak(scenario) <= maxPeakGpus * (1 + 1e-12);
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
    validateIdList(QStringLiteral("today"), scenario.today, mostHoldings);
    scenario.holdings();
    validateIdList(QStringLiteral("mix"), scenario.mix, mostInMix);
    for (const QString& id : scenario.mix) {
        if (!scenario.findOption(id))
            throw Error(Text::tr("mix lists “%1”, which is not the id of an option.").arg(oneLine(id)));
    }
    for (const Option& option : scenario.options) {
        if (option.isDedicated())
            validateDedicated(option);
        if (option.overflow)
            validateOverflow(scenario, option, *option.overflow);
        if (option.serves)
            validateServes(scenario, option, *option.serves);
    }
    for (int w = 0; w < countOf(scenario.workloads); ++w)
        validatePlaces(scenario, w);
    if (const int months = scenario.finance.horizonMonths;
        std::ranges::none_of(scenario.workloads, [&](const Workload& work) { return runsWithin(months, work); }))
        throw Error(Text::tr("No work runs within the horizon of %n month(s). Look further ahead, or change the dates.",
                             nullptr, months));
    validateOrder<&Thresholds::lowUtilization, &Thresholds::highUtilization>(scenario);
    validateOrder<&Thresholds::shortRunHours, &Thresholds::longRunHours>(scenario);
    validateOrder<&Thresholds::smallPeakGpus, &Thresholds::largePeakGpus>(scenario);
    if (const std::optional<int> least = scenario.requirements.minRunwayMonths)
        validateRunway(scenario, *least);
    validateWhatIfs(scenario);
    if (!isWithinPeakLimit(scenario)) {
        const Format format(scenario.currency);
        throw Error(
            Text::tr(
                "The peak in month 1 (average_gpus ÷ utilization, over all workloads) is %1 GPUs. The limit is %2.")
                .arg(format.number(std::ceil(highestPeak(scenario)), 0), format.number(maxPeakGpus, 0)));
    }
}

} // namespace rackoner
