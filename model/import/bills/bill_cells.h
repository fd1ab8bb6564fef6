#pragma once

#include "model/import/bills/row_meanings.h"
#include "model/import/io/notation.h"

#include <numeric>

namespace rackoner::importing {

/// Google's, by their kind. Each is what it takes off.
struct Credits {
    std::array<double, static_cast<size_t>(CreditKind::FeeOffset) + 1> amounts{};

    double& operator[](CreditKind kind) { return amounts[static_cast<size_t>(kind)]; }
    double operator[](CreditKind kind) const { return amounts[static_cast<size_t>(kind)]; }
    double all() const { return std::reduce(amounts.begin(), amounts.end()); }
};

struct RowCharge {
    /// What the invoice has for the row, and what it cost once what was paid in advance is spread over its hours.
    double billed = 0;
    double cost = 0;
    Credits credits;
    /// It is covered by a commitment, and the bill does not say at what cost.
    bool lacksCost = false;
};

/// Reads the numbers in a bill's present row, and what it charges.
class BillCells {
protected:
    using Field = BillField;

    BillCells(DataTable& table, const BillColumns& columns, Notation& notation);

    bool isGoogle() const { return m_columns.format() == DataFormat::Google; }
    std::string_view cell(Field field) const { return m_table[m_columns[field]]; }

    int firstFilled(Field field) const
    {
        const std::vector<int>& columns = m_columns.all(field);
        const auto found = std::ranges::find_if(columns, [this](int column) { return !isBlank(m_table[column]); });
        return found == columns.end() ? absent : *found;
    }

    /// 0 for an empty cell, and for one that cannot be read, which spoils the row.
    double number(int column)
    {
        const std::optional<double> value = isBlank(m_table[column]) ? 0 : m_notation.number(m_table[column]);
        m_faulty = value ? m_faulty : column;
        return value.value_or(0);
    }
    double number(Field field) { return number(firstFilled(field)); }

    RowCharge chargeOf(const RowMeaning& meaning);

    DataTable& m_table;
    const BillColumns& m_columns;
    Notation& m_notation;
    /// A column of the row that cannot be read.
    int m_faulty = absent;

private:
    CreditKind creditKind(std::string_view type);
    void addGoogleCredits(RowCharge& charge);

    TextMap<CreditKind> m_creditKinds;
    bool m_hasNetCosts = false;
};

} // namespace rackoner::importing
