#include "model/export/board_report/disclosure.h"

#include "model/base/built_in_words.h"
#include "model/base/text.h"
#include "model/catalog/catalog.h"
#include "model/export/board_report/report_parts.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/joint_log.h"

namespace rackoner {
namespace {

bool isUsersNote(const Source& source)
{
    const Catalog& catalog = shippedCatalog();
    const auto hasIt = [&](const auto& row) { return row.source.text == source.text; };
    return !source.text.isEmpty() && !areBuiltInWords(source.text) && std::ranges::none_of(catalog.prices, hasIt) &&
           std::ranges::none_of(catalog.presets, hasIt);
}

/// A text is printed as one line, and cut short.
Value printedValue(Value value)
{
    if (auto* text = std::get_if<QString>(&value))
        *text = oneLine(*text);
    if (auto* list = std::get_if<QStringList>(&value))
        std::ranges::transform(*list, list->begin(), oneLine);
    if (auto* costs = std::get_if<ExtraCosts>(&value)) {
        for (ExtraCost& cost : *costs)
            cost.name = oneLine(cost.name);
    }
    return value;
}

void copyPrintedInputs(const Scenario& from, Scenario& to, const Owner& owner)
{
    for (const Input& input : inputsOf(owner.section)) {
        const InputRef ref{&input, owner.index};
        if (!ref.applies(from) || isCaption(input) || &input == &inputOf<&Option::catalogId>())
            continue;
        ref.set(to, isReference(input) || &input == &inputOf<&Workload::id>() || &input == &inputOf<&Option::id>()
                        ? ref.get(from)
                        : printedValue(ref.get(from)));
        if (const std::optional<Source> source = ref.source(from); source && hasRowInAppendix(from, ref))
            ref.setSource(to, Source{source->origin, oneLine(source->text), oneLine(source->date)});
    }
}

Checklist printedChecklist(const Checklist& checklist)
{
    Checklist printed;
    for (const ChecklistEntry& entry : checklist) {
        if (std::ranges::any_of(checklistItems(), [&](const ChecklistItem& item) { return entry.item == item.key; }))
            printed.append({entry.item, entry.done, entry.note});
    }
    return printed;
}

QStringList unknownKeys(const Scenario& scenario)
{
    QStringList keys;
    const auto add = [&](const KeptKeys& kept) {
        for (const KeptKey& each : kept)
            keys << oneLine(each.key);
    };
    const auto addEach = [&](const auto& entries) {
        for (const auto& entry : entries)
            add(entry.kept);
    };
    for (const Owner& owner : ownersIn(scenario))
        add(owner.keptKeys(scenario));
    for (const Workload& work : scenario.workloads) {
        add(work.measured.kept);
        if (work.measured.joint)
            add(work.measured.joint->kept);
        if (work.measured.wholeJobs)
            add(work.measured.wholeJobs->kept);
    }
    addEach(scenario.uncertainty);
    addEach(scenario.stresses);
    addEach(scenario.pins);
    addEach(scenario.checklist);
    add(scenario.report.kept);
    add(scenario.report.proposal.kept);
    keys.removeDuplicates();
    return keys;
}

/// Only those that count. The pages show no log's id, so the logs are numbered instead.
void copyJointSteps(const Scenario& scenario, Scenario& printed)
{
    int number = 0;
    for (const JointLog& log : JointLog::allIn(scenario.workloads)) {
        const QString id = QString::number(++number);
        for (const JointLog::Member& member : log.members())
            printed.workloads[member.workload].measured.joint =
                JointSteps{id, member.joint->part, member.joint->parts, member.joint->steps};
    }
}

/// Those of a log that has lost a part.
bool holdsUnusedJointSteps(const Scenario& scenario)
{
    auto unused =
        std::ranges::count_if(scenario.workloads, [](const Workload& work) { return work.measured.joint.has_value(); });
    for (const JointLog& log : JointLog::allIn(scenario.workloads))
        unused -= countOf(log.members());
    return unused > 0;
}

/// Values that were typed for another kind of option, a plan that is switched off, or a pin.
bool holdsUnusedValues(const Scenario& scenario)
{
    for (int o = 0; o < countOf(scenario.options); ++o) {
        for (const Input& input : inputsOf(Section::Option)) {
            if (const InputRef ref{&input, o}; !ref.applies(scenario) && ref.get(scenario) != leftOutValue(input))
                return true;
        }
    }
    const auto hasUnusedCurve = [](const Workload& work) {
        return !work.measured.isEmpty() && !work.usesMeasuredCurve();
    };
    return !scenario.rangesSetAside.isEmpty() || std::ranges::any_of(scenario.workloads, hasUnusedCurve) ||
           holdsUnusedJointSteps(scenario) ||
           std::ranges::any_of(scenario.stresses, [](const OwnStress& stress) { return !stress.setAside.isEmpty(); });
}

template <typename Named>
QStringList namesOf(const QList<Named>& entries)
{
    QStringList names;
    for (const Named& entry : entries)
        names << Text::tr("“%1”").arg(isolated(oneLine(entry.name)));
    return names;
}

/// Adds the sentence, with the first few items as its %1, unless there are none.
void addListing(QStringList& lines, const QString& sentence, const QStringList& items)
{
    constexpr int mostItems = 12;
    if (!items.isEmpty())
        lines << sentence.arg(items.size() > mostItems ? items.mid(0, mostItems).join(u", ") + QStringLiteral(", …")
                                                       : listed(items));
}

QString aboutLine(const Scenario& scenario)
{
    return Text::tr("The note about the scenario: “%1”").arg(isolated(oneLine(scenario.about)));
}

} // namespace

bool attachesInputs(const ReportSettings& settings)
{
    return settings.attachesScenario && settings.has(ReportSection::Assumptions);
}

// It starts from nothing, so that whatever is added to a scenario later stays out until it is printed.
Scenario asPrinted(const Scenario& scenario)
{
    Scenario printed;
    printed.workloads.resize(scenario.workloads.size());
    printed.options.resize(scenario.options.size());
    for (const Owner& owner : ownersIn(scenario))
        copyPrintedInputs(scenario, printed, owner);
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        if (const Workload& work = scenario.workloads[w]; work.usesMeasuredCurve()) {
            MeasuredCurve& curve = printed.workloads[w].measured = MeasuredCurve(work.measured.steps());
            curve.about = oneLine(work.measured.about);
            curve.date = oneLine(work.measured.date);
            if (const WholeJobs* replay = work.replay())
                curve.wholeJobs = WholeJobs{replay->points, replay->runHours};
        }
    }
    copyJointSteps(scenario, printed);

