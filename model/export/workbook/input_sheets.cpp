#include "model/export/workbook/input_sheets.h"

#include "model/base/built_in_words.h"
#include "model/base/text.h"
#include "model/explain/input_formulas.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {
namespace {

constexpr int valueColumn = 2;

} // namespace

InputSheets::InputSheets(const Scenario& scenario, const std::set<const void*>& live)
    : m_scenario(scenario),
      m_inputs(
          Text::tr("Inputs"), Text::tr("Inputs"),
          Text::tr(
              "Type in the blue cells, and every sheet follows. The plan is not sized again: for that, change the scenario in Rackoner."),
          {26, 36, 16, 18, 16, 44, 12, 36}),
      m_indexes(Text::tr("Indexes"), Text::tr("Indexes"),
                Text::tr("From the yearly rates. Month 0 is the start, and each month is paid at its end."), {10, 16})
{
    const QStringList headings{Text::tr("Belongs to"), Text::tr("Input"),  Text::tr("Value"), Text::tr("Unit"),
                               Text::tr("Origin"),     Text::tr("Source"), Text::tr("Date"),  Text::tr("Key")};
    m_inputs.addHeadings(Sheet::headingRow, headings);
    std::vector<InputRef> settled;
    for (const Owner& owner : ownersIn(scenario)) {
        for (const Input& input : inputsOf(owner.section)) {
            const InputRef ref{&input, owner.index};
            const int before = m_row;
            addLive(ref, live);
            if (m_row == before && ref.applies(scenario))
                settled.push_back(ref);
        }
    }

    m_inputs.addText(++m_row, 0, Text::tr("Settled by Rackoner"), Sheet::Style::Title);
    m_inputs.addText(
        ++m_row, 0,
        Text::tr(
            "These gave the quantities, the calendar and the verdict, or play no part. Changing them here changes nothing."),
        Sheet::Style::Note);
    m_inputs.addHeadings(++m_row, headings);
    ++m_row;
    for (const InputRef& ref : settled) {
        m_inputs.addText(m_row, valueColumn, oneLine(valueText(scenario, ref)), Sheet::Style::Settled);
        describeRow(ref, ref.input->label(), {});
    }
    addIndexes();
}

void InputSheets::addLive(const InputRef& ref, const std::set<const void*>& live)
{
    const Input& input = *ref.input;
    const void* address = input.field.address(m_scenario, ref.index);
    if (live.contains(address))
        addLiveRow(ref, *static_cast<const double*>(address), input.label(), {}, input.unit, input.valid);
    if (input.field.type != ValueType::TierList)
        return;
    int number = 0;
    for (const Tier& tier : *static_cast<const Tiers*>(address)) {
        const QString key = QStringLiteral("[%1].").arg(number++);
        if (live.contains(&tier.rate)) {
            addLiveRow(ref, tier.from, Text::tr("%1: step %2 starts at").arg(input.label(), QString::number(number)),
                       key + "from", input.stepUnit, {});
            addLiveRow(ref, tier.rate, Text::tr("%1: rate of step %2").arg(input.label(), QString::number(number)),
                       key + "rate", input.unit, input.valid);
        }
    }
}

void InputSheets::addLiveRow(const InputRef& ref, const double& member, const QString& label, const QString& suffix,
                             Unit unit, const Range& valid)
{
    const Dimension dimension = dimensionOf(unit);
    m_rows[&member] = {m_row, ref.owner().section == Section::Option ? std::optional(ref.index) : std::nullopt};
    m_inputs.addInput(m_row, valueColumn, member,
                      dimension == Dimension::Share ? Sheet::Digits::Share : Sheet::Digits::AsTheyAre, valid.low,
                      valid.high);
    m_inputs.addText(
        m_row, valueColumn + 1,
        unitPattern(unit).arg(dimension == Dimension::Money ? oneLine(m_scenario.currency) : QString()).trimmed());
    describeRow(ref, label, suffix);
}

void InputSheets::describeRow(const InputRef& ref, const QString& label, const QString& suffix)
{
    const QString owner = ref.owner().displayName(m_scenario);
    m_inputs.addText(m_row, 0, owner.isEmpty() ? Text::tr("General") : owner);
    m_inputs.addText(m_row, 1, label);
    if (const std::optional<Source> source = ref.source(m_scenario)) {
        m_inputs.addText(m_row, valueColumn + 2, labelOf(choiceOf(source->origin)));
        m_inputs.addText(m_row, valueColumn + 3, oneLine(builtInWords(source->text)));
        m_inputs.addText(m_row, valueColumn + 4, oneLine(source->date));
    }
    m_inputs.addText(m_row++, valueColumn + 5, ref.key(m_scenario) + suffix, Sheet::Style::Note);
}

void InputSheets::addIndexes()
{
    const Finance& finance = m_scenario.finance;
    m_indexes.addHeadings(Sheet::headingRow, {Text::tr("Month"), Text::tr("Discount factor"), Text::tr("Price index"),
                                              Text::tr("Inflation index")});
    for (int t = 0; t <= finance.horizonMonths; ++t) {
        const int row = Sheet::firstMonthRow + t;
        const CellFormula month = m_indexes.addNumber(row, Month, t, Sheet::Digits::AsTheyAre, Sheet::Style::Plain);
        const auto add = [&](IndexColumn column, const double& rate, const CellFormula& months) {
            return m_indexes.addFormula(row, column, compoundedRate(cellOf(rate), months), Sheet::Digits::Quantity)
                .value();
        };
        m_indexValues.push_back({0, add(Discount, finance.discountRate, -month), add(Prices, finance.priceTrend, month),
                                 t == 0 ? 1 : add(Inflation, finance.costInflation, month - 1)});
    }
}

CellFormula InputSheets::cellOf(const double& member) const
{
    m_asked.insert(&member);
    const auto row = m_rows.find(&member);
    return row == m_rows.end()
               ? CellFormula::reference(QStringLiteral("NA(%1)").arg(reinterpret_cast<quintptr>(&member)), member, {})
               : m_inputs.from(row->second.first, valueColumn, member, {.option = row->second.second});
}

CellFormula InputSheets::index(int t, IndexColumn column, std::optional<int> month) const
{
    return m_indexes.from(Sheet::firstMonthRow + t, column, m_indexValues[t][column], {month});
}

} // namespace rackoner
