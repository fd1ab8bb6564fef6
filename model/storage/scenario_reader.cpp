#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/overrides.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/json_text.h"
#include "model/storage/misspellings.h"
#include "model/storage/scenario_format.h"
#include "model/storage/value_json.h"
#include "model/storage/version_1.h"
#include "model/storage/what_if_json.h"

namespace rackoner {
namespace {

using Json = nlohmann::json;

/// Nothing unless all of it can be read, and so written again.
std::optional<Sources> toSources(const Json& json)
{
    if (!json.is_object())
        return std::nullopt;
    Sources sources;
    for (const auto& item : json.items()) {
        const Json& note = item.value();
        size_t known = 0;
        const auto text = [&](const char* key) {
            known += member(note, key).is_string() ? 1 : 0;
            return member(note, key).is_string() ? textOf(member(note, key)) : QString();
        };
        const std::optional<Chosen> origin = findChoice(text("origin"), choicesOf(Origin{}));
        const Source source{static_cast<Origin>(origin.value_or(Chosen()).index), text("source"), text("date")};
        if (!origin || known != note.size())
            return std::nullopt;
        sources.insert(QString::fromStdString(item.key()), source);
    }
    return sources;
}

void checkHeader(const Json& root)
{
    if (!root.is_object() || member(root, "format") != scenarioFormatName)
        throw Error(Text::tr("This is not a scenario file: its key format must be \"%1\".")
                        .arg(QLatin1String(scenarioFormatName)));
    const Json& version = member(root, "version");
    if (version.is_number() && version.get<double>() > scenarioFormatVersion) {
        throw Error(Text::tr("Its version is %1, but this Rackoner reads versions up to %2. Open it with a newer one.")
                        .arg(dumped(version), QString::number(scenarioFormatVersion)));
    }
    if (!version.is_number() || !Range{1, scenarioFormatVersion, true}.holds(version.get<double>()))
        throw Error(Text::tr("The key version must be a whole number from 1 to %1, without quotes.")
                        .arg(scenarioFormatVersion));
}

/// The verdict is only a reminder, so what cannot be read of it is passed over.
std::optional<StoredVerdict> readVerdict(const Json& json)
{
    if (!json.is_object() || !json.contains("option"))
        return std::nullopt;
    const auto number = [&](const char* key) {
        const Json& value = member(json, key);
        return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
    };
    const auto text = [&](const char* key) {
        return member(json, key).is_string() ? textOf(member(json, key)) : QString();
    };
    StoredVerdict verdict{text("option"), std::nullopt, number("npv"), number("capacity_gpus")};
    if (const auto grade = findChoice(text("grade"), choicesOf(Grade{})))
        verdict.grade = static_cast<Grade>(grade->index);
    return verdict;
}

class Reader {
public:
    enum class Part { File, Pin };

    explicit Reader(Part part) : m_part(part) {}

    ReadScenario read(const Json& root)
    {
        const Json& workloads = listIn(root, Section::Workload);
        const Json& options = listIn(root, Section::Option);
        validateCounts(static_cast<qsizetype>(workloads.size()), static_cast<qsizetype>(options.size()));
        m_scenario.workloads.resize(countOf(workloads));
        m_scenario.options.resize(countOf(options));

        for (const Owner& owner : ownersIn(m_scenario)) {
            const std::string key = sectionKey(owner.section).toStdString();
            if (owner.section == Section::Top)
                readOwner(root, owner);
            else if (owner.section == Section::Workload || owner.section == Section::Option)
                readOwner(root[key][owner.index], owner);
            else if (root.contains(key))
                readOwner(root[key], owner);
        }
        if (m_part == Part::File)
            m_warnings << readWhatIfs(root, m_scenario, [this](const Json& state) { return readPin(state); });
        try {
            validate(m_scenario);
        } catch (const Error& error) {
            throw withHints(error);
        }
        doubtShares();
        if (m_warningCount > mostWarnings)
            m_warnings << Text::tr("%n more key(s) changed nothing.", nullptr, m_warningCount - mostWarnings);
        return {m_scenario, readVerdict(member(root, "verdict")), m_warnings};
    }

private:
    static const Json& listIn(const Json& root, Section section)
    {
        const Json& list = member(root, qPrintable(sectionKey(section)));
        if (!list.is_array())
            throw Error(Text::tr("%1 is required, and must be a list in square brackets.").arg(sectionKey(section)));
        return list;
    }

