#include "model/import/tables/candidates.h"

#include "model/base/conventions.h"
#include "model/base/text.h"
#include "model/import/io/notation.h"
#include "model/import/io/xlsx.h"

namespace rackoner::importing {

QList<int> columnsOf(const QList<Candidate>& candidates)
{
    QList<int> columns;
    for (const Candidate& candidate : candidates)
        columns << candidate.column;
    return columns;
}

ColumnChoice::ColumnChoice(const DataTable& table, const ImportOptions& options, RowKind rows, Setting about)
    : m_table(table), m_options(options), m_rows(rows), m_about(about), m_isTaken(table.width())
{
    for (int column = 0; column < table.width(); ++column)
        m_words << headingWords(table.layout().headings.value(column));
    for (const auto& [role, names] : options.columns.asKeyValueRange()) {
        QList<int> columns;
        for (const QString& name : names)
            columns << columnNamed(name);
        columns.removeAll(absent);
        const auto meaning = columns.isEmpty() ? std::nullopt : meaningOf(m_words[columns.front()], role, rows);
        give(role, columns, meaning ? meaning->unit : std::nullopt);
    }
}

int ColumnChoice::columnNamed(const QString& name)
{
    for (const bool exact : {true, false}) {
        for (int column = 0; column < m_table.width(); ++column) {
            if (exact ? m_table.heading(column) == name
                      : !headingKey(name).isEmpty() && m_table.keys()[column] == headingKey(name))
                return column;
        }
    }
    if (const int place = name.mid(name.startsWith(u'#') ? 1 : 0).toInt(); place >= 1 && place <= m_table.width())
        return place - 1;
    const QStringList& headings = m_table.layout().headings;
    ask(headings.isEmpty()
            ? Text::tr("The table has no headings, so “%1” has to be a column’s number.").arg(oneLine(name))
            : Text::tr("There is no column “%1”. Did you mean “%2”?")
                  .arg(oneLine(name), oneLine(nearest(name, headings.mid(0, 200)))));
    return absent;
}

QStringList ColumnChoice::values(int column) const
{
    QStringList found;
    for (const QStringList& row : m_table.layout().sample) {
        if (const QString cell = row.value(column); !isBlank(cell.toStdString()) && cell != textOf(uncalculated))
            found << cell;
    }
    return found;
}

bool ColumnChoice::holds(int column, Look look) const
{
    const QStringList cells = values(column);
    return 2 * std::ranges::count_if(cells, [look](const QString& cell) { return hasLook(cell, look); }) > cells.size();
}

QList<int> ColumnChoice::freeColumns(const std::function<bool(int)>& passes) const
{
    QList<int> found;
    for (int column = 0; column < m_table.width(); ++column) {
        if (!m_isTaken[column] && passes(column))
            found << column;
    }
    return found;
}

QList<Candidate> ColumnChoice::candidates(Role role) const
{
    QList<Candidate> found;
    for (const int column : freeColumns([&](int) { return !isChosen(role); })) {
        const std::optional<HeadingMeaning> meaning = meaningOf(m_words[column], role, m_rows);
        if (!meaning)
            continue;
        const QList<Look> looks = looksFor(role, meaning->fit);
        const QStringList cells = values(column);
        const auto suits = [&](const QString& cell) {
            return std::ranges::any_of(looks, [&](Look look) { return hasLook(cell, look); });
        };
        // A column that begins empty is judged by its name alone.
        const bool valuesAgree =
            looks.isEmpty() ||
            (cells.isEmpty() ? meaning->fit < Fit::Fallback : 2 * std::ranges::count_if(cells, suits) >= cells.size());
        const bool unitAgrees =
            (role != Role::Gpus && role != Role::GpuHours) ||
            (currencyIn(m_table.heading(column)).codes.isEmpty() && !m_table.heading(column).contains(u'%'));
        if (!valuesAgree || !unitAgrees)
            continue;
        found.append({*meaning, column});
        if (role == Role::Gpus && cells.isEmpty())
            found.back().fit = Fit::Fallback;
    }
    std::ranges::stable_sort(found, {}, &Candidate::fit);
    return found;
}

std::optional<double> ColumnChoice::valueIn(int row, Role role, const Candidate& column) const
{
    const std::string cell = m_table.layout().sample[row].value(column.column).toStdString();
    NotationStyle style;
    Notation notation(m_options, style, false);
    try {
        if (role == Role::Start || role == Role::End)
            return notation.time(cell);
        return role == Role::Duration || role == Role::GpuHours ? notation.duration(cell, column.unit)
                                                                : notation.number(cell);
    } catch (const Error&) {
        // The reader meets the same cell, and says what is wrong with it.
        return std::nullopt;
    }
}

bool ColumnChoice::sayTheSame(Role role, const Candidate& first, const Candidate& second) const
{
    const auto step = [](const Candidate& each) { return secondsIn(each.unit.value_or(TimeUnit::Seconds)) / 10; };
    const double rounding =
        role == Role::Duration || role == Role::GpuHours ? std::max({1.0, step(first), step(second)}) : 0;
    // Two clocks in different zones differ by the same time throughout.
    std::optional<double> offset = role == Role::Start || role == Role::End ? std::nullopt : std::optional(0.0);
    for (int row = 0; row < m_table.layout().sample.size(); ++row) {
        const std::optional<double> a = valueIn(row, role, first);
        const std::optional<double> b = valueIn(row, role, second);
        const QStringList& cells = m_table.layout().sample[row];
        if (!a || !b) {
            if (cells.value(first.column) != cells.value(second.column))
                return false;
            continue;
        }
        offset =
            offset.value_or(std::fmod(*a - *b, 900) == 0 && std::abs(*a - *b) <= 14 * secondsPerHour ? *a - *b : 0);
        if (std::abs(*a - *b - *offset) > rounding)
            return false;
    }
    return first.per == second.per;
}

void ColumnChoice::give(Role role, const QList<int>& columns, std::optional<TimeUnit> unit)
{
    m_roles.columns[role] = columns;
    if (unit)
        m_roles.units[role] = *unit;
    for (const int column : columns)
        m_isTaken[column] = true;
}

std::optional<Candidate> ColumnChoice::takeBest(Role role, QList<Candidate> candidates)
{
    if (candidates.isEmpty())
        return std::nullopt;
    const Candidate best = candidates.front();
    candidates.removeIf([&](const Candidate& other) {
        const bool competes = other.fit == best.fit || (other.fit == Fit::Doubtful && best.fit != Fit::Sure);
        return other.column != best.column && (!competes || sayTheSame(role, best, other));
    });
    const QString what = labelOf(choiceOf(role));
    if (candidates.size() > 1)
        ask(Text::tr("Several columns could be “%1”. Choose one of: %2.").arg(what, namesOf(columnsOf(candidates))));
    else if (best.fit == Fit::Doubtful)
        ask(Text::tr("“%1” may or may not be “%2”. Choose it if it is, or else another column.")
                .arg(namesOf({best.column}), what));
    if (candidates.size() > 1 || best.fit == Fit::Doubtful)
        return std::nullopt;
    give(role, {best.column}, best.unit);
    return best;
}

void ColumnChoice::takeFirst(Role role)
{
    takeBest(role, candidates(role).mid(0, 1));
}

void ColumnChoice::ask(Setting about, const QString& question)
{
    if (!m_question)
        m_question.emplace(about, question);
}

QString ColumnChoice::namesOf(const QList<int>& columns) const
{
    constexpr int mostNames = 16;
    QStringList names;
    for (const int column : columns.mid(0, mostNames))
        names << oneLine(m_table.heading(column));
    return names.join(u", ") + (columns.size() > mostNames ? ", …" : "");
}

Preview ColumnChoice::preview() const
{
    constexpr int shownRows = 20;
    Preview preview{{}, m_table.layout().sample.mid(0, shownRows), m_roles};
    for (int column = 0; column < m_table.width(); ++column)
        preview.headings << m_table.heading(column);
    return preview;
}

ColumnRoles ColumnChoice::settle(DataTable& table) const
{
    if (m_question)
        throw Question(*m_question);
    for (const auto& [role, columns] : m_roles.columns.asKeyValueRange()) {
        for (const int column : columns)
            table.take(role, column);
    }
    return m_roles;
}

} // namespace rackoner::importing
