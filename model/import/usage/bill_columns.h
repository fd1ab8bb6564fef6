#pragma once

#include "model/import/io/data_table.h"
#include "model/import/usage/usage.h"

namespace rackoner::importing {

/// Where a bill has what is read. Any but the start, the amount and one description may be absent.
struct BillColumns {
    DataFormat format = DataFormat::Focus;
    int start = absent;
    int end = absent;
    /// The end is the last day, and not the day after it.
    bool endIsLastDay = false;
    int lineType = absent;
    int amount = absent;
    int unit = absent;
    /// For a row that has no amount.
    int pricingAmount = absent;
    int pricingUnit = absent;
    int billedCost = absent;
    /// For each way of paying, the columns that may hold the cost. The first with a value counts.
    std::vector<int> cost = {};
    std::vector<int> savingsPlanCost = {};
    std::vector<int> reservedCost = {};
    std::vector<int> unusedCost = {};
    int currency = absent;
    int account = absent;
    /// What a row is for.
    std::vector<int> descriptions = {};
    /// Read only where those are empty, or the row is a fee.
    int longDescription = absent;
    /// Cells of JSON, with an instance type or a capacity status in them.
    std::vector<int> details = {};
    int commitmentStatus = absent;
    int credits = absent;
    int creditType = absent;

    int last() const
    {
        return std::max({start, end, amount, billedCost, lineType, cost.empty() ? absent : std::ranges::max(cost)});
    }
};

/// Nothing if the table is no bill. Throws Error if it is one that lacks what is needed.
std::optional<BillColumns> billColumnsOf(const DataTable& table);

} // namespace rackoner::importing
