#pragma once

#include "model/text/calendar.h"
#include "model/text/text_table.h"

namespace rackoner {

/// The best month, and what it saves.
QString bestMonthSentence(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar);
/// The date on which planning has to start, and any caution about waiting.
QStringList planningSentences(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar);
/// Empty if there is still time to plan for the best month.
QString lateStartSentence(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar);
QStringList milestoneSentences(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar);
/// Each month is a row, and a variant.
TextTable timingTable(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar);
QString timingKey();

/// For under the verdict.
QString betterSigningSentence(const Scenario& scenario, const BetterSigning& better);

} // namespace rackoner
