#pragma once

#include "model/analysis/fleet/plan_choices.h"
#include "model/decision/evaluation.h"
#include "model/text/calendar.h"
#include "model/text/text_table.h"

namespace rackoner {

// A row's whole plan, in plain words and with dates.

/// What to get, how many, from whom and when. It has no full stop, since it also serves as a heading.
QString planHeadline(const Evaluation& evaluation, int row, const Calendar& calendar);

/// The rest of it: when to sign, what becomes of the holdings, and where the other work goes.
QStringList planSentences(const Evaluation& evaluation, int row, const Calendar& calendar);

/// Each part, with its share of the work and what it saves.
TextTable planPartsTable(const Evaluation& evaluation, int row);

/// What the plan has for a choice of one of its signings, such as "32 GPUs" or "Sign in Mar 2027".
QString choiceText(const Evaluation& evaluation, int row, int signing, PlanChoice choice, const Calendar& calendar);

} // namespace rackoner
