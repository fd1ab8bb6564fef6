#include "model/scenario/edits/currency.h"

#include "model/base/error.h"
#include "model/scenario/edits/parameter.h"

namespace rackoner {
namespace {

bool isMoney(Unit unit)
{
    return dimensionOf(unit) == Dimension::Money;
}

/// What is done to an option's price beyond the conversion.
double priceFactor(const Scenario& scenario, const Option& option, const QString& currency, double rate)
{
    return scenario.isForeign(option) && isSameName(option.quoteCurrency, currency)
               ? 1 / (rateOfQuote(scenario, option) * rate)
               : 1;
}

void scalePrice(Option& option, double factor)
{
    if (factor != 1)
        option.changePrices([factor](double price) { return converted(price, factor); });
}

void convertState(Scenario& state, const QString& currency, double rate)
{
    for (const Owner& owner : ownersIn(state)) {
        for (const Input& input : inputsOf(owner.section)) {
            if (const InputRef ref{&input, owner.index}; holdsMoney(input))
                ref.set(state, converted(ref.get(state), input, rate));
        }
    }
    for (Option& option : state.options) {
        scalePrice(option, priceFactor(state, option, currency, rate));
        if (state.isForeign(option) && !isSameName(option.quoteCurrency, currency)) {
            option.quoteRate = converted(rateOfQuote(state, option), rate);
        } else {
            option.quoteCurrency.clear();
            option.quoteRate.reset();
        }
    }
    const QString dollars = Scenario().currency;
    std::optional<double>& forDollar = state.finance.exchangeRate;
    forDollar = isSameName(currency, dollars)         ? std::nullopt
                : isSameName(state.currency, dollars) ? std::optional(rate)
                : forDollar                           ? std::optional(*forDollar * rate)
                                                      : std::nullopt;
    InputRef{&inputOf<&Finance::exchangeRate>()}.setSource(state, std::nullopt);
    state.currency = currency;
}

/// For the values of a range or a stress. What is set aside names something that only a pin has.
double factorFor(const Scenario& scenario, const QString& key, const QString& currency, double rate)
{
    std::vector states{&scenario};
    for (const Pin& pin : scenario.pins)
        states.push_back(pin.state.get());
    for (const Scenario* state : states) {
        try {
            const InputRef ref = Parameter::afterSigning(*state, key).ref();
            if (isPrice(*ref.input))
                return rate * priceFactor(*state, state->options[ref.index], currency, rate);
            return isMoney(ref.input->unit) ? rate : 1;
        } catch (const Error&) {
            continue;
        }
    }
    return 1;
}

} // namespace

double converted(double amount, double rate)
{
    return QString::number(amount * rate, 'g', 12).toDouble();
}

bool holdsMoney(const Input& input)
{
    return isMoney(input.unit) || isMoney(input.stepUnit) || input.field.type == ValueType::CostList;
}

Value converted(Value value, const Input& input, double rate)
{
    const auto convert = [rate](double& amount, Unit unit) {
        amount = isMoney(unit) && amount != notGiven ? converted(amount, rate) : amount;
    };
    if (auto* number = std::get_if<double>(&value))
        convert(*number, input.unit);
    if (auto* tiers = std::get_if<Tiers>(&value)) {
        for (Tier& tier : *tiers) {
            convert(tier.from, input.stepUnit);
            convert(tier.rate, input.unit);
        }
    }
    if (auto* costs = std::get_if<ExtraCosts>(&value)) {
        for (ExtraCost& cost : *costs)
            convert(cost.amount, unitOf(cost.basis));
    }
    return value;
}

void convertCurrency(Scenario& scenario, const QString& currency, double rate)
{
    const Scenario before = scenario;
    const auto convertRange = [&](Uncertainty& range) {
        const double factor = factorFor(before, range.key, currency, rate);
        range.low = converted(range.low, factor);
        range.high = converted(range.high, factor);
    };
    std::ranges::for_each(scenario.uncertainty, convertRange);
    std::ranges::for_each(scenario.rangesSetAside, convertRange);
    for (OwnStress& stress : scenario.stresses) {
        for (QList<OwnStress::Setting>* settings : {&stress.settings, &stress.setAside}) {
            for (OwnStress::Setting& setting : *settings)
                setting.value = converted(setting.value, factorFor(before, setting.key, currency, rate));
        }
    }
    // A pin in a third currency has no rate, and stays as it is.
    for (Pin& pin : scenario.pins) {
        if (Scenario state = *pin.state; isSameName(state.currency, before.currency)) {
            convertState(state, currency, rate);
            pin.state = std::make_shared<const Scenario>(std::move(state));
        }
    }
    convertState(scenario, currency, rate);
}

std::optional<double> knownRateTo(const Scenario& scenario, const QString& currency)
{
    if (isSameName(currency, Scenario().currency) && scenario.finance.exchangeRate)
        return 1 / *scenario.finance.exchangeRate;
    for (const Option& option : scenario.options) {
        if (scenario.isForeign(option) && isSameName(option.quoteCurrency, currency))
            return 1 / rateOfQuote(scenario, option);
    }
    return std::nullopt;
}

QString currencyOfQuote(const Scenario& scenario, const Option& option)
{
    return scenario.isForeign(option) ? option.quoteCurrency.trimmed() : scenario.currency;
}

double rateOfQuote(const Scenario& scenario, const Option& option)
{
    return scenario.isForeign(option) ? option.quoteRate.value_or(1) : 1;
}

void setKeepingQuote(Scenario& scenario, const InputRef& ref, const Value& value)
{
    const bool isCurrency = ref.input == &inputOf<&Option::quoteCurrency>();
    if (!isCurrency && ref.input != &inputOf<&Option::quoteRate>())
        return ref.set(scenario, value);
    Option& option = scenario.options[ref.index];
    const Option before = option;
    ref.set(scenario, value);
    // One currency's rate must not be left on another.
    if (isCurrency && !isSameName(option.quoteCurrency, before.quoteCurrency) &&
        (before.namesCurrency() || !option.quoteRate)) {
        option.quoteRate.reset();
        const std::optional<double> known = knownRateTo(scenario, option.quoteCurrency);
        option.quoteRate = known ? std::optional(1 / *known) : std::nullopt;
    }
    // A price from the catalog or a template is a true sum in the scenario's currency, and no number off a quote.
    const Origin origin = priceOf(scenario, ref.index).origin(scenario);
    if (origin != Origin::Entered && !(scenario.isForeign(before) && !isCurrency && option.quoteRate))
        return;
    if (rateOfQuote(scenario, option) > 0 && rateOfQuote(scenario, before) > 0)
        scalePrice(option, rateOfQuote(scenario, option) / rateOfQuote(scenario, before));
}

} // namespace rackoner
