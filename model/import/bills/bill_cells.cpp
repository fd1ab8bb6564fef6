#include "model/import/bills/bill_cells.h"

#include "model/scenario/inputs/input.h"

namespace rackoner::importing {

BillCells::BillCells(DataTable& table, const BillColumns& columns, Notation& notation)
    : m_table(table), m_columns(columns), m_notation(notation)
{
    const int net = columns[BillField::NetCost];
    m_hasNetCosts = net != absent && std::ranges::any_of(table.layout().sample, [net](const QStringList& row) {
                        return !row.value(net).isEmpty();
                    });
}

CreditKind BillCells::creditKind(std::string_view type)
{
    constexpr size_t mostRemembered = 1000;
    if (const auto known = m_creditKinds.find(type); known != m_creditKinds.end())
        return known->second;
    if (m_creditKinds.size() >= mostRemembered)
        m_creditKinds.clear();
    return m_creditKinds[std::string(type)] = creditKindOf(textOf(type));
}

void BillCells::addGoogleCredits(RowCharge& charge)
{
    std::string_view list = cell(Field::Credits);
    if (!list.starts_with('['))
        charge.credits[CreditKind::Promotion] -= number(Field::Credits);
    for (size_t end = 0; (end = list.find('}')) != std::string_view::npos; list.remove_prefix(end + 1)) {
        const std::string_view credit = list.substr(0, end + 1);
        const std::string_view type = valueAfter(credit, "type");
        bool isRead = false;
        const std::string_view written = valueAfter(credit, "amount");
        const double amount = QByteArrayView(written.data(), countOf(written)).toDouble(&isRead);
        m_faulty = isRead && std::abs(amount) < Range().high ? m_faulty : m_columns[Field::Credits];
        charge.credits[creditKind(isBlank(type) ? valueAfter(credit, "name") : type)] -= amount;
    }
    charge.billed -= charge.credits.all();
    // These are in the row's cost already.
    if (!isBlank(cell(Field::CreditType)))
        charge.credits[creditKind(cell(Field::CreditType))] -= charge.billed;
    charge.credits[CreditKind::Reservation] -= number(Field::CommitmentSavings);
    charge.credits[CreditKind::Promotion] -= number(Field::Promotions);
    charge.cost = charge.billed + charge.credits[CreditKind::Promotion];
}

RowCharge BillCells::chargeOf(const RowMeaning& meaning)
{
    RowCharge charge{number(m_columns[Field::Billed]), 0, {}};
    if (isGoogle()) {
        addGoogleCredits(charge);
        return charge;
    }
    const int net = firstFilled(Field::NetCost);
    m_hasNetCosts = m_hasNetCosts || net != absent;
    const int own =
        meaning.type != LineType::CoveredUsage
            ? (net == absent ? firstFilled(Field::Cost) : net)
            : firstFilled(meaning.payment == Payment::SavingsPlan ? Field::SavingsPlanCost : Field::ReservedCost);
    charge.lacksCost = own == absent;
    // The net columns have the discounts in each row already.
    const bool isInOtherRows =
        meaning.type == LineType::Offset || (meaning.type == LineType::Discount && m_hasNetCosts);
    charge.cost = isInOtherRows ? 0 : own == m_columns[Field::Billed] ? charge.billed : number(own);
    charge.billed = meaning.type == LineType::Discount && m_hasNetCosts ? 0
                    : net == absent                                     ? charge.billed
                                                                        : number(net);
    return charge;
}

} // namespace rackoner::importing
