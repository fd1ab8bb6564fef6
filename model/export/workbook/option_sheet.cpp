#include "model/export/workbook/option_sheet.h"

#include "model/base/text.h"
#include "model/costs/pricing.h"
#include "model/explain/formula_terms.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

using ColumnKind = OptionSheet::ColumnKey::Kind;

constexpr int cashColumn = 1;
constexpr int presentColumn = 2;
constexpr int firstKeyedColumn = 3;
constexpr int totalRow = Sheet::headingRow + 1;

constexpr OptionSheet::ColumnKey running{ColumnKind::Today, 0, 0};
constexpr OptionSheet::ColumnKey invoiced{ColumnKind::Today, 0, 1};

int firstOneOffRow(int horizon)
{
    return Sheet::firstMonthRow + horizon + 3;
}

QString quantityLabel(Quantity quantity)
{
    switch (quantity) {
    case Quantity::TrancheNodes:
        return Text::tr("Nodes ordered");
    case Quantity::TodayNodes:
        return Text::tr("Today’s nodes");
    case Quantity::GpusRun:
        return Text::tr("GPUs to run");
    case Quantity::GpuHours:
        return Text::tr("GPU-hours");
    case Quantity::BusyShare:
        return Text::tr("Busy share");
    case Quantity::MonthsToCutover:
        return Text::tr("Months to the cutover");
    case Quantity::TransferTb:
        return Text::tr("Data to move in TB");
    case Quantity::OverlapShare:
        return Text::tr("Part of the month");
    case Quantity::StorageTb:
        return Text::tr("Storage in TB");
    case Quantity::EgressTb:
        return Text::tr("Egress in TB");
    default:
        return Text::tr("Nodes in service");
    }
}

} // namespace

class OptionSheet::Terms {
public:
    using Number = CellFormula;
    /// A price that is 0 today may be typed over.
    static constexpr bool mayChange = true;

    Terms(OptionSheet& sheet, const OptionSheet* today) : m_sheet(sheet), m_today(today) {}

    Number input(const double& member) const
    {
        const auto& options = m_sheet.m_placement.forecast().scenario().options;
        const bool sizesThePlan =
            std::ranges::any_of(options, [&](const Option& option) { return &member == &option.gpusPerNode; });
        return sizesThePlan ? Number(member) : m_sheet.m_inputs.cellOf(member);
    }
    static Number input(int months) { return months; }
    Number tierInput(const Tiers&, const double& member, bool) const { return m_sheet.m_inputs.cellOf(member); }

    Number quantity(Quantity what, double value, Place place = Place::Own, int month = 0) const
    {
        if (what == Quantity::MonthsLeft)
            return value;
        if (what == Quantity::YearsInService)
            return Number(std::round(value * monthsPerYear)) / monthsPerYear;
        const bool isOneOff = what == Quantity::TrancheNodes || what == Quantity::TodayNodes ||
                              what == Quantity::MonthsToCutover || what == Quantity::TransferTb;
        const Entry entry{
            Number::reference(Number(value).text(), value,
                              isOneOff ? Number::Subject{{}, place, month} : Number::Subject{month, place}),
            true};
        return isOneOff ? m_sheet.putOneOff(quantityLabel(what), Unit::None, entry)
                        : m_sheet.putStep({ColumnKind::Quantity, 0, static_cast<int>(what), place}, month, entry);
    }

    Number named(Term term, const Number& value) const
    {
        if (value.isSimple())
            return value;
        if (const std::optional<int> month = value.subject().month)
            return m_sheet.putStep({ColumnKind::Term, 0, static_cast<int>(term), value.subject().place}, *month,
                                   {value});
        const QString label = nameOf(term).label;
        const int owner = value.subject().option.value_or(m_sheet.m_placement.index());
        return m_sheet.putOneOff(
            owner == m_sheet.m_placement.index()
                ? label
                : Text::tr("%1, on %2").arg(label, m_sheet.m_placement.forecast().option(owner).displayName()),
            nameOf(term).unit, {value});
    }

    static double valueOf(const Number& number) { return number.value(); }
    static Number ifBilled(const Number& bill, const Number& amount) { return ifPositive(bill, amount); }
    Number priceIndex(int t) const { return m_sheet.m_inputs.priceIndex(t); }
    Number inflation(int month) const { return m_sheet.m_inputs.inflation(month); }
    Number todayRunning(int month) const { return m_today->fromOutside(running, month); }
    Number todayInvoiced(int month) const { return m_today->fromOutside(invoiced, month); }
    double todayNodes() const { return m_today->m_signedNodes; }

    void add(Charge charge, Place place, int t, const Number& amount) const { m_sheet.post(charge, place, t, amount); }

private:
    OptionSheet& m_sheet;
    const OptionSheet* m_today;
};

