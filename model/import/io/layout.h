#pragma once

#include "model/import/io/records.h"
#include "model/import/io/row_reader.h"

#include <QStringList>

namespace rackoner::importing {

/// Where a table lies in its text.
struct Layout {
    Dialect dialect;
    /// Empty if the table has none.
    QStringList headings;
    /// Titles and the like come before this line.
    qint64 firstLine = 1;
    /// The cells that a row has.
    int width = 0;
    /// The rows above the headings.
    QList<QStringList> titles;
    /// The first rows under them.
    QList<QStringList> sample;
};

/// From the beginning of a text. Throws Unrecognized if there is no table.
Layout findLayout(const QByteArray& head);
/// The same from the first rows, which the stream then gives again.
Layout findLayout(Records& records);

/// Lower case, and only letters and digits: lineItem/UsageAmount and line_item_usage_amount are the same.
QString headingKey(QStringView heading);
/// A number, a date or a time, and so no heading.
bool looksLikeValue(const QString& cell);

} // namespace rackoner::importing
