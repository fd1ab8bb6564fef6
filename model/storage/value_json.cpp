#include "model/storage/value_json.h"

#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/json_text.h"

namespace rackoner {
namespace {

using Json = nlohmann::json;
using Ordered = nlohmann::ordered_json;

std::optional<Tiers> toTiers(const Json& json)
{
    if (!json.is_array())
        return std::nullopt;
    Tiers tiers;
    for (const Json& tier : json) {
        if (tier.size() != 2 || !member(tier, "from").is_number() || !member(tier, "rate").is_number())
            return std::nullopt;
        tiers.append({tier["from"].get<double>(), tier["rate"].get<double>()});
    }
    return tiers;
}

} // namespace

std::optional<Value> toValue(const Json& json, const Input& input)
{
    if (json.is_null() && (input.field.mayBeUnset || &input == &inputOf<&Option::overflow>()))
        return Value();
    switch (input.field.type) {
    case ValueType::Number:
        // Adding 0 turns −0 into 0.
        if (json.is_number() && input.valid.holds(json.get<double>()))
            return json.get<double>() + 0.0;
        break;
    case ValueType::Flag:
        if (json.is_boolean())
            return json.get<bool>();
        break;
    case ValueType::Text:
        if (json.is_string())
            return textOf(json);
        break;
    case ValueType::Choice:
        if (json.is_string())
            return findChoice(textOf(json), input.field.choices);
        break;
    case ValueType::TierList:
        if (const std::optional<Tiers> tiers = toTiers(json); tiers && areValidTiers(*tiers, input))
            return *tiers;
        break;
    case ValueType::List:
        if (json.is_array() &&
            std::all_of(json.begin(), json.end(), [](const Json& item) { return item.is_string(); })) {
            QStringList items;
            for (const Json& item : json)
                items << textOf(item);
            return items;
        }
        break;
    }
    return std::nullopt;
}

Ordered toJson(const Value& value, const Input& input)
{
    if (const auto* number = std::get_if<double>(&value))
        return numberJson(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    if (const auto* chosen = std::get_if<Chosen>(&value))
        return input.field.choices[chosen->index].key;
    if (const auto* text = std::get_if<QString>(&value))
        return text->isEmpty() && &input != &inputOf<&Scenario::currency>() ? Ordered() : Ordered(text->toStdString());
    if (const auto* tiers = std::get_if<Tiers>(&value); tiers && !tiers->isEmpty()) {
        Ordered list = Ordered::array();
        for (const Tier& tier : *tiers)
            list.push_back({{"from", numberJson(tier.from)}, {"rate", numberJson(tier.rate)}});
        return list;
    }
    if (const auto* items = std::get_if<QStringList>(&value)) {
        Ordered list = Ordered::array();
        for (const QString& item : *items)
            list.push_back(item.toStdString());
        return list;
    }
    return {};
}

} // namespace rackoner
