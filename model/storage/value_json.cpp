#include "model/storage/value_json.h"

#include "model/scenario/inputs/list_rules.h"
#include "model/scenario/inputs/typing.h"
#include "model/storage/json_text.h"

namespace rackoner {
namespace {

using Json = nlohmann::json;
using Ordered = nlohmann::ordered_json;

const char* rateKey(const Input& input)
{
    return input.isSchedule() ? "share" : "rate";
}

/// A single id may stand without brackets.
bool takesOneId(const Input& input)
{
    return &input == &inputOf<&Scenario::today>() || &input == &inputOf<&Option::overflow>();
}

/// Nothing unless `read` can make something of each entry.
template <typename Read>
std::optional<Value> listOf(const Json& json, Read read)
{
    if (!json.is_array())
        return std::nullopt;
    QList<typename decltype(read(json))::value_type> list;
    for (const Json& entry : json) {
        const auto made = read(entry);
        if (!made)
            return std::nullopt;
        list << *made;
    }
    return list;
}

std::optional<double> numberIn(const Json& json)
{
    return json.is_number() ? std::optional(json.get<double>() + 0.0) : std::nullopt;
}

std::optional<int> monthIn(const Json& json)
{
    const std::optional<double> month = numberIn(json);
    return month && listedMonths.holds(*month) ? std::optional(static_cast<int>(*month)) : std::nullopt;
}

std::optional<RunPeriod> toPeriod(const Json& json)
{
    const std::optional<int> from = monthIn(member(json, "from_month"));
    const std::optional<double> weeks = numberIn(member(json, "weeks"));
    return from && weeks && json.size() == 2 ? std::optional(RunPeriod{*from, *weeks}) : std::nullopt;
}

std::optional<ExtraCost> toExtraCost(const Json& json)
{
    using Basis = ExtraCost::Basis;
    for (const Basis basis : {Basis::Once, Basis::Monthly, Basis::Share}) {
        const std::optional<double> amount = numberIn(member(json, choiceOf(basis).key));
        const bool hasMonth = basis == Basis::Once && json.contains("month");
        const std::optional<int> month = hasMonth ? monthIn(json["month"]) : 0;
        if (amount && month && member(json, "name").is_string() && json.size() == (hasMonth ? 3U : 2U))
            return ExtraCost{textOf(json["name"]), basis, *amount, *month};
    }
    return std::nullopt;
}

std::optional<Value> toSpeeds(const Json& json)
{
    if (!json.is_object() || !std::all_of(json.begin(), json.end(), numberIn))
        return std::nullopt;
    GpuSpeeds speeds;
    for (const auto& item : json.items())
        speeds.insert(QString::fromStdString(item.key()), item.value().get<double>() + 0.0);
    return speeds;
}

/// Null for an empty list.
Ordered listJson(const Value& value, const Input& input)
{
    Ordered json;
    if (const auto* tiers = std::get_if<Tiers>(&value)) {
        for (const Tier& tier : *tiers)
            json.push_back({{"from", numberJson(tier.from)}, {rateKey(input), numberJson(tier.rate)}});
    } else if (const auto* periods = std::get_if<RunPeriods>(&value)) {
        for (const RunPeriod& period : *periods)
            json.push_back({{"from_month", period.fromMonth}, {"weeks", numberJson(period.weeks)}});
    } else if (const auto* factors = std::get_if<MonthlyFactors>(&value)) {
        for (const double factor : *factors)
            json.push_back(numberJson(factor));
    } else if (const auto* speeds = std::get_if<GpuSpeeds>(&value)) {
        for (const auto& [model, speed] : speeds->asKeyValueRange())
            json[model.toStdString()] = numberJson(speed);
    } else if (const auto* costs = std::get_if<ExtraCosts>(&value)) {
        for (const ExtraCost& cost : *costs) {
            json.push_back({{"name", cost.name.toStdString()}, {choiceOf(cost.basis).key, numberJson(cost.amount)}});
            if (cost.basis == ExtraCost::Basis::Once)
                json.back()["month"] = cost.month;
        }
    }
    return json;
}

} // namespace

std::optional<Value> toValue(const Json& json, const Input& input)
{
    if (json.is_null() && (input.field.mayBeUnset || input.field.type == ValueType::Month))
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
    case ValueType::Month:
        if (json.is_string() && parseMonth(textOf(json)).isValid())
            return parseMonth(textOf(json));
        break;
    case ValueType::List:
        if (json.is_string() && takesOneId(input))
            return textOf(json).isEmpty() ? QStringList() : QStringList(textOf(json));
        return listOf(json,
                      [](const Json& item) { return item.is_string() ? std::optional(textOf(item)) : std::nullopt; });
    case ValueType::TierList:
        return listOf(json, [&](const Json& tier) {
            const std::optional<double> from = numberIn(member(tier, "from"));
            const std::optional<double> rate = numberIn(member(tier, rateKey(input)));
            return from && rate && tier.size() == 2 ? std::optional(Tier{*from, *rate}) : std::nullopt;
        });
    case ValueType::PeriodList:
        return listOf(json, toPeriod);
    case ValueType::FactorList:
        return listOf(json, numberIn);
    case ValueType::SpeedList:
        return toSpeeds(json);
    case ValueType::CostList:
        return listOf(json, toExtraCost);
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
    if (const auto* month = std::get_if<QDate>(&value))
        return month->isValid() ? Ordered(monthKey(*month).toStdString()) : Ordered();
    if (const auto* items = std::get_if<QStringList>(&value)) {
        if (items->size() == 1 && takesOneId(input))
            return items->front().toStdString();
        Ordered list = Ordered::array();
        for (const QString& item : *items)
            list.push_back(item.toStdString());
        return list;
    }
    return listJson(value, input);
}

} // namespace rackoner
