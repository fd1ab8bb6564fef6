#include "model/base/text.h"
#include "model/export/board_report/report_parts.h"
#include "model/scenario/inputs/inputs.h"
#include "model/text/fleet_text.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

/// Those of the proposal's own signings, of its two nearest rivals, and of today, as far as there is room.
QList<int> optionsToShow(const ReportFacts& facts)
{
    constexpr int mostColumns = 5;
    const Evaluation& evaluation = facts.evaluation;
    QList<int> options;
    const auto add = [&](int option) {
        if (!options.contains(option) && options.size() < mostColumns)
            options << option;
    };
    add(evaluation.mainOption(facts.subject()));
    for (const Deal& deal : evaluation.options[facts.subject()].deals)
        add(deal.role.option);
    add(evaluation.mainOption(evaluation.today));
    for (int place = 0; place < std::min(3, countOf(evaluation.order)); ++place)
        add(evaluation.mainOption(evaluation.order[place]));
    for (const PlanPart& part : evaluation.options[facts.subject()].parts)
        add(part.option);
    return options;
}

QString marked(const QString& text, const Scenario& scenario, const InputRef& ref)
{
    const std::optional<Source> source = ref.source(scenario);
    if (!source || source->origin == Origin::Published || ref.input->field.type != ValueType::Number)
        return text;
    return text + (source->origin == Origin::Entered ? QStringLiteral("\u00a0✓") : QStringLiteral("\u00a0*"));
}

void addOptionRow(TextTable& table, const Scenario& scenario, const QList<int>& options, const Input& input)
{
    TextTable::Row row{{{input.label()}}};
    bool saysSomething = false;
    for (const int o : options) {
        const InputRef ref{&input, o};
        const bool isOfMove = &input == &inputOf<&Option::setupCost>() ||
                              &input == &inputOf<&Option::setupCostPerGpu>() ||
                              &input == &inputOf<&Option::leadMonths>();
        const bool counts = ref.applies(scenario) && !(isOfMove && scenario.isHeld(o));
        saysSomething = saysSomething || (counts && (input.required || ref.get(scenario) != leftOutValue(input)));
        const bool isQuotedPrice = counts && ref == priceOf(scenario, o) && !scenario.options[o].isApi();
        const QString text = isQuotedPrice
                                 ? quotedPriceText(scenario, scenario.options[o], std::get<double>(ref.get(scenario)))
                                 : inputText(scenario, ref);
        row.cells.append({counts && !text.isEmpty() ? marked(text, scenario, ref) : noValue});
    }
    if (saysSomething)
        table.rows << row;
}

template <auto... members>
QString inputsInLine(const Scenario& scenario, int index)
{
    QStringList parts;
    for (const Input* input : {&inputOf<members>()...}) {
        if (const InputRef ref{input, index}; input->required || ref.get(scenario) != leftOutValue(*input))
            parts << Text::tr("%1: %2", "an input and its value")
                         .arg(input->label(), marked(inputText(scenario, ref), scenario, ref));
    }
    return parts.join(u" · ");
}

template <auto... members>
void addOptionRows(TextTable& table, const Scenario& scenario, const QList<int>& options)
{
    (addOptionRow(table, scenario, options, inputOf<members>()), ...);
}

} // namespace

void addKeyAssumptions(ReportPart& part, const ReportFacts& facts)
{
    constexpr int mostWorkloads = 6;
    const Scenario& scenario = facts.evaluation.scenario;
    const QList<int> options = optionsToShow(facts);
    part.add(
        ReportText::Role::Lead,
        Text::tr(
            "✓ marks a quote or a figure of our own, and * a guess. The rest are list prices, or have no source."));
    TextTable table{{{{}, TextTable::Align::Left}}};
    for (const int o : options)
        table.columns.append({scenario.isHeld(o) ? Text::tr("%1 (today)").arg(scenario.options[o].displayName())
                                                 : scenario.options[o].displayName()});
    addOptionRows<&Option::kind, &Option::gpu, &Option::pricePerGpuHour, &Option::nodePrice,
                  &Option::pricePerMillionInput, &Option::pricePerMillionOutput, &Option::discount, &Option::termMonths,
                  &Option::prepayShare, &Option::exitFeeShare, &Option::availability, &Option::resaleDecline,
                  &Option::powerPerKwh, &Option::coloPerKwMonth, &Option::speed, &Option::storagePerTbMonth,
                  &Option::egressPerGb, &Option::setupCost, &Option::setupCostPerGpu, &Option::leadMonths,
                  &Option::debuggingFte>(table, scenario, options);
    TextTable::Row engineers{{{Text::tr("Full-time engineers to run its plan")}}};
    for (const int o : options)
        engineers.cells.append({Format({}).number(
            facts.evaluation.options[scenario.isHeld(o) ? facts.evaluation.today : o].statement.firstMonth.engineers,
            2)});
    table.rows << engineers;

    const auto addLine = [&](const QString& heading, const QString& line) {
        table.rows.append(
            {{{Text::tr("%1. %2", "a heading and its line").arg(heading, line)}}, TextTable::RowKind::Note});
    };
    table.rows.append({{{Text::tr("For all options")}}, TextTable::RowKind::Heading});
    addLine(Text::tr("Finance"),
            inputsInLine<&Finance::horizonMonths, &Finance::discountRate, &Finance::priceTrend,
                         &Finance::demandUncertainty, &Finance::costPerFte, &Finance::taxRate>(scenario, 0));
    for (int w = 0; w < std::min(mostWorkloads, countOf(scenario.workloads)); ++w)
        addLine(scenario.workloads[w].displayName(),
                inputsInLine<&Workload::averageGpus, &Workload::utilization, &Workload::growth, &Workload::gpuSpeeds,
                             &Workload::tokensPerGpuSecond, &Workload::storageTb, &Workload::egressTbPerMonth>(scenario,
                                                                                                               w));
    if (const int more = countOf(scenario.workloads) - mostWorkloads; more > 0)
        table.rows.append({{{Text::tr("There are %n more workload(s).", nullptr, more)}}, TextTable::RowKind::Note});
    part.add(table);
}

} // namespace rackoner
