#pragma once

#include "model/import/usage/usage.h"

namespace rackoner::importing {

/// What a column of a bill holds.
enum class BillField {
    Start,
    /// In place of a start, for a row that covers a calendar month.
    Month,
    End,
    /// In place of an end: the last day, and not the day after it.
    LastDay,
    LineType,
    ChargeClass,
    Amount,
    Unit,
    /// For a row that has no amount. Its unit may be a block, such as 10 hours.
    PricingAmount,
    PricingUnit,
    Billed,
    /// After the discounts that have rows of their own too.
    NetCost,
    Cost,
    SavingsPlanCost,
    ReservedCost,
    ListCost,
    UnusedCost,
    /// What a savings plan's fee pays for, and how much of that was used.
    Committed,
    UsedCommitment,
    /// Google's: a list or a sum, the type of a row that is one, and two sums that are in the cost already.
    Credits,
    CreditType,
    CommitmentSavings,
    Promotions,
    Currency,
    Account,
    Provider,
    Service,
    Description,
    /// Read only where the descriptions are empty, or the row is a fee.
    LongDescription,
    /// Cells of JSON, with an instance type or a capacity status in them.
    Details,
    PricingModel,
    CommitmentStatus,
    CommitmentId,
    CommitmentEnd,
    Term,
    Resource,
    /// The instance of which a row is a pod's share.
    Parent,
    Invoice
};
constexpr size_t billFieldCount = static_cast<size_t>(BillField::Invoice) + 1;
Role roleOf(BillField field);

struct BillFormat {
    DataFormat format;
    /// Empty if its rows say.
    const char* provider;
    /// Of a row that does not say.
    Payment usualPayment;
    /// A table is of this format if it has all the keys of one of these.
    std::vector<const char*> signatures;
    /// The keys of the columns, which spaces part, the best first.
    std::vector<std::pair<BillField, const char*>> columns;
};

const std::vector<BillFormat>& billFormats();

} // namespace rackoner::importing
