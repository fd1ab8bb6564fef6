#include "model/import/usage/repeats.h"

#include <algorithm>

namespace rackoner::importing {

quint64 hashOf(std::string_view text)
{
    return std::hash<std::string_view>()(text);
}

void Repeats::begin(const DataTable& table)
{
    std::ranges::sort(m_fresh);
    const auto middle = m_known.insert(m_known.end(), m_fresh.begin(), m_fresh.end());
    std::inplace_merge(m_known.begin(), middle, m_known.end());
    m_fresh.clear();
    m_met.assign(m_known.size(), 0);

    // These change between two exports of the same usage.
    static const QStringList passing{"billinvoiceid", "invoiceid", "exporttime", "partitiontime", "partitiondate"};
    m_weights.clear();
    for (const QString& key : table.keys())
        m_weights.push_back(passing.contains(key)
                                ? 0
                                : hashOf(key.isEmpty() ? std::to_string(m_weights.size()) : key.toStdString()) | 1U);
}

bool Repeats::isRepeat(const Cells& cells)
{
    quint64 hash = 0;
    for (size_t i = 0; i < std::min(cells.size(), m_weights.size()); ++i)
        hash += cells[i].empty() ? 0 : hashOf(cells[i]) * m_weights[i];
    const auto first = std::ranges::lower_bound(m_known, hash);
    if (const size_t place = first - m_known.begin(); first != m_known.end() && *first == hash &&
                                                      place + m_met[place] < m_known.size() &&
                                                      m_known[place + m_met[place]] == hash) {
        ++m_met[place];
        return true;
    }
    m_fresh.push_back(hash);
    return false;
}

} // namespace rackoner::importing
