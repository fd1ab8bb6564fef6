#pragma once

#include "model/import/bills/bill_rows.h"

namespace rackoner::importing {

/// Reads cloud bills, from any number of sources.
class BillReader {
public:
    explicit BillReader(Collector& collector)
        : m_collector(collector), m_bill{InstanceTypeFinder(collector.options().instanceTypes)}
    {
    }

    void read(const DataSource& source, DataTable& table, const BillColumns& columns, Notation& notation);
    void finish();

private:
    void takeOffListPrices();
    void remarkOnMoney();
    void remarkOnHours();

    Collector& m_collector;
    BillSoFar m_bill;
};

} // namespace rackoner::importing
