#pragma once

#include "model/import/io/data_table.h"
#include "model/import/vocabulary/headings.h"

namespace rackoner::importing {

/// A column whose heading names a role, and whose first values suit it.
struct Candidate : HeadingMeaning {
    int column = absent;
};

/// What the columns of a plain table hold.
struct ColumnRoles {
    /// Two starts or ends are a date and its time of day. Several columns of values are added up.
    QMap<Role, QList<int>> columns;
    /// As the headings, or the values, give them.
    QMap<Role, TimeUnit> units = {};

    int one(Role role) const { return columns.value(role).value(0, absent); }
    bool has(Role role) const { return one(role) != absent; }
    std::optional<TimeUnit> unit(Role role) const
    {
        return units.contains(role) ? std::optional(units[role]) : std::nullopt;
    }
};

/// The beginning of a plain table, for choosing its columns.
struct Preview {
    QStringList headings;
    QList<QStringList> rows;
    ColumnRoles roles;
};

/// Gives the columns of a plain table their roles. A column is taken only if the user has chosen it, or if its heading
/// and its values agree and no other column competes. What is left open becomes a question.
class ColumnChoice {
public:
    /// Begins with the user's choices. `about` is what its questions point to.
    ColumnChoice(const DataTable& table, const ImportOptions& options, RowKind rows, Setting about);

    const DataTable& table() const { return m_table; }
    const ColumnRoles& roles() const { return m_roles; }
    const QString& words(int column) const { return m_words[column]; }
    bool isChosen(Role role) const { return m_options.columns.contains(role); }
    void setRows(RowKind rows) { m_rows = rows; }

    /// The first rows' cells that are not blank.
    QStringList values(int column) const;
    /// Whether most of those look so.
    bool holds(int column, Look look) const;
    /// The columns that have no role yet and pass the test.
    QList<int> freeColumns(const std::function<bool(int)>& passes) const;
    /// Among the free columns, the best first. Empty if the user has chosen.
    QList<Candidate> candidates(Role role) const;
    /// What a first row's cell stands for: a time, a length in seconds, or a number.
    std::optional<double> valueIn(int row, Role role, const Candidate& column) const;

    void give(Role role, const QList<int>& columns, std::optional<TimeUnit> unit = {});
    /// The best of them, unless it is doubtful or others say something else: then it asks.
    std::optional<Candidate> takeBest(Role role, QList<Candidate> candidates);
    /// For a role that changes no number.
    void takeFirst(Role role);

    /// Only the first is kept.
    void ask(const QString& question) { ask(m_about, question); }
    void ask(Setting about, const QString& question);
    bool hasQuestion() const { return m_question.has_value(); }
    QString namesOf(const QList<int>& columns) const;
    Preview preview() const;
    /// Throws the question, if there is one, and else tells the table what is read.
    ColumnRoles settle(DataTable& table) const;

private:
    int columnNamed(const QString& name);
    bool sayTheSame(Role role, const Candidate& first, const Candidate& second) const;

    const DataTable& m_table;
    const ImportOptions& m_options;
    RowKind m_rows;
    Setting m_about;
    QStringList m_words;
    std::vector<bool> m_isTaken;
    ColumnRoles m_roles;
    std::optional<Question> m_question;
};

QList<int> columnsOf(const QList<Candidate>& candidates);

} // namespace rackoner::importing