OptionSheet::OptionSheet(const Evaluation& evaluation, const Forecast& forecast, int option, const InputSheets& inputs,
                         const OptionSheet* today, std::vector<ColumnKey> columns)
    : m_inputs(inputs), m_placement(forecast, option), m_horizon(forecast.horizon()),
      m_signedNodes(evaluation.options[option].signature.nodes),
      m_sheet(
          optionLetter(option) + u' ' + evaluation.nameOf(option), optionLabel(evaluation, option),
          Text::tr(
              "Cash in %1. The lines come first, then their charges, then the workings. Grey cells are quantities that Rackoner sized: they are fixed values, and follow no input.")
              .arg(oneLine(evaluation.scenario.currency)),
          {44, 16}),
      m_columns(std::move(columns))
{
    m_sheet.addText(
        2, 0,
        Text::tr(
            "In formulas, 730 is the hours in a month and 1000 the GB in a TB. Other whole numbers are months, or the GPUs in a node."),
        Sheet::Style::Note);
    const Plan plan = Planner(m_placement).plan(evaluation.options[option].signature);
    Terms terms(*this, today);
    const Pricing pricing(terms, m_placement, plan);
    pricing.post(terms);
    const auto putResult = [&](const QString& label, const CellFormula& result) {
        putOneOff(label, Unit::Money, {result});
        return m_sheet.from(firstOneOffRow(m_horizon) + countOf(m_oneOffs) - 1, 1, result.value());
    };
    m_committed = putResult(Text::tr("Committed"), pricing.committed());
    addSums();
    if (m_placement.move().signedAt > 0)
        m_upfront = putResult(Text::tr("Up front"), pricing.dueAtSignature());
    write();
}

std::vector<OptionSheet::ColumnKey> OptionSheet::columnsInOrder() const
{
    std::vector<ColumnKey> sorted = m_columns;
    std::sort(sorted.begin(), sorted.end());
    return sorted;
}

int OptionSheet::placeOf(const ColumnKey& key) const
{
    return firstKeyedColumn + static_cast<int>(std::ranges::find(m_columns, key) - m_columns.begin());
}

int OptionSheet::columnOf(const ColumnKey& key)
{
    const int column = placeOf(key);
    if (column == firstKeyedColumn + countOf(m_columns))
        m_columns.push_back(key);
    return column;
}

CellFormula OptionSheet::put(const ColumnKey& key, int t, const Entry& entry)
{
    m_cells[key][t] = entry;
    return CellFormula::reference(addressOf(Sheet::firstMonthRow + t, columnOf(key)), entry.formula.value(),
                                  entry.formula.subject());
}

CellFormula OptionSheet::putStep(ColumnKey key, int month, const Entry& entry)
{
    while (m_cells[key].contains(month) && m_cells[key][month].formula.text() != entry.formula.text())
        ++key.ordinal;
    return put(key, month, entry);
}

CellFormula OptionSheet::putOneOff(const QString& label, Unit unit, const Entry& entry)
{
    const CellFormula::Subject& subject = entry.formula.subject();
    const QString whole =
        subject.tranche > 0 ? Text::tr("%1, from month %2").arg(label, QString::number(subject.tranche.value_or(0) + 1))
                            : label;
    const int row = firstOneOffRow(m_horizon) + countOf(m_oneOffs);
    const auto [known, isNew] = m_oneOffs.try_emplace(
        {whole, entry.formula.text()}, CellFormula::reference(addressOf(row, 1), entry.formula.value(), subject));
    if (isNew) {
        m_sheet.addText(row, 0, whole);
        if (entry.settled)
            m_sheet.addNumber(row, 1, entry.formula.value(), Sheet::Digits::Quantity, Sheet::Style::Settled);
        else
            m_sheet.addFormula(row, 1, entry.formula, Sheet::digitsFor(unit));
    }
    return known->second;
}

void OptionSheet::post(Charge charge, Place place, int t, const CellFormula& amount)
{
    const auto [line, timing] = traitsOf(charge);
    const ColumnKey key{timing == Timing::Prepaid ? ColumnKind::Memo : ColumnKind::Charge, static_cast<int>(line),
                        static_cast<int>(charge), place};
    // Many tranches may close in one cell, whose formula has a limit.
    const bool ofATranche = timing == Timing::Closing && !amount.isSimple();
    put(key, t,
        {m_cells[key][t].formula +
         (ofATranche ? putOneOff(labelOf(choiceOf(charge)), Unit::Money, {amount}) : amount)});
}

template <typename Predicate>
CellFormula OptionSheet::sumOfCharges(int t, Predicate counts)
{
    CellFormula sum;
    for (const auto& [key, cells] : m_cells) {
        const auto cell = cells.find(t);
        if ((key.kind == ColumnKind::Charge || key.kind == ColumnKind::Memo) && cell != cells.end() &&
            counts(static_cast<Charge>(key.which), key.place))
            sum = sum + CellFormula::reference(addressOf(Sheet::firstMonthRow + t, columnOf(key)),
                                               cell->second.formula.value(), {});
    }
    return sum;
}

