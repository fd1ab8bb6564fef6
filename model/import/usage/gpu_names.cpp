#include "model/import/usage/gpu_names.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

QStringList wordsOf(const QString& text)
{
    static const QRegularExpression between(R"([^\p{L}\d]+)");
    QStringList words = text.toLower().split(between, Qt::SkipEmptyParts);
    words.removeAll("standard");
    return words;
}

} // namespace

QString gpuModelIn(const QString& text)
{
    static const QRegularExpression model(
        R"((?<![a-z\d])(g[bh][23]00|[bh][123]00|a100|a10g?|a[34]0|l40s?|l4|t4g?|v100|p100|p40?|k80|m60|mi\d{2,3}x?|rtx ?(?:pro ?)?a?\d{4})(?!\d|[a-z]\b))",
        QRegularExpression::CaseInsensitiveOption);
    return model.match(text).captured(1).toUpper();
}

QString catalogGpuName(const QString& text, std::optional<double> memoryGb)
{
    const QStringList words = wordsOf(text);
    const QString model = gpuModelIn(words.join(u' '));
    if (model.isEmpty() || words.join(QString()).contains(u"rtx"))
        return words.join(u' ').toUpper();
    QStringList name{model};
    for (const char* variant : {"PCIe", "NVL"}) {
        if ((model.startsWith(u'H') || model == u"A100") && words.contains(QLatin1String(variant), Qt::CaseInsensitive))
            name << variant;
    }
    if (model == u"A100" && !text.contains(u"80") && (text.contains(u"40") || memoryGb == 40))
        name << "40GB";
    return name.join(u' ');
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
