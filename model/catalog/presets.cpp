#include "model/catalog/presets.h"

#include "model/base/error.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {

namespace {

std::optional<double> presetSpeed(const Catalog& catalog, PresetCategory category, const QString& name)
{
    std::optional<double> speed;
    for (const Preset& preset : catalog.presets) {
        if (preset.key == u"speed" && preset.category == category && isSameName(preset.name, name))
            speed = preset.value.toDouble();
    }
    return speed;
}

} // namespace

Value valueOf(const Preset& preset, const Input& input)
{
    return parseValue(preset.value, input, preset.key, Format(dollars, QLocale::c()));
}

double rateFrom(const QString& currency, const Scenario& scenario)
{
    if (scenario.currency.trimmed().compare(currency, Qt::CaseInsensitive) == 0)
        return 1;
    if (currency != dollars)
        throw Error(Text::tr("This price is in %1, and the scenario in %2. Only US dollars can be converted.")
                        .arg(oneLine(currency), oneLine(scenario.currency)));
    if (!scenario.finance.exchangeRate)
        throw Error(
            Text::tr("The catalog is in US dollars, and the scenario in %1. Set the exchange rate under General first.")
                .arg(oneLine(scenario.currency)));
    return *scenario.finance.exchangeRate;
}

Value convertedValue(const Preset& preset, const Input& input, const Scenario& scenario)
{
    return converted(valueOf(preset, input), input, holdsMoney(input) ? rateFrom(dollars, scenario) : 1);
}

std::vector<const Preset*> presetsOf(const PriceRow& row, const Catalog& catalog)
{
    std::vector<const Preset*> found;
    for (const auto& [category, name] : {std::pair(PresetCategory::Kind, keyOf(row.kind)),
                                         {PresetCategory::Tier, row.tier},
                                         {PresetCategory::Gpu, row.gpu},
                                         {PresetCategory::Provider, row.isApi() ? QString() : row.provider}}) {
        for (const Preset& preset : catalog.presets) {
            const Input* input = findInput(Section::Option, preset.key);
            if (preset.category == category && preset.name.compare(name, Qt::CaseInsensitive) == 0 && input &&
                input->appliesTo(row.kind))
                found.push_back(&preset);
        }
    }
    return found;
}

void applyPreset(Scenario& scenario, int option, const Preset& preset)
{
    const InputRef ref{findInput(Section::Option, preset.key), option};
    const Value value = convertedValue(preset, *ref.input, scenario);
    // A GPU's speed and a kind's are factors of one product.
    const bool isSpeed = ref.input == &inputOf<&Option::speed>();
    ref.set(scenario, isSpeed ? Value(std::get<double>(value) * scenario.options.at(option).speed) : value);
    ref.setSource(scenario, preset.source);
}

void copyPrices(Scenario& scenario, int option, const PriceRow& row, const Source& source)
{
    const auto copy = [&](const InputRef& ref, std::optional<double> price) {
        ref.set(scenario, price ? converted(*price, rateFrom(row.currency, scenario)) : Value());
        ref.setSource(scenario, price ? std::optional(source) : std::nullopt);
    };
    if (!row.isApi())
        return copy(priceOf(scenario, option), row.price);
    copy({&inputOf<&Option::pricePerMillionInput>(), option}, row.inputPrice);
    copy({&inputOf<&Option::pricePerMillionCached>(), option}, row.cachedPrice);
    copy({&inputOf<&Option::pricePerMillionOutput>(), option}, row.price);
}

std::optional<double> speedBeside(const Option& other, const Option& option, const Catalog& catalog)
{
    const auto ofKind = [&](const Option& each) {
        return presetSpeed(catalog, PresetCategory::Kind, keyOf(each.kind)).value_or(1);
    };
    if (isSameName(other.gpu, option.gpu))
        return converted(other.speed, ofKind(option) / ofKind(other));
    const std::optional<double> ours = presetSpeed(catalog, PresetCategory::Gpu, option.gpu);
    const std::optional<double> theirs = presetSpeed(catalog, PresetCategory::Gpu, other.gpu);
    if (!ours || !theirs)
        return std::nullopt;
    const double speed = other.speed * (*ours * ofKind(option)) / (*theirs * ofKind(other));
    return inputOf<&Option::speed>().valid.nearestTo(std::round(speed * 1000) / 1000);
}

std::optional<int> speedReferenceFor(const Scenario& scenario, int option, const Catalog& catalog)
{
    const Option& own = scenario.options[option];
    const auto suits = [&](int o) {
        const Option& other = scenario.options[o];
        return std::tuple(isSameName(other.gpu, own.gpu), scenario.isHeld(o) && speedBeside(other, own, catalog),
                          scenario.isHeld(o));
    };
    std::optional<int> best;
    for (int o = 0; o < countOf(scenario.options); ++o) {
        if (o != option && scenario.options[o].hasGpus() && (!best || suits(o) > suits(*best)))
            best = o;
    }
    return best;
}

} // namespace rackoner
