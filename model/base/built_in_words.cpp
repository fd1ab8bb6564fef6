#include "model/base/built_in_words.h"

#include "model/base/language.h"
#include "model/base/text.h"

#include <array>

namespace rackoner {

namespace {

/// Those in the files under resources, where lupdate does not look. A test finds any that is missing.
constexpr std::array inResources{
    QT_TRANSLATE_NOOP("Text", "15% above self-run"),
    QT_TRANSLATE_NOOP("Text", "212 of 224 models kept their price for a year, in litellm’s file"),
    QT_TRANSLATE_NOOP("Text", "20% above its price of 2026-08; second-hand"),
    QT_TRANSLATE_NOOP("Text", "85% of the lowest on-demand price then, as for the H100"),
    QT_TRANSLATE_NOOP("Text", "A cheaper cloud"),
    QT_TRANSLATE_NOOP("Text", "As many as in a cloud"),
    QT_TRANSLATE_NOOP("Text", "AWS list prices"),
    QT_TRANSLATE_NOOP("Text", "AWS list prices; second-hand"),
    QT_TRANSLATE_NOOP("Text", "Campaigns"),
    QT_TRANSLATE_NOOP("Text", "CBRE, primary US markets; second-hand"),
    QT_TRANSLATE_NOOP("Text", "Cloud commitment"),
    QT_TRANSLATE_NOOP("Text", "Common in leases; second-hand"),
    QT_TRANSLATE_NOOP("Text", "Dense 16-bit TFLOPS against an H100; second-hand"),
    QT_TRANSLATE_NOOP("Text", "NVIDIA’s data sheet; second-hand"),
    QT_TRANSLATE_NOOP("Text", "Dense BF16 TFLOPS against an H100, stas00/ml-engineering"),
    QT_TRANSLATE_NOOP("Text", "Enterprise or Premium support; second-hand"),
    QT_TRANSLATE_NOOP("Text", "Example: a Series B startup’s GPU plan"),
    QT_TRANSLATE_NOOP("Text", "Gold-tier provider"),
    QT_TRANSLATE_NOOP("Text", "Later reports; second-hand"),
    QT_TRANSLATE_NOOP("Text", "Leased bare metal"),
    QT_TRANSLATE_NOOP("Text", "Lenovo’s 12% is high under warranty"),
    QT_TRANSLATE_NOOP("Text", "List prices"),
    QT_TRANSLATE_NOOP("Text", "List prices, 2025-12 to 2026-07"),
    QT_TRANSLATE_NOOP("Text", "List prices, converted from GiB and TiB; second-hand"),
    QT_TRANSLATE_NOOP("Text", "List prices; second-hand"),
    QT_TRANSLATE_NOOP("Text", "Llama 3: 419 failures in 54 days on 16,384 GPUs"),
    QT_TRANSLATE_NOOP("Text", "Managed bare metal"),
    QT_TRANSLATE_NOOP("Text", "Bank loan"),
    QT_TRANSLATE_NOOP("Text", "Finance lease"),
    QT_TRANSLATE_NOOP("Text", "Median of nine offers, gpurentalprices.com"),
    QT_TRANSLATE_NOOP("Text", "On demand, at list price"),
    QT_TRANSLATE_NOOP("Text", "On-demand cloud"),
    QT_TRANSLATE_NOOP("Text", "One-year contracts, SemiAnalysis; second-hand"),
    QT_TRANSLATE_NOOP("Text", "Our A100s"),
    QT_TRANSLATE_NOOP("Text", "Own hardware"),
    QT_TRANSLATE_NOOP("Text", "Own, for four years"),
    QT_TRANSLATE_NOOP("Text", "Own, with a refresh"),
    QT_TRANSLATE_NOOP("Text", "Owned hardware"),
    QT_TRANSLATE_NOOP("Text", "Quote A"),
    QT_TRANSLATE_NOOP("Text", "Quote B"),
    QT_TRANSLATE_NOOP("Text", "Quote C"),
    QT_TRANSLATE_NOOP("Text", "Rated power of an 8-GPU node"),
    QT_TRANSLATE_NOOP("Text", "Rated power of an 8-GPU node; second-hand"),
    QT_TRANSLATE_NOOP("Text", "RunPod, in the US"),
    QT_TRANSLATE_NOOP("Text", "Savings plan"),
    QT_TRANSLATE_NOOP("Text", "Self-run bare metal"),
    QT_TRANSLATE_NOOP("Text", "SemiAnalysis ClusterMAX, illustrative"),
    QT_TRANSLATE_NOOP("Text", "Silver-tier provider"),
    QT_TRANSLATE_NOOP("Text", "Spot market"),
    QT_TRANSLATE_NOOP("Text", "The 40 GB model at launch; second-hand"),
    QT_TRANSLATE_NOOP("Text", "The example"),
    QT_TRANSLATE_NOOP("Text", "The low end of the guides’ 5–15%"),
    QT_TRANSLATE_NOOP("Text", "The providers’ EU regions"),
    QT_TRANSLATE_NOOP("Text", "The providers’ US regions"),
    QT_TRANSLATE_NOOP("Text", "The seller’s page; second-hand"),
    QT_TRANSLATE_NOOP("Text", "Vendors say that none is needed"),
    QT_TRANSLATE_NOOP("Text", "Vendors’ buying guides"),
    QT_TRANSLATE_NOOP("Text", "With the usual overrun of 50%"),
    QT_TRANSLATE_NOOP("Text", "litellm’s price file"),
};

/// The sources that the guided start and the templates give their assumptions.
constexpr std::array ofAssumptions{"That of another GPU model",
                                   "That of another provider",
                                   "From the catalog’s figure for this GPU model",
                                   "Ratios of MLPerf results, which are tuned best cases",
                                   "30% off the on-demand price",
                                   "One more year of service",
                                   "The rest of its service life, and at least a year",
                                   "4% off for two years and 7% for three, as one seller has it",
                                   "Prices have moved both ways",
                                   "From the tokens of a month",
                                   "Somebody has to run your own serving",
                                   "That of another language model",
                                   "TensorRT-LLM’s tables, at full load, where each user waits longest",
                                   "57% of TensorRT-LLM’s full load, for about 50 tokens a second for each user",
                                   "Ratios in TensorRT-LLM’s tables",
                                   "InferenceX, at 21 tokens a second for each user",
                                   "InferenceX, at 50 tokens a second for each user",
                                   "InferenceX, at 111 tokens a second for each user",
                                   "The template"};

} // namespace

bool areBuiltInWords(const QString& text)
{
    const auto isIt = [&](const char* words) { return text == QString::fromUtf8(words); };
    return std::ranges::any_of(inResources, isIt) || std::ranges::any_of(ofAssumptions, isIt);
}

QString builtInWords(const QString& english)
{
    return currentLanguage() == Language::English || english.contains(QChar::Null)
               ? english
               : Text::tr(english.toUtf8().constData());
}

bool isBuiltIn(const QString& text)
{
    return std::ranges::any_of(inResources, [&](const char* words) { return text == QString::fromUtf8(words); });
}

} // namespace rackoner
