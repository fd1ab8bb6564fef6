#include "model/storage/what_if_json.h"

#include "model/base/text.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "model/scenario/inputs/what_if_validation.h"
#include "model/storage/json_fields.h"
#include "model/storage/json_text.h"
#include "model/storage/report_json.h"

#include <nlohmann/json.hpp>

namespace rackoner {
namespace {

using Json = nlohmann::json;
using Ordered = nlohmann::ordered_json;

constexpr int mostChecklistEntries = 200;

template <typename Read>
QList<std::invoke_result_t<Read, Fields&>> readList(const Json& root, const char* key, int most, QStringList& warnings,
                                                    Read read)
{
    if (!root.contains(key) || root[key].is_null())
        return {};
    if (!root[key].is_array() || countOf(root[key]) > most)
        throw Error(Text::tr("%1 must be a list in square brackets, with at most %2 entries.")
                        .arg(QLatin1String(key))
                        .arg(most));
    QList<std::invoke_result_t<Read, Fields&>> entries;
    for (const Json& entry : root[key]) {
        Fields fields(entry, QStringLiteral("%1[%2]").arg(QLatin1String(key)).arg(entries.size()));
        entries << read(fields);
        entries.back().kept = fields.rest(warnings);
    }
    return entries;
}

Uncertainty readRange(Fields& fields)
{
    fields.required("key");
    return {fields.text("key"),
            fields.choiceIn<Distribution>("distribution", fields.required("distribution")),
            fields.number("low", validRangeEnd),
            fields.number("high", validRangeEnd),
            fields.text("group"),
            fields.flag("assumed", false)};
}

RangeSetAside readRangeSetAside(Fields& fields)
{
    return {readRange(fields), static_cast<int>(fields.number("place", {0, maxRanges, true}, maxRanges))};
}

QList<OwnStress::Setting> readSettings(Fields& fields, const char* key)
{
    QList<OwnStress::Setting> settings;
    if (const Json* set = fields.find(key)) {
        Fields values(*set, fields.pathOf(key));
        for (const auto& item : set->items())
            settings.append({QString::fromStdString(item.key()), values.number(item.key().c_str(), validRangeEnd)});
    }
    return settings;
}

OwnStress readStress(Fields& fields)
{
    return {fields.text("name"), fields.number("demand_factor", validDemandFactor, 1),
            static_cast<int>(fields.number("after_month", validShockMonth, 0)), readSettings(fields, "set"),
            readSettings(fields, "set_aside")};
}

/// An item that this release does not know is kept.
ChecklistEntry readEntry(Fields& fields, QStringList& warnings)
{
    fields.required("item");
    ChecklistEntry entry{fields.text("item"), fields.flag("done", false), fields.text("note")};
    QStringList known;
    for (const ChecklistItem& item : checklistItems())
        known << QLatin1String(item.key);
    if (!known.contains(entry.item))
        warnings << Text::tr("The checklist has no item “%1”. Did you mean “%2”?")
                        .arg(oneLine(entry.item), nearest(entry.item, known));
    return entry;
}

/// Empty unless both are lists of one length. What is no number reads as −1, which no step may hold.
template <typename Step>
QList<Step> stepsIn(const Json& shares, const Json& levels)
{
    QList<Step> steps;
    const auto numberIn = [](const Json& each) { return each.is_number() ? each.get<double>() : -1; };
    for (size_t i = 0; shares.is_array() && levels.is_array() && shares.size() == levels.size() && i < shares.size();
         ++i)
        steps.append({numberIn(shares[i]), numberIn(levels[i])});
    return steps;
}

JointSteps readJointSteps(const Json& json, const QString& path, QStringList& warnings)
{
    Fields fields(json, path);
    JointSteps joint;
    fields.required("log");
    joint.log = fields.text("log");
    joint.parts = static_cast<int>(fields.number("parts", {2, maxWorkloads, true}));
    joint.part = static_cast<int>(fields.number("part", {1, static_cast<double>(joint.parts), true}));
    const Json& shares = fields.required("time_shares");
    joint.steps = stepsIn<JointSteps::Step>(shares, fields.required("steps"));
    if (!joint.hasValidSteps())
        throw errorAbout(
            path,
            Error(
                Text::tr(
                    "It must list as many time_shares as steps, and at most %1. The shares are above 0 and add up to 1. The steps lie between 0 and 1, and are not all 0.")
                    .arg(MeasuredCurve::mostSteps)));
    joint.kept = fields.rest(warnings);
    return joint;
}

WholeJobs readWholeJobs(const Json& json, const QString& path, QStringList& warnings)
{
    Fields fields(json, path);
    const Json& over = fields.required("over");
    WholeJobs replay{stepsIn<WholeJobs::Point>(over, fields.required("sent_out")),
                     fields.number("run_hours", inputOf<&Workload::runHours>().valid)};
    if (!replay.isValid())
        throw errorAbout(
            path,
            Error(
                Text::tr(
                    "It must list as many shares in over as in sent_out, and at most %1. Both rise from above 0 towards 1, and sent_out is never the smaller.")
                    .arg(WholeJobs::mostPoints)));
    replay.kept = fields.rest(warnings);
    return replay;
}

Ordered wholeJobsJson(const WholeJobs& replay)
{
    Ordered object{{"run_hours", numberJson(replay.runHours)}};
    for (const WholeJobs::Point& point : replay.points) {
        object["over"].push_back(numberJson(point.over));
        object["sent_out"].push_back(numberJson(point.sentOut));
    }
    return withKept(object, replay.kept);
}

Ordered jointStepsJson(const JointSteps& joint)
{
    Ordered object{{"log", joint.log.toStdString()}, {"part", joint.part}, {"parts", joint.parts}};
    for (const JointSteps::Step& step : joint.steps) {
        object["time_shares"].push_back(numberJson(step.timeShare));
        object["steps"].push_back(numberJson(step.level));
    }
    return withKept(object, joint.kept);
}

Ordered rangeJson(const Uncertainty& range)
{
    Ordered object{{"key", range.key.toStdString()},
                   {"distribution", choiceOf(range.distribution).key},
                   {"low", numberJson(range.low)},
                   {"high", numberJson(range.high)}};
    addText(object, "group", range.group);
    if (range.assumed)
        object["assumed"] = true;
    return object;
}

} // namespace

QStringList whatIfKeys()
{
    return {"uncertainty", "uncertainty_set_aside", "stresses", "pins", "checklist", "report"};
}

QStringList readWhatIfs(const Json& root, Scenario& scenario, const StateReader& readState)
{
    QStringList warnings;
    scenario.uncertainty = readList(root, "uncertainty", maxRanges, warnings, readRange);
    scenario.rangesSetAside = readList(root, "uncertainty_set_aside", maxRanges, warnings, readRangeSetAside);
    scenario.stresses = readList(root, "stresses", maxOwnStresses, warnings, readStress);
    scenario.pins = readList(root, "pins", maxPins, warnings, [&](Fields& fields) {
        const QString name = fields.text("name");
        const Json& state = fields.required("scenario");
        try {
            return Pin{name, std::make_shared<const Scenario>(readState(state))};
        } catch (const Error& error) {
            throw errorAbout(fields.pathOf("scenario"), error);
        }
    });
    scenario.checklist = readList(root, "checklist", mostChecklistEntries, warnings,
                                  [&](Fields& fields) { return readEntry(fields, warnings); });
    if (root.contains("report") && !root["report"].is_null())
        scenario.report = readReportSettings(root["report"], warnings);
    return warnings;
}

MeasuredCurve readMeasuredCurve(const Json& json, const QString& path, QStringList& warnings)
{
    Fields fields(json, path);
    const Json& shares = fields.required("time_shares");
    const Json& levels = fields.required("levels");
    const auto steps = stepsIn<MeasuredCurve::Step>(shares, levels);
    if (!MeasuredCurve::areValid(steps))
        throw errorAbout(
            path,
            Error(
                Text::tr(
                    "It must list as many time_shares as levels, and at most %1. The shares are above 0 and add up to 1. The levels rise to 1, and their mean is at least 0.01.")
                    .arg(MeasuredCurve::mostSteps)));
    MeasuredCurve curve(steps);
    curve.about = fields.text("source");
    curve.date = fields.text("date");
    if (const Json* joint = fields.find("joint"))
        curve.joint = readJointSteps(*joint, fields.pathOf("joint"), warnings);
    if (const Json* replay = fields.find("whole_jobs"))
        curve.wholeJobs = readWholeJobs(*replay, fields.pathOf("whole_jobs"), warnings);
    curve.kept = fields.rest(warnings);
    return curve;
}

Ordered measuredCurveJson(const MeasuredCurve& curve)
{
    Ordered object = Ordered::object();
    addText(object, "source", curve.about);
    addText(object, "date", curve.date);
    for (const MeasuredCurve::Step& step : curve.steps()) {
        object["time_shares"].push_back(numberJson(step.timeShare));
        object["levels"].push_back(numberJson(step.level));
    }
    if (curve.joint)
        object["joint"] = jointStepsJson(*curve.joint);
    if (curve.wholeJobs)
        object["whole_jobs"] = wholeJobsJson(*curve.wholeJobs);
    return withKept(object, curve.kept);
}

void writeWhatIfs(Ordered& root, const Scenario& scenario, const StateWriter& writeState)
{
    for (const Uncertainty& range : scenario.uncertainty)
        root["uncertainty"].push_back(withKept(rangeJson(range), range.kept));
    for (const RangeSetAside& range : scenario.rangesSetAside) {
        Ordered object = rangeJson(range);
        object["place"] = range.place;
        root["uncertainty_set_aside"].push_back(withKept(object, range.kept));
    }
    for (const OwnStress& stress : scenario.stresses) {
        Ordered object{{"name", stress.name.toStdString()},
                       {"demand_factor", numberJson(stress.demandFactor)},
                       {"after_month", stress.afterMonth}};
        for (const OwnStress::Setting& setting : stress.settings)
            object["set"][setting.key.toStdString()] = numberJson(setting.value);
        for (const OwnStress::Setting& setting : stress.setAside)
            object["set_aside"][setting.key.toStdString()] = numberJson(setting.value);
        root["stresses"].push_back(withKept(object, stress.kept));
    }
    for (const ChecklistEntry& entry : scenario.checklist) {
        Ordered object{{"item", entry.item.toStdString()}, {"done", entry.done}};
        addText(object, "note", entry.note);
        root["checklist"].push_back(withKept(object, entry.kept));
    }
    if (scenario.report != ReportSettings())
        root["report"] = reportSettingsJson(scenario.report);
    for (const Pin& pin : scenario.pins)
        root["pins"].push_back(
            withKept({{"name", pin.name.toStdString()}, {"scenario", writeState(*pin.state)}}, pin.kept));
}

} // namespace rackoner
