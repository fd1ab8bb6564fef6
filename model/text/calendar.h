#pragma once

#include "model/base/format.h"
#include "model/scenario/scenario.h"

namespace rackoner {

/// Turns the model's months and weeks into dates.
class Calendar {
public:
    Calendar(const Scenario& scenario, QDate today)
        : m_start(scenario.startOr(today)), m_today(scenario.report.dateOr(today))
    {
    }

    QDate today() const { return m_today; }
    /// So many months from the start of month 1, and then so many weeks on or back.
    QDate dateAt(int months, double weeks = 0) const;
    /// "15 Mar 2027".
    QString day(int months, double weeks = 0) const;
    /// "March 2027".
    QString month(int months) const;
    /// "Mar 2027".
    QString shortMonth(int months) const;

private:
    QDate m_start;
    QDate m_today;
};

/// "15 Mar 2027".
QString dateText(QDate date);

/// In the unit that suits it: "45 min", "6.1 h", "3.2 days".
QString durationText(const Format& format, double hours);
/// The same for the steps of a plan, in weeks from three on.
QString lengthText(const Format& format, double weeks);
/// To a tenth of the unit.
QString tenths(const Format& format, double value, Unit unit);

} // namespace rackoner
