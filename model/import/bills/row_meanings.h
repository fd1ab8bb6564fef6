#pragma once

#include "model/import/bills/bill_rows.h"
#include "model/import/vocabulary/skus.h"

namespace rackoner::importing {

/// What a kind of row is, and where its money goes.
struct RowMeaning {
    LineType type = LineType::Usage;
    BillItem item;
    Payment payment = Payment::Unstated;
    int termMonths = 0;
    std::string model;
    std::string provider;
    /// The line of the bill's account.
    double* money = nullptr;
    /// By account.
    TextMap<int> groups;
};

/// A bill has few kinds of row, so each is worked out once.
class RowMeanings {
public:
    RowMeanings(const DataTable& table, const BillColumns& columns, BillSoFar& bill)
        : m_table(table), m_columns(columns), m_bill(bill)
    {
    }

    /// Of the table's present row. It lasts until the next call. `unitField` is the one that goes with the row's
    /// amount.
    RowMeaning& ofRow(BillField unitField);

private:
    void describe(std::string_view text);
    void describeAll(BillField field);
    double& moneyFor(const RowMeaning& meaning);

    const DataTable& m_table;
    const BillColumns& m_columns;
    BillSoFar& m_bill;
    TextMap<RowMeaning> m_known;
    std::string m_key;
};

/// The text that follows a key in a cell of JSON, or of the same as Python or Athena print it.
std::string_view valueAfter(std::string_view json, std::string_view key);

} // namespace rackoner::importing
