#include "model/scenario/text.h"

#include "model/scenario/format.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace rackoner {
namespace {

constexpr qsizetype longestLine = 200;

/// The edit distance, in which swapping two neighbours counts as one edit, as a share of both lengths.
double unlikeness(const QString& a, const QString& b)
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
    return static_cast<double>(edits.back()) / static_cast<double>(std::max<qsizetype>(1, a.size() + b.size()));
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
