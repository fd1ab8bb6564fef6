#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/inputs.h"
#include "model/storage/json_text.h"
#include "model/storage/scenario_format.h"
#include "model/storage/value_json.h"
#include "model/storage/what_if_json.h"

#include <nlohmann/json.hpp>

namespace rackoner {
namespace {

using Ordered = nlohmann::ordered_json;

void addSources(Ordered& object, const Sources& sources)
{
    for (const auto& [key, source] : sources.asKeyValueRange()) {
        Ordered& note = object["sources"][key.toStdString()];
        note["origin"] = choiceOf(source.origin).key;
        if (!source.text.isEmpty())
            note["source"] = source.text.toStdString();
        if (!source.date.isEmpty())
            note["date"] = source.date.toStdString();
    }
}

bool isOfAnotherKind(const Scenario& scenario, const InputRef& ref)
{
    return !ref.applies(scenario) && !ref.isDormant(scenario);
}

/// Whether a key that the file had, though it did not apply, can be written back as it stood.
bool stillStands(const Scenario& scenario, const InputRef& ref, const KeptKey& kept)
{
    const Value now = ref.get(scenario);
    return isOfAnotherKind(scenario, ref) &&
           toValue(nlohmann::json::parse(kept.json.toStdString()), *ref.input).value_or(leftOutValue(*ref.input)) ==
               now;
}

void addInputs(Ordered& object, const Scenario& scenario, const Owner& owner)
{
    Ordered ofOtherKinds;
    for (const Input& input : inputsOf(owner.section)) {
        const InputRef ref{&input, owner.index};
        const Value value = ref.get(scenario);
        Ordered json = ref.applies(scenario) || value != leftOutValue(input) ? toJson(value, input) : Ordered();
        const auto holdsIt = [&](const KeptKey& kept) {
            return kept.key == QLatin1String(input.key) && stillStands(scenario, ref, kept);
        };
        if (json.is_null())
            continue;
        if (!isOfAnotherKind(scenario, ref))
            object[input.key] = std::move(json);
        else if (toValue(nlohmann::json(json), input) && std::ranges::none_of(owner.keptKeys(scenario), holdsIt))
            ofOtherKinds[input.key] = std::move(json);
    }
    if (!ofOtherKinds.is_null())
        object[otherKindsKey] = std::move(ofOtherKinds);
    addSources(object, owner.sources(scenario));
}

void addKeptKeys(Ordered& object, const Scenario& scenario, const Owner& owner)
{
    for (const KeptKey& kept : owner.keptKeys(scenario)) {
        const Input* input = findInput(owner.section, kept.key);
        // Sources that could not be read move aside for those that have been added since.
        const bool displaced = kept.key == u"sources" && object.contains("sources");
        if (!input || stillStands(scenario, {input, owner.index}, kept))
            appendKept(object, {displaced ? QStringLiteral("unread_sources") : kept.key, kept.json});
    }
}

void addState(Ordered& root, const Scenario& scenario)
{
    for (const Owner& owner : ownersIn(scenario)) {
        if (owner.section == Section::Top) {
            addInputs(root, scenario, owner);
            continue;
        }
        Ordered object = Ordered::object();
        addInputs(object, scenario, owner);
        if (owner.section == Section::Workload && !scenario.workloads[owner.index].measured.isEmpty())
            object["measured"] = measuredCurveJson(scenario.workloads[owner.index].measured);
        addKeptKeys(object, scenario, owner);
        Ordered& place = root[sectionKey(owner.section).toStdString()];
        if (owner.section == Section::Workload || owner.section == Section::Option)
            place.push_back(std::move(object));
        else
            place = std::move(object);
    }
}

Ordered verdictJson(const StoredVerdict& verdict)
{
    Ordered object;
    object["option"] = verdict.option.isEmpty() ? Ordered() : Ordered(verdict.option.toStdString());
    object["grade"] = verdict.grade ? Ordered(choiceOf(*verdict.grade).key) : Ordered();
    if (verdict.presentCost)
        object["npv"] = numberJson(*verdict.presentCost);
    if (verdict.capacityGpus)
        object["capacity_gpus"] = numberJson(*verdict.capacityGpus);
    return object;
}

} // namespace

QByteArray writeScenario(Scenario scenario, const std::optional<StoredVerdict>& verdict)
{
    anchorWork(scenario);
    Ordered root;
    root["format"] = scenarioFormatName;
    root["version"] = scenarioFormatVersion;
    addState(root, scenario);
    writeWhatIfs(root, scenario, [](const Scenario& state) {
        Ordered object = Ordered::object();
        addState(object, state);
        addKeptKeys(object, state, Owner());
        return object;
    });
    if (verdict)
        root["verdict"] = verdictJson(*verdict);
    addKeptKeys(root, scenario, Owner());
    return QByteArray::fromStdString(root.dump(2, ' ', false, Ordered::error_handler_t::replace)) + '\n';
}

} // namespace rackoner
