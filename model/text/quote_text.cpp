#include "model/text/quote_text.h"

#include "model/base/text.h"
#include "model/costs/ledger/quote_terms.h"
#include "model/text/fleet_text.h"

namespace rackoner {

std::optional<QuoteTerms> quoteTerms(const Evaluation& evaluation, int option, const Calendar& calendar)
{
    const Format format(evaluation.scenario.currency);
    const Forecast forecast(evaluation.scenario);
    const Figures figures(forecast, option, evaluation.options[option].decisions);
    if (!figures.costs.contract)
        return std::nullopt;

    const Option& offer = forecast.option(option);
    const Tranche<double>& order = figures.costs.contract->tranches.front();
    TextTable table{{{Text::tr("When"), TextTable::Align::Left},
                     {Text::tr("GPUs")},
                     {Text::tr("Payment")},
                     {Text::tr("Paid so far")},
                     {offer.isOwned() ? Text::tr("Selling then brings") : Text::tr("Leaving then costs")}}};
    double paid = 0;
    for (int t = order.orderedAt; t <= order.end; ++t) {
        const bool isSignature = t == order.orderedAt;
        if (isSignature ? order.isUnderway : t <= order.start && (order.isUnderway || !offer.hasLoan()))
            continue;
        const double payment = paymentOf(figures, t);
        const double leaving = costToLeaveOf(figures, t);
        paid += payment;
        table.rows.append(
            {{{isSignature ? Text::tr("At signature, %1").arg(calendar.day(t))
                           : Text::tr("End of %1").arg(calendar.shortMonth(t - 1))},
              {t <= order.start
                   ? noValue
                   : format.number(figures.capacityGpus() * deliveredShare(forecast.offer(option), order, t), 1)},
              explained(wholeMoneyCell(format, payment), {Topic::Kind::Payment, option, t}),
              wholeMoneyCell(format, paid),
              explained(wholeMoneyCell(format, offer.isOwned() ? -leaving : leaving),
                        {Topic::Kind::CostToLeave, option, t})}});
    }
    return QuoteTerms{
        Text::tr("%1 for %n month(s) come to %2 for each GPU-hour that is delivered.", nullptr, offer.termMonths)
            .arg(gpusOfModel(format, figures.capacityGpus(), offer.gpu), format.exactMoney(effectivePriceOf(figures))),
        table,
        offer.hasLoan()
            ? Text::tr(
                  "The first purchase and its loan alone. What a sale brings is after repaying the loan. The price of an hour is without interest, space, power, staff and idle hours.")
        : offer.isOwned()
            ? Text::tr(
                  "The first purchase alone, less its resale at the end. Space, power, staff and idle hours come on top.")
            : Text::tr(
                  "The rent of the first order alone, not discounted. Leaving costs this on top of what has been paid, and what was prepaid is not returned.")};
}

} // namespace rackoner
