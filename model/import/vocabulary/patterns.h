#pragma once

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace rackoner::importing {

/// Matches in any letter case.
inline QRegularExpression pattern(const QString& text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

/// The same, and only the whole of a text.
inline QRegularExpression wholePattern(const QString& text)
{
    return pattern(QRegularExpression::anchoredPattern(text));
}

/// A table of the ways in which things are written. Of the rows that match a text, the first counts.
template <typename Meaning>
class Vocabulary {
public:
    struct Row {
        const char* text;
        Meaning meaning;
    };

    Vocabulary(std::initializer_list<Row> rows, QRegularExpression (*compile)(const QString&) = pattern)
    {
        for (const Row& row : rows)
            m_rows.emplace_back(compile(QString::fromUtf8(row.text)), row.meaning);
    }

    std::optional<Meaning> find(const QString& text) const
    {
        for (const auto& [expression, meaning] : m_rows) {
            if (text.contains(expression))
                return meaning;
        }
        return std::nullopt;
    }

private:
    std::vector<std::pair<QRegularExpression, Meaning>> m_rows;
};

} // namespace rackoner::importing
