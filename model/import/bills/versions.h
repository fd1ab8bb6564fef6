#pragma once

#include "model/import/usage/collector.h"

#include <QHash>

namespace rackoner::importing {

/// Tells two exports of the same hours, such as one before the invoice and one after it, from two parts of one export.
class Versions {
public:
    void begin(const QString& source);
    /// `what` stands for a row's hour, account, GPU model and resource.
    void add(quint64 what, double hours, Collector::Row row, bool isInvoiced);
    /// After each source. Throws Question if it has other rows in place of an earlier one's.
    void check(bool hasRepeats);

private:
    struct Hours {
        double earlier = 0;
        double repeated = 0;
        double fresh = 0;
        int source = 0;
    };

    struct Source {
        QString name;
        bool isInvoiced = false;
    };

    QHash<quint64, Hours> m_hours;
    std::vector<Source> m_sources;
};

} // namespace rackoner::importing
