#pragma once

#include "model/import/io/notation.h"
#include "model/import/usage/repeats.h"
#include "model/import/usage/usage.h"

namespace rackoner::importing {

/// What tells one group from another, as the cells have it.
struct GroupKey {
    std::string_view partition = {};
    std::string_view account = {};
    std::string_view type = {};
    std::string_view provider = {};
    Payment payment = Payment::Unstated;
    Resource resource = Resource::Gpus;
};

/// Gathers what the readers of all sources find into one Usage.
class Collector {
public:
    enum class Row { New, Repeated, Skipped };

    explicit Collector(const ImportOptions& options) : m_options(options) {}

    const ImportOptions& options() const { return m_options; }
    Usage& usage() { return m_usage; }

    /// With a table, its rows are compared with those of earlier sources. Throws Error if the family is not theirs.
    void begin(const DataSource& source, DataFormat format, Family family, const DataTable* table);
    /// Counts a row, and skips it if it is a total, is misaligned or came in an earlier source.
    Row admit(const DataTable& table, int lastNeeded);
    void skip(Skip why, qint64 rows = 1) { m_usage.skipped[static_cast<size_t>(why)] += rows; }
    /// Skips a row for a fault, and keeps the first as an example.
    void reject(Skip why, qint64 line, const QString& heading = {}, std::string_view cell = {});
    void reject(const DataTable& table, int column)
    {
        reject(Skip::Unreadable, table.line(), table.heading(column), table[column]);
    }
    /// Each text only once.
    void remark(const Remark& remark);
    /// Throws Error if the rows are not all in one.
    void noteCurrency(const QString& currency);
    /// Throws Error if most of the source's rows had faults.
    void end();

    int groupOf(const GroupKey& key);
    void add(const Interval& interval);
    /// After all that is added. Throws Error.
    Usage finish();

private:
    struct Faults {
        qint64 rows = 0;
        QString first;
    };

    qint64 skipped(Skip why) const { return m_usage.skipped[static_cast<size_t>(why)]; }
    /// Those that show a source to have been read in the right way.
    qint64 soundRows() const;
    void remarkOnRowsLeftOut();

    const ImportOptions& m_options;
    Usage m_usage;
    Repeats m_repeats;
    QString m_source;
    bool m_checksRepeats = false;
    qint64 m_soundBefore = 0;
    Faults m_faults;
    Faults m_earlierFaults;
    TextMap<int> m_groups;
    std::string m_key;
};

/// For rows that another file holds too.
Remark overlapRemark(qint64 rows);

} // namespace rackoner::importing
