#include "model/catalog/catalog_options.h"

#include "model/base/built_in_words.h"
#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {
namespace {

const QString dollars = QStringLiteral("USD");

/// Units of the scenario's currency for one of `currency`.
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

/// Twelve digits, so that a converted price has no tail of binary rounding.
double converted(double amount, double rate)
{
    return QString::number(amount * rate, 'g', 12).toDouble();
}

Value convertedValue(const Preset& preset, const Input& input, const Scenario& scenario)
{
    Value value = valueOf(preset, input);
    const auto inCurrency = [&](double amount, Unit unit) {
        return dimensionOf(unit) == Dimension::Money ? converted(amount, rateFrom(dollars, scenario)) : amount;
    };
    if (auto* number = std::get_if<double>(&value))
        *number = inCurrency(*number, input.unit);
    if (auto* tiers = std::get_if<Tiers>(&value)) {
        for (Tier& tier : *tiers)
            tier = {inCurrency(tier.from, input.stepUnit), inCurrency(tier.rate, input.unit)};
    }
    return value;
}

/// A row's presets in the order in which they are applied, so that a later one wins.
std::vector<const Preset*> presetsOf(const PriceRow& row, const Catalog& catalog)
{
    std::vector<const Preset*> found;
    for (const auto& [category, name] : {std::pair(PresetCategory::Kind, keyOf(row.kind)),
                                         {PresetCategory::Tier, row.tier},
                                         {PresetCategory::Gpu, row.gpu},
                                         {PresetCategory::Provider, row.provider}}) {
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

/// The speed that the catalog would give an option of that GPU and kind. Nothing if it does not know the GPU.
std::optional<double> catalogSpeed(const Catalog& catalog, const QString& gpu, OptionKind kind)
{
    std::optional<double> ofGpu;
    double ofKind = 1;
    for (const Preset& preset : catalog.presets) {
        if (preset.key == u"speed" && preset.category == PresetCategory::Gpu &&
            preset.name.compare(gpu.trimmed(), Qt::CaseInsensitive) == 0)
            ofGpu = preset.value.toDouble();
        if (preset.key == u"speed" && preset.category == PresetCategory::Kind && preset.name == keyOf(kind))
            ofKind = preset.value.toDouble();
    }
    return ofGpu ? std::optional(*ofGpu * ofKind) : std::nullopt;
}

template <auto member>
void assume(Scenario& scenario, int option, const Value& value, const QString& why = {})
{
    const InputRef ref{&inputOf<member>(), option};
    ref.set(scenario, value);
    ref.setSource(scenario, assumedNow(why));
}

/// Puts the speed on the scenario's own scale, and adds what it takes to get there from today.
void relateToToday(Scenario& scenario, int index, const Catalog& catalog)
{
    const Option option = scenario.options.at(index);
    const Option today = scenario.options.at(scenario.findOption(scenario.today).value_or(index));
    const std::optional<double> theirs = catalogSpeed(catalog, today.gpu, today.kind);
    const std::optional<double> ours = catalogSpeed(catalog, option.gpu, option.kind);
    if (today.id == option.id)
        assume<&Option::speed>(scenario, index, 1.0, QT_TRANSLATE_NOOP("Text", "The yardstick for the others"));
    else if (!theirs || !ours)
        assume<&Option::speed>(scenario, index, today.speed,
                               QT_TRANSLATE_NOOP("Text", "Taken to be as fast as today’s GPUs"));
    else if (option.gpu.compare(today.gpu, Qt::CaseInsensitive) == 0)
        assume<&Option::speed>(
            scenario, index, converted(today.speed, *ours / *theirs),
            option.isBareMetal() ? QT_TRANSLATE_NOOP("Text", "Bare metal, at the low end of the guides’ 5–15%") : "");
    else
        scenario.options[index].speed =
            std::clamp(std::round(today.speed * *ours / *theirs * 1000) / 1000, 0.01, 100.0);

    if (today.id != option.id && !option.isBareMetal() && option.provider != today.provider) {
        const QString why = QT_TRANSLATE_NOOP("Text", "Moving to another cloud");
        assume<&Option::leadMonths>(scenario, index, 1.0, why);
        assume<&Option::overlapMonths>(scenario, index, 1.0, why);
        assume<&Option::setupCost>(scenario, index, converted(40'000, rateFrom(dollars, scenario)), why);
    }
}

/// Whoever has no team has to hire one, and cannot share it with other duties.
void suitTheTeam(Scenario& scenario, int index)
{
    const Option option = scenario.options.at(index);
    const Team team = scenario.team;
    const bool managed = option.minFte < 1;
    const double extra = team.maturity == Maturity::None                        ? 1
                         : team.maturity == Maturity::MlOps && option.isOwned() ? 0.5
                                                                                : 0;
    if (option.isBareMetal() && !managed && extra > 0)
        assume<&Option::minFte>(scenario, index, option.minFte + extra,
                                QT_TRANSLATE_NOOP("Text", "Suggested for your team"));
    if (option.isOwned() && (team.hasFacility || scenario.requirements.compliance == ComplianceLevel::OwnPremises))
        assume<&Option::meets>(scenario, index, Chosen{static_cast<int>(ComplianceLevel::OwnPremises)},
                               QT_TRANSLATE_NOOP("Text", "In your own facility"));
}

/// Whether a value was put there in place of the preset's, or left out, and the preset is no newer.
bool overridesPreset(const Scenario& scenario, const InputRef& ref, const Source& preset)
{
    const auto isNoNewerThan = [&](const Source& ours) {
        const qsizetype known = std::min(ours.date.size(), preset.date.size());
        return preset.date.left(known) <= ours.date.left(known);
    };
    const std::optional<Source> source = ref.source(scenario);
    if (!source) {
        return ref.get(scenario) != leftOutValue(*ref.input) ||
               std::ranges::any_of(ref.owner().sources(scenario),
                                   [&](const Source& other) { return !other.date.isEmpty() && isNoNewerThan(other); });
    }
    const bool chosen = source->origin == Origin::Entered || source->origin == Origin::Assumed;
    return chosen && source != preset && isNoNewerThan(*source);
}

QString nameFor(const PriceRow& row, const Scenario& scenario)
{
    const std::optional<int> today = scenario.findOption(scenario.today);
    const bool sameGpu = !today || scenario.options[*today].gpu.compare(row.gpu, Qt::CaseInsensitive) == 0;
    const QString name = builtInWords(row.provider) + (sameGpu ? QString() : u' ' + row.gpu);
    return row.kind == OptionKind::Committed ? Text::tr("%1, %n month(s)", nullptr, row.termMonths).arg(name) : name;
}

} // namespace

int addCatalogOption(Scenario& scenario, const Catalog& catalog, const PriceRow& row)
{
    Option option;
    option.name = nameFor(row, scenario);
    option.kind = row.kind;
    option.provider = row.provider;
    option.catalogId = row.id;
    option.gpu = row.gpu;
    option.region = row.region.isEmpty() && !scenario.options.isEmpty()
                        ? scenario.options.at(scenario.todayIndex()).region
                        : row.region;
    option.meets = row.meets;
    if (option.isDedicated())
        option.termMonths = row.termMonths;
    if (row.kind == OptionKind::Committed)
        option.overflow = scenario.options.at(scenario.fallbackIndex()).id;
    const int index = addOption(scenario, option);

    for (const Preset* preset : presetsOf(row, catalog))
        applyPreset(scenario, index, *preset);
    Option& added = scenario.options[index];
    if (added.reviewMonths && added.termMonths % *added.reviewMonths != 0)
        added.reviewMonths.reset();
    priceOf(scenario, index).set(scenario, converted(row.price, rateFrom(row.currency, scenario)));
    priceOf(scenario, index).setSource(scenario, row.source);
    assume<&Option::meets>(scenario, index, Chosen{static_cast<int>(row.meets)});
    if (const InputRef term{&inputOf<&Option::termMonths>(), index}; term.applies(scenario))
        term.setSource(scenario, row.kind == OptionKind::Owned ? Source() : row.source);
    relateToToday(scenario, index, catalog);
    suitTheTeam(scenario, index);
    return index;
}

int addQuote(Scenario& scenario, const Catalog& catalog)
{
    const QString gpu = scenario.options.at(scenario.todayIndex()).gpu;
    const auto isLease = [](const PriceRow& row) { return row.shipped && row.kind == OptionKind::Leased; };
    auto row =
        std::ranges::find_if(catalog.prices, [&](const PriceRow& each) { return isLease(each) && each.gpu == gpu; });
    if (row == catalog.prices.end())
        row = std::ranges::find_if(catalog.prices, isLease);
    if (row == catalog.prices.end())
        return addQuote(scenario, shippedCatalog());

    const int index = addCatalogOption(scenario, catalog, *row);
    Option quote = scenario.options.takeAt(index);
    quote.name = Text::tr("Quote");
    quote.gpu = gpu;
    for (QString* text : {&quote.id, &quote.provider, &quote.catalogId, &quote.interconnect})
        text->clear();
    quote.latencyMs = 0;
    for (const char* key : {"interconnect", "latency_ms"})
        quote.sources.remove(QLatin1String(key));
    return addOption(scenario, quote);
}

QStringList reliabilityTiers(const Catalog& catalog)
{
    QStringList names;
    for (const Preset& preset : catalog.presets) {
        if (preset.category == PresetCategory::Tier && !names.contains(preset.name))
            names << preset.name;
    }
    return names;
}

void applyTier(Scenario& scenario, int option, const Catalog& catalog, const QString& tier)
{
    for (const Preset& preset : catalog.presets) {
        if (preset.category == PresetCategory::Tier && preset.name == tier && findInput(Section::Option, preset.key))
            applyPreset(scenario, option, preset);
    }
}

bool isOfTier(const Scenario& scenario, int option, const Catalog& catalog, const QString& tier)
{
    Scenario changed = scenario;
    applyTier(changed, option, catalog, tier);
    changed.options[option].sources = scenario.options[option].sources;
    return changed.options.at(option) == scenario.options[option];
}

std::vector<CatalogChange> checkAgainstCatalog(const Scenario& scenario, const Catalog& catalog)
{
    std::vector<CatalogChange> changes;
    for (int o = 0; o < countOf(scenario.options); ++o) {
        const PriceRow* row = catalog.find(scenario.options[o].catalogId);
        if (!row || row->kind != scenario.options[o].kind)
            continue;
        Scenario copiedNow = scenario;
        const int fresh = addCatalogOption(copiedNow, catalog, *row);
        const auto compare = [&](const InputRef& ref) {
            const InputRef now{ref.input, fresh};
            const std::optional<Source> source = ref.source(scenario);
            const bool typed = source ? source->origin == Origin::Entered && source->text.isEmpty()
                                      : ref.get(scenario) != leftOutValue(*ref.input);
            if (!areAlike(ref.get(scenario), now.get(copiedNow)))
                changes.push_back({ref, now.get(copiedNow), now.source(copiedNow).value_or(Source()), typed});
        };
        compare(priceOf(scenario, o));
        QMap<QString, Source> presetSources;
        for (const Preset* preset : presetsOf(*row, catalog))
            presetSources[preset->key] = preset->source;
        for (const Input& input : inputsOf(Section::Option)) {
            const auto source = presetSources.constFind(QLatin1String(input.key));
            if (source != presetSources.cend() && &input != &inputOf<&Option::speed>() &&
                !overridesPreset(scenario, {&input, o}, *source))
                compare({&input, o});
        }
    }
    return changes;
}

void accept(Scenario& scenario, const CatalogChange& change)
{
    change.input.set(scenario, change.inCatalog);
    change.input.setSource(scenario, change.source);
}

Value valueOf(const Preset& preset, const Input& input)
{
    return parseValue(preset.value, input, preset.key, Format(dollars, QLocale::c()));
}

} // namespace rackoner
