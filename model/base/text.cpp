#include "model/base/text.h"

#include "model/base/format.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace rackoner {
namespace {

constexpr qsizetype longestLine = 200;

/// Adding a letter, dropping one and swapping two neighbours each count as one edit, and a wrong letter as two.
qsizetype editDistance(const QString& a, const QString& b)
{
    const qsizetype width = b.size() + 1;
    std::vector<qsizetype> edits((a.size() + 1) * width);
    const auto at = [&](qsizetype i, qsizetype j) -> qsizetype& { return edits[i * width + j]; };
    for (qsizetype i = 0; i <= a.size(); ++i) {
        for (qsizetype j = 0; j <= b.size(); ++j) {
            at(i, j) = i + j;
            if (i > 0 && j > 0)
                at(i, j) =
                    std::min({at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 2)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
        }
    }
    return edits.back();
}

double unlikeness(const QString& a, const QString& b)
{
    return static_cast<double>(editDistance(a, b)) / static_cast<double>(std::max<qsizetype>(1, a.size() + b.size()));
}

/// Unicode's property Bidi_Control.
bool steersDirection(char32_t letter)
{
    return letter == 0x061c || letter == 0x200e || letter == 0x200f || (letter >= 0x202a && letter <= 0x202e) ||
           (letter >= 0x2066 && letter <= 0x2069);
}

} // namespace

QString plainText(const QString& text)
{
    QString plain;
    plain.reserve(text.size());
    for (const char32_t letter : text.toUcs4()) {
        if (QChar::category(letter) == QChar::Other_Control && letter != u'\n')
            plain += u' ';
        else if (!QChar::isNonCharacter(letter) && !steersDirection(letter))
            plain += QStringView(QChar::fromUcs4(letter));
    }
    return plain;
}

QString oneLine(const QString& text)
{
    QString line = text.left(longestLine);
    if (text.size() > longestLine) {
        if (line.back().isHighSurrogate())
            line.chop(1);
        line += u'…';
    }
    return plainText(line).simplified();
}

QString isolated(const QString& name)
{
    constexpr QChar firstStrongIsolate(0x2068);
    constexpr QChar popIsolate(0x2069);
    const auto runsLeftwards = [](QChar letter) {
        return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL;
    };
    if (std::ranges::none_of(name, runsLeftwards))
        return name;
    // A line that began within it would have no fence.
    return firstStrongIsolate + QString(name).replace(u' ', QChar::Nbsp) + popIsolate;
}

QString listed(const QStringList& items)
{
    return displayLocale().createSeparatedList(items);
}

QString inSentence(const QString& name)
{
    return name.contains(u',') ? Text::tr("“%1”").arg(name) : name;
}

QString bulleted(const QStringList& items)
{
    return items.isEmpty() ? QString() : QStringLiteral("• ") + items.join(u"\n• ");
}

QString nearest(const QString& typed, const QStringList& candidates)
{
    const QString wanted = typed.left(longestLine).toLower();
    QString best;
    double least = std::numeric_limits<double>::infinity();
    for (const QString& candidate : candidates) {
        const QString known = candidate.left(longestLine).toLower();
        // People shorten a key from its end: "price" for "price_per_gpu_hour".
        // Of several that begin so, the first is the most common.
        const double distance = known.startsWith(wanted) && wanted.size() > 2 ? 0 : unlikeness(wanted, known);
        if (distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

bool isSlipFor(const QString& typed, const QString& known)
{
    const auto letters = [](QString text) {
        return text.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); }).toLower();
    };
    const QString a = letters(typed.left(longestLine));
    const QString b = letters(known);
    const qsizetype slips = b.size() < 5 ? 1 : b.size() < 10 ? 2 : 3;
    // Another first letter makes another word: cpus_per_node.
    const bool isAnotherWord = !a.isEmpty() && a != b && a.mid(1) == b.mid(1);
    return std::abs(a.size() - b.size()) <= slips && !isAnotherWord && editDistance(a, b) <= slips;
}

} // namespace rackoner
