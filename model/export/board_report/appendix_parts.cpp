#include "model/base/built_in_words.h"
#include "model/base/text.h"
#include "model/explain/doubts.h"
#include "model/export/board_report/report_parts.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/inputs/typing.h"
#include "model/text/fleet_text.h"
#include "model/text/option_text.h"
#include "model/text/risk_text.h"

namespace rackoner {
namespace {

QString headingOf(const Scenario& scenario, const Owner& owner)
{
    switch (owner.section) {
    case Section::Top:
        return Text::tr("General");
    case Section::Finance:
        return Text::tr("Finance");
    case Section::Requirements:
        return Text::tr("Requirements");
    case Section::Team:
        return Text::tr("Team");
    case Section::Thresholds:
        return Text::tr("Thresholds of the rules of thumb");
    case Section::Workload:
        return Text::tr("Workload: %1").arg(owner.displayName(scenario));
    case Section::Option:
        break;
    }
    return Text::tr("Option: %1").arg(owner.displayName(scenario));
}

/// With names in place of ids.
QString shownValue(const Scenario& scenario, const InputRef& ref)
{
    const Value value = ref.get(scenario);
    if (isReference(*ref.input))
        return referenceText(scenario, ref);
    if (ref.owner().section == Section::Option && ref == priceOf(scenario, ref.index) &&
        (scenario.options[ref.index].quotedPer != QuoteUnit::GpuHour ||
         scenario.isForeign(scenario.options[ref.index])))
        return quotedPriceText(scenario, scenario.options[ref.index], std::get<double>(value));
    if (const auto* items = std::get_if<QStringList>(&value); items && !items->isEmpty()) {
        QStringList lines;
        std::ranges::transform(*items, std::back_inserter(lines), oneLine);
        return lines.join(u", ");
    }
    const QString whole = valueText(scenario, ref);
    const QString text = ref.input->field.type == ValueType::Text ? oneLine(whole) : whole;
    return text.isEmpty() ? ref.input->blank() : text;
}

/// Values that nobody has set or sourced are assumptions too, and are gathered in one remark.
void addInputs(TextTable& table, const Scenario& scenario, const Owner& owner)
{
    QStringList untouched;
    for (const Input& input : inputsOf(owner.section)) {
        const InputRef ref{&input, owner.index};
        if (!hasRowInAppendix(scenario, ref))
            continue;
        const QString shown = shownValue(scenario, ref);
        const std::optional<Source> source = ref.source(scenario);
        if (!source && !input.required && ref.get(scenario) == leftOutValue(input)) {
            untouched << Text::tr("%1: %2", "an input and its value").arg(input.label(), shown);
        } else if (source) {
            const QString origin = labelOf(choiceOf(source->origin));
            const QString text = oneLine(builtInWords(source->text));
            table.rows.append({{{input.label()},
                                {shown},
                                {text.isEmpty() ? origin : Text::tr("%1 · %2").arg(origin, text)},
                                {oneLine(source->date)}}});
        } else {
            table.rows.append({{{input.label()},
                                {shown},
                                {input.field.type == ValueType::Number ? Text::tr("No source given") : QString()},
                                {}}});
        }
    }
    if (!untouched.isEmpty())
        table.rows.append({{{Text::tr("Left at their defaults, with no source. %1.").arg(untouched.join(u" · "))}},
                           TextTable::RowKind::Note});
}

void addMeasuredCurves(ReportPart& part, const Scenario& scenario)
{
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        const Workload& work = scenario.workloads[w];
        if (work.usesMeasuredCurve())
            part.add(Text::tr("The measured demand of %1").arg(work.displayName()),
                     {ReportChart::Kind::MeasuredDemand, w},
                     Text::tr("GPUs in use by share of the time, from the busiest hour to the quietest. Source: %1")
                         .arg(sourceText(Source{Origin::Entered, work.measured.about, work.measured.date})));
    }
}

} // namespace

bool hasRowInAppendix(const Scenario& scenario, const InputRef& ref)
{
    const std::array unlisted{&inputOf<&Workload::name>(), &inputOf<&Option::name>(), &inputOf<&Option::catalogId>()};
    if (!ref.applies(scenario) || isCaption(*ref.input) || std::ranges::count(unlisted, ref.input) > 0)
        return false;
    // Commands go by the id, so the attached scenario needs it. One that stands as the heading is not repeated.
    if (ref.input == &inputOf<&Workload::id>() || ref.input == &inputOf<&Option::id>())
        return ref.owner().name(scenario) != oneLine(ref.owner().displayName(scenario));
    return !shownValue(scenario, ref).isEmpty();
}

void addAssumptions(ReportPart& part, const ReportFacts& facts)
{
    const Scenario& scenario = facts.evaluation.scenario;

    constexpr auto left = TextTable::Align::Left;
    TextTable table{
        {{Text::tr("Input"), left}, {Text::tr("Value"), left}, {Text::tr("Source"), left}, {Text::tr("Date"), left}}};
    for (const Owner& owner : ownersIn(scenario)) {
        if (const QString heading = headingOf(scenario, owner); !heading.isEmpty())
            table.rows.append({{{heading}}, TextTable::RowKind::Heading});
        addInputs(table, scenario, owner);
    }
    part.add(table);
    addMeasuredCurves(part, scenario);
    if (!facts.simulation.request.ranges.isEmpty()) {
        part.add(ReportText::Role::Subheading, Text::tr("The ranges behind the simulated futures"));
        part.add(rangesTable(scenario, facts.simulation.request.ranges));
    }
}

void addMethod(ReportPart& part)
{
    const auto add = [&](const QString& heading, const QString& text) {
        part.add(ReportText::Role::Subheading, heading);
        part.add(ReportText::Role::Body, text);
    };
    add(Text::tr("The same work on every option"),
        Text::tr(
            "Today’s GPU-hours, less what failures waste, are the useful work. Each option is charged for the hours that it needs for that work, given its speed and its reliability. Dedicated capacity comes in whole nodes, and is sized for the peak, or at its cheapest size where an overflow takes the peaks. A training job runs whole at one site, and every site in use pays its own fees. What is already paid for keeps running work until it ends, unless leaving it is cheaper or a requirement forces that."));
    add(Text::tr("Cash, month by month"),
        Text::tr(
            "Each month counts GPUs, facility, storage, network, support, staff and compliance. A move adds its setup, and today’s bill until the work has moved. At the horizon, resale value and unused prepayment come back. Present cost discounts all of it to the start of month 1."));
    add(Text::tr("The verdict and its grade"),
        Text::tr(
            "The verdict is the plan with the lowest expected cost among those that meet every requirement. That is the present cost, averaged over a low, the planned and a high demand. It is a close call if the runner-up costs at most 5% more and another plan wins in over a tenth of the simulated futures. Otherwise it is robust if it wins under every standard stress and in most of those futures, and sensitive if it does not. In stresses and simulated futures the first contract or purchase is already signed, and only later ones adapt."));
    add(Text::tr("Limits"),
        Text::tr(
            "Costs are only as good as the assumptions. They are after tax only where a tax rate is stated, and a loan counts by its fee and by its interest above the borrowing rate. Demand is a curve of how long each level lasts, and the peaks of all workloads are taken to coincide, except among the parts of one log while all of them run together. Failures are independent. Newer GPUs count only through the price trend. Capacity is taken to be available when it is ordered, and a provider’s default is not priced. The chances hold only for the stated ranges."));
}

} // namespace rackoner
