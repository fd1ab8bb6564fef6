#include "model/import/adoption/offers.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner::importing {

std::optional<double> rateOf(const Scenario& scenario, const Usage& usage)
{
    if (usage.currency.isEmpty() || usage.currency.compare(scenario.currency.trimmed(), Qt::CaseInsensitive) == 0)
        return 1;
    return usage.currency == Scenario().currency ? scenario.finance.exchangeRate : std::nullopt;
}

double yearlyGrowth(double trend)
{
    return inputOf<&Workload::growth>().valid.nearestTo(std::expm1(std::min(monthsPerYear * trend, 10.0)));
}

QList<Offer> offersOf(const Scenario& scenario, const Usage& usage, const Measurement& measured)
{
    const Format format(usage.currency.isEmpty() ? scenario.currency : usage.currency);
    QList<Offer> offers;
    if (measured.isEmpty())
        return offers;
    if ((measured.gpus.price() || !usage.commitments.isEmpty()) && rateOf(scenario, usage))
        offers.append({Extra::Price,
                       measured.price && measured.models.size() == 1 && usage.commitments.isEmpty()
                           ? Text::tr("%1 a GPU-hour").arg(format.exactMoney(*measured.price))
                           : Text::tr("The price of each way of paying, and any commitments"),
                       usage.isPriceDoubtful ? Text::tr("The bill’s price may not be the whole price.") : QString()});
    const QString ofWholeBill = Text::tr("That is the whole bill’s, and may have nothing to do with the GPUs.");
    if (measured.storage.amount > 0)
        offers.append(
            {Extra::Storage,
             Text::tr("%1 of storage, for %2 a month")
                 .arg(format.rounded(measured.storage.amount, Unit::Terabytes), format.money(measured.storage.cost)),
             ofWholeBill});
    if (measured.egress.amount > 0)
        offers.append(
            {Extra::Egress,
             Text::tr("%1 of egress, for %2 a month")
                 .arg(format.rounded(measured.egress.amount, Unit::Terabytes), format.money(measured.egress.cost)),
             ofWholeBill});
    if (const Demand& whole = measured.whole; whole.runHours && whole.jobGpus && !usage.hidesPeak())
        offers.append(
            {Extra::Jobs,
             Text::tr("Runs of %1, on %2")
                 .arg(format.rounded(*whole.runHours, Unit::Hours), format.rounded(*whole.jobGpus, Unit::Gpus)),
             Text::tr("Half of the GPU-hours were in longer jobs, and half in larger ones.")});
    if (measured.trend && measured.isTrendClear && measured.coveredHours > 2.5 * hoursPerMonth)
        offers.append({Extra::Trend,
                       Text::tr("Growth of %1").arg(format.rounded(yearlyGrowth(*measured.trend), Unit::SharePerYear)),
                       Text::tr("A past trend is no forecast.")});
    if (measured.uncertainty)
        offers.append({Extra::Uncertainty,
                       Text::tr("Demand could be %1 off after a year").arg(format.percent(*measured.uncertainty)),
                       Text::tr("That is how far it has wandered so far.")});
    return offers;
}

QList<Extra> usualExtras(const QList<Offer>& offers)
{
    QList<Extra> extras;
    for (const Offer& offer : offers) {
        if (offer.doubt.isEmpty())
            extras << offer.extra;
    }
    return extras;
}

} // namespace rackoner::importing
