#include "model/scenario/text.h"

#include "model/scenario/format.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace rackoner {
namespace {

constexpr qsizetype longestLine = 200;

/// The letters of both texts that are not in their longest common subsequence, as a share of all letters.
double unlikeness(const QString& a, const QString& b)
{
    std::vector<int> common(static_cast<size_t>(b.size()) + 1, 0);
    for (const QChar letter : a) {
        int diagonal = 0;
        for (qsizetype i = 0; i < b.size(); ++i) {
            const int above = common[i + 1];
            common[i + 1] = letter == b[i] ? diagonal + 1 : std::max(above, common[i]);
            diagonal = above;
        }
    }
    return 1 - 2.0 * common.back() / static_cast<double>(std::max<qsizetype>(1, a.size() + b.size()));
}

} // namespace

QString oneLine(const QString& text)
{
    QString line = text.left(longestLine);
    if (text.size() > longestLine) {
        if (line.back().isHighSurrogate())
            line.chop(1);
        line += u'…';
    }
    for (QChar& letter : line) {
        if (letter.category() == QChar::Other_Control)
            letter = u' ';
    }
    return line.simplified();
}

QString listed(const QStringList& items)
{
    return displayLocale().createSeparatedList(items);
}

QString nearest(const QString& typed, const QStringList& candidates)
{
    const QString wanted = typed.left(longestLine).toLower();
    QString best;
    double least = std::numeric_limits<double>::infinity();
    for (const QString& candidate : candidates) {
        const QString known = candidate.left(longestLine).toLower();
        // People shorten a key from its end: "price" for "price_per_gpu_hour".
        const double distance = unlikeness(wanted, known) * (known.startsWith(wanted) ? 0.25 : 1);
        if (distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

} // namespace rackoner
