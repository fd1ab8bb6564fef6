#pragma once

#include "model/base/choice.h"
#include "model/base/unit.h"
#include "model/scenario/scenario.h"

#include <algorithm>
#include <span>
#include <type_traits>
#include <variant>

namespace rackoner {

/// Who owns an input.
enum class Section { Top, Finance, Requirements, Team, Thresholds, Workload, Option };

enum class ValueType { Number, Flag, Text, List, Choice, Month, TierList, PeriodList, FactorList, SpeedList, CostList };

/// One of an enum's values, by its position.
struct Chosen {
    int index = 0;

    bool operator==(const Chosen&) const = default;
};

/// An input's value on its way between a file or an editor and its typed member. std::monostate is "not set".
using Value = std::variant<std::monostate, double, bool, QString, QStringList, Chosen, QDate, Tiers, RunPeriods,
                           MonthlyFactors, GpuSpeeds, ExtraCosts>;

std::span<const Choice> choicesOf(ComplianceLevel);
std::span<const Choice> choicesOf(OptionKind);
std::span<const Choice> choicesOf(WorkloadKind);
std::span<const Choice> choicesOf(Recovery);
std::span<const Choice> choicesOf(Maturity);
std::span<const Choice> choicesOf(QuoteUnit);
std::span<const Choice> choicesOf(TaxDepreciation);
std::span<const Choice> choicesOf(LeaseStandard);
std::span<const Choice> choicesOf(Origin);
std::span<const Choice> choicesOf(Distribution);
std::span<const Choice> choicesOf(ReportSection);
std::span<const Choice> choicesOf(Paper);
std::span<const Choice> choicesOf(Phase);
std::span<const Choice> choicesOf(ExtraCost::Basis);

/// Reads and writes one member of a scenario. `index` says which workload or option.
struct Field {
    Section section = Section::Top;
    ValueType type = ValueType::Number;
    bool mayBeUnset = false;
    std::span<const Choice> choices;
    Value (*get)(const Scenario&, int index) = nullptr;
    void (*set)(Scenario&, int index, const Value&) = nullptr;
    /// Where the value lies, by which a formula tells which input it has read. Null if it is not set.
    const void* (*address)(const Scenario&, int index) = nullptr;
};

struct Range {
    double low = 0;
    double high = 1e12;
    bool whole = false;

    bool holds(double value) const { return value >= low && value <= high && (!whole || value == std::floor(value)); }
    double nearestTo(double value) const { return std::clamp(whole ? std::round(value) : value, low, high); }
};

/// The option kinds that an input applies to.
enum class Applies { Always, WithGpus, Elastic, ByTheHour, PricedPerHour, Dedicated, Rented, Owned, NotOwned, Api };

/// What else an option must have for one of its inputs to count, such as a migration plan.
enum class Counts { Always, WithPlan, WithoutPlan, WithLoan, WithQuoteCurrency };

/// The one declaration of an input. It drives the file, validation, --set and the editors.
struct Input {
    const char* key = nullptr;
    Field field = {};
    /// Untranslated. label() and help() translate them.
    const char* labelText = nullptr;
    const char* helpText = nullptr;
    Unit unit = Unit::None;
    Range valid = {};
    /// Where real values lie. Scans cover this range unless told otherwise.
    Range plausible = {};
    Applies applies = Applies::Always;
    bool required = false;
    /// What an empty box stands for, such as "No limit": the value when the key is left out.
    const char* blankText = nullptr;
    /// For tiers: the unit of the amounts at which they start. `unit` and `valid` are those of their rates.
    Unit stepUnit = Unit::None;
    Counts counts = Counts::Always;

