#pragma once

#include "model/import/io/bytes.h"

#include <array>
#include <string>
#include <vector>

namespace rackoner::importing {

/// How the lines of a text are cut into cells.
struct Dialect {
    std::string delimiter = ",";
    /// Slurm writes none, so a job's name may begin with one.
    bool quotes = true;
    /// If not empty: where each column of fixed width begins.
    std::vector<size_t> offsets = {};
};

using Cells = std::vector<std::string_view>;

/// Cuts a stream into rows, holding no more of it than one piece and one row. Lines end in LF, CRLF or CR.
class RowReader {
public:
    RowReader(Bytes text, Dialect dialect);

    /// False at the end. Throws Error for a row that is past a limit.
    bool next();
    /// Trimmed and unquoted. They last until the next row is read.
    const Cells& cells() const { return m_cells; }
    /// Where the row begins, from 1.
    qint64 line() const { return m_line; }

private:
    enum class Quoted { No, Yes, NeedsMore };

    /// The row's end, or null if it may go on in the next piece.
    const char* split(const char* at);
    Quoted takeQuoted(const char*& at);
    bool endsCell(const char* at) const;
    const char* endOfCell(const char* at) const;
    void unescape();
    void cutFixedWidths(std::string_view line);

    Bytes m_text;
    Dialect m_dialect;
    std::array<bool, 256> m_mayEndCell{};
    std::string m_buffer;
    size_t m_position = 0;
    const char* m_end = nullptr;
    bool m_drained = false;
    Cells m_cells;
    /// The cells with doubled quotes in them.
    std::vector<size_t> m_escaped;
    qint64 m_line = 0;
    qint64 m_linesInRow = 1;
};

} // namespace rackoner::importing
