#pragma once

#include "model/export/board_report/board_report.h"

namespace rackoner {

FrontPage frontPageOf(const ReportFacts& facts);

// One for each ReportSection. A part that stays empty is left out.

void addPlan(ReportPart& part, const ReportFacts& facts);
void addFiscalYears(ReportPart& part, const ReportFacts& facts);
void addOptions(ReportPart& part, const ReportFacts& facts);
void addMatrix(ReportPart& part, const ReportFacts& facts);
void addCostCurves(ReportPart& part, const ReportFacts& facts);
void addStresses(ReportPart& part, const ReportFacts& facts);
void addKeyAssumptions(ReportPart& part, const ReportFacts& facts);
/// Of the words that the paper has used so far.
void addGlossary(ReportPart& part, const BoardReport& report);

void addCostByLine(ReportPart& part, const ReportFacts& facts);
void addAccounts(ReportPart& part, const ReportFacts& facts);
void addRisk(ReportPart& part, const ReportFacts& facts);
void addPins(ReportPart& part, const ReportFacts& facts);
void addReliability(ReportPart& part, const ReportFacts& facts);
void addMigration(ReportPart& part, const ReportFacts& facts);
void addAssumptions(ReportPart& part, const ReportFacts& facts);
void addMethod(ReportPart& part);

/// One of the facts' curves, with its caption.
void addCostCurve(ReportPart& part, const ReportFacts& facts, int index);

/// Whether the appendix lists this input, and with it its source.
bool hasRowInAppendix(const Scenario& scenario, const InputRef& ref);

} // namespace rackoner
