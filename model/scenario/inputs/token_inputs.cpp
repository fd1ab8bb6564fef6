#include "model/scenario/inputs/input_tables.h"

#include <vector>

namespace rackoner::tables {

std::span<const Input> tokens()
{
    static const std::vector<Input> inputs{
        {.key = "tokens_per_gpu_second",
         .field = field<&Workload::tokensPerGpuSecond>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Throughput"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text",
             "Tokens, input and output together, that one of the GPUs it is counted in handles on average. It gives the cost of a million tokens, and lets an API run the work."),
         .unit = Unit::TokensPerSecond,
         .valid = aboveZero,
         .plausible = {10, 50'000},
         .blankText = QT_TRANSLATE_NOOP("Text", "Unknown")},
        {.key = "model",
         .field = field<&Workload::model>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Model"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text", "The language model that it runs. An API that offers another model gets none of this work."),
         .blankText = QT_TRANSLATE_NOOP("Text", "Not named")},
        {.key = "output_share",
         .field = field<&Workload::outputShare>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Output tokens"),
         .helpText =
             QT_TRANSLATE_NOOP("Text", "The share of all tokens that are answers. An API charges more for these."),
         .unit = Unit::Share,
         .valid = anyShare,
         .plausible = {0, 0.9}},
        {.key = "cached_share",
         .field = field<&Workload::cachedShare>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Cached input"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text", "The share of input tokens that repeat an earlier request. Some APIs charge less for these."),
         .unit = Unit::Share,
         .valid = anyShare,
         .plausible = {0, 1}},
    };
    return inputs;
}

std::span<const Input> api()
{
    static const std::vector<Input> inputs{
        {.key = "model",
         .field = field<&Option::model>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Model"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text",
             "The language model that these prices are for. It serves only work that names the same model, or none."),
         .applies = Applies::Api,
         .blankText = QT_TRANSLATE_NOOP("Text", "Not named")},
        {.key = "price_per_million_input",
         .field = field<&Option::pricePerMillionInput>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Input price"),
         .helpText = QT_TRANSLATE_NOOP("Text", "The price of a million tokens that you send."),
         .unit = Unit::MoneyPerMillionTokens,
         .valid = anyAmount,
         .plausible = {0.01, 20},
         .applies = Applies::Api,
         .required = true},
        {.key = "price_per_million_cached",
         .field = field<&Option::pricePerMillionCached>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Cached price"),
         .helpText = QT_TRANSLATE_NOOP("Text", "The price of a million input tokens that repeat an earlier request."),
         .unit = Unit::MoneyPerMillionTokens,
         .valid = anyAmount,
         .plausible = {0.001, 5},
         .applies = Applies::Api,
         .blankText = QT_TRANSLATE_NOOP("Text", "The input price")},
        {.key = "price_per_million_output",
         .field = field<&Option::pricePerMillionOutput>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Output price"),
         .helpText = QT_TRANSLATE_NOOP("Text", "The price of a million tokens that the model writes."),
         .unit = Unit::MoneyPerMillionTokens,
         .valid = anyAmount,
         .plausible = {0.05, 100},
         .applies = Applies::Api,
         .required = true},
        {.key = "token_price_trend",
         .field = field<&Option::tokenPriceTrend>(),
         .labelText = QT_TRANSLATE_NOOP("Text", "Trend of its prices"),
         .helpText = QT_TRANSLATE_NOOP(
             "Text",
             "An API does not follow the trend of GPU prices. One model’s price rarely moves: the large falls that people quote come from changing the model."),
         .unit = Unit::SharePerYear,
         .valid = yearlyChange,
         .plausible = {-0.6, 0.3},
         .applies = Applies::Api},
    };
    return inputs;
}

} // namespace rackoner::tables
