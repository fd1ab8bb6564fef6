#include "model/import/vocabulary/api_names.h"

#include "model/import/vocabulary/patterns.h"

namespace rackoner::importing {

ModelName modelNamed(const QString& id)
{
    static const Vocabulary<const char*> models({{"gpt-oss-120b", "gpt-oss-120b"},
                                                 {"llama-?v?3[-.p]3-70b", "Llama 3.3 70B"},
                                                 {"qwen3-235b-a22b", "Qwen3 235B"},
                                                 {R"(minimax-m2[.p]5)", "MiniMax M2.5"}},
                                                wholePattern);
    static const QRegularExpression maker(
        R"(^(?:(?:us|eu|apac)\.)?(?:(?:meta|openai|qwen|minimax)\.|(?:databricks|snowflake|meta)-)*)");
    static const QRegularExpression edition(R"(-(?:instruct|2507|versatile|maas|v?1:0)\b)");
    static const QRegularExpression variant(R"(-((?:-?(?:turbo|fp8|fast|dynamic|tput|lightning|free))+)$)");

    const QString name = id.section(u'/', -1);
    const QString bare = name.toLower().remove(maker).remove(edition);
    const std::optional<const char*> known = models.find(QString(bare).remove(variant));
    return known ? ModelName{QLatin1String(*known), variant.match(bare).captured(1)} : ModelName{name};
}

QString apiProviderNamed(const QString& id)
{
    static const Vocabulary<const char*> names({{"bedrock.*", "Bedrock"},
                                                {"vertex_ai.*", "Vertex AI"},
                                                {"azure(?:_ai)?", "Azure"},
                                                {"together_ai", "Together"},
                                                {"fireworks_ai", "Fireworks"},
                                                {"lambda_ai", "Lambda"},
                                                {"deepinfra", "DeepInfra"},
                                                {"deepseek", "DeepSeek"},
                                                {"minimax", "MiniMax"},
                                                {"openai", "OpenAI"},
                                                {"openrouter", "OpenRouter"},
                                                {"oci", "Oracle Cloud"}},
                                               wholePattern);
    const std::optional<const char*> known = names.find(id);
    return known ? QLatin1String(*known) : id.left(1).toUpper() + id.mid(1).replace(u'_', u' ');
}

} // namespace rackoner::importing
