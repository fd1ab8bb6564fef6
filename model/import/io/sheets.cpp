#include "model/import/io/sheets.h"

#include "model/base/conventions.h"
#include "model/base/text.h"
#include "model/import/io/layout.h"

#include <QSet>

namespace rackoner::importing {
namespace {

struct SheetSet {
    QSet<QString> headings;
    QList<Xlsx::Sheet> sheets = {};
    qint64 bytes = 0;

    /// One may have a column or two more, as for notes.
    bool isLike(const QSet<QString>& other) const
    {
        const qsizetype shared = (headings & other).size();
        return shared > 1 &&
               (shared == std::min(headings.size(), other.size()) || 4 * shared >= 3 * (headings | other).size());
    }
};

QSet<QString> headingsOn(const Xlsx& book, const Xlsx::Sheet& sheet)
{
    QSet<QString> keys;
    try {
        Records rows = book.skim(sheet);
        for (const QString& heading : findLayout(rows).headings)
            keys << headingKey(heading);
    } catch (const Unrecognized&) {
        return {};
    }
    keys.remove({});
    return keys;
}

/// The largest first.
QList<SheetSet> sheetSetsIn(const Xlsx& book, const QMap<QString, qint64>& sizes)
{
    QList<SheetSet> sets;
    for (const Xlsx::Sheet& sheet : book.sheets()) {
        const QSet<QString> headings = headingsOn(book, sheet);
        const auto like = std::ranges::find_if(sets, [&](const SheetSet& set) { return set.isLike(headings); });
        SheetSet& set = like == sets.end() ? sets.emplace_back(SheetSet{headings}) : *like;
        set.sheets << sheet;
        set.bytes += sizes.value(sheet.part.toLower());
    }
    std::ranges::stable_sort(sets, std::greater(), &SheetSet::bytes);
    return sets;
}

QStringList sheetNames(const QList<Xlsx::Sheet>& sheets)
{
    QStringList names;
    for (const Xlsx::Sheet& sheet : sheets)
        names << sheet.name;
    return names;
}

} // namespace

void readSheets(const Xlsx& book, const QMap<QString, qint64>& sizes, const QString& chosen, SourceNotes& notes,
                const SheetReader& read)
{
    const QStringList names = sheetNames(book.sheets());
    if (notes.sheets.isEmpty())
        notes.sheets = names;
    if (!chosen.isEmpty()) {
        for (const Xlsx::Sheet& sheet : book.sheets()) {
            if (sheet.name.compare(chosen, Qt::CaseInsensitive) == 0)
                return read(sheet, false);
        }
        throw Question(
            Setting::Sheet,
            Text::tr("There is no sheet “%1”. The sheets are: %2.").arg(oneLine(chosen), oneLine(listed(names))));
    }
    std::optional<Unrecognized> first;
    for (const SheetSet& set : sheetSetsIn(book, sizes)) {
        QStringList used;
        for (const Xlsx::Sheet& sheet : set.sheets) {
            try {
                read(sheet, set.sheets.size() > 1);
                used << sheet.name;
            } catch (const Unrecognized& error) {
                first = first.value_or(error);
            }
        }
        if (used.isEmpty())
            continue;
        if (names.size() > 1)
            notes.remarks.append(
                {Text::tr("Of the workbook’s %n sheet(s), these were read: %1.", nullptr, countOf(names))
                     .arg(oneLine(listed(used))),
                 Setting::Sheet});
        return;
    }
    throw first.value_or(Unrecognized(Text::tr("It holds no table.")));
}

} // namespace rackoner::importing