    Scenario readPin(const Json& state)
    {
        const ReadScenario pin = Reader(Part::Pin).read(state);
        for (const QString& warning : pin.warnings)
            m_warnings << Text::tr("In a what-if: %1").arg(warning);
        return pin.scenario;
    }

    QStringList structuralKeys(Section section) const
    {
        if (section == Section::Workload || section == Section::Option)
            return {section == Section::Workload ? "measured" : otherKindsKey};
        if (section != Section::Top)
            return {};
        QStringList keys{sectionKey(Section::Workload), sectionKey(Section::Option)};
        if (m_part == Part::File)
            keys << QStringLiteral("format") << QStringLiteral("version") << QStringLiteral("verdict") << whatIfKeys();
        for (const Section named : namedSections)
            keys << sectionKey(named);
        return keys;
    }

    /// A required key that is missing has often been misspelt.
    Error withHints(const Error& error) const
    {
        return Error((QStringList(error.message()) + m_misspeltRequired).join(u' '));
    }

    void readOwner(const Json& object, const Owner& owner)
    {
        if (!object.is_object())
            throw Error(Text::tr("%1 must be an object in curly brackets.").arg(owner.name(m_scenario)));
        if (owner.section == Section::Option && object.contains(otherKindsKey))
            readOtherKinds(object[otherKindsKey], owner.index);
        // The table's order brings the id and the kind first, on which the rest depends.
        for (const Input& input : inputsOf(owner.section)) {
            const InputRef ref{&input, owner.index};
            if (object.contains(input.key))
                readInput(object, ref, owner);
            else if (input.required && input.field.type == ValueType::Choice)
                throw Error(missingValueMessage(ref.key(m_scenario), input));
        }
        if (owner.section == Section::Workload && !member(object, "measured").is_null())
            m_scenario.workloads[owner.index].measured =
                readMeasuredCurve(object["measured"], owner.name(m_scenario) + ".measured", m_warnings);
        const QStringList structural = structuralKeys(owner.section);
        for (const auto& item : object.items()) {
            const QString key = QString::fromStdString(item.key());
            if (findInput(owner.section, key) || structural.contains(key))
                continue;
            if (key == u"sources") {
                readSources(item.value(), owner);
                continue;
            }
            owner.keptKeys(m_scenario).append({key, dumped(item.value())});
            if (++m_warningCount <= mostWarnings)
                warnOfUnknown(object, owner, key);
        }
    }

    void readOtherKinds(const Json& object, int option)
    {
        const QString path = Owner{Section::Option, option}.name(m_scenario) + u'.' + otherKindsKey;
        if (!object.is_object())
            throw Error(Text::tr("%1 must be an object in curly brackets.").arg(path));
        for (const auto& item : object.items()) {
            const QString key = QString::fromStdString(item.key());
            const Input* input = findInput(Section::Option, key);
            if (!input)
                throw errorAbout(path, Error(Text::tr("There is no key “%1”. Did you mean “%2”?")
                                                 .arg(oneLine(key), nearest(key, keysOf(Section::Option)))));
            const std::optional<Value> value = toValue(item.value(), *input);
            if (!value)
                throw Error(wrongValueMessage(path + u'.' + key, dumped(item.value()), *input));
            InputRef{input, option}.set(m_scenario, *value);
        }
    }

