#pragma once

#include "model/import/usage/collector.h"

namespace rackoner::importing {

/// The jobs of all sources, of which a scheduler's may hold one several times.
class JobLog {
public:
    struct Job {
        /// 0 for a row that nothing names.
        quint64 identity = 0;
        double start = 0;
        double seconds = 0;
        double gpus = 0;
        int group = 0;
        /// Only its start is on record. It runs until the log ends, and for `seconds` at most.
        bool isOpen = false;
    };

    explicit JobLog(Collector& collector) : m_collector(collector) {}

    /// False if it makes no sense.
    bool add(const Job& job);
    /// For a job that was running when the log began.
    bool addEarlier(double end, double gpus, int group);
    /// The log reaches at least this far.
    void reach(double time) { m_end = std::max(m_end, time); }
    /// Rows with one id and one start count once, as the longest of them.
    void finish();

private:
    Collector& m_collector;
    std::deque<Job> m_jobs;
    std::vector<Job> m_earlier;
    double m_end = 0;
};

/// Whether a job's duration is an hour off the time from its start to its end because clocks were changed.
bool differsByClockChange(double start, double end, double seconds);

/// A scheduler's log of a period also has the long jobs that began before it, and none of the short ones beside them.
/// Moves the beginning of the span to where the period begins.
void findWhereLogBegins(Usage& usage);

} // namespace rackoner::importing
