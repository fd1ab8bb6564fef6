#pragma once

#include "model/analysis/negotiation/negotiation.h"
#include "model/text/calendar.h"
#include "model/text/text_table.h"

namespace rackoner {

/// The walk-away price against the quote, or why there is none.
QString walkAwayFinding(const Negotiation& negotiation);
/// The plan at that price, and the one that it is up against.
QStringList walkAwaySentences(const Negotiation& negotiation);

/// What the contract would say, such as "A term of 24 months".
QString leverText(const Negotiation& negotiation, const LeverWorth& lever);
/// What a price is for, as a heading.
QString priceUnitHeading(const Option& quote);
/// What to ask for, and then what to give away.
TextTable leverTable(const Negotiation& negotiation);
QString leverKey(const Negotiation& negotiation);
TextTable termPriceTable(const Negotiation& negotiation);

/// For the vendor. It says nothing of the walk-away price or of any other option. Empty if there is none.
QString counterOfferText(const Negotiation& negotiation, const Calendar& calendar);
QString noCounterOfferSentence();

} // namespace rackoner