    /// What the window has saved has a source, and is meant.
    void doubtShares()
    {
        const Format format(m_scenario.currency);
        for (const Owner& owner : ownersIn(m_scenario)) {
            for (const Input& input : inputsOf(owner.section)) {
                const InputRef ref{&input, owner.index};
                if (const double share = ref.number(m_scenario).value_or(0);
                    lacksPercentSign(share, input) && ref.applies(m_scenario) && !ref.source(m_scenario))
                    m_warnings << Text::tr("%1 is %2, which means %3. If you mean %4, write %5.")
                                      .arg(ref.key(m_scenario), fileNumber(share), format.typed(share, Unit::Share),
                                           format.typed(share / 100, Unit::Share), fileNumber(share / 100));
            }
        }
    }

    void readSources(const Json& json, const Owner& owner)
    {
        if (const std::optional<Sources> sources = toSources(json)) {
            owner.sources(m_scenario) = *sources;
            return;
        }
        owner.keptKeys(m_scenario).append({QStringLiteral("sources"), dumped(json)});
        m_warnings << Text::tr(
            "A “sources” key is not shown, since it does not give each key an origin, and at most a source and a date.");
    }

    void warnOfUnknown(const Json& object, const Owner& owner, const QString& key)
    {
        const QString prefix = owner.section == Section::Top ? QString() : owner.name(m_scenario) + u'.';
        const QString suggestion = nearest(key, keysOf(owner.section) + structuralKeys(owner.section));
        m_warnings << Text::tr("%1 is not a known key, and changes nothing. Did you mean %2?")
                          .arg(prefix + oneLine(key), suggestion);
        const Input* meant = findInput(owner.section, suggestion);
        if (meant && meant->required && !object.contains(meant->key) && m_misspeltRequired.isEmpty())
            m_misspeltRequired << m_warnings.back();
    }

    void readInput(const Json& object, const InputRef& ref, const Owner& owner)
    {
        const Json& json = object[ref.input->key];
        const std::optional<Value> value = toValue(json, *ref.input);
        if (value)
            ref.set(m_scenario, *value);
        if (!ref.applies(m_scenario) && !ref.isDormant(m_scenario)) {
            owner.keptKeys(m_scenario).append({QLatin1String(ref.input->key), dumped(json)});
            if (++m_warningCount <= mostWarnings)
                m_warnings << doesNotApplyMessage(m_scenario, ref);
        } else if (!value) {
            throw Error(wrongValueMessage(ref.key(m_scenario), dumped(json), *ref.input));
        } else if (ref.input->counts == Counts::WithPlan &&
                   !object.contains(inputOf<&Option::hasMigrationPlan>().key) && ++m_warningCount <= mostWarnings) {
            m_warnings << doesNotApplyMessage(m_scenario, ref);
        }
    }

    Part m_part;
    Scenario m_scenario;
    QStringList m_warnings;
    QStringList m_misspeltRequired;
    int m_warningCount = 0;
};

} // namespace

ReadScenario readScenario(const QByteArray& bytes, Misspelt misspelt)
{
    if (bytes.size() > maxScenarioBytes)
        throw Error(Text::tr("The file is larger than the limit of 10 MB."));
    Json root = parseJson(bytes);
    checkHeader(root);
    const QStringList setAside = root["version"] == 1 ? upgradeVersion1(root) : QStringList();
    const QStringList corrections = misspelt == Misspelt::Keep ? QStringList() : correctMisspeltKeys(root);
    if (misspelt == Misspelt::Refuse && !corrections.isEmpty()) {
        constexpr int mostNamed = 10;
        throw Error(corrections.mid(0, mostNamed).join(u' ') + u' ' +
                    Text::tr("Correct the spelling. To keep such a key as a note of your own, put _ in front of it."));
    }
    ReadScenario read = Reader(Reader::Part::File).read(root);
    read.corrections = corrections;
    read.warnings = setAside + read.warnings;
    return read;
}

} // namespace rackoner
