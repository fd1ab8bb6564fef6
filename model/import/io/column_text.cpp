#include "model/import/io/column_text.h"

#include "model/base/text.h"

#include <QJsonObject>

namespace rackoner::importing {

TextTable columnsTable(const QList<ColumnUse>& columns)
{
    constexpr int mostRows = 60;
    TextTable table{{{Text::tr("Column"), TextTable::Align::Left}, {Text::tr("Taken for"), TextTable::Align::Left}}};
    for (const auto& [heading, role] : columns) {
        if (role && table.rows.size() < mostRows)
            table.rows.append({{{heading}, {labelOf(choiceOf(*role))}}});
    }
    return table;
}

QString ignoredColumnsSentence(const QList<ColumnUse>& columns)
{
    constexpr int mostNames = 24;
    QStringList names;
    for (const auto& [heading, role] : columns) {
        if (!role)
            names << heading;
    }
    return names.isEmpty() ? QString()
                           : Text::tr("%n column(s) were ignored: %1", nullptr, countOf(names))
                                 .arg(names.mid(0, mostNames).join(u", ") + (names.size() > mostNames ? ", …" : ""));
}

QJsonArray columnsJson(const QList<ColumnUse>& columns)
{
    QJsonArray json;
    for (const auto& [heading, role] : columns)
        json << QJsonObject{{"heading", heading}, {"taken_for", role ? QJsonValue(keyOf(*role)) : QJsonValue()}};
    return json;
}

} // namespace rackoner::importing
