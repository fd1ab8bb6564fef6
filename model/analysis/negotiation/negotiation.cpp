#include "model/analysis/negotiation/negotiation.h"

#include "model/analysis/effort.h"
#include "model/analysis/negotiation/quote_pricer.h"
#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/edits.h"

#include <set>

namespace rackoner {

namespace {

/// Of the plan's cost: what is worth asking for, and how nearly two costs must agree for a price that is only shown.
constexpr double worthAsking = 0.001;
constexpr double nearEnough = 1e-5;

WalkAway walkAwayFrom(QuotePricer& pricer)
{
    using enum WalkAway::Outcome;
    constexpr int mostVerdicts = 4;
    const Option& quote = pricer.quote();
    WalkAway made{.with = pricer.priced(quote), .without = pricer.without(quote.netPrice())};
    if (!made.without && made.with.plan.eligible())
        return made;

    const bool followsPrice = pricer.isInUseToday();
    const auto bar = [&](double price) {
        made.without = followsPrice ? pricer.without(price) : made.without;
        return made.without ? made.without->cost() : std::numeric_limits<double>::max();
    };
    for (int verdicts = 1;; ++verdicts) {
        made.price = pricer.priceToMeet(quote, bar, halfCent, true);
        if (verdicts == mostVerdicts || !pricer.learnFromVerdictAt(made.price.value_or(0)))
            break;
    }
    const double price = made.price.value_or(0);
    made.with = pricer.priced(quote, price);
    const double gap = made.with.cost() - bar(price);
    made.outcome = made.price                   ? (std::abs(gap) <= 1 ? Ties : Jumps)
                   : !made.with.plan.eligible() ? Excluded
                   : gap > 0                    ? NoPrice
                                                : AnyPrice;
    return made;
}

std::optional<LeverWorth> worthOf(Lever lever, const QuotePricer& pricer, const Negotiation& negotiation)
{
    const PricedCase& quoted = negotiation.quoted;
    std::optional<PricedCase> best;
    for (const Option& terms : quotesWith(lever, quoted.scenario, negotiation.option)) {
        if (PricedCase tried = pricer.priced(terms);
            !best || std::pair(!tried.plan.eligible(), tried.cost()) < std::pair(!best->plan.eligible(), best->cost()))
            best = std::move(tried);
    }
    if (!best)
        return std::nullopt;
    LeverWorth made{lever, *best, quoted.cost() - best->cost(), 0, quoted.plan.eligible() && !best->plan.eligible()};
    if (!costsMore(std::abs(made.worth), 0)) {
        made.worth = 0;
        return made;
    }
    const std::optional<double> price = pricer.priceToMeet(
        best->scenario.options.at(negotiation.option), [&](double) { return quoted.cost(); },
        std::min(nearEnough * std::abs(quoted.cost()), std::abs(made.worth) / 100), false);
    made.inPrice = price ? std::optional(*price - pricer.quote().netPrice()) : std::nullopt;
    return made;
}

std::vector<TermPrices> usualTerms(const Scenario& scenario, const Option& quote)
{
    if (quote.isElastic() || quote.isOwned())
        return {};
    std::set<int> terms{quote.termMonths, 12, 36};
    if (searchEffortOf(scenario) <= greatEffort)
        terms.insert({6, 24, 48});
    std::vector<TermPrices> points;
    points.reserve(terms.size());
    for (const int months : terms)
        points.push_back({months});
    return points;
}

void findPrices(TermPrices& point, const QuotePricer& pricer, const Negotiation& negotiation)
{
    const Option terms = withTerm(pricer.quote(), point.months);
    const auto priceToMeet = [&](const PricedCase& other) {
        return pricer.priceToMeet(
            terms, [&](double) { return other.cost(); }, nearEnough * std::abs(other.cost()), other.plan.eligible());
    };
    point.asGood = priceToMeet(negotiation.quoted);
    if (point.months == pricer.quote().termMonths)
        point.walkAway = negotiation.walkAway.price;
    else if (negotiation.walkAway.without && !pricer.isInUseToday())
        point.walkAway = priceToMeet(*negotiation.walkAway.without);
}

/// At least a tenth off, and in steps of a twentieth until that leaves room below the walk-away price.
std::optional<double> openingPrice(const Negotiation& negotiation)
{
    constexpr double room = 0.95;
    const Scenario& scenario = negotiation.quoted.scenario;
    const Option& quote = negotiation.quote();
    if (!negotiation.walkAway.price && negotiation.walkAway.outcome != WalkAway::Outcome::AnyPrice)
        return std::nullopt;
    // Three digits, as the vendor writes it.
    const double unit = inUnitsOfQuote(scenario, quote);
    const auto written = [unit](double price) { return QString::number(price * unit, 'g', 3).toDouble(); };
    for (int percent = 90; percent >= 50 && quote.netPrice() > 0; percent -= 5) {
        const double price = written(quote.netPrice() * percent / 100) / unit;
        const auto isAsked = [&](const Option& rival) { return written(rival.netPrice()) == written(price); };
        if (price <= room * negotiation.walkAway.price.value_or(quote.netPrice()) &&
            std::ranges::none_of(scenario.options, isAsked))
            return price;
    }
    return std::nullopt;
}

std::optional<CounterOffer> counterOfferTo(const Negotiation& negotiation, const QuotePricer& pricer)
{
    constexpr size_t mostAsks = 3;
    const std::optional<double> price = openingPrice(negotiation);
    if (!price)
        return std::nullopt;
    CounterOffer made{*price, pricer.priced(pricer.quote(), *price)};
    const double gained = negotiation.walkAway.without ? negotiation.walkAway.without->cost() - made.plan.cost()
                                                       : negotiation.quoted.cost() - made.plan.cost();
    const auto isAsked = [&](Lever lever) {
        return std::ranges::count(made.asks, lever, [&](int i) { return negotiation.levers[i].lever; }) > 0;
    };
    for (int i = 0; i < countOf(negotiation.levers); ++i) {
        const LeverWorth& each = negotiation.levers[i];
        // These two are what vendors want.
        const bool pleases = each.lever == Lever::LongerTerm || each.lever == Lever::MorePrepaid;
        const bool needsLongTerm = each.lever == Lever::StepDown || each.lever == Lever::LowerExitFee;
        if (each.excludes || (needsLongTerm && isAsked(Lever::ShorterTerm)) ||
            (each.lever == Lever::ShorterTerm && (isAsked(Lever::StepDown) || isAsked(Lever::LowerExitFee))))
            continue;
        if (!pleases && each.worth > worthAsking * std::abs(negotiation.quoted.cost()) && made.asks.size() < mostAsks)
            made.asks.push_back(i);
        else if (pleases && !made.concession && -each.worth < gained / 2 &&
                 !isAsked(each.lever == Lever::LongerTerm ? Lever::ShorterTerm : Lever::LessPrepaid))
            made.concession = i;
    }
    return made;
}

} // namespace

std::span<const Choice> choicesOf(WalkAway::Outcome)
{
    static constexpr std::array choices{Choice{"ties", ""}, Choice{"jumps", ""}, Choice{"no_price", ""},
                                        Choice{"excluded", ""}, Choice{"any_price", ""}};
    return choices;
}

bool canNegotiate(const Scenario& scenario, int option)
{
    return !scenario.isHeld(option) || scenario.options[option].heldUntil() == 0;
}

Negotiation negotiate(const Scenario& scenario, int option, const JobControl& control)
{
    if (!canNegotiate(scenario, option))
        throw Error(Text::tr("%1 is signed and running. To negotiate its renewal, add that as a quote.")
                        .arg(scenario.options[option].displayName()));
    QuotePricer pricer(scenario, option, control.stop);
    pricer.learnFromVerdictAt(pricer.quote().netPrice());
    Negotiation made{option};
    made.walkAway = walkAwayFrom(pricer);
    made.quoted = pricer.priced(pricer.quote());
    made.wins = pricer.wins();
    made.byTerm = usualTerms(scenario, pricer.quote());

    std::vector<std::optional<LeverWorth>> levers(choicesOf(Lever{}).size());
    const auto work = [&](int task) {
        if (task < countOf(levers))
            levers[task] = worthOf(static_cast<Lever>(task), pricer, made);
        else
            findPrices(made.byTerm[task - countOf(levers)], pricer, made);
    };
    if (!inParallel(countOf(levers) + countOf(made.byTerm), control, work))
        return made;
    for (const std::optional<LeverWorth>& lever : levers) {
        if (lever)
            made.levers.push_back(*lever);
    }
    std::ranges::stable_sort(made.levers, {},
                             [](const LeverWorth& each) { return std::pair(each.excludes, -each.worth); });
    made.counter = counterOfferTo(made, pricer);
    return made;
}

} // namespace rackoner
