#pragma once

#include "model/base/language.h"
#include "model/scenario/kept_keys.h"
#include "model/scenario/proposal.h"

#include <QByteArray>
#include <QDate>

#include <bitset>

namespace rackoner {

/// What follows the report's first page, in its order: the paper, and from `CostByLine` on its appendices.
enum class ReportSection {
    Plan,
    FiscalYears,
    Options,
    Matrix,
    CostCurves,
    Stresses,
    KeyAssumptions,
    Glossary,
    CostByLine,
    Accounts,
    Risk,
    Pins,
    Reliability,
    Migration,
    Assumptions,
    Method
};
constexpr int reportSectionCount = static_cast<int>(ReportSection::Method) + 1;
using ReportSections = std::bitset<reportSectionCount>;

constexpr bool isAppendix(ReportSection section)
{
    return section >= ReportSection::CostByLine;
}

/// All but the appendices.
constexpr ReportSections usualSections((1U << static_cast<int>(ReportSection::CostByLine)) - 1);

enum class Paper { A4, Letter };

constexpr qsizetype maxLogoBytes = 1024 * 1024;

/// The user's part of the board report.
struct ReportSettings {
    /// Empty for the scenario's.
    QString title;
    QString organization;
    QString author;
    /// Null for the day of the export.
    QDate date;
    QString note;
    /// A PNG file.
    QByteArray logo;
    int fiscalYearStarts = 1;
    Paper paper = Paper::A4;
    /// Nothing for the window's.
    std::optional<Language> language;
    bool onePage = false;
    ReportSections sections = usualSections;
    bool attachesScenario = true;
    Proposal proposal;
    KeptKeys kept;

    QDate dateOr(QDate today) const { return date.isValid() ? date : today; }
    bool has(ReportSection section) const { return !onePage && sections[static_cast<size_t>(section)]; }

    bool operator==(const ReportSettings&) const = default;
};

} // namespace rackoner