    /// Tiers that start so many months into a term, and hold a share.
    bool isSchedule() const { return stepUnit == Unit::Months; }
    QString label() const;
    QString help() const;
    QString blank() const;
    bool appliesTo(OptionKind kind) const;
    /// It would apply if the option had what `counts` asks for. Its value is kept until then.
    bool isDormantIn(const Option& option) const;
};

namespace detail {

template <typename T>
struct MemberTraits;

template <typename O, typename T>
struct MemberTraits<T O::*> {
    using Owner = O;
    using Type = T;
    static constexpr bool optional = false;
};

template <typename O, typename T>
struct MemberTraits<std::optional<T> O::*> {
    using Owner = O;
    using Type = T;
    static constexpr bool optional = true;
};

template <typename Owner>
constexpr Section sectionOf = std::is_same_v<Owner, Finance>        ? Section::Finance
                              : std::is_same_v<Owner, Requirements> ? Section::Requirements
                              : std::is_same_v<Owner, Team>         ? Section::Team
                              : std::is_same_v<Owner, Thresholds>   ? Section::Thresholds
                              : std::is_same_v<Owner, Workload>     ? Section::Workload
                              : std::is_base_of_v<Owner, Option>    ? Section::Option
                                                                    : Section::Top;

template <Section section, typename S>
auto& ownerIn(S& scenario, [[maybe_unused]] int index)
{
    if constexpr (section == Section::Finance)
        return scenario.finance;
    else if constexpr (section == Section::Requirements)
        return scenario.requirements;
    else if constexpr (section == Section::Team)
        return scenario.team;
    else if constexpr (section == Section::Thresholds)
        return scenario.thresholds;
    else if constexpr (section == Section::Workload)
        return scenario.workloads[index];
    else if constexpr (section == Section::Option)
        return scenario.options[index];
    else
        return scenario;
}

template <typename T>
Value toValue(const T& member)
{
    if constexpr (std::is_enum_v<T>)
        return Chosen{static_cast<int>(member)};
    else if constexpr (std::is_same_v<T, int>)
        return static_cast<double>(member);
    else
        return member;
}

template <typename T>
Value toValue(const std::optional<T>& member)
{
    return member ? toValue(*member) : Value();
}

template <typename T>
T fromValue(const Value& value)
{
    if constexpr (std::is_enum_v<T>)
        return static_cast<T>(std::get<Chosen>(value).index);
    else if constexpr (std::is_same_v<T, int>)
        return static_cast<int>(std::get<double>(value));
    else
        return std::get<T>(value);
}

} // namespace detail

/// The field for a member such as &Option::speed.
template <auto member>
Field field()
{
    using Traits = detail::MemberTraits<decltype(member)>;
    using Type = typename Traits::Type;
    constexpr Section section = detail::sectionOf<typename Traits::Owner>;

    Field made;
    made.section = section;
    made.mayBeUnset = Traits::optional;
    if constexpr (std::is_enum_v<Type>) {
        made.type = ValueType::Choice;
        made.choices = choicesOf(Type{});
    } else if constexpr (std::is_same_v<Type, bool>) {
        made.type = ValueType::Flag;
    } else if constexpr (std::is_same_v<Type, QString>) {
        made.type = ValueType::Text;
    } else if constexpr (std::is_same_v<Type, QStringList>) {
        made.type = ValueType::List;
    } else if constexpr (std::is_same_v<Type, Tiers>) {
        made.type = ValueType::TierList;
    } else if constexpr (std::is_same_v<Type, QDate>) {
        made.type = ValueType::Month;
    } else if constexpr (std::is_same_v<Type, RunPeriods>) {
        made.type = ValueType::PeriodList;
    } else if constexpr (std::is_same_v<Type, MonthlyFactors>) {
        made.type = ValueType::FactorList;
    } else if constexpr (std::is_same_v<Type, GpuSpeeds>) {
        made.type = ValueType::SpeedList;
    } else if constexpr (std::is_same_v<Type, ExtraCosts>) {
        made.type = ValueType::CostList;
    }
    made.get = [](const Scenario& scenario, int index) {
        return detail::toValue(detail::ownerIn<section>(scenario, index).*member);
    };
    made.set = [](Scenario& scenario, int index, const Value& value) {
        auto& target = detail::ownerIn<section>(scenario, index).*member;
        if (std::holds_alternative<std::monostate>(value))
            target = {};
        else
            target = detail::fromValue<Type>(value);
    };
    made.address = [](const Scenario& scenario, int index) -> const void* {
        const auto& target = detail::ownerIn<section>(scenario, index).*member;
        if constexpr (Traits::optional)
            return target ? &*target : nullptr;
        else
            return &target;
    };
    return made;
}

} // namespace rackoner
