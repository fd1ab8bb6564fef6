#include "model/storage/json_text.h"

#include "model/base/error.h"
#include "model/base/text.h"

#include <QStringDecoder>

#include <set>

namespace rackoner {
namespace {

using Json = nlohmann::json;

/// Far more than any scenario has, and few enough that copying a value cannot exhaust the stack.
constexpr size_t deepestNesting = 64;

/// A first pass over the text, which throws at whatever would be refused or silently dropped.
class Checker : public Json::json_sax_t {
public:
    explicit Checker(const QByteArray& utf8) : m_utf8(utf8) {}

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(size_t) override { return enter(); }
    bool start_array(size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override
    {
        if (!m_keys.back().insert(name).second)
            throw Error(Text::tr("The key “%1” stands twice in one object. Keep the one that is right.")
                            .arg(oneLine(QString::fromStdString(name))));
        return true;
    }

    bool parse_error(size_t position, const std::string&, const Json::exception&) override
    {
        const QByteArray before = m_utf8.left(std::max<qsizetype>(0, static_cast<qsizetype>(position) - 1));
        const QString line = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1));
        const QString lineNumber = QString::number(before.count('\n') + 1);
        const QString column = QString::number(line.size() + 1);
        if (before.size() >= m_utf8.size())
            throw Error(Text::tr("The JSON ends too early, at line %1, column %2. The file may have been cut off.")
                            .arg(lineNumber, column));
        constexpr qsizetype context = 30;
        const QString after = QString::fromUtf8(m_utf8.mid(before.size(), context)).section(u'\n', 0, 0);
        // A stray comma shows only at the bracket that follows it, which is mostly on the next line.
        const QString lead = line.trimmed().isEmpty() ? QString::fromUtf8(before.simplified()) + u' ' : line;
        throw Error(Text::tr("The JSON is broken at line %1, column %2, near: %3")
                        .arg(lineNumber, column, oneLine(lead.right(context) + after)));
    }

private:
    bool enter()
    {
        m_keys.emplace_back();
        if (m_keys.size() > deepestNesting)
            throw Error(Text::tr("The JSON is nested more than %1 levels deep.").arg(deepestNesting));
        return true;
    }

    bool leave()
    {
        m_keys.pop_back();
        return true;
    }

    const QByteArray& m_utf8;
    std::vector<std::set<std::string>> m_keys;
};

} // namespace

Json parseJson(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        throw Error(Text::tr("This is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as UTF-8."));
    if (QStringView(text).trimmed().isEmpty())
        throw Error(Text::tr("The file is empty."));
    const QByteArray utf8 = text.toUtf8();
    Checker checker(utf8);
    Json::sax_parse(utf8.begin(), utf8.end(), &checker);
    return Json::parse(utf8.begin(), utf8.end());
}

QString textOf(const Json& json)
{
    return QString::fromStdString(json.get_ref<const std::string&>());
}

QString dumped(const Json& json)
{
    return QString::fromStdString(json.dump());
}

const Json& member(const Json& object, const char* key)
{
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

nlohmann::ordered_json numberJson(double number)
{
    constexpr double exactlyWhole = 1e15;
    if (number == std::floor(number) && std::abs(number) < exactlyWhole)
        return static_cast<std::int64_t>(number);
    return number;
}

void appendKept(nlohmann::ordered_json& object, const KeptKey& kept)
{
    using Ordered = nlohmann::ordered_json;
    // Appending, and parsing into the sorted type, avoid a search for each key, which a file full of them would feel.
    static_cast<Ordered::object_t::Container&>(object.get_ref<Ordered::object_t&>())
        .emplace_back(kept.key.toStdString(), Ordered(Json::parse(kept.json.toStdString())));
}

} // namespace rackoner
