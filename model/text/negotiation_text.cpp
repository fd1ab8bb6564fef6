#include "model/text/negotiation_text.h"

#include "model/base/text.h"
#include "model/costs/migration/migration.h"
#include "model/decision/evaluation.h"
#include "model/text/fleet_text.h"
#include "model/text/option_text.h"

namespace rackoner {

namespace {

const Signing* signingOf(int option, const PricedCase& priced)
{
    const auto found = std::ranges::find(priced.plan.decisions.signings, option, &Signing::option);
    return found == priced.plan.decisions.signings.end() ? nullptr : &*found;
}

QString gpusSigned(const Negotiation& negotiation, const Signing& signing)
{
    const Option& quote = negotiation.quote();
    return gpusOfModel(Format({}), signing.order.nodes * quote.gpusPerNode, quote.gpu);
}

/// Two digits are as many as a term's worth deserves.
QString smallPriceText(const Format& format, double price)
{
    return format.typed(QString::number(price, 'g', 2).toDouble(), Unit::Money);
}

QString wantedSentence(const Negotiation& negotiation, const CounterOffer& counter, int termMonths,
                       const Calendar& calendar)
{
    const Scenario& scenario = negotiation.quoted.scenario;
    const Option& quote = negotiation.quote();
    const Signing* signing = signingOf(negotiation.option, counter.plan);
    const QString price = quotedPriceText(scenario, quote, counter.price);
    if (quote.isApi())
        return Text::tr("We would like to agree on %1, with the other prices lowered in proportion.").arg(price);
    if (quote.isElastic() || !signing)
        return Text::tr("We would like to agree on %1.").arg(price);
    // The month is the one that is asked for.
    const Scenario* delivered = &scenario;
    for (const int ask : counter.asks) {
        if (negotiation.levers[ask].lever == Lever::EarlierDelivery)
            delivered = &negotiation.levers[ask].changed.scenario;
    }
    const QString month =
        calendar.month(scenario.isHeld(negotiation.option)
                           ? 0
                           : moveTo(*delivered, negotiation.option, signing->month, signing->serves).start());
    return (quote.isOwned() ? Text::tr("We would like to buy %1 at %2, to be running by %3.")
                            : Text::tr("We would like to take %1 for %n month(s) from %3, at %2.", nullptr, termMonths))
        .arg(gpusSigned(negotiation, *signing), price, month);
}

} // namespace

QString walkAwayFinding(const Negotiation& negotiation)
{
    const Scenario& scenario = negotiation.quoted.scenario;
    const Option& quote = negotiation.quote();
    const WalkAway& walkAway = negotiation.walkAway;
    if (!walkAway.price) {
        if (walkAway.outcome == WalkAway::Outcome::Excluded)
            return Text::tr("No price would do, since %1 is excluded (%2).")
                .arg(quote.displayName(), gateNames(walkAway.with.plan));
        if (walkAway.outcome == WalkAway::Outcome::NoPrice)
            return Text::tr("No price would do: %1 would cost more than the alternative even if it were free.")
                .arg(quote.displayName());
        return walkAway.without
                   ? Text::tr("There is no walk-away price, since the price of %1 hardly changes its cost.")
                         .arg(quote.displayName())
                   : Text::tr("There is no walk-away price, since no plan without %1 meets the requirements.")
                         .arg(quote.displayName());
    }
    const QString price = roundQuoteText(scenario, quote, *walkAway.price);
    const double room = ratio(*walkAway.price - quote.netPrice(), quote.netPrice());
    if (quote.netPrice() == 0 || std::abs(room) < 0.001)
        return Text::tr("Walk away above %1.").arg(price);
    return (room > 0 ? Text::tr("Walk away above %1. That is %2 more than the quote.")
                     : Text::tr("Walk away above %1. The quote has to come down by %2."))
        .arg(price, Format(scenario.currency).percent(std::abs(room)));
}

QStringList walkAwaySentences(const Negotiation& negotiation)
{
    const Scenario& scenario = negotiation.quoted.scenario;
    const Format format(scenario.currency);
    const Option& quote = negotiation.quote();
    const WalkAway& walkAway = negotiation.walkAway;
    QStringList sentences;
    if (negotiation.quoted.plan.eligible())
        sentences << Text::tr("As quoted, at %1, its plan costs %2.")
                         .arg(quotedPriceText(scenario, quote, quote.netPrice()),
                              format.money(negotiation.quoted.cost()));
    else if (walkAway.price)
        sentences << Text::tr("As quoted, it is excluded (%1).").arg(gateNames(negotiation.quoted.plan));
    if (walkAway.without)
        sentences
            << (walkAway.without->scenario.options[negotiation.option].netPrice() == quote.netPrice()
                    ? Text::tr("The best plan without it, “%1”, costs %2.")
                    : Text::tr(
                          "The best plan without it, “%1”, costs %2 if you pay the walk-away price until the move."))
                   .arg(scenario.rowName(walkAway.without->row), format.money(walkAway.without->cost()));
    if (!walkAway.price)
        return sentences;
    if (const Signing* signing = signingOf(negotiation.option, walkAway.with); signing && quote.isDedicated())
        sentences << (walkAway.with.row == negotiation.option
                          ? Text::tr("The walk-away price is for %1.")
                          : Text::tr("The walk-away price is for %1, as part of a mix."))
                         .arg(gpusSigned(negotiation, *signing));
    else if (walkAway.with.row != negotiation.option)
        sentences << Text::tr("The walk-away price is for its part in “%1”.").arg(scenario.rowName(walkAway.with.row));
    if (walkAway.outcome == WalkAway::Outcome::Jumps)
        sentences << Text::tr(
            "It does not tie there: just above that price, a limit rules its plan out or changes it.");
    if (!negotiation.wins && *walkAway.price > quote.netPrice())
        sentences << Text::tr(
            "The verdict still leaves it out, since it saves too little to be worth one more supplier.");
    if (quote.isDedicated() && quote.renews && quote.termMonths < scenario.finance.horizonMonths)
        sentences << Text::tr("Renewals are taken to start from the same price.");
    return sentences;
}

QString leverText(const Negotiation& negotiation, const LeverWorth& lever)
{
    const Format format({});
    const Option& changed = lever.changed.scenario.options[negotiation.option];
    switch (lever.lever) {
    case Lever::LongerTerm:
    case Lever::ShorterTerm:
        return Text::tr("A term of %n month(s)", nullptr, changed.termMonths);
    case Lever::LessPrepaid:
    case Lever::MorePrepaid:
        return changed.prepayShare == 0 ? Text::tr("Nothing paid in advance")
                                        : Text::tr("%1 paid in advance").arg(format.percent(changed.prepayShare));
    case Lever::Ramp:
        return changed.ramp.isEmpty() ? Text::tr("All GPUs from the start")
                                      : Text::tr("Only %1 of the GPUs for the first %n month(s)", nullptr,
                                                 qRound(changed.ramp.back().from))
                                            .arg(format.percent(changed.ramp.front().rate));
    case Lever::StepDown:
        return (negotiation.quote().priceSteps.isEmpty()
                    ? Text::tr("A price that falls by %1 each year")
                    : Text::tr("A price that falls by a further %1 each year, on top of the quoted steps"))
            .arg(format.percent(yearlyStepDown));
    case Lever::LowerExitFee:
        return Text::tr("An exit fee of %1 of the remaining rent").arg(format.percent(changed.exitFeeShare));
    case Lever::EarlierDelivery:
        return changed.hasMigrationPlan && changed.deliveryWeeks == 0 ? Text::tr("Immediate delivery")
               : changed.hasMigrationPlan
                   ? Text::tr("Delivery within %1").arg(format.typed(changed.deliveryWeeks, Unit::Weeks))
                   : Text::tr("Delivery a month earlier");
    case Lever::IncludedStorage:
        break;
    }
    return Text::tr("%1 of storage included").arg(format.typed(changed.includedStorageTb, Unit::Terabytes));
}

QString priceUnitHeading(const Option& quote)
{
    return quote.isApi() ? Text::tr("A million tokens") : quote.isOwned() ? Text::tr("A node") : Text::tr("A GPU-hour");
}

TextTable leverTable(const Negotiation& negotiation)
{
    const Format format(negotiation.quoted.scenario.currency);
    TextTable table{{{Text::tr("Change"), TextTable::Align::Left},
                     {priceUnitHeading(negotiation.quote())},
                     {Text::tr("In total")}}};
    QString heading;
    for (const LeverWorth& each : negotiation.levers) {
        const QString group = each.excludes    ? Text::tr("Your requirements rule out")
                              : each.worth > 0 ? Text::tr("Ask for these, in this order. They save")
                              : each.worth < 0 ? Text::tr("Give these away, in this order. They cost")
                                               : Text::tr("Worth nothing to you");
        if (std::exchange(heading, group) != group)
            table.rows.append({{{group}}, TextTable::RowKind::Heading});
        const auto topic = [&](Topic::Kind kind) {
            return Topic{kind, negotiation.option, static_cast<int>(each.lever)};
        };
        const bool counts = each.worth != 0 && !each.excludes;
        table.rows.append({{{leverText(negotiation, each)},
                            counts && each.inPrice ? explained({smallPriceText(format, std::abs(*each.inPrice))},
                                                               topic(Topic::Kind::LeverInPrice))
                                                   : TextTable::Cell{noValue},
                            counts ? explained(moneyCell(format, std::abs(each.worth)), topic(Topic::Kind::LeverWorth))
                                   : TextTable::Cell{noValue}}});
    }
    return table;
}

QString leverKey(const Negotiation& negotiation)
{
    const Option& quote = negotiation.quote();
    if (negotiation.levers.empty())
        return Text::tr("This offer has nothing to trade but its price.");
    QStringList sentences{Text::tr("Each change is priced alone, with the plan searched afresh.")};
    if (quote.isDedicated() && !quote.isOwned())
        sentences << (quote.termMonths > monthsPerYear
                          ? Text::tr("An exit fee counts only if demand may fall so far that leaving pays.")
                          : Text::tr("A step down and an exit fee count only in a term of over a year."));
    return sentences.join(u' ');
}

TextTable termPriceTable(const Negotiation& negotiation)
{
    const Format format(negotiation.quoted.scenario.currency);
    TextTable table{{{Text::tr("Term"), TextTable::Align::Left},
                     {Text::tr("As good as the quote")},
                     {Text::tr("Walk-away price")}}};
    const auto cell = [&](std::optional<double> price) {
        return TextTable::Cell{price ? format.exactMoney(*price) : noValue};
    };
    for (const TermPrices& point : negotiation.byTerm)
        table.rows.append({{{format.typed(point.months, Unit::Months)}, cell(point.asGood), cell(point.walkAway)}});
    return table;
}

QString counterOfferText(const Negotiation& negotiation, const Calendar& calendar)
{
    if (!negotiation.counter)
        return {};
    const CounterOffer& counter = *negotiation.counter;
    const auto item = [&](int lever) { return QString("– " + leverText(negotiation, negotiation.levers[lever])); };
    // A shorter term and an earlier month belong in the first sentence, and would read as further asks below it.
    int termMonths = negotiation.quote().termMonths;
    QStringList asks;
    for (const int ask : counter.asks) {
        if (const LeverWorth& each = negotiation.levers[ask]; each.lever == Lever::ShorterTerm)
            termMonths = each.changed.scenario.options[negotiation.option].termMonths;
        else if (each.lever != Lever::EarlierDelivery)
            asks << item(ask);
    }
    QStringList lines{Text::tr("Thank you for your offer.") + u' ' +
                      wantedSentence(negotiation, counter, termMonths, calendar)};
    if (!asks.isEmpty())
        lines << QString() << Text::tr("We also ask for:") << asks;
    if (counter.concession)
        lines << QString() << Text::tr("In return, we could consider:") << item(*counter.concession);
    return (lines << QString() << Text::tr("This proposal is subject to our approval and to contract.")).join(u'\n');
}

QString noCounterOfferSentence()
{
    return Text::tr("There is no counter-offer, since even half the price would leave you no room.");
}

} // namespace rackoner