void OptionSheet::addSums()
{
    for (int t = 0; t <= m_horizon; ++t) {
        CellFormula cash;
        for (const Line line : allLines) {
            const CellFormula sum = sumOfCharges(t, [&](Charge charge, Place) {
                return traitsOf(charge).line == line && traitsOf(charge).timing != Timing::Prepaid;
            });
            if (sum.text() != CellFormula().text())
                cash = cash + put({ColumnKind::Line, 0, static_cast<int>(line)}, t, {sum});
        }
        const int row = Sheet::firstMonthRow + t;
        m_sheet.addText(row, 0, timeLabel(t));
        const CellFormula paid = m_sheet.addFormula(row, cashColumn, cash, Sheet::Digits::Money, Sheet::Style::Strong);
        m_totals[cashColumn] += paid.value();
        m_totals[presentColumn] += m_sheet.addFormula(row, presentColumn, paid * m_inputs.discount(t)).value();
        if (t == 0)
            m_upfront = m_sheet.from(row, cashColumn, paid.value());

        if (t > 0 && !m_placement.moves()) {
            put(running, t, {sumOfCharges(t, [](Charge charge, Place) { return isRunning(traitsOf(charge).timing); })});
            put(invoiced, t, {sumOfCharges(t, [](Charge charge, Place place) {
                    return place == Place::Own && isInvoiced(charge);
                })});
        }
    }
}

void OptionSheet::write()
{
    QStringList headings{Text::tr("When"), Text::tr("Cash"), Text::tr("Present value")};
    for (const ColumnKey& key : std::vector(m_columns)) {
        const int column = columnOf(key);
        headings << headingOf(key);
        const Sheet::Digits digits = key.kind == ColumnKind::Term
                                         ? Sheet::digitsFor(nameOf(static_cast<Term>(key.which)).unit)
                                         : Sheet::Digits::Money;
        for (const auto& [t, entry] : m_cells[key]) {
            if (entry.settled)
                m_sheet.addNumber(Sheet::firstMonthRow + t, column, entry.formula.value(), Sheet::Digits::Quantity,
                                  Sheet::Style::Settled);
            else
                m_sheet.addFormula(Sheet::firstMonthRow + t, column, entry.formula, digits);
            if (key.kind <= ColumnKind::Charge)
                m_totals[column] += entry.formula.value();
        }
    }
    m_sheet.addHeadings(Sheet::headingRow, headings);
    m_sheet.addText(totalRow, 0, Text::tr("All months"), Sheet::Style::Strong);
    for (const auto& [column, sum] : m_totals) {
        const QString range =
            addressOf(Sheet::firstMonthRow, column) + u':' + addressOf(Sheet::firstMonthRow + m_horizon, column);
        m_sheet.addFormula(totalRow, column, CellFormula::call("SUM(" + range + u')', sum), Sheet::Digits::Money,
                           Sheet::Style::Strong);
    }
    m_sheet.addHeadings(firstOneOffRow(m_horizon) - 1,
                        {Text::tr("Workings that hold for more than a month"), Text::tr("Value")});
}

QString OptionSheet::headingOf(const ColumnKey& key) const
{
    const auto placed = [&](const QString& label) { return labelAt(label, m_placement, key.place); };
    switch (key.kind) {
    case ColumnKind::Line:
        return Text::tr("Line: %1").arg(labelOf(choiceOf(static_cast<Line>(key.which))));
    case ColumnKind::Charge:
        return placed(labelOf(choiceOf(static_cast<Charge>(key.which))));
    case ColumnKind::Memo:
        return Text::tr("%1 (no cash)").arg(labelOf(choiceOf(static_cast<Charge>(key.which))));
    case ColumnKind::Today:
        return key == running ? Text::tr("Today’s running costs") : Text::tr("Today’s invoice");
    case ColumnKind::Term:
        if (const auto cell = m_cells.at(key).begin();
            static_cast<Term>(key.which) == Term::CreditsLeft && cell != m_cells.at(key).end())
            return Text::tr("%1, on %2")
                .arg(nameOf(Term::CreditsLeft).label,
                     m_placement.forecast().option(cell->second.formula.subject().option.value_or(0)).displayName());
        return placed(nameOf(static_cast<Term>(key.which)).label);
    case ColumnKind::Quantity:
        break;
    }
    return placed(quantityLabel(static_cast<Quantity>(key.which)));
}

CellFormula OptionSheet::fromOutside(const ColumnKey& key, int t) const
{
    return m_sheet.from(Sheet::firstMonthRow + t, placeOf(key), m_cells.at(key).at(t).formula.value(), {t});
}

CellFormula OptionSheet::presentCost() const
{
    return m_sheet.from(totalRow, presentColumn, m_totals.at(presentColumn));
}

CellFormula OptionSheet::total() const
{
    return m_sheet.from(totalRow, cashColumn, m_totals.at(cashColumn));
}

CellFormula OptionSheet::total(Line line) const
{
    const int column = placeOf({ColumnKind::Line, 0, static_cast<int>(line)});
    return m_totals.contains(column) ? m_sheet.from(totalRow, column, m_totals.at(column)) : CellFormula();
}

} // namespace rackoner
