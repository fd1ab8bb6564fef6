#include "model/catalog/money_presets.h"

#include "model/base/language.h"
#include "model/base/text.h"
#include "model/scenario/edits/edits.h"

namespace rackoner {
namespace {

template <auto member, typename T>
void preset(Scenario& scenario, int index, const T& value, const Source& source)
{
    const InputRef ref{&inputOf<member>(), index};
    ref.set(scenario, detail::toValue(value));
    ref.setSource(scenario, source);
}

} // namespace

std::span<const Choice> choicesOf(TaxPreset)
{
    static constexpr std::array choices{
        Choice{"us", QT_TRANSLATE_NOOP("Text", "United States: 26% with states, deducted at once")},
        Choice{"uk", QT_TRANSLATE_NOOP("Text", "United Kingdom: 25%, deducted at once")},
        Choice{"germany", QT_TRANSLATE_NOOP("Text", "Germany: 29.8% with trade tax, over three years")},
        Choice{"france", QT_TRANSLATE_NOOP("Text", "France: 25%, over three years")},
        Choice{"japan", QT_TRANSLATE_NOOP("Text", "Japan: 31.52% in Tokyo, declining over five years")},
        Choice{"no_profit", QT_TRANSLATE_NOOP("Text", "No profit yet, so no tax is saved")},
    };
    return choices;
}

void applyPreset(Scenario& scenario, TaxPreset chosen)
{
    struct Country {
        double rate;
        TaxDepreciation depreciation;
        std::optional<int> life;
    };
    constexpr std::array countries = std::to_array<Country>({{0.26, TaxDepreciation::Immediate, {}},
                                                             {0.25, TaxDepreciation::Immediate, {}},
                                                             {0.298, TaxDepreciation::Straight, 36},
                                                             {0.25, TaxDepreciation::Straight, 36},
                                                             {0.3152, TaxDepreciation::Declining, 60}});
    const Source source{Origin::Estimate, QT_TRANSLATE_NOOP("Text", "A preset; second-hand. Ask your accountant"),
                        QStringLiteral("2026")};
    if (chosen == TaxPreset::NoProfitYet)
        return preset<&Finance::taxFromMonth>(scenario, 0, maxHorizonMonths + 1, source);
    const Country& country = countries[static_cast<size_t>(chosen)];
    preset<&Finance::taxRate>(scenario, 0, country.rate, source);
    if (scenario.finance.taxFromMonth > scenario.finance.horizonMonths)
        preset<&Finance::taxFromMonth>(scenario, 0, 0, source);
    preset<&Finance::leaseStandard>(
        scenario, 0, chosen == TaxPreset::UnitedStates ? LeaseStandard::Asc842 : LeaseStandard::Ifrs16, source);
    for (int o = 0; o < countOf(scenario.options); ++o) {
        if (!scenario.options.at(o).isOwned())
            continue;
        preset<&Option::taxDepreciation>(scenario, o, country.depreciation, source);
        preset<&Option::taxLifeMonths>(scenario, o, country.life, source);
    }
}

std::span<const Choice> choicesOf(LoanPreset)
{
    static constexpr std::array choices{
        Choice{"bank_loan", QT_TRANSLATE_NOOP("Text", "Bank loan: 80% at 12% for 36 months, with a 3% fee")},
        Choice{"finance_lease", QT_TRANSLATE_NOOP("Text", "Finance lease: all of it at 15%, with 10% due at the end")},
        Choice{"none", QT_TRANSLATE_NOOP("Text", "No loan")},
    };
    return choices;
}

void applyPreset(Scenario& scenario, int option, LoanPreset chosen)
{
    if (chosen == LoanPreset::NoLoan) {
        scenario.options[option].loanShare = 0;
        return;
    }
    const bool isLoan = chosen == LoanPreset::BankLoan;
    const Source source = isLoan
                              ? Source{Origin::Estimate, QT_TRANSLATE_NOOP("Text", "Reported GPU loans; second-hand"),
                                       QStringLiteral("2026")}
                              : assumedNow();
    preset<&Option::loanShare>(scenario, option, isLoan ? 0.8 : 1.0, source);
    preset<&Option::loanRate>(scenario, option, isLoan ? 0.12 : 0.15, source);
    preset<&Option::loanMonths>(scenario, option, std::min(36, scenario.options.at(option).termMonths), source);
    preset<&Option::loanBalloonShare>(scenario, option, isLoan ? 0.0 : 0.1, source);
    preset<&Option::loanFeeShare>(scenario, option, isLoan ? 0.03 : 0.0, source);
}

void setGrant(Option& option, double sum)
{
    option.extraCosts.removeIf([&](const ExtraCost& cost) { return option.isGrant(cost); });
    if (sum > 0)
        option.extraCosts.append({Text::tr("Capital grant"), ExtraCost::Basis::Once, -sum});
}

double grantOf(const Option& option)
{
    double sum = 0;
    for (const ExtraCost& cost : option.extraCosts)
        sum -= option.isGrant(cost) ? cost.amount : 0;
    return sum;
}

void setOverhead(Scenario& scenario, double share)
{
    const auto name = [] { return Text::tr("University overhead"); };
    for (Option& option : scenario.options) {
        // An earlier one may have been added in any language.
        for (int i = 0; i < languageCount; ++i) {
            const InLanguage language(static_cast<Language>(i));
            option.extraCosts.removeIf([&](const ExtraCost& cost) { return cost.name == name(); });
        }
        if (share != 0 && !option.isOwned())
            option.extraCosts.append({name(), ExtraCost::Basis::Share, share});
    }
}

} // namespace rackoner
