#pragma once

#include "model/scenario/inputs/input.h"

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

/// The title or the note, which describe a scenario and are no part of its state.
bool isCaption(const Input& input);
/// Equal, but for what rounding leaves when a number is scaled and scaled back.
bool areAlike(const Value& first, const Value& second);
/// Whether the two have the same workloads, options and values, whatever their titles and sources say.
bool haveSameInputs(const Scenario& first, const Scenario& second);

/// One input of one owner: a key, resolved.
struct InputRef {
    const Input* input = nullptr;
    int index = 0;

    Value get(const Scenario& scenario) const { return input->field.get(scenario, index); }
    /// The value must be of the input's type and, if whole, within its valid range.
    void set(Scenario& scenario, const Value& value) const { input->field.set(scenario, index, value); }
    bool applies(const Scenario& scenario) const;
    bool isDormant(const Scenario& scenario) const;
    Owner owner() const { return {input->field.section, index}; }
    std::optional<Source> source(const Scenario& scenario) const;
    /// A value that names no source counts as entered.
    Origin origin(const Scenario& scenario) const;
    void setSource(Scenario& scenario, const std::optional<Source>& source) const;
    /// "lease.term_months". An owner that has no id yet goes by its position.
    QString key(const Scenario& scenario) const;
    /// "Lease · Term". The only workload goes without its name.
    QString label(const Scenario& scenario) const;
    /// Nothing unless it is a number, and set.
    std::optional<double> number(const Scenario& scenario) const;

    bool operator==(const InputRef&) const = default;
};

/// The numbers that apply, are set, and can change a cost: not those that only gates or the matrix read.
std::vector<InputRef> costNumbers(const Scenario& scenario);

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

/// It names options or workloads by their ids.
bool isReference(const Input& input);

/// Its `listPrice`.
InputRef priceOf(const Scenario& scenario, int option);
/// Of GPUs, nodes or tokens.
bool isPrice(const Input& input);

} // namespace rackoner
