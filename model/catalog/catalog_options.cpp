#include "model/catalog/catalog_options.h"

#include "model/base/built_in_words.h"
#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/list_rules.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {
namespace {

template <auto member>
void assume(Scenario& scenario, int option, const Value& value, const QString& why = {})
{
    const InputRef ref{&inputOf<member>(), option};
    ref.set(scenario, value);
    ref.setSource(scenario, assumedNow(why));
}

void assumeMoveToCloud(Scenario& scenario, int index)
{
    const Option option = scenario.options.at(index);
    const auto isThere = [&](int held) {
        return scenario.options.at(held).hasGpus() && isSameName(scenario.options.at(held).provider, option.provider);
    };
    if (option.isBareMetal() || std::ranges::any_of(scenario.holdings(), isThere))
        return;
    const QString why = QT_TRANSLATE_NOOP("Text", "Moving to another cloud, with the usual overrun of 50%");
    const double rate = rateFrom(dollars, scenario);
    assume<&Option::leadMonths>(scenario, index, 2.0, why);
    assume<&Option::overlapMonths>(scenario, index, 1.0, why);
    assume<&Option::setupCost>(scenario, index, converted(7500, rate), why);
    assume<&Option::setupCostPerGpu>(scenario, index, converted(375, rate), why);
}

/// For those who have used nothing but APIs so far.
void assumeServingStaff(Scenario& scenario, int index)
{
    const auto isApi = [&](int held) { return scenario.options.at(held).isApi(); };
    if (!scenario.today.isEmpty() && std::ranges::all_of(scenario.holdings(), isApi) && !isApi(index))
        assume<&Option::minFte>(scenario, index, scenario.options.at(index).minFte + 1,
                                QT_TRANSLATE_NOOP("Text", "Somebody has to run your own serving"));
}

/// Puts the speed on the scenario's own scale, and adds what it takes to get there from today.
void relateToToday(Scenario& scenario, int index, const Catalog& catalog)
{
    const Option option = scenario.options.at(index);
    if (option.isApi())
        return;
    const std::optional<int> reference = speedReferenceFor(scenario, index, catalog);
    if (!reference)
        return assume<&Option::speed>(scenario, index, 1.0, QT_TRANSLATE_NOOP("Text", "The yardstick for the others"));

    const Option other = scenario.options.at(*reference);
    if (const std::optional<double> speed = speedBeside(other, option, catalog); !speed)
        assume<&Option::speed>(scenario, index, other.speed,
                               QT_TRANSLATE_NOOP("Text", "Taken to be as fast as today’s GPUs"));
    else if (isSameName(option.gpu, other.gpu) && scenario.isHeld(*reference))
        assume<&Option::speed>(
            scenario, index, *speed,
            option.isBareMetal() ? QT_TRANSLATE_NOOP("Text", "Bare metal, at the low end of the guides’ 5–15%") : "");
    else
        scenario.options[index].speed = *speed;

    assumeMoveToCloud(scenario, index);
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
    assumeServingStaff(scenario, index);
    if (option.isOwned() && (team.hasFacility || scenario.requirements.compliance == ComplianceLevel::OwnPremises)) {
        const QString why = QT_TRANSLATE_NOOP("Text", "In your own facility");
        assume<&Option::meets>(scenario, index, Chosen{static_cast<int>(ComplianceLevel::OwnPremises)}, why);
        assume<&Option::coloPerKwMonth>(scenario, index, 0.0, why);
        assume<&Option::pue>(scenario, index, 1.54,
                             QT_TRANSLATE_NOOP("Text", "The average data centre, Uptime Institute; second-hand"));
    }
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

const Option& mainOf(const Scenario& scenario)
{
    const Option& main = scenario.options[scenario.mainOption(scenario.todayRow())];
    return main.hasGpus() ? main : scenario.options[scenario.runsOn(scenario.largestWorkload())];
}

/// The shipped row of that kind that is most like the option in use today.
PriceRow rowLikeToday(const Scenario& scenario, OptionKind kind)
{
    const Option& today = mainOf(scenario);
    const auto isRun = [&](const PriceRow& row) {
        return std::ranges::any_of(scenario.workloads,
                                   [&](const Workload& work) { return isSameModel(work.model, row.model); });
    };
    const auto nearestOf = [&](OptionKind wanted) {
        return std::ranges::max(shippedCatalog().prices, {}, [&](const PriceRow& row) {
            return std::tuple(row.kind == wanted, row.isApi() ? isRun(row) : isSameName(row.gpu, today.gpu),
                              isSameName(row.provider, today.provider), isSameName(row.region, today.region));
        });
    };
    return kind == OptionKind::Committed ? yearsCommitmentFor(nearestOf(OptionKind::OnDemand), shippedCatalog())
                                         : nearestOf(kind);
}

QString nameFor(const PriceRow& row, const Scenario& scenario)
{
    if (row.isApi())
        return Text::tr("%1 API", "a provider").arg(builtInWords(row.provider));
    const bool sameGpu = scenario.options.isEmpty() || isSameName(mainOf(scenario).gpu, row.gpu);
    const QString name = builtInWords(row.provider) + (sameGpu ? QString() : u' ' + row.gpu);
    return row.kind == OptionKind::Committed || (row.kind == OptionKind::Leased && row.termMonths != monthsPerYear)
               ? Text::tr("%1, %n month(s)", nullptr, row.termMonths).arg(name)
               : name;
}

} // namespace

std::optional<PriceRow> commitmentFor(const PriceRow& onDemand, int months, const Catalog& catalog)
{
    const auto found = std::ranges::find_if(catalog.prices, [&](const PriceRow& row) {
        return row.kind == OptionKind::Committed && row.termMonths == months && row.provider == onDemand.provider &&
               row.gpu == onDemand.gpu && row.region == onDemand.region && row.currency == onDemand.currency;
    });
    return found == catalog.prices.end() ? std::nullopt : std::optional(*found);
}

PriceRow yearsCommitmentFor(const PriceRow& onDemand, const Catalog& catalog)
{
    // The hyperscalers' are 31% to 37% off, most of them.
    constexpr double assumedDiscount = 0.3;
    PriceRow row = onDemand;
    row.id.clear();
    row.kind = OptionKind::Committed;
    row.termMonths = monthsPerYear;
    row.price = std::round(row.price * (1 - assumedDiscount) * 100) / 100;
    row.source = assumedNow(QT_TRANSLATE_NOOP("Text", "30% off the on-demand price"));
    return commitmentFor(onDemand, monthsPerYear, catalog).value_or(row);
}

int addCatalogOption(Scenario& scenario, const Catalog& catalog, const PriceRow& row)
{
    Option option;
    option.name = nameFor(row, scenario);
    option.kind = row.kind;
    option.provider = row.provider;
    option.catalogId = row.id;
    option.gpu = row.gpu;
    option.model = row.model;
    option.region =
        row.region.isEmpty() && !row.isApi() && !scenario.options.isEmpty() ? mainOf(scenario).region : row.region;
    option.meets = row.meets;
    if (option.isDedicated())
        option.termMonths = row.termMonths;

    const int index = addOption(scenario, option);

    for (const Preset* preset : presetsOf(row, catalog))
        applyPreset(scenario, index, *preset);
    Option& added = scenario.options[index];
    if (added.reviewMonths && added.termMonths % *added.reviewMonths != 0)
        added.reviewMonths.reset();
    copyPrices(scenario, index, row, row.source);
    assume<&Option::meets>(scenario, index, Chosen{static_cast<int>(row.meets)});
    if (const InputRef term{&inputOf<&Option::termMonths>(), index}; term.applies(scenario))
        term.setSource(scenario, row.kind == OptionKind::Owned ? Source() : row.source);
    relateToToday(scenario, index, catalog);
    suitTheTeam(scenario, index);
    return index;
}

int addQuote(Scenario& scenario, const Catalog& catalog, OptionKind kind)
{
    const QString gpu = mainOf(scenario).gpu;
    const int index = addCatalogOption(scenario, catalog, rowLikeToday(scenario, kind));
    Option quote = scenario.options.takeAt(index);
    quote.name = Text::tr("Quote");
    quote.gpu = quote.isApi() ? QString() : gpu;
    // The catalog's model may be none that is run here.
    if (std::ranges::none_of(std::as_const(scenario.workloads),
                             [&](const Workload& work) { return isSameModel(work.model, quote.model); }))
        quote.model.clear();
    for (QString* text : {&quote.id, &quote.provider, &quote.catalogId, &quote.interconnect})
        text->clear();
    quote.latencyMs = 0;
    for (const char* key : {"interconnect", "latency_ms"})
        quote.sources.remove(QLatin1String(key));
    return addOption(scenario, quote);
}

void assumeComingFromApi(Scenario& scenario, int option)
{
    assumeMoveToCloud(scenario, option);
    assumeServingStaff(scenario, option);
}

int addHolding(Scenario& scenario, const Catalog& catalog, OptionKind kind)
{
    anchorWork(scenario);
    const Option today = mainOf(scenario);
    Option held = scenario.options.takeAt(addCatalogOption(scenario, catalog, rowLikeToday(scenario, kind)));
    held.id.clear();
    held.name = labelOf(choiceOf(kind));
    held.serves = today.serves;

    const int index = addOption(scenario, held);
    scenario.today << scenario.options.at(index).id;
    if (held.isDedicated()) {
        assume<&Option::capacityGpus>(scenario, index, held.gpusPerNode);
        assume<&Option::monthsLeft>(scenario, index, static_cast<double>(std::min(monthsPerYear, held.termMonths)));
    }
    return index;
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
        for (const Input& input : inputsOf(Section::Option)) {
            if (isPrice(input) && input.appliesTo(row->kind))
                compare({&input, o});
        }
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

} // namespace rackoner
