#include "model/import/tables/row_cells.h"

#include "model/import/tables/candidates.h"

namespace rackoner::importing {

std::optional<double> timeIn(const DataTable& table, const QList<int>& columns, Notation& notation)
{
    if (columns.size() < 2)
        return notation.time(table[columns.value(0, absent)]);
    const bool isDateFirst = table[columns[0]].find(':') == std::string_view::npos && table[columns[0]].size() > 2;
    const std::string_view clock = table[columns[isDateFirst ? 1 : 0]];
    return notation.time(std::string(table[columns[isDateFirst ? 0 : 1]])
                             .append(" ")
                             .append(clock)
                             .append(clock.size() <= 2 ? ":00" : ""));
}

bool holdsNothing(std::string_view state)
{
    constexpr size_t longest = 16;
    return !state.empty() && state.size() <= longest && hints(textOf(state), Hint::HoldsNothing);
}

void learnFromDates(const DataTable& table, Notation& notation)
{
    for (int column = 0; notation.isOrderOpen() && column < std::min(table.width(), 200); ++column) {
        const QString& key = table.keys()[column];
        if (key.contains(u"date") || key.contains(u"time") || key.contains(u"start") || key.endsWith(u"end") ||
            key.startsWith(u"submi"))
            notation.learnFrom(table[column]);
    }
}

} // namespace rackoner::importing
