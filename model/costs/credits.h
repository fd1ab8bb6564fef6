#pragma once

#include "model/costs/charge.h"
#include "model/costs/terms.h"

#include <algorithm>
#include <map>

namespace rackoner {

/// Books that pass every charge on, and note what each provider invoices, so that its credits can then pay for it.
/// Credits belong to one option, and are spent wherever that option's invoice is paid: there, as an overflow, or while
/// moving away from it.
template <typename Terms, typename Books>
class CreditedBooks {
public:
    using Number = typename Terms::Number;

    CreditedBooks(const Terms& terms, const Placement& placement, Books& books)
        : m_terms(terms), m_placement(placement), m_books(books)
    {
    }

    static bool areNeeded(const Placement& placement)
    {
        const Forecast& forecast = placement.forecast();
        return hasCredits(forecast.option(forecast.today())) || std::ranges::any_of(allPlaces, [&](Place place) {
                   return hasCredits(forecast.option(placement.optionAt(place)));
               });
    }

    void add(Charge charge, Place place, int t, const Number& amount)
    {
        m_books.add(charge, place, t, amount);
        if (isInvoiced(charge))
            note(m_placement.optionAt(place), t, amount);
        else if (charge == Charge::UntilCutover || charge == Charge::Overlap)
            note(m_placement.forecast().today(), t, whileMoving(m_terms, m_placement, t, m_terms.todayInvoiced(t)));
    }

    void postCredits()
    {
        using std::min;
        for (const auto& [option, invoices] : m_invoices) {
            const Option& holder = m_placement.forecast().option(option);
            Number left = m_terms.input(holder.credits);
            for (const auto& [month, invoice] : invoices) {
                if (month > holder.creditsExpireMonths.value_or(month) ||
                    (m_terms.valueOf(left) <= 0 && !Terms::mayChange))
                    break;
                const Number used = min(left, m_terms.named(Term::Invoice, invoice));
                m_books.add(Charge::Credits, Place::Own, month, -used);
                left = m_terms.named(Term::CreditsLeft, left - used);
            }
        }
    }

private:
    static bool hasCredits(const Option& option)
    {
        return Terms::mayChange ? !option.isOwned() : option.usableCredits() > 0;
    }

    void note(int option, int month, const Number& amount)
    {
        if (!hasCredits(m_placement.forecast().option(option)) || (m_terms.valueOf(amount) == 0 && !Terms::mayChange))
            return;
        Number& invoice = m_invoices[option].try_emplace(month, 0).first->second;
        invoice = invoice + amount;
    }

    const Terms& m_terms;
    const Placement& m_placement;
    Books& m_books;
    /// By option, and by month.
    std::map<int, std::map<int, Number>> m_invoices;
};

} // namespace rackoner
