#include "model/base/built_in_words.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/catalog/catalog_options.h"
#include "model/catalog/money_presets.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/overrides.h"
#include "model/scenario/inputs/typing.h"
#include "model/start/follow_up.h"
#include "model/start/starter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// A template is a guided start, of whose options some are kept, some added from the catalog or copied, and some presets
// and inputs then set. A * stands for every option.

namespace rackoner {
namespace {

QJsonArray allTemplates()
{
    return QJsonDocument::fromJson(readResource(QStringLiteral("templates.json"))).array();
}

StartAnswers answersIn(const QJsonValue& start)
{
    return parseAnswers(
        [&](const QString& key) { return start[key].isUndefined() ? QString() : start[key].toVariant().toString(); },
        shippedCatalog());
}

Scenario build(const QJsonValue& json, const ScenarioTemplate& words)
{
    Scenario scenario = startScenario(answersIn(json["start"]), shippedCatalog());
    scenario.title = words.title;
    scenario.about = words.about;
    if (const QJsonArray keep = json["keep"].toArray(); !keep.isEmpty())
        scenario.options.removeIf([&](const Option& option) { return !keep.contains(option.id); });

    for (const QJsonValue added : json["add"].toArray()) {
        const int option =
            addCatalogOption(scenario, shippedCatalog(), *shippedCatalog().find(added["row"].toString()));
        scenario.options[option].id = added["id"].toString();
    }
    const QJsonObject copies = json["copy"].toObject();
    for (auto copy = copies.begin(); copy != copies.end(); ++copy) {
        const InputRef id = resolveKey(scenario, copy->toString() + ".id");
        InputRef{id.input, duplicate(scenario, id.owner()).index}.set(scenario, copy.key());
    }
    if (const std::optional<Chosen> tax = findChoice(json["tax"].toString(), choicesOf(TaxPreset{})))
        applyPreset(scenario, static_cast<TaxPreset>(tax->index));
    for (int o = 0; o < countOf(scenario.options); ++o) {
        const QString id = scenario.options.at(o).id;
        if (const std::optional<Chosen> loan = findChoice(json["loans"][id].toString(), choicesOf(LoanPreset{})))
            applyPreset(scenario, o, static_cast<LoanPreset>(loan->index));
        if (json["grants"][id].isDouble())
            setGrant(scenario.options[o], json["grants"][id].toDouble());
    }
    setOverhead(scenario, json["overhead"].toDouble());
    scenario.report.fiscalYearStarts = json["fiscal_year_starts"].toInt(1);
    QList<Override> overrides;
    for (const QJsonValue setting : json["set"].toArray()) {
        const Override change{setting.toString().section(u'=', 0, 0), setting.toString().section(u'=', 1)};
        for (const Option& option : change.key.startsWith(u'*') ? scenario.options : QList<Option>())
            overrides.append({option.id + change.key.mid(1), change.value});
        if (!change.key.startsWith(u'*'))
            overrides << change;
    }
    applyOverrides(scenario, overrides, {}, followUpWith(shippedCatalog()));

    // Nothing in a template is the user's own.
    const Source ofTemplate{Origin::Assumed, QT_TRANSLATE_NOOP("Text", "The template"), json["date"].toString()};
    for (const Override& change : std::as_const(overrides)) {
        if (const InputRef ref = resolveKey(scenario, change.key);
            ref.input->field.type != ValueType::Text && ref.input != &inputOf<&Scenario::today>())
            ref.setSource(scenario, ofTemplate);
        else if (ref.input == &inputOf<&Option::name>() || ref.input == &inputOf<&Workload::name>())
            ref.set(scenario, builtInWords(change.value));
    }
    for (const Owner& owner : ownersIn(scenario)) {
        for (Source& source : owner.sources(scenario))
            source = source.origin == Origin::Entered ? ofTemplate : source;
    }
    return scenario;
}

} // namespace

Scenario fromTemplate(const QString& id)
{
    QStringList ids;
    for (const ScenarioTemplate& words : scenarioTemplates()) {
        for (const QJsonValue json : words.id == id ? allTemplates() : QJsonArray()) {
            if (json["id"] == id)
                return build(json, words);
        }
        ids << words.id;
    }
    throw Error(Text::tr("There is no template “%1”. Did you mean “%2”?").arg(oneLine(id), nearest(id, ids)));
}

} // namespace rackoner
