#include "model/start/answers.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"

namespace rackoner {

namespace {

const QString usualGpu = QStringLiteral("H100");

PriceRow rentedRow(const Catalog& catalog, const QString& provider, const QString& gpu, const QString& region)
{
    QStringList offers;
    for (const PriceRow& row : catalog.prices) {
        if (!canBeRented(row))
            continue;
        if ((provider.isEmpty() || isSameName(row.provider, provider)) && isSameName(row.gpu, gpu) &&
            (region.isEmpty() || isSameName(row.region, region)))
            return row;
        if (isSameName(row.provider, provider))
            offers << QStringLiteral("%1 (%2)").arg(row.gpu, row.region);
    }
    throw Error(
        offers.isEmpty()
            ? Text::tr(
                  "The catalog has no on-demand price for that provider and GPU model. “rackoner catalog list” shows what it has.")
            : Text::tr("The catalog has these on-demand prices for %1: %2.")
                  .arg(oneLine(provider), offers.join(u", ")));
}

PriceRow apiRow(const Catalog& catalog, const QString& provider, const QString& model)
{
    QStringList offers;
    for (const PriceRow& row : catalog.prices) {
        if (row.isApi() && isSameModel(row.model, model) && (provider.isEmpty() || isSameName(row.provider, provider)))
            return row;
        if (row.isApi() && row.shipped)
            offers << QStringLiteral("%1 (%2)").arg(row.model, row.provider);
    }
    throw Error(Text::tr("The catalog has no price for that model and API. It has these: %1.").arg(offers.join(u", ")));
}

} // namespace

const Input& monthlyTokensInput()
{
    static const Input tokens{
        .key = "tokens",
        .labelText = QT_TRANSLATE_NOOP("Text", "Tokens a month"),
        .helpText = QT_TRANSLATE_NOOP(
            "Text",
            "Input and output together, such as 120b. The number of GPUs follows from this and the throughput."),
        .unit = Unit::TokensPerMonth,
        .valid = {1, 1e18}};
    return tokens;
}

int OwnedFleet::ageIn(const QString& text, const Format& format)
{
    constexpr int oldest = 180;
    const double age = parseBoxNumber(text, Unit::Months, {0, oldest, true}, format);
    if (age < 0 || age > oldest)
        throw Error(Text::tr("The hardware can be up to %n month(s) old.", nullptr, oldest));
    return qRound(age);
}

Team OwnedFleet::usualTeam()
{
    Team team;
    team.maturity = Maturity::Infrastructure;
    team.hasFacility = true;
    return team;
}

bool canBeRented(const PriceRow& row)
{
    return row.kind == OptionKind::OnDemand && row.currency == Scenario().currency;
}

PriceRow usualRental(const Catalog& catalog)
{
    return rentedRow(catalog, QStringLiteral("AWS"), usualGpu, {});
}

std::optional<PriceRow> purchaseOf(const Catalog& catalog, const QString& gpu)
{
    const auto found = std::ranges::find_if(catalog.prices, [&](const PriceRow& row) {
        return row.kind == OptionKind::Owned && isSameName(row.gpu, gpu) && row.currency == Scenario().currency;
    });
    return found == catalog.prices.end() ? std::nullopt : std::optional(*found);
}

std::span<const StartQuestion> startQuestions()
{
    static constexpr std::array questions{
        StartQuestion{"provider",
                      QT_TRANSLATE_NOOP("Text", "Who you rent from, as the catalog names it. AWS if left out.")},
        StartQuestion{"gpu", QT_TRANSLATE_NOOP("Text", "The GPU model. H100 if left out.")},
        StartQuestion{"region", QT_TRANSLATE_NOOP("Text", "Where the GPUs are.")},
        StartQuestion{"currency", QT_TRANSLATE_NOOP("Text", "Your currency, such as EUR. USD if left out.")},
        StartQuestion{"exchange-rate", QT_TRANSLATE_NOOP("Text", "What one US dollar costs in it.")},
        StartQuestion{"bill", QT_TRANSLATE_NOOP("Text", "Your monthly bill for GPUs, or for the API.")},
        StartQuestion{"gpus", QT_TRANSLATE_NOOP("Text", "Or your average number of GPUs.")},
        StartQuestion{"price", QT_TRANSLATE_NOOP("Text", "What you really pay for a GPU-hour on demand.")},
        StartQuestion{"committed-gpus", QT_TRANSLATE_NOOP("Text", "The GPUs under a savings plan or a reservation.")},
        StartQuestion{"months-left", QT_TRANSLATE_NOOP("Text", "The months that are left on it.")},
        StartQuestion{"credits", QT_TRANSLATE_NOOP("Text", "The credits that you have left.")},
        StartQuestion{"credit-months", QT_TRANSLATE_NOOP("Text", "The months until they expire.")},
        StartQuestion{"owned-gpus", QT_TRANSLATE_NOOP("Text", "The GPUs that you own, if you rent none.")},
        StartQuestion{"age", QT_TRANSLATE_NOOP("Text", "Their age in months.")},
        StartQuestion{"successor", QT_TRANSLATE_NOOP("Text", "The model that would replace them.")},
        StartQuestion{
            "model",
            QT_TRANSLATE_NOOP(
                "Text",
                "The language model, if you pay an API by the token. The provider and GPU are then those that you would rent.")},
        StartQuestion{"api", QT_TRANSLATE_NOOP("Text", "Whose API it is, as the catalog names it.")},
        StartQuestion{"tokens", QT_TRANSLATE_NOOP("Text", "Its tokens in a month, in place of the bill.")},
        StartQuestion{"output-share", QT_TRANSLATE_NOOP("Text", "The share of all tokens that are answers.")},
        StartQuestion{"cached-share", QT_TRANSLATE_NOOP("Text", "The share of input tokens that are cached.")},
        StartQuestion{"throughput",
                      QT_TRANSLATE_NOOP("Text", "The tokens, in and out, that one GPU would handle in a second.")},
        StartQuestion{"utilization", QT_TRANSLATE_NOOP("Text", "Average demand ÷ peak demand.")},
        StartQuestion{"burstiness",
                      QT_TRANSLATE_NOOP("Text", "How much of the time demand spends far from its average.")},
        StartQuestion{"growth", QT_TRANSLATE_NOOP("Text", "How much demand grows in a year.")},
        StartQuestion{"uncertainty", QT_TRANSLATE_NOOP("Text", "How far demand could be off after a year.")},
        StartQuestion{"kind", QT_TRANSLATE_NOOP("Text", "The kind of work: training or inference.")},
        StartQuestion{"compliance",
                      QT_TRANSLATE_NOOP(
                          "Text", "The isolation that the work needs: none, contract, single_tenant or own_premises.")},
        StartQuestion{"team", QT_TRANSLATE_NOOP("Text", "Who you have to run GPUs: none, mlops or infrastructure.")},
        StartQuestion{"facility",
                      QT_TRANSLATE_NOOP("Text", "Whether you have a facility for hardware: true or false.")},
        StartQuestion{"max-engineers",
                      QT_TRANSLATE_NOOP("Text", "The largest team that you can have to run the GPUs.")}};
    return questions;
}

StartAnswers parseAnswers(const std::function<QString(const QString&)>& answerTo, const Catalog& catalog)
{
    const auto text = [&](const char* key) { return answerTo(QLatin1String(key)); };
    const QString currency = text("currency").isNull() ? Scenario().currency : oneLine(text("currency")).toUpper();
    const auto value = [&](const char* key, const Input& input) {
        return text(key).isNull() ? Value()
                                  : parseValue(text(key), input, QLatin1String(key), Format(currency, QLocale::c()));
    };
    const auto number = [&](const char* key, const Input& input) -> std::optional<double> {
        const Value given = value(key, input);
        const auto* amount = std::get_if<double>(&given);
        if (amount && !input.valid.holds(*amount))
            throw Error(wrongValueMessage(QLatin1String(key), oneLine(text(key)), input));
        return amount ? std::optional(*amount) : std::nullopt;
    };
    const auto months = [&](const char* key) {
        const std::optional<double> count = number(key, inputOf<&Option::monthsLeft>());
        return count ? std::optional(qRound(*count)) : std::nullopt;
    };
    const auto choice = [&]<typename Enum>(const char* key, const Input& input, Enum& chosen) {
        if (const Value given = value(key, input); std::holds_alternative<Chosen>(given))
            chosen = static_cast<Enum>(std::get<Chosen>(given).index);
    };
    const auto refuse = [&](const char* key, bool isWrong, const QString& why) {
        if (isWrong && !text(key).isNull())
            throw errorAbout(QLatin1String(key), Error(why));
    };

    StartAnswers answers;
    answers.currency = currency;
    answers.exchangeRate = number("exchange-rate", inputOf<&Finance::exchangeRate>());
    refuse("exchange-rate", currency == Scenario().currency,
           Text::tr("This counts only together with %1.").arg(QLatin1String("currency")));
    const QString gpu = text("gpu").isNull() ? usualGpu : text("gpu");
    answers.today = rentedRow(catalog, text("provider"), gpu, text("region"));
    const std::optional<double> gpus = number("gpus", inputOf<&Workload::averageGpus>());
    refuse("bill", gpus.has_value(), Text::tr("Give either the bill or the number of GPUs."));
    answers.size = gpus ? StartAnswers::Size::AverageGpus : StartAnswers::Size::MonthlyBill;
    answers.amount = gpus ? gpus : number("bill", inputOf(Slider::Spend));
    answers.pricePaid = number("price", inputOf<&Option::pricePerGpuHour>());
    if (const std::optional<double> committed = number("committed-gpus", inputOf<&Option::capacityGpus>()))
        answers.commitment = {*committed, months("months-left")};
    answers.credits = number("credits", inputOf<&Option::credits>());
    answers.creditMonths = months("credit-months");
    if (const std::optional<double> owned = number("owned-gpus", inputOf<&Option::capacityGpus>())) {
        const std::optional<PriceRow> purchase = purchaseOf(catalog, gpu);
        refuse("owned-gpus", !purchase, Text::tr("The catalog has no price for buying that GPU model."));
        answers.owned = {
            purchase.value_or(PriceRow()), *owned,
            text("age").isNull() ? OwnedFleet().ageMonths
                                 : OwnedFleet::ageIn(text("age"), Format(Scenario().currency, QLocale::c())),
            rentedRow(catalog, text("provider"), text("successor").isNull() ? gpu : text("successor"), text("region"))};
    }
    for (const char* key : {"bill", "gpus", "price", "committed-gpus", "credits"})
        refuse(key, answers.owned.has_value(), Text::tr("This is only for those who rent their GPUs."));
    if (!text("model").isNull())
        answers.api = {apiRow(catalog, text("api"), text("model")),
                       number("output-share", inputOf<&Workload::outputShare>()),
                       number("cached-share", inputOf<&Workload::cachedShare>()),
                       number("throughput", inputOf<&Workload::tokensPerGpuSecond>())};
    if (const std::optional<double> tokens = number("tokens", monthlyTokensInput())) {
        refuse("bill", true, Text::tr("Give either the bill or the tokens."));
        answers.size = StartAnswers::Size::MonthlyTokens;
        answers.amount = tokens;
    }
    for (const char* key : {"gpus", "price", "committed-gpus", "owned-gpus", "kind"})
        refuse(key, answers.api.has_value(), Text::tr("This is not for those who pay an API."));
    for (const char* key : {"api", "tokens", "output-share", "cached-share", "throughput"})
        refuse(key, !answers.api, Text::tr("This counts only together with %1.").arg(QLatin1String("model")));
    for (const auto& [key, needs] : {std::pair("months-left", "committed-gpus"),
                                     {"credit-months", "credits"},
                                     {"age", "owned-gpus"},
                                     {"successor", "owned-gpus"}})
        refuse(key, text(needs).isNull(), Text::tr("This counts only together with %1.").arg(QLatin1String(needs)));
    answers.utilization = number("utilization", inputOf<&Workload::utilization>());
    answers.burstiness = number("burstiness", inputOf<&Workload::burstiness>());
    answers.growth = number("growth", inputOf<&Workload::growth>());
    answers.uncertainty = number("uncertainty", inputOf<&Finance::demandUncertainty>());
    answers.kind = answers.api ? WorkloadKind::Inference : answers.kind;
    choice("kind", inputOf<&Workload::kind>(), answers.kind);
    choice("compliance", inputOf<&Requirements::compliance>(), answers.compliance);
    answers.team = answers.owned ? OwnedFleet::usualTeam() : Team();
    choice("team", inputOf<&Team::maturity>(), answers.team.maturity);
    if (!text("facility").isNull())
        answers.team.hasFacility = value("facility", inputOf<&Team::hasFacility>()) == Value(true);
    answers.mostEngineers = number("max-engineers", inputOf<&Requirements::maxFte>());
    return answers;
}

} // namespace rackoner
