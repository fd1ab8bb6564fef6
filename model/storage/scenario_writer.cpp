#include "model/scenario/inputs.h"
#include "model/storage/json_text.h"
#include "model/storage/scenario_format.h"
#include "model/storage/what_if_json.h"

#include <nlohmann/json.hpp>

namespace rackoner {
namespace {

using Json = nlohmann::ordered_json;

/// Null for a value that is not set.
Json toJson(const Value& value, const Input& input)
{
    if (const auto* number = std::get_if<double>(&value))
        return numberJson(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    if (const auto* chosen = std::get_if<Chosen>(&value))
        return input.field.choices[chosen->index].key;
    if (const auto* text = std::get_if<QString>(&value))
        return text->isEmpty() && &input != &inputOf<&Scenario::currency>() ? Json() : Json(text->toStdString());
    if (const auto* tiers = std::get_if<Tiers>(&value); tiers && !tiers->isEmpty()) {
        Json list = Json::array();
        for (const Tier& tier : *tiers)
            list.push_back({{"from", numberJson(tier.from)}, {"rate", numberJson(tier.rate)}});
        return list;
    }
    if (const auto* items = std::get_if<QStringList>(&value)) {
        Json list = Json::array();
        for (const QString& item : *items)
            list.push_back(item.toStdString());
        return list;
    }
    return {};
}

void addSources(Json& object, const Sources& sources)
{
    for (const auto& [key, source] : sources.asKeyValueRange()) {
        Json& note = object["sources"][key.toStdString()];
        note["origin"] = choiceOf(source.origin).key;
        if (!source.text.isEmpty())
            note["source"] = source.text.toStdString();
        if (!source.date.isEmpty())
            note["date"] = source.date.toStdString();
    }
}

void addInputs(Json& object, const Scenario& scenario, const Owner& owner)
{
    for (const Input& input : inputsOf(owner.section)) {
        const InputRef ref{&input, owner.index};
        const bool isWorthKeeping = ref.isDormant(scenario) && ref.get(scenario) != leftOutValue(input);
        if (Json json = ref.applies(scenario) || isWorthKeeping ? toJson(ref.get(scenario), input) : Json();
            !json.is_null())
            object[input.key] = std::move(json);
    }
    addSources(object, owner.sources(scenario));
}

void addKeptKeys(Json& object, const Scenario& scenario, const Owner& owner)
{
    for (const KeptKey& kept : owner.keptKeys(scenario)) {
        const Input* input = findInput(owner.section, kept.key);
        // Sources that could not be read move aside for those that have been added since.
        const bool displaced = kept.key == u"sources" && object.contains("sources");
        if (!input || (owner.section == Section::Option && !input->appliesTo(scenario.options[owner.index].kind)))
            appendKept(object, {displaced ? QStringLiteral("unread_sources") : kept.key, kept.json});
    }
}

void addState(Json& root, const Scenario& scenario)
{
    for (const Owner& owner : ownersIn(scenario)) {
        if (owner.section == Section::Top) {
            addInputs(root, scenario, owner);
            continue;
        }
        Json object = Json::object();
        addInputs(object, scenario, owner);
        if (owner.section == Section::Workload && !scenario.workloads[owner.index].measured.isEmpty())
            object["measured"] = measuredCurveJson(scenario.workloads[owner.index].measured);
        addKeptKeys(object, scenario, owner);
        Json& place = root[sectionKey(owner.section).toStdString()];
        if (owner.section == Section::Workload || owner.section == Section::Option)
            place.push_back(std::move(object));
        else
            place = std::move(object);
    }
}

Json verdictJson(const StoredVerdict& verdict)
{
    Json object;
    object["option"] = verdict.option.isEmpty() ? Json() : Json(verdict.option.toStdString());
    object["grade"] = verdict.grade ? Json(choiceOf(*verdict.grade).key) : Json();
    if (verdict.presentCost)
        object["npv"] = numberJson(*verdict.presentCost);
    if (verdict.capacityGpus)
        object["capacity_gpus"] = numberJson(*verdict.capacityGpus);
    return object;
}

} // namespace

QByteArray writeScenario(const Scenario& scenario, const std::optional<StoredVerdict>& verdict)
{
    Json root;
    root["format"] = scenarioFormatName;
    root["version"] = scenarioFormatVersion;
    addState(root, scenario);
    writeWhatIfs(root, scenario, [](const Scenario& state) {
        Json object = Json::object();
        addState(object, state);
        addKeptKeys(object, state, Owner());
        return object;
    });
    if (verdict)
        root["verdict"] = verdictJson(*verdict);
    addKeptKeys(root, scenario, Owner());
    return QByteArray::fromStdString(root.dump(2, ' ', false, Json::error_handler_t::replace)) + '\n';
}

} // namespace rackoner
