#pragma once

#include "model/export/board_report/board_report.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {

// One for each ReportSection. A part that stays empty is left out.

FrontPage frontPageOf(const ReportFacts& facts);

void addOptions(ReportPart& part, const ReportFacts& facts);
void addFiscalYears(ReportPart& part, const ReportFacts& facts);
void addCostCurves(ReportPart& part, const ReportFacts& facts);
void addCostByLine(ReportPart& part, const ReportFacts& facts);
void addReliability(ReportPart& part, const ReportFacts& facts);
void addMigration(ReportPart& part, const ReportFacts& facts);
void addMatrix(ReportPart& part, const ReportFacts& facts);

void addStresses(ReportPart& part, const ReportFacts& facts);
void addRisk(ReportPart& part, const ReportFacts& facts);
void addPins(ReportPart& part, const ReportFacts& facts);

/// Whether the assumptions list this input, and with it its source.
bool hasRowInAppendix(const Scenario& scenario, const InputRef& ref);
void addAssumptions(ReportPart& part, const ReportFacts& facts);
void addMethod(ReportPart& part, const ReportFacts& facts);

} // namespace rackoner
