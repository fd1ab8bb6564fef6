#include "model/scenario/inputs/inputs.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/inputs/input_tables.h"

#include <algorithm>

namespace rackoner {
namespace {

/// Calls `get` with the struct that the owner stands for.
template <typename S, typename Getter>
auto& partOf(S& scenario, const Owner& owner, Getter get)
{
    switch (owner.section) {
    case Section::Finance:
        return get(scenario.finance);
    case Section::Requirements:
        return get(scenario.requirements);
    case Section::Team:
        return get(scenario.team);
    case Section::Thresholds:
        return get(scenario.thresholds);
    case Section::Workload:
        return get(scenario.workloads[owner.index]);
    case Section::Option:
        return get(scenario.options[owner.index]);
    case Section::Top:
        break;
    }
    return get(scenario);
}

constexpr auto keptOf = [](auto& part) -> auto&
{
    return part.kept;
};
constexpr auto sourcesOf = [](auto& part) -> auto&
{
    return part.sources;
};

std::vector<Input> joined(std::initializer_list<std::span<const Input>> tables)
{
    std::vector<Input> all;
    for (const std::span<const Input> table : tables)
        all.insert(all.end(), table.begin(), table.end());
    return all;
}

/// Tax, loans and APIs that a scenario leaves out are not offered as things to vary.
bool isUnused(const Scenario& scenario, const InputRef& ref)
{
    const std::array ofTax{&inputOf<&Finance::taxRate>(), &inputOf<&Finance::taxFromMonth>(),
                           &inputOf<&Option::taxLifeMonths>()};
    const auto chargesForIt = [&](const Option& option) {
        return option.chargesTokensFor(scenario.workloads[ref.index]);
    };
    if (std::ranges::count(std::array{&inputOf<&Workload::tokensPerGpuSecond>(), &inputOf<&Workload::outputShare>(),
                                      &inputOf<&Workload::cachedShare>()},
                           ref.input) > 0)
        return std::ranges::none_of(scenario.options, chargesForIt);
    if (ref.input == &inputOf<&Option::loanShare>())
        return !scenario.options[ref.index].hasLoan();
    if (ref.input == &inputOf<&Finance::borrowingRate>())
        return std::ranges::none_of(scenario.options, &Option::hasLoan);
    return scenario.finance.taxRate == 0 && std::ranges::count(ofTax, ref.input) > 0;
}

Owner resolveOwner(const Scenario& scenario, const QString& name)
{
    // Ids come first, since "thresholds" is not reserved and may be one.
    if (const auto index = scenario.findWorkload(name))
        return {Section::Workload, *index};
    if (const auto index = scenario.findOption(name))
        return {Section::Option, *index};
    QStringList names;
    for (const Owner& owner : ownersIn(scenario)) {
        if (owner.section == Section::Top)
            continue;
        if (owner.name(scenario) == name)
            return owner;
        names << owner.name(scenario);
    }
    throw Error(Text::tr("There is no section, workload or option “%1”. Did you mean “%2”?")
                    .arg(oneLine(name), nearest(name, names)));
}

} // namespace

std::span<const Input> inputsOf(Section section)
{
    static const std::vector<Input> ofFinance = joined({tables::finance(), tables::company()});
    static const std::vector<Input> ofWorkload = joined({tables::workload(), tables::tokens()});
    static const std::vector<Input> ofOption =
        joined({tables::option(), tables::terms(), tables::ownership(), tables::runningCosts(), tables::api(),
                tables::financing(), tables::reliability(), tables::move()});
    switch (section) {
    case Section::Finance:
        return ofFinance;
    case Section::Requirements:
        return tables::requirements();
    case Section::Team:
        return tables::team();
    case Section::Thresholds:
        return tables::thresholds();
    case Section::Workload:
        return ofWorkload;
    case Section::Option:
        return ofOption;
    case Section::Top:
        break;
    }
    return tables::top();
}

const Input* findInput(Section section, QStringView key)
{
    for (const Input& input : inputsOf(section)) {
        if (key == QLatin1String(input.key))
            return &input;
    }
    return nullptr;
}

QStringList keysOf(Section section)
{
    QStringList keys;
    for (const Input& input : inputsOf(section))
        keys << QLatin1String(input.key);
    return keys;
}

Value leftOutValue(const Input& input)
{
    Scenario blank;
    blank.workloads.resize(1);
    blank.options.resize(1);
    return input.field.get(blank, 0);
}

QString sectionKey(Section section)
{
    constexpr std::array keys{"", "finance", "requirements", "team", "thresholds", "workloads", "options"};
    return QLatin1String(keys[static_cast<size_t>(section)]);
}

QString Owner::name(const Scenario& scenario) const
{
    if (section != Section::Workload && section != Section::Option)
        return sectionKey(section);
    const QString id =
        oneLine(section == Section::Workload ? scenario.workloads[index].id : scenario.options[index].id);
    return id.isEmpty() ? QStringLiteral("%1[%2]").arg(sectionKey(section)).arg(index) : id;
}

KeptKeys& Owner::keptKeys(Scenario& scenario) const
{
    return partOf(scenario, *this, keptOf);
}

const KeptKeys& Owner::keptKeys(const Scenario& scenario) const
{
    return partOf(scenario, *this, keptOf);
}

Sources& Owner::sources(Scenario& scenario) const
{
    return partOf(scenario, *this, sourcesOf);
}

const Sources& Owner::sources(const Scenario& scenario) const
{
    return partOf(scenario, *this, sourcesOf);
}

bool Owner::existsIn(const Scenario& scenario) const
{
    const qsizetype count = section == Section::Workload ? scenario.workloads.size()
                            : section == Section::Option ? scenario.options.size()
                                                         : 1;
    return index >= 0 && index < count;
}

std::optional<Owner> Owner::counterpart(const Scenario& scenario, const Scenario& other) const
{
    if (section != Section::Workload && section != Section::Option)
        return *this;
    const std::optional<int> found = section == Section::Workload ? other.findWorkload(scenario.workloads[index].id)
                                                                  : other.findOption(scenario.options[index].id);
    return found ? std::optional(Owner{section, *found}) : std::nullopt;
}

QString Owner::displayName(const Scenario& scenario) const
{
    if (section == Section::Workload)
        return scenario.workloads[index].displayName();
    return section == Section::Option ? scenario.options[index].displayName() : QString();
}

std::optional<Source> InputRef::source(const Scenario& scenario) const
{
    const Sources& sources = owner().sources(scenario);
    const auto found = sources.find(QLatin1String(input->key));
    return found == sources.end() ? std::nullopt : std::optional(*found);
}

Origin InputRef::origin(const Scenario& scenario) const
{
    return source(scenario).value_or(Source{Origin::Entered}).origin;
}

void InputRef::setSource(Scenario& scenario, const std::optional<Source>& source) const
{
    if (source)
        owner().sources(scenario).insert(QLatin1String(input->key), *source);
    else
        owner().sources(scenario).remove(QLatin1String(input->key));
}

std::vector<Owner> ownersIn(const Scenario& scenario)
{
    std::vector<Owner> owners{{Section::Top}};
    for (const Section section : namedSections)
        owners.push_back({section});
    for (int i = 0; i < countOf(scenario.workloads); ++i)
        owners.push_back({Section::Workload, i});
    for (int i = 0; i < countOf(scenario.options); ++i)
        owners.push_back({Section::Option, i});
    return owners;
}

bool areAlike(const Value& first, const Value& second)
{
    const auto* a = std::get_if<double>(&first);
    const auto* b = std::get_if<double>(&second);
    return a && b ? std::abs(*a - *b) <= 1e-11 * std::abs(*b) : first == second;
}

bool isCaption(const Input& input)
{
    return &input == &inputOf<&Scenario::title>() || &input == &inputOf<&Scenario::about>();
}

bool haveSameInputs(const Scenario& first, const Scenario& second)
{
    if (first.workloads.size() != second.workloads.size() || first.options.size() != second.options.size())
        return false;
    const auto areOnePart = [](const std::optional<JointSteps>& a, const std::optional<JointSteps>& b) {
        return a && b ? a->isOfSameLog(*b) && a->part == b->part && a->steps == b->steps : !a && !b;
    };
    const auto haveOneReplay = [](const Workload& a, const Workload& b) {
        return a.replay() && b.replay()
                   ? a.replay()->points == b.replay()->points && a.replay()->runHours == b.replay()->runHours
                   : !a.replay() && !b.replay();
    };
    const auto haveOneCurve = [&](const Workload& a, const Workload& b) {
        return a.usesMeasuredCurve() == b.usesMeasuredCurve() &&
               (!a.usesMeasuredCurve() || (a.measured.steps() == b.measured.steps() && haveOneReplay(a, b) &&
                                           areOnePart(a.measured.joint, b.measured.joint)));
    };
    if (!std::ranges::equal(first.workloads, second.workloads, haveOneCurve))
        return false;
    return std::ranges::all_of(ownersIn(first), [&](const Owner& owner) {
        return std::ranges::all_of(inputsOf(owner.section), [&](const Input& input) {
            const InputRef ref{&input, owner.index};
            if (&input == &inputOf<&Workload::runsOn>())
                return first.runsOn(owner.index) == second.runsOn(owner.index);
            return !ref.applies(first) || isCaption(input) || areAlike(ref.get(first), ref.get(second));
        });
    });
}

bool InputRef::applies(const Scenario& scenario) const
{
    return input->field.section != Section::Option ||
           (input->appliesTo(scenario.options[index].kind) && !isDormant(scenario));
}

bool InputRef::isDormant(const Scenario& scenario) const
{
    return input->field.section == Section::Option && input->isDormantIn(scenario.options[index]);
}

QString InputRef::key(const Scenario& scenario) const
{
    const QString prefix = owner().name(scenario);
    const QString name = QLatin1String(input->key);
    return prefix.isEmpty() ? name : prefix + u'.' + name;
}

QString InputRef::label(const Scenario& scenario) const
{
    const bool isSole = input->field.section == Section::Workload && scenario.workloads.size() == 1;
    const QString name = isSole ? QString() : owner().displayName(scenario);
    return name.isEmpty() ? input->label() : Text::tr("%1 · %2").arg(name, input->label());
}

std::optional<double> InputRef::number(const Scenario& scenario) const
{
    const Value value = get(scenario);
    const auto* held = std::get_if<double>(&value);
    return held ? std::optional(*held) : std::nullopt;
}

std::vector<InputRef> costNumbers(const Scenario& scenario)
{
    const std::array others{&inputOf<&Finance::exchangeRate>(),        &inputOf<&Workload::maxLatencyMs>(),
                            &inputOf<&Workload::minGpuMemoryGb>(),     &inputOf<&Option::latencyMs>(),
                            &inputOf<&Option::gpuMemoryGb>(),          &inputOf<&Option::maxJobGpus>(),
                            &inputOf<&Option::quotedNodeGpus>(),       &inputOf<&Option::fabricPortPrice>(),
                            &inputOf<&Option::fabricCablePrice>(),     &inputOf<&Option::fabricSwitchPorts>(),
                            &inputOf<&Option::toleranceMemoryShare>(), &inputOf<&Option::preparationWeeks>(),
                            &inputOf<&Option::hiringMonths>(),         &inputOf<&Option::hotShare>(),
                            &inputOf<&Finance::invoiceTotal>(),        &inputOf<&Finance::cashOnHand>(),
                            &inputOf<&Finance::monthlyBurn>(),         &inputOf<&Option::quoteRate>()};
    std::vector<InputRef> found;
    for (const Owner& owner : ownersIn(scenario)) {
        if (owner.section != Section::Finance && owner.section != Section::Workload && owner.section != Section::Option)
            continue;
        for (const Input& input : inputsOf(owner.section)) {
            if (const InputRef ref{&input, owner.index}; ref.applies(scenario) && ref.number(scenario) &&
                                                         std::ranges::count(others, &input) == 0 &&
                                                         !isUnused(scenario, ref))
                found.push_back(ref);
        }
    }
    return found;
}

InputRef resolveKey(const Scenario& scenario, const QString& key)
{
    const qsizetype dot = key.indexOf(u'.');
    const Owner owner = dot < 0 ? Owner() : resolveOwner(scenario, key.left(dot));
    const QString name = key.mid(dot + 1);
    if (const Input* input = findInput(owner.section, name))
        return {input, owner.index};

    QString suggestion = key.left(dot + 1) + nearest(name, keysOf(owner.section));
    if (dot < 0) {
        QStringList names;
        QStringList keys;
        for (const Owner& other : ownersIn(scenario)) {
            for (const Input& input : inputsOf(other.section)) {
                names << QLatin1String(input.key);
                keys << InputRef{&input, other.index}.key(scenario);
            }
        }
        // The one slider that is not also the name of an input.
        names << QStringLiteral("spend");
        keys << QStringLiteral("spend");
        suggestion = keys[names.indexOf(nearest(name, names))];
    }
    throw Error(Text::tr("There is no key “%1”. Did you mean “%2”?").arg(oneLine(key), suggestion));
}

const Input& inputWith(const Field& wanted)
{
    const std::span<const Input> inputs = inputsOf(wanted.section);
    const auto found = std::ranges::find_if(inputs, [&](const Input& input) { return input.field.get == wanted.get; });
    if (found == inputs.end())
        qFatal("A member of Scenario has no row in its input table.");
    return *found;
}

bool isReference(const Input& input)
{
    return &input == &inputOf<&Scenario::today>() || &input == &inputOf<&Scenario::mix>() ||
           &input == &inputOf<&Workload::runsOn>() || &input == &inputOf<&Option::overflow>() ||
           &input == &inputOf<&Option::serves>();
}

InputRef priceOf(const Scenario& scenario, int option)
{
    const void* listed = &(scenario.options[option].*scenario.options[option].listPrice());
    const std::array prices{&inputOf<&Option::pricePerGpuHour>(), &inputOf<&Option::nodePrice>(),
                            &inputOf<&Option::pricePerMillionOutput>(), &inputOf<&Option::pricePerMillionInput>()};
    return {
        *std::ranges::find(prices, listed, [&](const Input* price) { return price->field.address(scenario, option); }),
        option};
}

bool isPrice(const Input& input)
{
    return &input == &inputOf<&Option::pricePerGpuHour>() || &input == &inputOf<&Option::nodePrice>() ||
           input.unit == Unit::MoneyPerMillionTokens;
}

} // namespace rackoner
