#pragma once

#include <QStringList>

#include <span>

namespace rackoner {

/// The key in files and the untranslated label of one enum value. An enum that has them declares
/// `choicesOf(Enum)`, which gives them in the order of its values.
struct Choice {
    const char* key;
    const char* label;
};

QString labelOf(const Choice& choice);
QStringList labelsOf(std::span<const Choice> choices);

template <typename Enum>
const Choice& choiceOf(Enum value)
{
    return choicesOf(value)[static_cast<size_t>(value)];
}

/// As files, JSON and the database write it.
template <typename Enum>
QString keyOf(Enum value)
{
    return QLatin1String(choiceOf(value).key);
}

} // namespace rackoner
