#pragma once

#include "model/base/choice.h"
#include "model/costs/ledger/groups.h"

#include <algorithm>
#include <array>

// Everything that a plan can be charged. The ledger, Explain, the workbook, the report and the JSON follow from here.

namespace rackoner {

/// The ledger's lines, in the order of `lineTable`. Every view shows a line by its name.
enum class Line {
    Gpus,
    Facility,
    Storage,
    Network,
    ControlPlane,
    Support,
    Staff,
    Debugging,
    Compliance,
    Extras,
    Setup,
    UntilCutover,
    Exit,
    Credits,
    Financing,
    Tax
};

struct LineTraits {
    Line line;
    Choice name;
    CostGroup group;
    StackPart stackPart;
};

// clang-format off
inline constexpr std::array lineTable = std::to_array<LineTraits>({
    {Line::Gpus, {"gpus", QT_TRANSLATE_NOOP("Text", "GPUs")}, CostGroup::UsefulGpus, StackPart::Gpus},
    {Line::Facility, {"facility", QT_TRANSLATE_NOOP("Text", "Facility and power")}, CostGroup::Facility, StackPart::Facility},
    {Line::Storage, {"storage", QT_TRANSLATE_NOOP("Text", "Storage")}, CostGroup::Data, StackPart::Storage},
    {Line::Network, {"network", QT_TRANSLATE_NOOP("Text", "Network")}, CostGroup::Data, StackPart::Network},
    {Line::ControlPlane, {"control_plane", QT_TRANSLATE_NOOP("Text", "Control plane")}, CostGroup::Services, StackPart::ControlPlane},
    {Line::Support, {"support", QT_TRANSLATE_NOOP("Text", "Support")}, CostGroup::Services, StackPart::Support},
    {Line::Staff, {"staff", QT_TRANSLATE_NOOP("Text", "Staff")}, CostGroup::People, StackPart::Staff},
    {Line::Debugging, {"debugging", QT_TRANSLATE_NOOP("Text", "Debugging")}, CostGroup::People, StackPart::Debugging},
    {Line::Compliance, {"compliance", QT_TRANSLATE_NOOP("Text", "Compliance")}, CostGroup::Services, StackPart::Rest},
    {Line::Extras, {"extra_costs", QT_TRANSLATE_NOOP("Text", "Extra costs")}, CostGroup::Services, StackPart::Rest},
    {Line::Setup, {"setup", QT_TRANSLATE_NOOP("Text", "Setup and overlap")}, CostGroup::Moving, StackPart::Setup},
    {Line::UntilCutover, {"until_cutover", QT_TRANSLATE_NOOP("Text", "Today’s bill until cutover")}, CostGroup::UntilCutover, StackPart::Rest},
    {Line::Exit, {"exit", QT_TRANSLATE_NOOP("Text", "Leaving")}, CostGroup::Moving, StackPart::Rest},
    {Line::Credits, {"credits", QT_TRANSLATE_NOOP("Text", "Credits")}, CostGroup::Credits, StackPart::Rest},
    {Line::Financing, {"financing", QT_TRANSLATE_NOOP("Text", "Loans")}, CostGroup::Financing, StackPart::Rest},
    {Line::Tax, {"tax", QT_TRANSLATE_NOOP("Text", "Tax")}, CostGroup::Tax, StackPart::Rest},
});
// clang-format on

/// When a charge falls due, and whether it is cash.
enum class Billing {
    /// Monthly, whatever is used.
    Fixed,
    /// Monthly, by use.
    Variable,
    /// Monthly, but paid earlier, so no cash.
    UsedUp,
    /// Monthly, for something that is no longer used.
    Leaving,
    /// Monthly, while credits last.
    Credit,
    /// Monthly, to a lender or the tax office.
    Due,
    /// When capacity is ordered, or the contract signed.
    Order,
    /// When hardware is sold before the horizon.
    Disposal,
    /// At the horizon, to settle what is left.
    Closing,
    /// An obligation that is only noted. Neither it nor those that follow are cash.
    Memo,
    /// Monthly, in the accounts.
    Accrued,
    /// In the accounts, when something starts or ends. At the horizon, that is part of the closing.
    Booked,
    /// Today, in the present cost alone.
    Valued,
};

/// Where a budget shows it.
enum class Account { Capital, Operating, Moving, Financing, Tax };

/// The accounts are kept by double entry: a charge adds to one book, and takes as much from another.
enum class Book {
    None,
    Cash,
    /// Only the tax return has it.
    Deductions,
    // What the profit is less by.
    Operating,
    Depreciation,
    Sales,
    Interest,
    Tax,
    // The balance sheet.
    Hardware,
    Prepayments,
    RightOfUse,
    Debt,
    LeaseLiability
};

/// What is on the provider's monthly invoice bears its support fee, and its credits can pay for it.
enum class Payee { Provider, Other };

struct Charge {
    Choice name;
    Line line;
    Billing billing;
    Account account;
    Payee payee;
    Book debit = Book::Operating;
    Book credit = Book::Cash;
};

namespace charges {

// clang-format off
inline constexpr Charge meteredGpus{{"metered_gpus", QT_TRANSLATE_NOOP("Text", "GPUs by the hour")},
    Line::Gpus, Billing::Variable, Account::Operating, Payee::Provider};
inline constexpr Charge tokens{{"tokens", QT_TRANSLATE_NOOP("Text", "Tokens")},
    Line::Gpus, Billing::Variable, Account::Operating, Payee::Provider};
inline constexpr Charge rent{{"rent", QT_TRANSLATE_NOOP("Text", "Rent")},
    Line::Gpus, Billing::Fixed, Account::Operating, Payee::Provider};
inline constexpr Charge prepaidRentUsed{{"prepaid_rent_used", QT_TRANSLATE_NOOP("Text", "Prepaid rent used")},
    Line::Gpus, Billing::UsedUp, Account::Operating, Payee::Provider, Book::None, Book::None};
inline constexpr Charge prepayment{{"prepayment", QT_TRANSLATE_NOOP("Text", "Prepayment")},
    Line::Gpus, Billing::Order, Account::Operating, Payee::Other, Book::Prepayments};
inline constexpr Charge closingPrepayment{{"closing_prepayment", QT_TRANSLATE_NOOP("Text", "Prepayment not used up at the horizon")},
    Line::Gpus, Billing::Closing, Account::Operating, Payee::Other, Book::Prepayments};
inline constexpr Charge closingUnneededRent{{"closing_unneeded_rent", QT_TRANSLATE_NOOP("Text", "Rent after the horizon for GPUs that are not needed")},
    Line::Gpus, Billing::Closing, Account::Operating, Payee::Other};
inline constexpr Charge closingRent{{"closing_rent", QT_TRANSLATE_NOOP("Text", "Rent settled at the horizon")},
    Line::Gpus, Billing::Closing, Account::Operating, Payee::Other};
inline constexpr Charge purchase{{"purchase", QT_TRANSLATE_NOOP("Text", "Purchase, with extras")},
    Line::Gpus, Billing::Order, Account::Capital, Payee::Other, Book::Hardware};
inline constexpr Charge wear{{"wear", QT_TRANSLATE_NOOP("Text", "Hardware, over its life")},
    Line::Gpus, Billing::UsedUp, Account::Capital, Payee::Other, Book::None, Book::None};
inline constexpr Charge hardwareExtended{{"hardware_extended", QT_TRANSLATE_NOOP("Text", "Hardware, kept past its service life")},
    Line::Gpus, Billing::Fixed, Account::Moving, Payee::Other};
inline constexpr Charge resale{{"resale", QT_TRANSLATE_NOOP("Text", "Resale")},
    Line::Gpus, Billing::Disposal, Account::Capital, Payee::Other, Book::Sales};
inline constexpr Charge closingResale{{"closing_resale", QT_TRANSLATE_NOOP("Text", "Resale value at the horizon")},
    Line::Gpus, Billing::Closing, Account::Capital, Payee::Other, Book::Sales};
inline constexpr Charge closingExtras{{"closing_extras", QT_TRANSLATE_NOOP("Text", "Extras not used up at the horizon")},
    Line::Gpus, Billing::Closing, Account::Capital, Payee::Other, Book::Sales};
inline constexpr Charge commitment{{"commitment", QT_TRANSLATE_NOOP("Text", "Committed")},
    Line::Gpus, Billing::Memo, Account::Operating, Payee::Other, Book::None, Book::None};
inline constexpr Charge underContract{{"under_contract", QT_TRANSLATE_NOOP("Text", "Rent owed on running contracts")},
    Line::Gpus, Billing::Memo, Account::Operating, Payee::Other, Book::None, Book::None};
inline constexpr Charge owedPastHorizon{{"owed_past_horizon", QT_TRANSLATE_NOOP("Text", "Rent owed after the horizon")},
    Line::Gpus, Billing::Memo, Account::Operating, Payee::Other, Book::None, Book::None};
inline constexpr Charge facilityFee{{"facility_fee", QT_TRANSLATE_NOOP("Text", "Facility fee")},
    Line::Facility, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge colocation{{"colocation", QT_TRANSLATE_NOOP("Text", "Colocation")},
    Line::Facility, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge standingPower{{"standing_power", QT_TRANSLATE_NOOP("Text", "Power when idle")},
    Line::Facility, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge workingPower{{"working_power", QT_TRANSLATE_NOOP("Text", "Extra power when busy")},
    Line::Facility, Billing::Variable, Account::Operating, Payee::Other};
inline constexpr Charge storage{{"storage", QT_TRANSLATE_NOOP("Text", "Storage")},
    Line::Storage, Billing::Variable, Account::Operating, Payee::Provider};
inline constexpr Charge egress{{"egress", QT_TRANSLATE_NOOP("Text", "Egress")},
    Line::Network, Billing::Variable, Account::Operating, Payee::Provider};
inline constexpr Charge networkFee{{"network_fee", QT_TRANSLATE_NOOP("Text", "Network fees")},
    Line::Network, Billing::Fixed, Account::Operating, Payee::Provider};
inline constexpr Charge controlPlane{{"control_plane", QT_TRANSLATE_NOOP("Text", "Control plane")},
    Line::ControlPlane, Billing::Fixed, Account::Operating, Payee::Provider};
inline constexpr Charge licenceOnCapacity{{"licence_on_capacity", QT_TRANSLATE_NOOP("Text", "Fault-tolerance licence")},
    Line::ControlPlane, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge licenceOnUse{{"licence_on_use", QT_TRANSLATE_NOOP("Text", "Fault-tolerance licence")},
    Line::ControlPlane, Billing::Variable, Account::Operating, Payee::Other};
inline constexpr Charge supportOnFixed{{"support_on_fixed", QT_TRANSLATE_NOOP("Text", "Support on rent and fees")},
    Line::Support, Billing::Fixed, Account::Operating, Payee::Provider};
inline constexpr Charge supportOnUse{{"support_on_use", QT_TRANSLATE_NOOP("Text", "Support on use")},
    Line::Support, Billing::Variable, Account::Operating, Payee::Provider};
inline constexpr Charge supportSteps{{"support_steps", QT_TRANSLATE_NOOP("Text", "Support tiers and least fee")},
    Line::Support, Billing::Variable, Account::Operating, Payee::Provider};
inline constexpr Charge maintenance{{"maintenance", QT_TRANSLATE_NOOP("Text", "Maintenance")},
    Line::Support, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge staff{{"staff", QT_TRANSLATE_NOOP("Text", "Engineers")},
    Line::Staff, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge turnover{{"turnover", QT_TRANSLATE_NOOP("Text", "Replacing engineers who leave")},
    Line::Staff, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge debugging{{"debugging", QT_TRANSLATE_NOOP("Text", "Debugging")},
    Line::Debugging, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge compliance{{"compliance", QT_TRANSLATE_NOOP("Text", "Compliance")},
    Line::Compliance, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge extraOnce{{"extra_once", QT_TRANSLATE_NOOP("Text", "Extra costs, paid once")},
    Line::Extras, Billing::Order, Account::Operating, Payee::Other};
inline constexpr Charge extraOnPurchase{{"extra_on_purchase", QT_TRANSLATE_NOOP("Text", "Extra share of the purchase")},
    Line::Extras, Billing::Order, Account::Capital, Payee::Other, Book::Hardware};
inline constexpr Charge grant{{"grant", QT_TRANSLATE_NOOP("Text", "Grant")},
    Line::Extras, Billing::Order, Account::Capital, Payee::Other};
inline constexpr Charge grantUnused{{"grant_unused", QT_TRANSLATE_NOOP("Text", "Grant beyond the purchase")},
    Line::Extras, Billing::Order, Account::Capital, Payee::Other};
inline constexpr Charge extraMonthly{{"extra_monthly", QT_TRANSLATE_NOOP("Text", "Extra costs, each month")},
    Line::Extras, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge extraOnFixed{{"extra_on_fixed", QT_TRANSLATE_NOOP("Text", "Extra share of rent and fees")},
    Line::Extras, Billing::Fixed, Account::Operating, Payee::Other};
inline constexpr Charge extraOnUse{{"extra_on_use", QT_TRANSLATE_NOOP("Text", "Extra share of use")},
    Line::Extras, Billing::Variable, Account::Operating, Payee::Other};
inline constexpr Charge setupCost{{"setup_cost", QT_TRANSLATE_NOOP("Text", "Setup")},
    Line::Setup, Billing::Order, Account::Moving, Payee::Other};
inline constexpr Charge remainingRent{{"remaining_rent", QT_TRANSLATE_NOOP("Text", "Fee for leaving a contract")},
    Line::Exit, Billing::Leaving, Account::Moving, Payee::Provider};
inline constexpr Charge closingRemainingRent{{"closing_remaining_rent", QT_TRANSLATE_NOOP("Text", "Fee for leaving, left at the horizon")},
    Line::Exit, Billing::Closing, Account::Moving, Payee::Other};
inline constexpr Charge exitSale{{"exit_sale", QT_TRANSLATE_NOOP("Text", "Sale of today’s hardware")},
    Line::Exit, Billing::Disposal, Account::Capital, Payee::Other, Book::Sales};
inline constexpr Charge closingExitSale{{"closing_exit_sale", QT_TRANSLATE_NOOP("Text", "Value of today’s hardware at the horizon")},
    Line::Exit, Billing::Closing, Account::Capital, Payee::Other, Book::Sales};
inline constexpr Charge credits{{"credits", QT_TRANSLATE_NOOP("Text", "Credits used")},
    Line::Credits, Billing::Credit, Account::Operating, Payee::Other};
inline constexpr Charge loanPaidOut{{"loan_paid_out", QT_TRANSLATE_NOOP("Text", "Loan paid out")},
    Line::Financing, Billing::Order, Account::Financing, Payee::Other, Book::Debt};
inline constexpr Charge loanFee{{"loan_fee", QT_TRANSLATE_NOOP("Text", "Lender’s fee")},
    Line::Financing, Billing::Order, Account::Financing, Payee::Other, Book::Interest};
inline constexpr Charge loanInterest{{"loan_interest", QT_TRANSLATE_NOOP("Text", "Interest")},
    Line::Financing, Billing::Due, Account::Financing, Payee::Other, Book::Interest};
inline constexpr Charge loanRepayment{{"loan_repayment", QT_TRANSLATE_NOOP("Text", "Repayment")},
    Line::Financing, Billing::Due, Account::Financing, Payee::Other, Book::Debt};
inline constexpr Charge loanSettled{{"loan_settled", QT_TRANSLATE_NOOP("Text", "Loan repaid at the sale")},
    Line::Financing, Billing::Disposal, Account::Financing, Payee::Other, Book::Debt};
inline constexpr Charge closingLoan{{"closing_loan", QT_TRANSLATE_NOOP("Text", "Still owed at the horizon")},
    Line::Financing, Billing::Closing, Account::Financing, Payee::Other, Book::Debt};
inline constexpr Charge loanPremium{{"loan_premium", QT_TRANSLATE_NOOP("Text", "Interest above your borrowing rate")},
    Line::Financing, Billing::Valued, Account::Financing, Payee::Other, Book::None, Book::None};
inline constexpr Charge tax{{"tax", QT_TRANSLATE_NOOP("Text", "Tax on monthly costs")},
    Line::Tax, Billing::Due, Account::Tax, Payee::Other, Book::Tax};
inline constexpr Charge taxOnSingleSums{{"tax_on_single_sums", QT_TRANSLATE_NOOP("Text", "Tax on single sums and sales")},
    Line::Tax, Billing::Order, Account::Tax, Payee::Other, Book::Tax};
inline constexpr Charge taxOnInterest{{"tax_on_interest", QT_TRANSLATE_NOOP("Text", "Tax on interest")},
    Line::Tax, Billing::Due, Account::Tax, Payee::Other, Book::Tax};
inline constexpr Charge closingTax{{"closing_tax", QT_TRANSLATE_NOOP("Text", "Tax on the closing")},
    Line::Tax, Billing::Closing, Account::Tax, Payee::Other, Book::Tax};
inline constexpr Charge taxDepreciation{{"tax_depreciation", QT_TRANSLATE_NOOP("Text", "Depreciation for tax")},
    Line::Tax, Billing::Accrued, Account::Tax, Payee::Other, Book::Deductions, Book::None};
inline constexpr Charge taxValueSold{{"tax_value_sold", QT_TRANSLATE_NOOP("Text", "Tax value of what is sold")},
    Line::Tax, Billing::Booked, Account::Tax, Payee::Other, Book::Deductions, Book::None};
inline constexpr Charge prepaidBefore{{"prepaid_before", QT_TRANSLATE_NOOP("Text", "Prepaid before the start")},
    Line::Gpus, Billing::Booked, Account::Operating, Payee::Other, Book::Prepayments, Book::None};
inline constexpr Charge bookValueBefore{{"book_value_before", QT_TRANSLATE_NOOP("Text", "Book value at the start")},
    Line::Gpus, Billing::Booked, Account::Capital, Payee::Other, Book::Hardware, Book::None};
inline constexpr Charge owedBefore{{"owed_before", QT_TRANSLATE_NOOP("Text", "Owed at the start")},
    Line::Financing, Billing::Booked, Account::Financing, Payee::Other, Book::None, Book::Debt};
inline constexpr Charge prepaymentUsed{{"prepayment_used", QT_TRANSLATE_NOOP("Text", "Prepayment used up")},
    Line::Gpus, Billing::Accrued, Account::Operating, Payee::Other, Book::Operating, Book::Prepayments};
inline constexpr Charge prepaymentLost{{"prepayment_lost", QT_TRANSLATE_NOOP("Text", "Prepayment lost")},
    Line::Gpus, Billing::Booked, Account::Operating, Payee::Other, Book::Operating, Book::Prepayments};
inline constexpr Charge depreciation{{"depreciation", QT_TRANSLATE_NOOP("Text", "Depreciation")},
    Line::Gpus, Billing::Accrued, Account::Capital, Payee::Other, Book::Depreciation, Book::Hardware};
inline constexpr Charge bookValueSold{{"book_value_sold", QT_TRANSLATE_NOOP("Text", "Book value of what is sold")},
    Line::Gpus, Billing::Booked, Account::Capital, Payee::Other, Book::Sales, Book::Hardware};
inline constexpr Charge leaseRecognized{{"lease_recognized", QT_TRANSLATE_NOOP("Text", "Lease put on the balance sheet")},
    Line::Gpus, Billing::Booked, Account::Operating, Payee::Other, Book::RightOfUse, Book::LeaseLiability};
inline constexpr Charge prepaymentIntoLease{{"prepayment_into_lease", QT_TRANSLATE_NOOP("Text", "Prepayment counted in the lease")},
    Line::Gpus, Billing::Booked, Account::Operating, Payee::Other, Book::RightOfUse, Book::Prepayments};
inline constexpr Charge leasePaid{{"lease_paid", QT_TRANSLATE_NOOP("Text", "Rent that repays the lease")},
    Line::Gpus, Billing::Accrued, Account::Operating, Payee::Other, Book::LeaseLiability, Book::Operating};
inline constexpr Charge leasePrepaid{{"lease_prepaid", QT_TRANSLATE_NOOP("Text", "Prepaid rent that belongs to the lease")},
    Line::Gpus, Billing::Accrued, Account::Operating, Payee::Other, Book::Prepayments, Book::Operating};
inline constexpr Charge leaseInterest{{"lease_interest", QT_TRANSLATE_NOOP("Text", "Interest on the lease")},
    Line::Gpus, Billing::Accrued, Account::Operating, Payee::Other, Book::Interest, Book::LeaseLiability};
inline constexpr Charge leaseDepreciation{{"lease_depreciation", QT_TRANSLATE_NOOP("Text", "Depreciation of the right of use")},
    Line::Gpus, Billing::Accrued, Account::Operating, Payee::Other, Book::Depreciation, Book::RightOfUse};
inline constexpr Charge leaseCostInterest{{"lease_cost_interest", QT_TRANSLATE_NOOP("Text", "Lease cost: interest")},
    Line::Gpus, Billing::Accrued, Account::Operating, Payee::Other, Book::Operating, Book::LeaseLiability};
inline constexpr Charge leaseCostWear{{"lease_cost_wear", QT_TRANSLATE_NOOP("Text", "Lease cost: right of use")},
    Line::Gpus, Billing::Accrued, Account::Operating, Payee::Other, Book::Operating, Book::RightOfUse};
inline constexpr Charge leaseWrittenOff{{"lease_written_off", QT_TRANSLATE_NOOP("Text", "Right of use written off")},
    Line::Gpus, Billing::Booked, Account::Operating, Payee::Other, Book::Operating, Book::RightOfUse};
// clang-format on

} // namespace charges

inline constexpr std::array allLines = [] {
    std::array<Line, lineTable.size()> lines{};
    std::ranges::transform(lineTable, lines.begin(), &LineTraits::line);
    return lines;
}();
static_assert(std::ranges::is_sorted(allLines) && static_cast<size_t>(allLines.back()) + 1 == allLines.size(),
              "lineTable has a row for each Line, in their order");

constexpr const LineTraits& traitsOf(Line line)
{
    return lineTable[static_cast<size_t>(line)];
}

inline const Choice& choiceOf(Line line)
{
    return traitsOf(line).name;
}

} // namespace rackoner
