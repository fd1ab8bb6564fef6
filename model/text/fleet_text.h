#pragma once

#include "model/analysis/fleet/plan_over_time.h"
#include "model/decision/todays_bill.h"
#include "model/scenario/inputs/inputs.h"
#include "model/text/calendar.h"
#include "model/text/text_table.h"

namespace rackoner {

/// The names of the options or workloads that an input refers to, or what it means that there are none.
QString referenceText(const Scenario& scenario, const InputRef& ref);

/// Any input's value on one line, with names in place of ids.
QString inputText(const Scenario& scenario, const InputRef& ref);

/// "64 × H100", or "64 GPUs" where no model is named.
QString gpusOfModel(const Format& format, double gpus, const QString& model);

/// "8% a month for 12 months, then flat", "6 weeks from Apr 2027".
QString forecastText(const Workload& work, const Calendar& calendar);

/// A list that has an editor of its own, in a few words: "50% → 100%".
QString listSummary(const Scenario& scenario, const InputRef& ref, const Calendar& calendar);

TextTable billTable(const Evaluation& evaluation, const TodaysBill& bill);
/// How the bill stands to the invoice total. Empty if none was entered.
QString invoiceGapSentence(const Scenario& scenario, const TodaysBill& bill);

/// The present cost of each workload under each plan, and of a million of its tokens.
TextTable workloadCostTable(const Evaluation& evaluation);

/// What the chart of a plan over time counts in.
QString planOverTimeKey(const Scenario& scenario, const PlanOverTime& plan);
/// Why a plan's cost has changed by being marked as signed.
QString signedSentence(const Scenario& scenario, double before, double after);
/// Empty unless some workload's storage or egress is only assumed.
QString assumedDataSentence(const Scenario& scenario);

} // namespace rackoner
