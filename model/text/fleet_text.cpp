#include "model/text/fleet_text.h"

#include "model/analysis/fleet/plan_parts.h"
#include "model/base/text.h"
#include "model/costs/ledger/workload_costs.h"
#include "model/scenario/edits/forecasts.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {

namespace {

QString growthText(const Workload& work, const Format& format)
{
    const QString rate = format.typed(work.growth, Unit::SharePerYear);
    if (work.monthlyFactors.isEmpty())
        return work.growth == 0 ? Text::tr("Flat", "demand") : rate;
    const std::optional<QList<GrowthPhase>> phases = phasesOf(work.monthlyFactors);
    QStringList parts;
    for (const GrowthPhase& phase : phases.value_or(QList<GrowthPhase>()))
        parts << Text::tr("%1 a month for %n month(s)", nullptr, phase.months)
                     .arg(format.typed(phase.monthlyRate, Unit::Share));
    const QString first =
        phases ? parts.join(u", ") : Text::tr("By a table of %n month(s)", nullptr, countOf(work.monthlyFactors));
    return work.growth == 0 ? Text::tr("%1, then flat").arg(first) : Text::tr("%1, then %2").arg(first, rate);
}

} // namespace

QString referenceText(const Scenario& scenario, const InputRef& ref)
{
    const Value value = ref.get(scenario);
    const auto* id = std::get_if<QString>(&value);
    const auto* ids = std::get_if<QStringList>(&value);
    QStringList names;
    for (const QString& each : ids ? *ids : id ? QStringList(*id) : QStringList()) {
        if (const std::optional<int> option = scenario.findOption(each))
            names << scenario.options[*option].displayName();
        else if (const std::optional<int> work = scenario.findWorkload(each))
            names << scenario.workloads[*work].displayName();
    }
    // Nothing is searched for a holding.
    const bool isSettled = ref.owner().section == Section::Option && (ids || scenario.isHeld(ref.index));
    if (ref.input == &inputOf<&Option::serves>() && isSettled && (!ids || ids->size() == scenario.workloads.size()))
        return Text::tr("All workloads");
    return !names.isEmpty() ? listed(names) : isSettled ? Text::tr("No overflow") : ref.input->blank();
}

QString inputText(const Scenario& scenario, const InputRef& ref)
{
    return isReference(*ref.input) ? referenceText(scenario, ref) : oneLine(valueText(scenario, ref));
}

QString gpusOfModel(const Format& format, double gpus, const QString& model)
{
    const double shown = gpus >= 10 ? std::round(gpus) : std::round(gpus * 10) / 10;
    return oneLine(model).isEmpty() ? format.typed(shown, Unit::Gpus)
                                    : QStringLiteral("%1 × %2").arg(format.number(shown, 1), isolated(oneLine(model)));
}

QString forecastText(const Workload& work, const Calendar& calendar)
{
    const Format format({});
    QStringList parts;
    for (int i = 0; i < countOf(work.periods); ++i) {
        const RunPeriod& period = work.periods[i];
        const QString month = calendar.shortMonth(period.fromMonth);
        if (i > 0 && period.weeks == work.periods[i - 1].weeks)
            parts.back() += ", " + month;
        else
            parts << Text::tr("%1 from %2", "a length of time and a month")
                         .arg(tenths(format, period.weeks, Unit::Weeks), month);
    }
    if (parts.isEmpty() || work.growth != 0 || !work.monthlyFactors.isEmpty())
        parts << growthText(work, format);
    return parts.join(u"; ");
}

QString listSummary(const Scenario& scenario, const InputRef& ref, const Calendar& calendar)
{
    const Value value = ref.get(scenario);
    if (value == leftOutValue(*ref.input))
        return ref.input->blank();
    if (ref.owner().section == Section::Workload)
        return forecastText(scenario.workloads[ref.index], calendar);
    QStringList parts;
    if (const auto* costs = std::get_if<ExtraCosts>(&value)) {
        for (const ExtraCost& cost : *costs)
            parts << isolated(oneLine(cost.name));
        return parts.join(u", ");
    }
    const Format format(scenario.currency);
    const auto& steps = std::get<Tiers>(value);
    if (steps.front().from > 0)
        parts << format.percent(ref.input == &inputOf<&Option::ramp>() ? 0 : 1);
    for (const Tier& step : steps)
        parts << format.rounded(step.rate, Unit::Share);
    return parts.join(u" → ");
}

TextTable billTable(const Evaluation& evaluation, const TodaysBill& bill)
{
    const Format format(evaluation.scenario.currency);
    TextTable table{{{Text::tr("Billed by"), TextTable::Align::Left},
                     {Text::tr("In use")},
                     {Text::tr("For GPUs")},
                     {Text::tr("Data and fees")},
                     {Text::tr("Total")}}};
    const auto add = [&](TextTable::Row row, std::optional<int> option, double forGpus, double total) {
        for (const auto& [part, amount] :
             {std::pair(InvoicePart::Gpus, forGpus), {InvoicePart::Rest, total - forGpus}, {InvoicePart::All, total}})
            row.cells << explained(
                wholeMoneyCell(format, amount),
                {.kind = Topic::Kind::Invoice, .option = evaluation.today, .against = option, .invoiced = part});
        table.rows << row;
    };
    for (const TodaysBill::Item& item : bill.items)
        add({{{evaluation.nameOf(item.option), {}, item.option},
              {evaluation.scenario.options[item.option].isApi()
                   ? Text::tr("Tokens")
                   : gpusOfModel(format, item.gpus, evaluation.scenario.options[item.option].gpu)}}},
            item.option, item.forGpus, item.forGpus + item.forTheRest);
    add({{{Text::tr("All bills, before credits")}, {}}, TextTable::RowKind::Strong}, std::nullopt, bill.gpus,
        bill.total);
    return table;
}

