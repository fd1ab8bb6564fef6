#pragma once

#include "model/decision/migration_review.h"
#include "model/text/calendar.h"
#include "model/text/text_table.h"

namespace rackoner {

/// One bar of a migration plan's timeline.
struct TimelineRow {
    enum class Kind { Phase, Delivery, Data, Overruns, Standby };

    Kind kind = Kind::Phase;
    QString label;
    /// Nothing for a phase with no work to move.
    std::optional<Weeks> weeks;
    /// Its first and last day, or why it has none.
    QString dates = {};
    /// The input that gives its length, if one does, and by what factor.
    const Input* input = nullptr;
    double factor = 1;
    bool late = false;
};

std::vector<TimelineRow> timelineRows(const Scenario& scenario, int option, const Calendar& calendar);

QString moveSentence(const Evaluation& evaluation, const MigrationReview& review, const Calendar& calendar);
/// What makes a plan impossible as it stands. Nothing for an option without one.
QStringList planProblems(const Scenario& scenario, int option);
/// Empty unless the winner is a move with no plan, and a rival has one.
QString unevenPlansNote(const Evaluation& evaluation);
/// The lead, the overlap and the setup cost with its parts, and what follows from them.
TextTable moveTable(const Evaluation& evaluation, const MigrationReview& review);
QString transferSentence(const Scenario& scenario, const MigrationReview& review, const Calendar& calendar);
TextTable transferTable(const Scenario& scenario, const MigrationReview& review);
QStringList peopleSentences(const Scenario& scenario, const MigrationReview& review, const Calendar& calendar);
/// Empty for the cloud.
QString equipmentSentence(const Scenario& scenario, const MigrationReview& review);
TextTable peopleTable(const Evaluation& evaluation, const MigrationReview& review);

/// "Adds 3 weeks and $340k."
QString overrunSentence(const Scenario& scenario, const OverrunEffect& effect);
QString overrunDescription(Overrun overrun);

/// Each scope is a column, and a variant.
TextTable scopeTable(const ScopeComparison& comparison);
QString scopeSentence(const ScopeComparison& comparison);

TextTable checklistTable(const Checklist& checklist);

} // namespace rackoner
