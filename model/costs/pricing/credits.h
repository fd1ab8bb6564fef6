#pragma once

#include "model/costs/plan/plan.h"
#include "model/costs/pricing/books.h"

namespace rackoner {

/// The option whose credits pay a provider's bills in a plan. Credits that come with a contract count only if it is
/// signed. Where several options state some, they are taken to be the same credits, and the largest count.
inline std::optional<int> creditHolder(const Market& market, const Plan& plan, int provider)
{
    const QList<Option>& options = market.scenario().options;
    std::optional<int> holder;
    for (int o = provider; o < countOf(options); ++o) {
        if (market[o].provider == provider && !options[o].isOwned() &&
            (options[o].isElastic() || market[o].isHeld || plan.dealWith(o)) &&
            (!holder || options[o].credits > options[*holder].credits))
            holder = o;
    }
    return holder;
}

/// Credits pay their provider's invoices, of any stage, until they are used up or expire.
template <Arithmetic N>
void postCredits(const ForecastOf<N>& forecast, int holder, Ledger<N>& ledger)
{
    const Market& market = forecast.market();
    const Reading<N, Option> offer = forecast.offer(holder);
    const Months months{1, std::min(offer->creditsExpireMonths.value_or(maxHorizonMonths), forecast.horizon())};
    const Arena::Scope scope(months);
    const Series<N> invoices =
        named({QT_TRANSLATE_NOOP("Text", "Invoice")},
              monthlyTotalOf<N>(ledger,
                                [&](const Entry& row) {
                                    return row.charge->payee == Payee::Provider && row.isCash() &&
                                           !forecast.option(row.option).isOwned() &&
                                           market[row.option].provider == market[holder].provider;
                                }),
              offer);
    if (isNothing(invoices))
        return;
    N left = offer(&Option::credits);
    Books<N>(forecast, ledger, holder).monthly(charges::credits, Series<N>::of(months, [&](int t) {
                                                   if (isNothing(invoices[t]))
                                                       return N(0);
                                                   const N used = smaller(left, invoices[t]);
                                                   left = named({QT_TRANSLATE_NOOP("Text", "Credits left")},
                                                                left - used, offer, InMonth{t});
                                                   return -used;
                                               }));
}

} // namespace rackoner