QString invoiceGapSentence(const Scenario& scenario, const TodaysBill& bill)
{
    if (!scenario.finance.invoiceTotal)
        return {};
    const Format format(scenario.currency);
    const double invoice = *scenario.finance.invoiceTotal;
    const QString gap = format.money(std::abs(invoice - bill.total));
    switch (bill.gapTo(invoice)) {
    case TodaysBill::Gap::None:
        return Text::tr("This agrees with your invoices, to within %1.").arg(gap);
    case TodaysBill::Gap::Credits:
        return Text::tr("Your invoices are %1 lower, which is about what credits pay in that month.").arg(gap);
    case TodaysBill::Gap::PrepaidRent:
        return Text::
            tr("Your invoices are %1 higher, which is about the month’s share of what was prepaid. If you pay all rent monthly, set “Prepaid” to 0.")
                .arg(gap);
    case TodaysBill::Gap::OwnExtras:
        return Text::tr("Your invoices are %1 higher, which is about your own extra costs.").arg(gap);
    case TodaysBill::Gap::OwnedHardware:
        return Text::tr("Your invoices are %1 lower, which is about what housing and running your own hardware costs.")
            .arg(gap);
    case TodaysBill::Gap::OnlyGpus:
        return Text::
            tr("Your invoices are %1 lower, and match the GPUs alone. If they include data and fees, check the assumed storage, egress and support.")
                .arg(gap);
    case TodaysBill::Gap::Unexplained:
        break;
    }
    return (invoice > bill.total
                ? Text::tr(
                      "Your invoices come to %1, which is %2 more than today’s bill as worked out here. A workload, a holding or a fee may be missing.")
                : Text::tr(
                      "Your invoices come to %1, which is %2 less than today’s bill as worked out here. Check the GPU counts, the discounts, and the assumed storage and support."))
        .arg(format.money(invoice), gap);
}

TextTable workloadCostTable(const Evaluation& evaluation)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    TextTable table{{{Text::tr("Plan"), TextTable::Align::Left}}};
    for (const Workload& work : scenario.workloads) {
        table.columns.append({work.displayName()});
        if (work.tokensPerGpuSecond)
            table.columns.append({Text::tr("%1, a million tokens").arg(work.displayName())});
    }
    table.columns.append({Text::tr("All work")});

    const Forecast forecast(scenario);
    for (const int row : evaluation.order) {
        const OptionResult& result = evaluation.options[row];
        const Figures figures(forecast, row, result.decisions);
        const WorkloadCosts costs(figures);
        QList<TextTable::Cell>& cells = table.rows.emplace_back(optionRow(evaluation, row)).cells;
        for (int w = 0; w < forecast.workloadCount(); ++w) {
            cells << explained(moneyCell(format, costs.of(w)),
                               {.kind = Topic::Kind::WorkloadCost, .option = row, .workload = w});
            if (const std::optional<double> tokens = result.costPerMillionTokens[w])
                cells << explained({format.rounded(*tokens, Unit::Money)},
                                   {.kind = Topic::Kind::PerMillionTokens, .option = row, .workload = w});
        }
        cells << explained(moneyCell(format, result.presentCost), {.option = row});
    }
    return table;
}

QString planOverTimeKey(const Scenario& scenario, const PlanOverTime& plan)
{
    const Option& yardstick = scenario.options[plan.yardstick];
    if (!plan.isConverted)
        return Text::tr("Demand over the capacity of each contract. Hatched: paid by the hour");
    return Text::tr("All GPUs are converted to the speed of %1. Hatched: paid by the hour")
        .arg(oneLine(yardstick.gpu).isEmpty() ? yardstick.displayName() : isolated(oneLine(yardstick.gpu)));
}

QString assumedDataSentence(const Scenario& scenario)
{
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        for (const Input* input : {&inputOf<&Workload::storageTb>(), &inputOf<&Workload::egressTbPerMonth>()}) {
            if (const InputRef ref{input, w}; ref.number(scenario) > 0 && ref.origin(scenario) == Origin::Assumed)
                return Text::tr(
                    "“Data and fees” rests on assumed storage and egress, and on no bill of yours. Type your own under Options, All inputs.");
        }
    }
    return {};
}

QString signedSentence(const Scenario& scenario, double before, double after)
{
    const Format format(scenario.currency);
    return Text::
        tr("Signed. The plan cost %1, and %2 is still to pay. What is paid at signature no longer counts, and prices are now fixed as typed.")
            .arg(format.money(before), format.money(after));
}

} // namespace rackoner
