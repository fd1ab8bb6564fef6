#include "model/import/io/layout.h"

#include "model/base/conventions.h"
#include "model/base/text.h"
#include "model/import/io/import_options.h"

#include <QRegularExpression>
#include <QSet>

namespace rackoner::importing {
namespace {

constexpr int rowsToLookAt = 80;

struct SampleRow {
    QStringList cells;
    qint64 line = 0;
};

SampleRow sampleOf(const Cells& cells, qint64 line)
{
    SampleRow row{{}, line};
    for (const std::string_view cell : cells)
        row.cells << textOf(cell.substr(0, 2000));
    return row;
}

std::vector<SampleRow> firstRows(const QByteArray& head, const Dialect& dialect)
{
    std::vector<SampleRow> rows;
    for (RowReader reader(streamOf(head), dialect); rows.size() < rowsToLookAt && reader.next();) {
        if (std::ranges::all_of(reader.cells(), &std::string_view::empty))
            continue;
        rows.push_back(sampleOf(reader.cells(), reader.line()));
    }
    return rows;
}

int filledCells(const QStringList& cells)
{
    return countOf(cells) - static_cast<int>(cells.count(QString()));
}

int usualWidth(std::span<const SampleRow> rows)
{
    QMap<int, int> counts;
    for (const SampleRow& row : rows)
        ++counts[countOf(row.cells)];
    int usual = 0;
    for (const auto& [width, count] : counts.asKeyValueRange())
        usual = count >= counts.value(usual) ? width : usual;
    return usual;
}

/// How much a row looks like headings: its distinct words, and then those that tables of usage have. 0 if it cannot be.
int headingScore(const QStringList& cells, bool isSheet)
{
    static const QRegularExpression telling("time|date|start|end|gpu|tres|cost|price|usage|job|dur",
                                            QRegularExpression::CaseInsensitiveOption);
    // What is left of a row that was cut at the wrong character.
    static const QRegularExpression miscut(R"(^[^{]*[=|\t]|;.*;)");
    QSet<QString> words;
    int known = 0;
    for (const QString& cell : cells) {
        if (looksLikeValue(cell) || (!isSheet && cell.contains(miscut)))
            return 0;
        if (!cell.isEmpty())
            words << cell;
        known += cell.contains(telling) ? 1 : 0;
    }
    return words.size() < 2 ? 0 : countOf(words) * 100 + std::min(known, 99);
}

/// Grafana may head its series with numbers.
bool headsNumberedSeries(const QStringList& cells)
{
    return cells.size() > 1 && QStringList{"time", "timestamp"}.contains(headingKey(cells.front())) &&
           !cells[1].contains(u':');
}

struct ScoredLayout {
    Layout layout;
    /// Of its headings, and then the rows that have the usual width.
    std::pair<int, int> score;
};

ScoredLayout layoutIn(const std::vector<SampleRow>& rows, const Dialect& dialect, bool isSheet)
{
    int best = -1;
    int bestScore = 0;
    for (int i = 0; i < countOf(rows); ++i) {
        const QStringList& cells = rows[i].cells;
        const int score =
            std::max(headingScore(cells, isSheet), headsNumberedSeries(cells) ? filledCells(cells) * 100 : 0);
        const auto below = std::span(rows).subspan(i + 1);
        const auto fits = [&](const SampleRow& row) { return row.cells.size() >= (isSheet ? 2 : filledCells(cells)); };
        const bool isWideEnough = 2 * filledCells(cells) >= usualWidth(below) || isSheet || filledCells(cells) > 2;
        if (score > bestScore && isWideEnough && (below.empty() ? i < 10 : std::ranges::any_of(below, fits))) {
            best = i;
            bestScore = score;
        }
    }

    Layout layout{dialect, {}, 1, usualWidth(rows), {}, {}};
    const auto below = std::span(rows).subspan(best + 1);
    if (best >= 0) {
        layout.headings = rows[best].cells;
        layout.width = countOf(layout.headings);
        for (const SampleRow& row : std::span(rows).first(best))
            layout.titles << row.cells;
        // A log whose beginning was cut off has rows before its first headings.
        const auto isLogged = [&](const SampleRow& row) {
            return layout.width > 2 && filledCells(row.cells) == layout.width &&
                   std::ranges::count_if(row.cells, looksLikeValue) > 1;
        };
        layout.firstLine = std::find_if(rows.begin(), rows.begin() + best, isLogged)->line;
        // Some programs end each row with a delimiter, but not the headings.
        const auto endsEmpty = [&](const SampleRow& row) {
            return row.cells.size() == layout.width + 1 && row.cells.back().isEmpty();
        };
        if (below.size() > 1 && std::ranges::all_of(below, endsEmpty))
            ++layout.width;
    }
    int usual = 0;
    for (const SampleRow& row : below) {
        usual += row.cells.size() == layout.width ? 1 : 0;
        if (row.cells != layout.headings && std::ranges::any_of(row.cells, looksLikeValue))
            layout.sample << row.cells;
    }
    return {layout, {bestScore, layout.width > 1 ? usual : 0}};
}

/// The likeliest first.
std::vector<Dialect> dialectsFor(const QByteArray& head)
{
    const QString text = QString::fromUtf8(head.left(20'000));
    static const QRegularExpression declared(R"(^"?sep=([\t,;|:^~ ]))", QRegularExpression::CaseInsensitiveOption);
    if (const auto match = declared.match(text); match.hasMatch() && match.captured(1) != u" ")
        return {{match.captured(1).toStdString()}};

    static const QRegularExpression ruled(R"([\r\n](-{2,}(?: -+)++) *[\r\n])");
    if (const QString dashes = ruled.match(text).captured(1); !dashes.isEmpty()) {
        Dialect fixed{.offsets = {0}};
        for (qsizetype at = 0; (at = dashes.indexOf(u' ', at) + 1) > 0;)
            fixed.offsets.push_back(at);
        return {fixed};
    }

    std::vector<Dialect> dialects;
    // sacct takes any delimiter.
    static const QRegularExpression own(R"(([!#-+:<-@^`|~;,]{1,4})AllocTRES|AllocTRES([!#-+:<-@^`|~;,]{1,4}))",
                                        QRegularExpression::CaseInsensitiveOption);
    if (const auto match = own.match(text); match.hasMatch()) {
        const QString delimiter = match.captured(match.lastCapturedIndex());
        dialects.push_back({delimiter.toStdString(), delimiter == u"," || delimiter == u";"});
    }
    dialects.insert(dialects.end(), {{"\t"}, {"|"}, {";"}, {","}});
    return dialects;
}

} // namespace

QString headingKey(QStringView heading)
{
    QString key;
    for (const QChar letter : heading) {
        if (letter.isLetterOrNumber())
            key += letter.toLower();
    }
    return key;
}

bool looksLikeValue(const QString& cell)
{
    static const QRegularExpression value(
        R"(^[^\p{L}\d]*+\d\P{L}*+(?:\p{L}{1,3}+\P{L}*+){0,1}(?:Z|UTC|[AP]M)?$|^\d{4}-\d\d-\d\d)");
    return cell.contains(value);
}

Layout findLayout(const QByteArray& head)
{
    if (head.trimmed().isEmpty())
        throw Unrecognized(Text::tr("The file is empty."));
    std::optional<ScoredLayout> best;
    std::optional<Error> refusal;
    for (const Dialect& dialect : dialectsFor(head)) {
        try {
            if (ScoredLayout candidate = layoutIn(firstRows(head, dialect), dialect, false);
                !best || candidate.score > best->score)
                best = std::move(candidate);
        } catch (const Error& error) {
            refusal = error;
        }
    }
    if (best && best->score > std::pair(0, 0))
        return best->layout;
    if (refusal)
        throw Error(*refusal);
    throw Unrecognized(Text::tr("It holds no table with commas, semicolons, tabs or bars between its columns."));
}

Layout findLayout(Records& records)
{
    std::vector<SampleRow> rows;
    for (const Record& record : peek(records, rowsToLookAt))
        rows.push_back(sampleOf({record.cells.begin(), record.cells.end()}, record.line));
    const ScoredLayout found = layoutIn(rows, {}, true);
    if (found.score == std::pair(0, 0))
        throw Unrecognized(Text::tr("It holds no table."));
    return found.layout;
}

} // namespace rackoner::importing
