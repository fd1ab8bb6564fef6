#pragma once

#include "model/import/io/import_options.h"
#include "model/import/io/text_map.h"
#include "model/import/io/times.h"

namespace rackoner::importing {

/// One of the ways in which programs say that there is no value.
bool meansNothing(std::string_view cell);
inline bool isBlank(std::string_view cell)
{
    return cell.empty() || ((cell.front() < '0' || cell.front() > '9') && meansNothing(cell));
}

/// What a source has turned out to use, which is kept for reading it again.
struct NotationStyle {
    DateOrder slashedOrder = DateOrder::MonthFirst;
    DateOrder dottedOrder = DateOrder::DayFirst;
    DecimalMark decimalMark = DecimalMark::Point;
    BareTime bareTime = BareTime::Seconds;
};

/// A late row has shown that earlier ones were read in the wrong way. The style has been corrected.
struct ReadAgain {};

/// How one source writes numbers and times. What could be read in two ways is read by habit, and then the source's
/// other values either bear that out, or correct it, or the user is asked.
class Notation {
public:
    /// Where semicolons part the cells, 1.234 may be a thousand and more.
    Notation(const ImportOptions& options, NotationStyle& style, bool semicolons);

    // Each gives nothing for what it cannot read, and may throw ReadAgain or Question.

    /// Finite. It may have a currency before it, and a currency or a unit after it.
    std::optional<double> number(std::string_view cell);
    std::optional<double> time(std::string_view cell);
    /// In seconds. `unit` is that of a bare number, and of the first part of 12:30. With none, a bare number is read as
    /// seconds, and `finish` asks unless the source bears that out.
    std::optional<double> duration(std::string_view cell, std::optional<TimeUnit> unit);
    /// A cell that is not needed, but may show the order of day and month.
    void learnFrom(std::string_view cell);
    bool isOrderOpen() const { return !m_slashed.seen[0] && !m_slashed.seen[1] && !m_slashed.firstDoubtful.isEmpty(); }

    /// At the end of the source: what was assumed. Throws Question or ReadAgain.
    QList<Remark> finish();
    /// False if its times count from no known date.
    bool hasCalendar() const { return !m_bare.anyRelative; }

private:
    /// One of two ways of writing.
    struct Evidence {
        std::array<bool, 2> seen{};
        QString firstDoubtful;
        bool needsProof = false;
    };

    template <typename Way>
    void note(Evidence& evidence, Way& habit, const std::optional<Way>& given, Way way);
    std::optional<double> writtenNumber(const QString& text);
    std::optional<double> writtenTime(const QString& text);
    std::optional<double> bareTime(std::string_view cell);
    QDate numericDate(int first, int second, int year, bool dotted, const QString& text);

    const ImportOptions& m_options;
    NotationStyle& m_style;
    bool m_semicolons;
    Evidence m_slashed;
    Evidence m_dotted;
    Evidence m_decimal;
    struct {
        QString first;
        bool anyRelative = false;
        bool anyInSeconds = false;
        bool allLikeSpreadsheet = true;
        bool allLikeDates = true;
    } m_bare;
    struct {
        QString first;
        double longest = 0;
    } m_bareDurations;
    /// Bills write the same few times over and over.
    TextMap<std::optional<double>> m_times;
};

} // namespace rackoner::importing
