#include "model/import/io/row_reader.h"

#include "model/import/io/limits.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cstring>

namespace rackoner::importing {
namespace {

std::string_view trimmed(std::string_view cell)
{
    while (!cell.empty() && (cell.front() == ' ' || cell.front() == '\t'))
        cell.remove_prefix(1);
    while (!cell.empty() && (cell.back() == ' ' || cell.back() == '\t'))
        cell.remove_suffix(1);
    return cell;
}

} // namespace

RowReader::RowReader(Bytes text, Dialect dialect) : m_text(std::move(text)), m_dialect(std::move(dialect))
{
    if (!m_dialect.offsets.empty())
        m_dialect = {"\n", false, m_dialect.offsets};
    for (const char ending : {'\n', '\r', m_dialect.delimiter.front()})
        m_mayEndCell[static_cast<uchar>(ending)] = true;
}

bool RowReader::next()
{
    m_line += m_linesInRow;
    for (;;) {
        if (m_drained && m_position == m_buffer.size())
            return false;
        const char* begin = m_buffer.data() + m_position;
        m_end = m_buffer.data() + m_buffer.size();
        const char* end = split(begin);
        checkLine(m_line, (end ? end : m_end) - begin, 0);
        if (end) {
            m_position += end - begin;
            unescape();
            if (!m_dialect.offsets.empty())
                cutFixedWidths({begin, end});
            return true;
        }
        const QByteArray more = m_text();
        m_drained = more.isEmpty();
        m_buffer.erase(0, std::exchange(m_position, 0)).append(viewOf(more));
    }
}

bool RowReader::endsCell(const char* at) const
{
    return m_mayEndCell[static_cast<uchar>(*at)] && (m_dialect.delimiter.size() == 1 || *at == '\n' || *at == '\r' ||
                                                     std::string_view(at, m_end).starts_with(m_dialect.delimiter));
}

const char* RowReader::endOfCell(const char* at) const
{
    // Eight letters at a time. Among those below a space are both ends of a line.
    constexpr quint64 inEach = 0x0101'0101'0101'0101;
    const quint64 delimiters = inEach * static_cast<uchar>(m_dialect.delimiter.front());
    const auto below = [](quint64 letters, uchar limit) {
        return (letters - inEach * limit) & ~letters & inEach << 7U;
    };
    for (;; ++at) {
        for (; m_end - at >= 8; at += 8) {
            const auto letters = qFromLittleEndian<quint64>(at);
            if (const quint64 found = below(letters ^ delimiters, 1) | below(letters, ' ')) {
                at += std::countr_zero(found) / 8;
                break;
            }
        }
        if (at == m_end || endsCell(at))
            return at;
    }
}

RowReader::Quoted RowReader::takeQuoted(const char*& at)
{
    const char* open = at;
    while (open < m_end && *open == ' ')
        ++open;
    if (open == m_end || *open != '"')
        return Quoted::No;
    bool escaped = false;
    const char* close = open + 1;
    for (;; close += 2, escaped = true) {
        close = static_cast<const char*>(std::memchr(close, '"', m_end - close));
        if (!close)
            return m_drained || m_end - open > longestLineBytes / 2 ? Quoted::No : Quoted::NeedsMore;
        if (close + 1 == m_end || close[1] != '"')
            break;
    }
    const char* after = close + 1;
    while (after < m_end && *after == ' ')
        ++after;
    if (!m_drained && static_cast<size_t>(m_end - after) < m_dialect.delimiter.size())
        return Quoted::NeedsMore;
    // A quote that does not close the cell was part of its text.
    if (after < m_end && !endsCell(after))
        return Quoted::No;
    if (escaped)
        m_escaped.push_back(m_cells.size());
    m_cells.push_back(trimmed({open + 1, close}));
    m_linesInRow += std::count(open, close, '\n');
    at = after;
    return Quoted::Yes;
}

const char* RowReader::split(const char* at)
{
    m_cells.clear();
    m_escaped.clear();
    m_linesInRow = 1;
    for (;; at += m_dialect.delimiter.size()) {
        const Quoted quoted =
            m_dialect.quotes && at < m_end && (*at == '"' || *at == ' ') ? takeQuoted(at) : Quoted::No;
        if (quoted == Quoted::NeedsMore)
            return nullptr;
        if (quoted == Quoted::No) {
            const char* begin = at;
            at = endOfCell(at);
            m_cells.push_back(trimmed({begin, at}));
        }
        if (m_cells.size() > mostColumns)
            checkLine(m_line, 0, mostColumns + 1);
        if (at == m_end || (*at == '\r' && at + 1 == m_end))
            return m_drained ? m_end : nullptr;
        if (*at == '\n' || *at == '\r')
            return at + (*at == '\r' && at[1] == '\n' ? 2 : 1);
    }
}

void RowReader::unescape()
{
    for (const size_t index : m_escaped) {
        const std::string_view cell = m_cells[index];
        char* const begin = m_buffer.data() + (cell.data() - m_buffer.data());
        char* out = begin;
        for (size_t i = 0; i < cell.size(); i += out[-1] == '"' ? 2 : 1)
            *out++ = cell[i];
        m_cells[index] = {begin, out};
    }
}

void RowReader::cutFixedWidths(std::string_view line)
{
    line = line.substr(0, line.find_first_of("\r\n"));
    const std::vector<size_t>& offsets = m_dialect.offsets;
    m_cells.clear();
    for (size_t i = 0; i < offsets.size(); ++i)
        m_cells.push_back(trimmed(line.substr(std::min(offsets[i], line.size()),
                                              i + 1 < offsets.size() ? offsets[i + 1] - offsets[i] : line.size())));
}

} // namespace rackoner::importing
