#pragma once

#include "model/import/usage/bill_columns.h"
#include "model/import/usage/bill_items.h"
#include "model/import/usage/collector.h"

namespace rackoner::importing {

/// Reads cloud bills, from any number of sources. It keeps sums by hour, account and type, and no rows.
class BillReader {
public:
    explicit BillReader(Collector& collector) : m_collector(collector), m_types(collector.options().instanceTypes) {}

    void read(const DataSource& source, DataTable& table, const BillColumns& columns, Notation& notation);
    void finish();

private:
    class Rows;

    /// What the user should hear of.
    struct Findings {
        double credits = 0;
        double otherDiscounts = 0;
        double blockFees = 0;
        double unusedCommitments = 0;
        double purchases = 0;
        double idleHours = 0;
        double freeHours = 0;
        bool lacksEffectiveCost = false;
        bool lacksCosts = false;
        bool lacksHost = false;
    };

    void add(const Interval& interval);
    void compact();
    void giveEnds();
    void remarkOnFindings();

    Collector& m_collector;
    InstanceTypeFinder m_types;
    Findings m_found;
    size_t m_compactAt = 0;
    /// Of each source's GPUs.
    std::vector<Period> m_spans;
};

} // namespace rackoner::importing
