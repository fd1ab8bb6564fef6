#pragma once

#include "model/base/language.h"
#include "model/scenario/kept_keys.h"

#include <QByteArray>
#include <QDate>

#include <bitset>

namespace rackoner {

/// What follows the report's first page, in its order.
enum class ReportSection {
    Options,
    FiscalYears,
    CostCurves,
    CostByLine,
    Reliability,
    Migration,
    Matrix,
    Stresses,
    Risk,
    Pins,
    Assumptions,
    Method
};
constexpr int reportSectionCount = static_cast<int>(ReportSection::Method) + 1;

enum class Paper { A4, Letter };

constexpr int longestReportNote = 2000;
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
    /// Kept this way round, so that a later release's sections are in.
    std::bitset<reportSectionCount> leftOut;
    bool attachesScenario = true;
    KeptKeys kept;

    QDate dateOr(QDate today) const { return date.isValid() ? date : today; }
    bool has(ReportSection section) const { return !onePage && !leftOut[static_cast<size_t>(section)]; }

    bool operator==(const ReportSettings&) const = default;
};

} // namespace rackoner
