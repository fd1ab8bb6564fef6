#pragma once

#include "model/scenario/input.h"

#include <array>
#include <vector>

namespace rackoner {

/// The sections that a scenario has one of, each an object in the file.
inline constexpr std::array namedSections{Section::Finance, Section::Requirements, Section::Team, Section::Thresholds};

/// A section's inputs, in the order in which files list them.
std::span<const Input> inputsOf(Section section);
const Input* findInput(Section section, QStringView key);
QStringList keysOf(Section section);
/// The value that an input has when a file leaves it out.
Value leftOutValue(const Input& input);
/// The section's key in a file: "finance", "workloads".
QString sectionKey(Section section);

/// The scenario itself, one of its named sections, a workload or an option.
struct Owner {
    Section section = Section::Top;
    int index = 0;

    /// What stands before the dot in a key: "finance", or an id.
    QString name(const Scenario& scenario) const;
    KeptKeys& keptKeys(Scenario& scenario) const;
    const KeptKeys& keptKeys(const Scenario& scenario) const;
    Sources& sources(Scenario& scenario) const;
    const Sources& sources(const Scenario& scenario) const;
    /// Of a workload or an option. Empty for the others.
    QString displayName(const Scenario& scenario) const;
    bool existsIn(const Scenario& scenario) const;
    /// The owner with the same id in another scenario.
    std::optional<Owner> counterpart(const Scenario& scenario, const Scenario& other) const;
    bool operator==(const Owner&) const = default;
};

std::vector<Owner> ownersIn(const Scenario& scenario);

/// Whether the two have the same workloads, options and values, whatever their sources say.
bool haveSameInputs(const Scenario& first, const Scenario& second);

/// One input of one owner: a key, resolved.
struct InputRef {
    const Input* input = nullptr;
    int index = 0;

    Value get(const Scenario& scenario) const { return input->field.get(scenario, index); }
    /// The value must be of the input's type and, if whole, within its valid range.
    void set(Scenario& scenario, const Value& value) const { input->field.set(scenario, index, value); }
    bool applies(const Scenario& scenario) const;
    Owner owner() const { return {input->field.section, index}; }
    std::optional<Source> source(const Scenario& scenario) const;
    void setSource(Scenario& scenario, const std::optional<Source>& source) const;
    /// "lease.term_months". An owner that has no id yet goes by its position.
    QString key(const Scenario& scenario) const;
    bool operator==(const InputRef&) const = default;
};

/// Resolves OWNER.NAME, or a top-level key. Throws Error, with the nearest known name.
InputRef resolveKey(const Scenario& scenario, const QString& key);

const Input& inputWith(const Field& wanted);

/// The declaration of a member such as &Workload::growth.
template <auto member>
const Input& inputOf()
{
    static const Input& found = inputWith(field<member>());
    return found;
}

} // namespace rackoner
