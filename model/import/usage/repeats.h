#pragma once

#include "model/import/io/data_table.h"

#include <vector>

namespace rackoner::importing {

/// Tells the rows that earlier sources have already brought, so that a row counts as often as in the source that holds
/// it most. It keeps twelve bytes for each row.
class Repeats {
public:
    /// Before each source, and before reading one again.
    void begin(const DataTable& table);
    /// Rows are the same if their cells are, whatever the order of the columns.
    bool isRepeat(const Cells& cells);

private:
    /// Sorted, with each hash as often as it counts.
    std::vector<quint64> m_known;
    /// At each hash's first place: how often this source has had it.
    std::vector<quint32> m_met;
    std::vector<quint64> m_fresh;
    /// For each column. 0 if it does not count.
    std::vector<quint64> m_weights;
};

quint64 hashOf(std::string_view text);

} // namespace rackoner::importing
