#include "model/scenario/edits/overrides.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/currency.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"

namespace rackoner {
namespace {

void requireValid(const Value& value, const Input& input, const QString& key)
{
    if (const auto* number = std::get_if<double>(&value); number && !input.valid.holds(*number))
        throw Error(wrongValueMessage(key, fileNumber(*number), input));
}

Value valueOf(const Override& change, const Input& input, const Scenario& scenario)
{
    const bool mayBeNone = &input == &inputOf<&Option::overflow>() || &input == &inputOf<&Scenario::mix>();
    // An id may be any text, such as "none" or one with a comma.
    if (isReference(input) && input.field.type == ValueType::List &&
        (scenario.findOption(change.value) || scenario.findWorkload(change.value)))
        return QStringList(change.value);
    const QString word = change.value.trimmed();
    if (word == u"auto" &&
        (input.field.mayBeUnset && (isReference(input) || &input == &inputOf<&Option::capacityGpus>() ||
                                    &input == &inputOf<&Option::signatureMonth>())))
        return {};
    if (mayBeNone && (word == u"none" || word.isEmpty()))
        return QStringList();
    return parseValue(change.value, input, change.key, commandLineFormat(scenario));
}

void applyToSlider(Scenario& scenario, Slider slider, const Override& change, int workload)
{
    const Value value = parseValue(change.value, inputOf(slider), change.key, commandLineFormat(scenario));
    // Spend leaves no trace of its own to check afterwards.
    if (slider == Slider::Spend) {
        requireValid(value, inputOf(slider), change.key);
        // It is computed from these, so they cannot wait until afterwards either.
        std::vector<InputRef> used;
        for (int w = 0; w < countOf(scenario.workloads); ++w)
            used.insert(used.end(), {{&inputOf<&Option::pricePerGpuHour>(), pricedOption(scenario, w)},
                                     {&inputOf<&Option::discount>(), pricedOption(scenario, w)},
                                     {&inputOf<&Workload::averageGpus>(), w}});
        for (const InputRef& ref : used)
            validateValue(scenario, ref);
    }
    const auto* chosen = std::get_if<Chosen>(&value);
    moveSlider(scenario, slider, chosen ? chosen->index : std::get<double>(value), {workload, Hold::Spend});
}

} // namespace

Format commandLineFormat(const Scenario& scenario)
{
    return Format(scenario.currency, QLocale(QLocale::English, QLocale::UnitedStates));
}

QString doesNotApplyMessage(const Scenario& scenario, const InputRef& ref)
{
    const QString key = ref.key(scenario);
    const Option& option = scenario.options[ref.index];
    if (ref.isDormant(scenario) && ref.input->counts == Counts::WithLoan)
        return Text::tr("%1 changes nothing until the option’s loan_share is above 0.").arg(key);
    if (ref.isDormant(scenario) && ref.input->counts == Counts::WithQuoteCurrency)
        return Text::tr("%1 changes nothing until the option has a quote_currency.").arg(key);
    if (ref.isDormant(scenario))
        return (option.hasMigrationPlan ? Text::tr("%1 changes nothing, since the option’s migration plan supplies it.")
                                        : Text::tr("%1 changes nothing until the option’s migration_plan is true."))
            .arg(key);
    return Text::tr("%1 does not apply to an option of kind %2, and changes nothing.").arg(key, keyOf(option.kind));
}

QStringList applyOverrides(Scenario& scenario, const QList<Override>& overrides, std::optional<int> workload,
                           const FollowUp& followUp)
{
    struct Unstorable {
        InputRef ref;
        Value value;
    };
    const QList<Workload> before = scenario.workloads;
    QStringList warnings;
    std::vector<InputRef> changed;
    std::vector<Unstorable> unstorable;
    for (const Override& change : overrides) {
        if (const auto slider = findSlider(change.key)) {
            applyToSlider(scenario, *slider, change, workload.value_or(scenario.largestWorkload()));
            continue;
        }
        const InputRef ref = resolveKey(scenario, change.key);
        const Value value = valueOf(change, *ref.input, scenario);
        const Value earlierValue = ref.get(scenario);
        changed.push_back(ref);
        ref.setSource(scenario, std::nullopt);

        // A whole number's member cannot hold 1.5, so such a value waits here, where a later override may replace it.
        std::erase_if(unstorable, [&](const Unstorable& earlier) { return earlier.ref == ref; });
        if (const auto* number = std::get_if<double>(&value);
            number && ref.input->valid.whole && !ref.input->valid.holds(*number))
            unstorable.push_back({ref, value});
        else
            setKeepingQuote(scenario, ref, value);
        if (ref.input == &inputOf<&Scenario::currency>() && value != earlierValue)
            warnings << Text::tr("currency only changes the label. To convert every sum, change it in the window.");
        if (followUp)
            warnings << followUp(scenario, ref, earlierValue);
    }
    for (const Unstorable& wrong : unstorable)
        requireValid(wrong.value, *wrong.ref.input, wrong.ref.key(scenario));
    validate(scenario);
    for (int w = 0; w < countOf(before) && before.size() == scenario.workloads.size(); ++w) {
        if (before[w].usesMeasuredCurve() && !scenario.workloads.at(w).usesMeasuredCurve())
            warnings
                << Text::tr(
                       "With another utilization or burstiness, %1 follows the formula, and no longer its measured curve.")
                       .arg(before[w].displayName());
    }
    for (const InputRef& ref : changed) {
        if (ref.owner().existsIn(scenario) && !ref.applies(scenario))
            warnings << doesNotApplyMessage(scenario, ref);
    }
    return warnings;
}

} // namespace rackoner