    const ReportSettings& settings = scenario.report;
    printed.title = oneLine(oneLine(settings.title).isEmpty() ? scenario.title : settings.title);
    printed.report = settings;
    printed.report.kept.clear();
    printed.report.proposal = {.plan = settings.proposal.plan,
                               .reason = settings.proposal.plan.isEmpty() ? QString() : settings.proposal.reason,
                               .contingency = settings.proposal.contingency};
    for (const Uncertainty& range : scenario.uncertainty)
        printed.uncertainty.append({range.key, range.distribution, range.low, range.high, range.group, range.assumed});
    for (const OwnStress& stress : settings.has(ReportSection::Stresses) ? scenario.stresses : QList<OwnStress>())
        printed.stresses.append({stress.name, stress.demandFactor, stress.afterMonth, stress.settings});
    if (settings.has(ReportSection::Migration))
        printed.checklist = printedChecklist(scenario.checklist);
    return printed;
}

QStringList unprintedParts(const Scenario& scenario)
{
    const ReportSettings& settings = scenario.report;
    const Scenario printed = asPrinted(scenario);
    QStringList lines;
    if (!settings.has(ReportSection::Assumptions))
        lines << Text::tr("Every input and range, with all prices and quotes") << notesIn(scenario);
    else if (!scenario.about.isEmpty())
        lines << aboutLine(scenario);
    if (!scenario.title.isEmpty() && oneLine(scenario.title) != printed.title)
        lines << Text::tr("The scenario’s own title: “%1”").arg(isolated(oneLine(scenario.title)));
    addListing(lines, Text::tr("Pinned what-ifs, with all their inputs: %1"), namesOf(scenario.pins));
    if (printed.stresses.isEmpty())
        addListing(lines, Text::tr("Your own stresses: %1"), namesOf(scenario.stresses));
    if (printed.report.proposal != settings.proposal)
        lines << Text::tr("All that you have written for the board paper, whether it is printed or not");
    if (printed.checklist.size() < scenario.checklist.size())
        lines << Text::tr("The checklist, with its notes");
    if (holdsUnusedValues(scenario))
        lines << Text::tr("Values that were entered earlier and do not count now");
    addListing(lines, Text::tr("Keys that Rackoner does not use: %1"), unknownKeys(scenario));
    return lines;
}

Scenario withoutNotes(Scenario scenario)
{
    scenario.about.clear();
    for (Option& option : scenario.options) {
        option.catalogId.clear();
        if (option.isRuledOut())
            option.ruledOut = Text::tr("The reason is left out");
    }
    for (const Owner& owner : ownersIn(scenario)) {
        for (Source& source : owner.sources(scenario)) {
            if (isUsersNote(source))
                source.text.clear();
        }
    }
    return scenario;
}

QStringList notesIn(const Scenario& scenario)
{
    QStringList ruledOut;
    for (const Option& option : scenario.options) {
        if (option.isRuledOut())
            ruledOut << option.displayName();
    }
    QStringList sources;
    for (const Owner& owner : ownersIn(scenario)) {
        for (const Source& source : owner.sources(scenario)) {
            if (isUsersNote(source))
                sources << Text::tr("“%1”").arg(isolated(oneLine(source.text)));
        }
    }
    sources.removeDuplicates();

    QStringList lines;
    if (!scenario.about.isEmpty())
        lines << aboutLine(scenario);
    addListing(lines, Text::tr("Your reasons for ruling out %1"), ruledOut);
    addListing(lines, Text::tr("Notes on where values came from: %1"), sources);
    return lines;
}

} // namespace rackoner
