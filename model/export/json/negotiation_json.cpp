#include "model/export/json/negotiation_json.h"

#include "model/base/language.h"
#include "model/export/json/json_values.h"
#include "model/scenario/inputs/inputs.h"
#include "model/text/negotiation_text.h"

#include <QJsonArray>

namespace rackoner {

namespace {

QJsonObject caseJson(const PricedCase& priced)
{
    return {{"option", priced.scenario.rowId(priced.row)},
            {"expected_cost", priced.cost()},
            {"eligible", priced.plan.eligible()}};
}

} // namespace

QJsonObject negotiationJson(const Negotiation& negotiation, const Calendar& calendar)
{
    const InLanguage english(Language::English);
    const Scenario& scenario = negotiation.quoted.scenario;
    const WalkAway& walkAway = negotiation.walkAway;
    QJsonArray terms;
    for (const LeverWorth& each : negotiation.levers)
        terms << QJsonObject{{"term", choiceOf(each.lever).key},
                             {"text", leverText(negotiation, each)},
                             {"worth", each.worth},
                             {"worth_in_price", orNull(each.inPrice)},
                             {"excludes", each.excludes}};
    QJsonArray byTerm;
    for (const TermPrices& point : negotiation.byTerm)
        byTerm << QJsonObject{{"term_months", point.months},
                              {"indifferent_price", orNull(point.asGood)},
                              {"walk_away_price", orNull(point.walkAway)}};

    return {{"option", negotiation.quote().id},
            {"currency", scenario.currency},
            {"price_key", priceOf(scenario, negotiation.option).input->key},
            {"price", negotiation.quote().netPrice()},
            {"wins", negotiation.wins},
            {"walk_away_price", orNull(walkAway.price)},
            {"outcome", choiceOf(walkAway.outcome).key},
            {"as_quoted", caseJson(negotiation.quoted)},
            {"alternative", walkAway.without ? caseJson(*walkAway.without) : QJsonValue()},
            {"terms", terms},
            {"by_term", byTerm},
            {"counter_offer", negotiation.counter ? QJsonObject{{"price", negotiation.counter->price},
                                                                {"text", counterOfferText(negotiation, calendar)}}
                                                  : QJsonValue()}};
}

} // namespace rackoner
