#include "model/import/vocabulary/gpu_names.h"

#include "model/import/vocabulary/patterns.h"

namespace rackoner::importing {
namespace {

QStringList wordsOf(const QString& text)
{
    static const QRegularExpression between(R"([^\p{L}\d]+)");
    QStringList words = text.toLower().split(between, Qt::SkipEmptyParts);
    words.removeAll("standard");
    return words;
}

/// Models whose name takes more than one word to tell.
const Vocabulary<const char*>& variantNames()
{
    static const Vocabulary<const char*> names{
        {R"(rtx ?(?:pro ?6000|6000 ?(?:pro|96 ?gb|blackwell)))", "RTX PRO 6000"},
        {R"(rtx ?6000 ?ada)", "RTX 6000 ADA"},
        {R"((?<![a-z\d])h100(?!\d).*(?:nvl|\b9[46] ?gb))", "H100 NVL"},
        {R"((?<![a-z\d])h100(?!\d).*pcie)", "H100 PCIe"},
        {R"((?<![a-z\d])h200(?!\d).*nvl)", "H200 NVL"},
        {R"((?<![a-z\d])h200(?!\d).*pcie)", "H200 PCIe"},
        {R"((?<![a-z\d])a100(?!\d)(?!.*(?<!\d)80(?!\d))(?=.*pcie).*(?<!\d|g )40(?!\d))", "A100 PCIe 40GB"},
        {R"((?<![a-z\d])a100(?!\d)(?!.*(?<!\d)80(?!\d)).*(?<!\d|\dg )40(?!\d))", "A100 40GB"},
        {R"((?<![a-z\d])a100(?!\d).*pcie)", "A100 PCIe"}};
    return names;
}

} // namespace

QString gpuModelIn(const QString& text, std::optional<double> memoryGb)
{
    static const QRegularExpression plain = pattern(
        R"((?<![a-z\d])(g[bh][23]00|[bh][123]00|h[28]0|[ah]800|a100|a10g?|a16|a[34]0|l40s?|l4|t4g?|v100|p100|p40?|k80|m60|mi\d{2,3}x?)(?!\d|[a-z]\b))");
    static const QRegularExpression rtx = pattern(R"(rtx ?(pro)? ?(a?\d{4})(?: ?(ada|ti|super)\b)?)");
    static const QRegularExpression memory = pattern(R"(\d ?gb\b)");
    const QString words =
        wordsOf(text).join(u' ') +
        (memoryGb && !text.contains(memory) ? QStringLiteral(" %1 gb").arg(std::round(*memoryGb)) : QString());
    if (const std::optional<const char*> variant = variantNames().find(words))
        return QLatin1String(*variant);
    if (const auto match = rtx.match(words); match.hasMatch())
        return QString("RTX " + match.capturedTexts().mid(1).join(u' ')).simplified().toUpper();
    return plain.match(words).captured(1).toUpper();
}

QString catalogGpuName(const QString& text, std::optional<double> memoryGb)
{
    const QString model = gpuModelIn(text, memoryGb);
    return model.isEmpty() ? wordsOf(text).join(u' ').toUpper() : model;
}

double takeGpuCount(QString& gpu)
{
    static const QRegularExpression count = pattern(
        R"(^(\d{1,3}) ?(?:[x×*]|-?GPUs?\b)[ _-]?|(?:[ _(-] ?x|[×*:]) ?(\d{1,3})\)?$|[ (](\d{1,3}) ?(?:[x×]|GPUs)\)?(?= |$))");
    const auto match = count.match(gpu);
    if (match.hasMatch())
        gpu.replace(match.capturedStart(), match.capturedLength(), u' ');
    return match.captured(match.lastCapturedIndex()).toDouble();
}

double sliceShare(const QString& text)
{
    // From NVIDIA's MIG user guide. Where no model is named, some profiles show it.
    static const Vocabulary<int> partsOfGpu{{R"(a30(?!\d))", 4},
                                            {R"(rtx.*6000)", 4},
                                            {R"(rtx.*(?:5000|4500))", 2},
                                            {R"(a100|a800|h[128]00|h20|b[23]00)", 7},
                                            {R"(1g[._]6gb|2g[._]12gb|4g[._]24gb|2g[._]48gb|4g[._]96gb)", 4},
                                            {R"(1g[._]16gb|2g[._]32gb)", 2}};
    constexpr int usualParts = 7;
    static const QRegularExpression profile = pattern(R"((?<!\d)([1-7])g[._]\d+gb)");
    const auto match = profile.match(text);
    return match.hasMatch()
               ? std::min(1.0, match.capturedView(1).toDouble() / partsOfGpu.find(text).value_or(usualParts))
               : 1;
}

bool comesInEights(const QString& model)
{
    static const QRegularExpression onBoards = wholePattern(R"(A100(?: 40GB)?|[AH]800|H[12]00|B[123]00|MI3\d\dX)");
    return model.contains(onBoards);
}

QString providerNamed(const QString& text)
{
    static const Vocabulary<const char*> names({{"aws|amazon(?: web services.*)?", "AWS"},
                                                {"azure|microsoft(?: azure)?", "Azure"},
                                                {"gcp|google(?: ?cloud(?: platform)?)?", "Google Cloud"},
                                                {"oci|oracle(?: cloud(?: infrastructure)?)?", "Oracle Cloud"},
                                                {"lambda(?: ?labs)?", "Lambda"}},
                                               wholePattern);
    const std::optional<const char*> known = names.find(text);
    return known ? QLatin1String(*known) : text;
}

InstanceTypeFinder::InstanceTypeFinder(const QList<InstanceType>& types)
{
    for (const InstanceType& type : types) {
        const QStringList words = wordsOf(type.name);
        if (const QString key = words.join(QString()); !m_types.contains(key))
            m_types[key] = type;
        m_mostWords = std::max(m_mostWords, words.size());
    }
}

const InstanceType* InstanceTypeFinder::find(const QString& text) const
{
    static const QRegularExpression version(R"(^v\d$)");
    const QStringList words = wordsOf(text);
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype count = std::min(m_mostWords, words.size() - first); count > 0; --count) {
            const auto found = m_types.constFind(words.sliced(first, count).join(QString()));
            // NC24 is not the beginning of NC24 X100 v7.
            if (found != m_types.cend() &&
                (words[first + count - 1].contains(version) || words.mid(first + count, 2).filter(version).isEmpty()))
                return &*found;
        }
    }
    return nullptr;
}

QString InstanceTypeFinder::lookalikeIn(const QString& text)
{
    static const QRegularExpression lookalike(
        R"((?<![a-z\d])(?:(?:p|gr?|trn|inf|dl)\d+[a-z]*(?:-[a-z\d]+)?\.(?:\d*x?large|metal)|(?:Standard_)?(?-i:N[CDVG])C?\d+[a-z]*(?:(?:[ _][a-z\d]+){0,2}[ _]?v\d)?|(?-i:BM|VM)\.GPU[\w.]*))",
        QRegularExpression::CaseInsensitiveOption);
    return lookalike.match(text).captured();
}

} // namespace rackoner::importing
