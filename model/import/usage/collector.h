#pragma once

#include "model/import/io/notation.h"
#include "model/import/usage/repeats.h"
#include "model/import/usage/usage.h"

#include <unordered_map>

namespace rackoner::importing {

/// Gathers what the readers of all sources find into one Usage.
class Collector {
public:
    explicit Collector(const ImportOptions& options) : m_options(options) {}

    const ImportOptions& options() const { return m_options; }
    Usage& usage() { return m_usage; }

    /// Throws Error if the family is not that of earlier sources.
    void begin(const DataSource& source, DataFormat format, Family family, const DataTable* table);
    /// Counts a row. False if it is skipped, for being misaligned or for having come in an earlier source.
    bool admit(const DataTable& table, int lastNeeded);
    void skip(Skip why, qint64 rows = 1);
    /// Skips a row for a fault, and keeps the first as an example.
    void reject(Skip why, qint64 line, const QString& heading = {}, std::string_view cell = {});
    void reject(const DataTable& table, int column)
    {
        reject(Skip::Unreadable, table.line(), table.heading(column), table[column]);
    }
    /// Each text only once.
    void remark(const QString& text, Setting about = Setting::None);
    /// Throws Error if most of the source's rows had faults.
    void end();

    int groupOf(std::string_view partition, std::string_view account, std::string_view type,
                Resource resource = Resource::Gpus);
    void add(const Interval& interval);
    /// After all that is added. Throws Error.
    Usage finish();

private:
    struct Faults {
        qint64 rows = 0;
        QString first;
    };

    /// Those that show a source to have been read in the right way.
    qint64 soundRows() const;

    const ImportOptions& m_options;
    Usage m_usage;
    Repeats m_repeats;
    QString m_source;
    bool m_checksRepeats = false;
    qint64 m_soundBefore = 0;
    Faults m_faults;
    Faults m_earlierFaults;
    std::unordered_map<std::string, int> m_groups;
    std::string m_key;
};

/// Throws Error past the limit.
void checkRecordCount(size_t records);
/// A job that holds so many GPUs. Nothing if that makes no sense.
std::optional<Interval> jobInterval(double start, double seconds, double gpus, int group);

} // namespace rackoner::importing
