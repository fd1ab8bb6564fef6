#include "model/export/workbook/input_sheet.h"

#include "model/base/built_in_words.h"
#include "model/base/text.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/list_rules.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {
namespace {

constexpr int valueColumn = 2;

} // namespace

InputSheet::InputSheet(const Scenario& scenario, const std::set<LiveInput>& live)
    : m_scenario(scenario),
      m_sheet(
          Text::tr("Inputs"), Text::tr("Inputs"),
          Text::tr(
              "Type in the blue cells, and every sheet follows. The plan is not sized again: for that, change the scenario in Rackoner."),
          {26, 36, 16, 18, 16, 44, 12, 36})
{
    const QStringList headings{Text::tr("Belongs to"), Text::tr("Input"),  Text::tr("Value"), Text::tr("Unit"),
                               Text::tr("Origin"),     Text::tr("Source"), Text::tr("Date"),  Text::tr("Key")};
    m_sheet.addHeadings(Sheet::headingRow, headings);
    const double spend = rackoner::monthlySpend(scenario);
    m_spend = m_sheet.from(m_row, valueColumn, spend);
    m_sheet.addText(m_row, 0, Text::tr("General"));
    m_sheet.addText(m_row, 1, Text::tr("Your monthly spend, which gave the GPUs"));
    m_sheet.addNumber(m_row, valueColumn, spend, Sheet::Digits::Money, Sheet::Style::Settled);
    m_sheet.addText(m_row++, valueColumn + 1,
                    unitPattern(Unit::MoneyPerMonth).arg(oneLine(scenario.currency)).trimmed());
    std::vector<InputRef> settled;
    for (const Owner& owner : ownersIn(scenario)) {
        for (const Input& input : inputsOf(owner.section)) {
            const InputRef ref{&input, owner.index};
            const int before = m_row;
            addLive(ref, live);
            if ((m_row == before || input.isSchedule()) && ref.applies(scenario))
                settled.push_back(ref);
        }
    }

    m_sheet.addText(++m_row, 0, Text::tr("Settled by Rackoner"), Sheet::Style::Title);
    m_sheet.addText(
        ++m_row, 0,
        Text::tr(
            "These gave the quantities, the calendar and the verdict, or play no part. Changing them here changes nothing."),
        Sheet::Style::Note);
    m_sheet.addHeadings(++m_row, headings);
    ++m_row;
    for (const InputRef& ref : settled) {
        m_sheet.addText(m_row, valueColumn, oneLine(valueText(scenario, ref)), Sheet::Style::Settled);
        describeRow(ref, ref.input->label(), {});
    }
}

void InputSheet::addLive(const InputRef& ref, const std::set<LiveInput>& live)
{
    const Input& input = *ref.input;
    if (const LiveInput whole{ref.input, ref.index}; live.contains(whole))
        addLiveRow(whole, ref.number(m_scenario).value_or(0), input.label(), {}, input.unit, input.valid);
    const Value value = ref.get(m_scenario);
    const auto addIfLive = [&](int i, bool isRate, double number, const QString& label, const QString& key, Unit unit,
                               const Range& valid) {
        if (const LiveInput part{ref.input, ref.index, i, isRate}; live.contains(part))
            addLiveRow(part, number, label, QStringLiteral("[%1].").arg(i) + key, unit, valid);
    };
    const auto* tiers = std::get_if<Tiers>(&value);
    for (int i = 0; tiers && i < countOf(*tiers); ++i) {
        const QString step = QString::number(i + 1);
        addIfLive(i, false, tiers->at(i).from, Text::tr("%1: step %2 starts at").arg(input.label(), step), "from",
                  input.stepUnit, {});
        addIfLive(i, true, tiers->at(i).rate, Text::tr("%1: rate of step %2").arg(input.label(), step),
                  input.isSchedule() ? "share" : "rate", input.unit, input.valid);
    }
    const auto* costs = std::get_if<ExtraCosts>(&value);
    for (int i = 0; costs && i < countOf(*costs); ++i) {
        const ExtraCost& cost = costs->at(i);
        addIfLive(i, true, cost.amount, oneLine(cost.name), keyOf(cost.basis), unitOf(cost.basis),
                  cost.basis == ExtraCost::Basis::Share ? extraShares : input.valid);
    }
}

void InputSheet::addLiveRow(const LiveInput& live, double value, const QString& label, const QString& suffix, Unit unit,
                            const Range& valid)
{
    const Dimension dimension = dimensionOf(unit);
    m_cells[live] = m_sheet.from(m_row, valueColumn, value).text;
    m_sheet.addInput(m_row, valueColumn, value,
                     dimension == Dimension::Share ? Sheet::Digits::Share : Sheet::Digits::AsTheyAre, valid.low,
                     valid.high);
    m_sheet.addText(
        m_row, valueColumn + 1,
        unitPattern(unit).arg(dimension == Dimension::Money ? oneLine(m_scenario.currency) : QString()).trimmed());
    describeRow({live.input, live.index}, label, suffix);
}

void InputSheet::describeRow(const InputRef& ref, const QString& label, const QString& suffix)
{
    const QString owner = ref.owner().displayName(m_scenario);
    m_sheet.addText(m_row, 0, owner.isEmpty() ? Text::tr("General") : owner);
    m_sheet.addText(m_row, 1, label);
    if (const std::optional<Source> source = ref.source(m_scenario)) {
        m_sheet.addText(m_row, valueColumn + 2, labelOf(choiceOf(source->origin)));
        m_sheet.addText(m_row, valueColumn + 3, oneLine(builtInWords(source->text)));
        m_sheet.addText(m_row, valueColumn + 4, oneLine(source->date));
    }
    m_sheet.addText(m_row++, valueColumn + 5, ref.key(m_scenario) + suffix, Sheet::Style::Note);
}

CellFormula InputSheet::cellOf(const Expression& input) const
{
    const Expression::Node& node = input.node();
    const LiveInput live{node.input.input, node.input.index, node.tier ? node.tier->tier : -1,
                         node.tier && node.tier->isRate};
    QString& cell = m_cells[live];
    if (cell.isEmpty())
        cell = u'#' + QString::number(m_cells.size());
    return {cell, input.value()};
}

std::set<LiveInput> InputSheet::asked() const
{
    std::set<LiveInput> all;
    for (const auto& [live, cell] : m_cells)
        all.insert(live);
    return all;
}

} // namespace rackoner
