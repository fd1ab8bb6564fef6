#pragma once

#include "model/import/measure/measurement.h"
#include "model/text/text_table.h"

#include <QJsonObject>

namespace rackoner::importing {

/// "Slurm log, 12 Sep 2025 to 26 Sep 2025".
QString usageHeading(const Usage& usage, const Measurement& measured);

struct UsageFigure {
    QString label;
    QString value;
    /// What it is, or how it came about.
    QString note;
};

QList<UsageFigure> usageFigures(const Usage& usage, const Measurement& measured);
/// For monitoring: how busy became in use. Empty for the others.
QString busySentence(const Usage& usage, const ImportOptions& options);
/// "65 of 301 rows were used."
QString rowsSentence(const Usage& usage, const Measurement& measured);
/// Why the others were not.
TextTable rowsTable(const Usage& usage, const Measurement& measured);
/// GPU-hours by label and, for bills, their cost and price.
TextTable labelTable(const Usage& usage, const Measurement& measured, Facet facet);
/// Where a bill's money went, with its total. No rows for anything else.
TextTable spendingTable(const Usage& usage);
/// The workloads of a split.
TextTable partsTable(const Usage& usage, const Measurement& measured, Facet facet);

/// Without the warnings.
QJsonObject usageJson(const Usage& usage, const Measurement& measured);

} // namespace rackoner::importing
