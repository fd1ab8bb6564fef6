#pragma once

#include "model/base/choice.h"
#include "model/scenario/scenario.h"

// Usual values for tax, loans and a university's funds. Each records its source.

namespace rackoner {

enum class TaxPreset { UnitedStates, UnitedKingdom, Germany, France, Japan, NoProfitYet };
std::span<const Choice> choicesOf(TaxPreset);
/// A country gives the rate, the rules for leases, and every owned option's depreciation.
void applyPreset(Scenario& scenario, TaxPreset chosen);

enum class LoanPreset { BankLoan, FinanceLease, NoLoan };
std::span<const Choice> choicesOf(LoanPreset);
void applyPreset(Scenario& scenario, int option, LoanPreset chosen);

/// Of an owned option. It replaces an earlier one, and 0 removes it.
void setGrant(Option& option, double sum);
/// 0 if it has none.
double grantOf(const Option& option);

constexpr double usualOverhead = 0.5;
/// A share of the bill on every option that is not bought. It replaces an earlier one, and 0 removes it.
void setOverhead(Scenario& scenario, double share);

} // namespace rackoner
