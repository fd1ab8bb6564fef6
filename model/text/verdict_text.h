#pragma once

#include "model/decision/evaluation.h"

// Whole, translatable sentences about the verdict, for the window and the terminal alike.

namespace rackoner {

/// The winner's `planHeadline`, and the rest of its plan. `day` dates a scenario that has no first month.
QString verdictHeadline(const Evaluation& evaluation, QDate day = QDate::currentDate());
QStringList verdictPlan(const Evaluation& evaluation, QDate day = QDate::currentDate());

/// The same with the option's name, as the library lists a revision.
QString revisionLabel(const Evaluation& evaluation);

/// Why the verdict has its grade: the runner-up, and the stress that would change the winner.
QStringList gradeReasons(const Evaluation& evaluation);

/// For an option that ranks between the winner and the runner-up. Usually empty.
QString samePlanSentence(const Evaluation& evaluation);
/// What the grade means in general.
QString gradeMeaning(Grade grade);

/// One line for each standard stress, with its winner.
QStringList stressLines(const Evaluation& evaluation);

/// Whatever else has to be said before anyone acts on the verdict. Often nothing.
QStringList verdictNotes(const Evaluation& evaluation);
/// Empty unless staying put meets the requirements only once a signed move is made.
QString signedMoveNote(const Evaluation& evaluation);

/// Those of them that come from a second look at that scenario.
QStringList secondLookNotes(const Scenario& scenario, const SecondLook& look);

/// Of those, the edits that would lower the cost.
QStringList improvementNotes(const Scenario& scenario, const SecondLook& look);
QStringList owningNotes(const Scenario& scenario, const SecondLook::Owning& owning);

/// What any row's figures take for granted, apart from its `inputDoubts`.
QStringList planNotes(const Evaluation& evaluation, int row);
/// What is uncertain about the demand, and the `speedNotes`: where the speed of a new GPU is a guess.
QStringList inputDoubts(const Evaluation& evaluation, int row);
QStringList speedNotes(const Evaluation& evaluation, int row);

/// Doubts about the scenario itself.
QStringList scenarioWarnings(const Evaluation& evaluation);

/// Whether the winner's first term runs past the horizon.
bool termOutlastsHorizon(const Evaluation& evaluation);

struct TextTable;
/// The verdict with its figures and reasons, for the clipboard.
TextTable verdictTable(const Evaluation& evaluation);

struct StoredVerdict;
/// For a stored verdict that does not match the evaluation.
QString changedVerdictMessage(const StoredVerdict& stored, const Evaluation& evaluation);
/// Empty unless a contract is signed in a later month, by which its price has moved.
QString priceTrendNote(const Evaluation& evaluation, int row);

} // namespace rackoner
