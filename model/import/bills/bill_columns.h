#pragma once

#include "model/import/io/data_table.h"
#include "model/import/vocabulary/bill_formats.h"

namespace rackoner::importing {

/// Where a bill has what is read. Any but a time, an amount and a description may be absent.
class BillColumns {
public:
    /// Nothing if the table is no bill. Throws Error if it is one that lacks what is needed.
    static std::optional<BillColumns> of(DataTable& table);

    DataFormat format() const { return m_format; }
    const BillFormat& kind() const { return *m_kind; }
    /// The best first.
    const std::vector<int>& all(BillField field) const { return m_all[static_cast<size_t>(field)]; }
    int operator[](BillField field) const { return m_first[static_cast<size_t>(field)]; }
    bool has(BillField field) const { return (*this)[field] != absent; }
    /// The last that a row has to reach.
    int last() const;
    /// Where no column has it: from a title above the table, or from the heading of the costs.
    const QString& currency() const { return m_currency; }

private:
    BillColumns(DataTable& table, const BillFormat& kind);
    void requireEnough() const;

    const BillFormat* m_kind;
    DataFormat m_format;
    std::array<std::vector<int>, billFieldCount> m_all;
    std::array<int, billFieldCount> m_first{};
    QString m_currency;
};

bool isGoogleJson(const QByteArray& head);
/// BigQuery can write a bill's nested columns only as JSON.
Records googleJsonRecords(Bytes text);

} // namespace rackoner::importing
