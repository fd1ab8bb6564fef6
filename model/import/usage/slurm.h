#pragma once

#include "model/import/usage/collector.h"

namespace rackoner::importing {

/// The command whose output is read best.
QString sacctCommand();

/// Reads the output of sacct, from any number of sources.
class SlurmReader {
public:
    explicit SlurmReader(Collector& collector) : m_collector(collector) {}

    static bool recognizes(const DataTable& table);
    /// Throws Error, which names the command, if the table comes from sacct but cannot tell its GPUs.
    static void refuseWithoutGpus(const DataTable& table);

    void read(const DataSource& source, DataTable& table, Notation& notation);
    /// Rows with one id and one start count once, as the longest of them.
    void finish();

private:
    class Rows;

    struct Job {
        quint64 identity = 0;
        Interval interval;
    };

    Collector& m_collector;
    std::deque<Job> m_jobs;
};

} // namespace rackoner::importing
