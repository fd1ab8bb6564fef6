#include "ui/style/searchable_text.h"

#include <QRegularExpression>

namespace rackoner {
namespace {

QChar kanjiOf(QChar radical)
{
    // The pairs that share a glyph in Noto Sans CJK JP, and that Unicode's normalization does not join.
    constexpr QStringView radicals = u"\u2E8E\u2E92\u2EA0\u2EC4\u2ED1\u2ED8\u2EE8\u2EE9\u2EEB\u2EED\u2EEF\u2EF2\u2F3E";
    constexpr QStringView kanji = u"兀巳民西長青麦黄斉歯竜亀戸";
    const qsizetype at = radicals.indexOf(radical);
    return at >= 0 ? kanji[at] : QString(radical).normalized(QString::NormalizationForm_KC).front();
}

} // namespace

QByteArray withSearchableKanji(QByteArray pdf)
{
    static const QRegularExpression maps(QStringLiteral(R"(beginbfrange\n[][<>0-9A-F\s]+endbfrange)"));
    static const QRegularExpression radicals(QStringLiteral("(?<=<)2[EF][0-9A-F]{2}(?=>)"));
    for (const QRegularExpressionMatch& map : maps.globalMatch(QString::fromLatin1(pdf))) {
        for (const QRegularExpressionMatch& radical : radicals.globalMatch(map.captured())) {
            const QChar kanji = kanjiOf(QChar(radical.captured().toUShort(nullptr, 16)));
            pdf.replace(map.capturedStart() + radical.capturedStart(), radical.capturedLength(),
                        QByteArray::number(kanji.unicode(), 16).toUpper().rightJustified(4, '0'));
        }
    }
    return pdf;
}

} // namespace rackoner
