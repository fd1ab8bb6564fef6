#pragma once

#include "model/base/text.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/json_text.h"
#include "model/storage/what_if_json.h"

#include <nlohmann/json.hpp>

namespace rackoner {

/// The keys of one object. A null counts as left out.
class Fields {
public:
    using Json = nlohmann::json;

    Fields(const Json& object, QString path) : m_object(object), m_path(std::move(path))
    {
        if (!object.is_object())
            throw Error(Text::tr("%1 must be an object in curly brackets.").arg(m_path));
    }

    QString pathOf(const char* key) const { return m_path + u'.' + QString::fromUtf8(key); }

    const Json* find(const char* key)
    {
        m_known << QLatin1String(key);
        const auto found = m_object.find(key);
        return found == m_object.end() || found->is_null() ? nullptr : &*found;
    }

    const Json& required(const char* key)
    {
        if (const Json* json = find(key))
            return *json;
        throw Error(Text::tr("%1 is required, but missing.").arg(pathOf(key)));
    }

    [[noreturn]] void refuse(const char* key, const Json& json, const Field& field, const Range& valid = {}) const
    {
        throw Error(
            wrongValueMessage(pathOf(key), QString::fromStdString(json.dump()), {.field = field, .valid = valid}));
    }

    QString text(const char* key)
    {
        const Json* json = find(key);
        if (json && !json->is_string())
            refuse(key, *json, {.type = ValueType::Text, .choices = {}});
        return json ? QString::fromStdString(json->get<std::string>()) : QString();
    }

    bool flag(const char* key, bool leftOut)
    {
        const Json* json = find(key);
        if (json && !json->is_boolean())
            refuse(key, *json, {.type = ValueType::Flag, .choices = {}});
        return json ? json->get<bool>() : leftOut;
    }

    double number(const char* key, const Range& valid, std::optional<double> leftOut = {})
    {
        const Json* json = leftOut ? find(key) : &required(key);
        if (json && !(json->is_number() && valid.holds(json->get<double>())))
            refuse(key, *json, {}, valid);
        return json ? json->get<double>() + 0.0 : leftOut.value_or(0);
    }

    template <typename Enum>
    Enum choiceIn(const char* key, const Json& json) const
    {
        const auto chosen = json.is_string()
                                ? findChoice(QString::fromStdString(json.get<std::string>()), choicesOf(Enum{}))
                                : std::nullopt;
        if (!chosen)
            refuse(key, json, {.type = ValueType::Choice, .choices = choicesOf(Enum{})});
        return static_cast<Enum>(chosen->index);
    }

    QDate date(const char* key, const QString& format)
    {
        const QString written = text(key);
        const QDate read = QDate::fromString(written, format);
        if (!written.isEmpty() && !read.isValid())
            throw Error(Text::tr("%1 cannot be “%2”. It must be written like %3.")
                            .arg(pathOf(key), oneLine(written), QDate(2027, 1, 31).toString(format)));
        return read;
    }

    /// The keys that nobody has asked for.
    KeptKeys rest(QStringList& warnings) const
    {
        KeptKeys kept;
        for (const auto& item : m_object.items()) {
            const QString key = QString::fromStdString(item.key());
            if (m_known.contains(key))
                continue;
            kept.append({key, QString::fromStdString(item.value().dump())});
            if (warnings.size() < mostWarnings)
                warnings << Text::tr("%1 is not a known key, and changes nothing. Did you mean %2?")
                                .arg(m_path + u'.' + oneLine(key), nearest(key, m_known));
        }
        return kept;
    }

private:
    const Json& m_object;
    QString m_path;
    QStringList m_known;
};

inline void addText(nlohmann::ordered_json& object, const char* key, const QString& text)
{
    if (!text.isEmpty())
        object[key] = text.toStdString();
}

inline nlohmann::ordered_json withKept(nlohmann::ordered_json object, const KeptKeys& kept)
{
    for (const KeptKey& each : kept)
        appendKept(object, each);
    return object;
}

} // namespace rackoner
