#include "model/catalog/follow_catalog.h"

#include "model/scenario/edits/edits.h"

namespace rackoner {

namespace {

PriceRow rowOf(const Option& option)
{
    PriceRow row;
    row.kind = option.kind;
    row.gpu = option.gpu.trimmed();
    row.provider = option.provider.trimmed();
    return row;
}

bool mayReplace(const Scenario& scenario, const InputRef& ref, LeftOut leftOut)
{
    const std::optional<Source> source = ref.source(scenario);
    return source ? source->origin != Origin::Entered
                  : leftOut == LeftOut::IsFilled && ref.get(scenario) == leftOutValue(*ref.input);
}

bool hasEstimates(const Option& option)
{
    return std::ranges::any_of(option.sources, [](const Source& source) { return source.origin != Origin::Entered; });
}

bool takesDollars(const Scenario& scenario)
{
    return isSameName(scenario.currency, dollars) || scenario.finance.exchangeRate;
}

/// Another size of node would change a price that was typed by the node, or cut a fixed size into parts of nodes.
bool keepsItsNodes(const Scenario& scenario, int index, double gpus)
{
    const Option& option = scenario.options[index];
    const bool isPricedByNode = option.isOwned() || option.quotedPer != QuoteUnit::GpuHour;
    return (isPricedByNode && !mayReplace(scenario, priceOf(scenario, index), LeftOut::Stays)) ||
           std::fmod(option.capacityGpus.value_or(0), gpus) != 0;
}

/// Of the inputs that either name has a preset for in that category.
void followPresets(Scenario& scenario, int option, PresetCategory category, const PriceRow& before,
                   const Catalog& catalog, LeftOut leftOut)
{
    const std::vector<const Preset*> now = presetsOf(rowOf(scenario.options.at(option)), catalog);
    std::vector<const Preset*> concerned = presetsOf(before, catalog);
    concerned.insert(concerned.end(), now.begin(), now.end());
    const bool isKnown = std::ranges::count(now, category, &Preset::category) > 0;
    for (const Preset* each : concerned) {
        const InputRef ref{findInput(Section::Option, each->key), option};
        const bool isMoney = dimensionOf(ref.input->unit) == Dimension::Money || ref.input->stepUnit == Unit::Money;
        if (each->category != category || ref.input == &inputOf<&Option::speed>() ||
            !mayReplace(scenario, ref, leftOut) || (isMoney && !takesDollars(scenario)))
            continue;
        if (!isKnown && category == PresetCategory::Gpu) {
            ref.setSource(scenario, assumedNow(QT_TRANSLATE_NOOP("Text", "That of another GPU model")));
            continue;
        }
        const auto last =
            std::find_if(now.rbegin(), now.rend(), [&](const Preset* other) { return other->key == each->key; });
        const Value value =
            last == now.rend() ? leftOutValue(*ref.input) : convertedValue(**last, *ref.input, scenario);
        if (ref.input == &inputOf<&Option::gpusPerNode>() && keepsItsNodes(scenario, option, std::get<double>(value)))
            continue;
        ref.set(scenario, value);
        ref.setSource(scenario, last == now.rend() ? std::nullopt : std::optional((*last)->source));
    }
}

/// From the provider's own row or, as an estimate, from any other's.
void followPrice(Scenario& scenario, int index, const Catalog& catalog, bool isOtherModel)
{
    const Option option = scenario.options.at(index);
    const InputRef price = priceOf(scenario, index);
    scenario.options[index].catalogId.clear();
    const InputRef inputPrice{&inputOf<&Option::pricePerMillionInput>(), index};
    if (!mayReplace(scenario, price, LeftOut::Stays) ||
        (option.isApi() && !mayReplace(scenario, inputPrice, LeftOut::Stays)))
        return;

    const auto suits = [&](const PriceRow& row) {
        return std::tuple(row.kind == option.kind &&
                              (row.isApi() ? isSameModel(row.model, option.model) : isSameName(row.gpu, option.gpu)) &&
                              row.currency == dollars,
                          isSameName(row.provider, option.provider), row.shipped, row.termMonths == option.termMonths,
                          isSameName(row.region, option.region));
    };
    const auto row = std::ranges::max_element(catalog.prices, {}, suits);
    const bool isFound = row != catalog.prices.end() && std::get<0>(suits(*row)) && takesDollars(scenario);
    const bool isOwnRow = isFound && isSameName(row->provider, option.provider);
    const Source source =
        isOwnRow ? row->source
                 : assumedNow(!isOtherModel || isFound ? QT_TRANSLATE_NOOP("Text", "That of another provider")
                              : option.isApi()         ? QT_TRANSLATE_NOOP("Text", "That of another language model")
                                                       : QT_TRANSLATE_NOOP("Text", "That of another GPU model"));
    if (isOwnRow || (isFound && isOtherModel))
        copyPrices(scenario, index, *row, source);
    if (isOwnRow)
        scenario.options[index].catalogId = row->id;
    for (const Input& input : inputsOf(Section::Option)) {
        if (const InputRef ref{&input, index}; isPrice(input) && ref.applies(scenario) && ref.number(scenario))
            ref.setSource(scenario, source);
    }
}

void followSpeed(Scenario& scenario, int index, const QString& before, const Catalog& catalog)
{
    const Option option = scenario.options.at(index);
    Option earlier = option;
    earlier.gpu = before;
    const std::optional<int> reference = speedReferenceFor(scenario, index, catalog);
    std::optional<double> speed =
        reference ? speedBeside(scenario.options.at(*reference), option, catalog) : std::nullopt;
    speed = speed ? speed : speedBeside(earlier, option, catalog);

    const InputRef ref{&inputOf<&Option::speed>(), index};
    ref.set(scenario, speed.value_or(option.speed));
    ref.setSource(scenario, assumedNow(speed ? QT_TRANSLATE_NOOP("Text", "From the catalog’s figure for this GPU model")
                                             : QT_TRANSLATE_NOOP("Text", "That of another GPU model")));
}

} // namespace

void followGpuModel(Scenario& scenario, int option, const QString& before, const Catalog& catalog, LeftOut leftOut)
{
    PriceRow earlier = rowOf(scenario.options.at(option));
    if (earlier.isApi() || isSameName(std::exchange(earlier.gpu, before.trimmed()), before))
        return;
    followPresets(scenario, option, PresetCategory::Gpu, earlier, catalog, leftOut);
    followPrice(scenario, option, catalog, true);
    if (mayReplace(scenario, {&inputOf<&Option::speed>(), option}, leftOut))
        followSpeed(scenario, option, before, catalog);
}

void followLanguageModel(Scenario& scenario, int option, const QString& before, const Catalog& catalog)
{
    if (const Option& api = scenario.options.at(option);
        api.isApi() && !api.model.isEmpty() && !isSameModel(api.model, before))
        followPrice(scenario, option, catalog, true);
}

void followProvider(Scenario& scenario, int option, const QString& before, const Catalog& catalog)
{
    PriceRow earlier = rowOf(scenario.options.at(option));
    if (isSameName(std::exchange(earlier.provider, before.trimmed()), before) ||
        !hasEstimates(scenario.options.at(option)))
        return;
    followPresets(scenario, option, PresetCategory::Provider, earlier, catalog, LeftOut::IsFilled);
    followPrice(scenario, option, catalog, false);
}

void followKind(Scenario& scenario, int option, OptionKind before, const Catalog& catalog)
{
    if (!takesDollars(scenario) || !scenario.options.at(option).isOwned())
        return;
    for (const Preset* preset : presetsOf(rowOf(scenario.options.at(option)), catalog)) {
        const InputRef ref{findInput(Section::Option, preset->key), option};
        if (ref.input->applies == Applies::Owned && !ref.input->appliesTo(before) && !ref.source(scenario) &&
            mayReplace(scenario, ref, LeftOut::IsFilled))
            applyPreset(scenario, option, *preset);
    }
}

} // namespace rackoner
