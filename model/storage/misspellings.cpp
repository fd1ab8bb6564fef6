#include "model/storage/misspellings.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/scenario/inputs/inputs.h"
#include "model/storage/json_text.h"
#include "model/storage/value_json.h"
#include "model/storage/what_if_json.h"

namespace rackoner {
namespace {

using Json = nlohmann::json;

/// The one number whose key has words more or fewer at its end: "setup" and "setup_cost_usd" for "setup_cost". Of two
/// keys of which one begins with the other, it is the nearer.
QString byWholeWords(const QString& key, std::span<const Input> inputs)
{
    const QString words = key.trimmed().toLower() + u'_';
    QStringList shorter;
    QStringList longer;
    for (const Input& input : inputs) {
        const QString known = QLatin1String(input.key) + u'_';
        if (input.field.type == ValueType::Number && (known.startsWith(words) || words.startsWith(known)))
            (known.startsWith(words) ? longer : shorter) << QLatin1String(input.key);
    }
    shorter.sort();
    longer.sort();
    if (longer.isEmpty())
        return shorter.value(shorter.size() - 1);
    return longer.back().startsWith(longer.front()) ? longer.front() : QString();
}

QString meantBy(const QString& key, const Json& value, QStringList known, std::span<const Input> inputs)
{
    known.removeIf([&](const QString& each) { return !isSlipFor(key, each); });
    return known.isEmpty() && value.is_number() ? byWholeWords(key, inputs) : nearest(key, known);
}

bool mayBeASlip(const QString& key)
{
    return key.trimmed().append(u' ').front().isLetter();
}

class Proofreader {
public:
    QStringList correctFile(Json& root)
    {
        if (const Json& currency = member(root, "currency"); currency.is_string())
            m_format = Format(textOf(currency));
        correctState(root, {}, whatIfKeys());
        correctEach(root, "uncertainty", {"key", "distribution", "low", "high", "group", "assumed"});
        correctEach(root, "stresses", {"name", "demand_factor", "after_month", "set"});
        correctEach(root, "checklist", {"item", "done", "note"});
        correctEach(root, "pins", {"name", "scenario"});
        forEach(root, "pins", [&](Json& pin, const QString& path) {
            if (member(pin, "scenario").is_object())
                correctState(pin["scenario"], path + "scenario.", {});
        });
        if (root.contains("report"))
            correct(root["report"], "report.",
                    {"title", "organization", "author", "date", "note", "logo", "fiscal_year_starts", "paper",
                     "language", "one_page", "left_out", "appendices", "attach_scenario", "proposal"});
        if (member(member(root, "report"), "proposal").is_object()) {
            QStringList keys{"contingency"};
            for (const ProposalText& text : proposalTexts)
                keys << text.key;
            correct(root["report"]["proposal"], "report.proposal.", keys);
        }
        return m_sentences;
    }

private:
    /// The path ends in a dot.
    static void forEach(Json& owner, const char* key, const std::function<void(Json&, const QString& path)>& visit)
    {
        if (!member(owner, key).is_array())
            return;
        int index = 0;
        for (Json& entry : owner[key]) {
            const QString place = QStringLiteral("%1[%2]").arg(QLatin1String(key)).arg(index++);
            visit(entry, (member(entry, "id").is_string() ? oneLine(textOf(entry["id"])) : place) + u'.');
        }
    }

    void correctEach(Json& root, const char* key, const QStringList& known)
    {
        forEach(root, key, [&](Json& entry, const QString& path) { correct(entry, path, known); });
    }

    void correctState(Json& state, const QString& path, QStringList known)
    {
        known << sectionKey(Section::Workload) << sectionKey(Section::Option);
        for (const Section section : namedSections)
            known << sectionKey(section);
        correct(state, path, known, inputsOf(Section::Top));
        for (const Section section : namedSections) {
            if (const std::string key = sectionKey(section).toStdString(); state.contains(key))
                correct(state[key], path + sectionKey(section) + u'.', {}, inputsOf(section));
        }
        forEach(state, "workloads", [&](Json& work, const QString& name) {
            correct(work, path + name, {"measured"}, inputsOf(Section::Workload));
            if (!work.contains("measured"))
                return;
            Json& measured = work["measured"];
            correct(measured, path + name + "measured.",
                    {"source", "date", "time_shares", "levels", "joint", "whole_jobs"});
            if (measured.contains("whole_jobs"))
                correct(measured["whole_jobs"], path + name + "measured.whole_jobs.",
                        {"run_hours", "over", "sent_out"});
            if (measured.contains("joint"))
                correct(measured["joint"], path + name + "measured.joint.",
                        {"log", "part", "parts", "time_shares", "steps"});
        });
        forEach(state, "options", [&](Json& option, const QString& name) {
            correct(option, path + name, {otherKindsKey}, inputsOf(Section::Option));
        });
    }

    void correct(Json& object, const QString& path, QStringList known, std::span<const Input> inputs = {})
    {
        if (!object.is_object())
            return;
        for (const Input& input : inputs)
            known << QLatin1String(input.key);
        std::vector<std::string> unknown;
        for (const auto& item : object.items()) {
            const QString key = QString::fromStdString(item.key());
            if (!known.contains(key) && mayBeASlip(key) && m_keysLeft-- > 0)
                unknown.push_back(item.key());
        }
        for (const std::string& written : unknown) {
            const QString key = QString::fromStdString(written);
            const QString meant = meantBy(key, object[written], known, inputs);
            if (meant.isEmpty() || object.contains(meant.toStdString()))
                continue;
            describe(path + oneLine(key), meant, object[written], inputs);
            object[meant.toStdString()] = std::move(object[written]);
            object.erase(written);
        }
    }

    /// A number is shown in its unit, since a slip may lie just there: storage_gb for storage_tb.
    void describe(const QString& written, const QString& meant, const Json& value, std::span<const Input> inputs)
    {
        const auto input = std::ranges::find_if(inputs, [&](const Input& each) { return meant == each.key; });
        m_sentences << (input != inputs.end() && value.is_number()
                            ? Text::tr("%1 is not a known key. It looks like %2, which would then be %3.")
                                  .arg(written, meant, m_format.typed(value.get<double>(), input->unit))
                            : Text::tr("%1 is not a known key. It looks like %2.").arg(written, meant));
    }

    Format m_format{Scenario().currency};
    QStringList m_sentences;
    int m_keysLeft = mostProofreadKeys;
};

} // namespace

QString inputMeantBy(const QString& key, const Json& value, Section section)
{
    return mayBeASlip(key) ? meantBy(key, value, keysOf(section), inputsOf(section)) : QString();
}

QStringList correctMisspeltKeys(Json& root)
{
    return Proofreader().correctFile(root);
}

} // namespace rackoner
