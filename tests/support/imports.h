#pragma once

#include "model/import/adoption/offers.h"
#include "model/import/importer.h"
#include "model/import/measure/measurement.h"
#include "model/import/prices/price_list.h"

namespace rackoner::test {

/// A file under tests/imports.
QByteArray importSample(const QString& name);
/// Each text as a file of its own.
importing::SourceFeed feedOf(const QByteArrayList& texts);

struct Imported {
    importing::Usage usage;
    importing::Measurement measured;

    QString warnings() const;
};

Imported imported(const QByteArrayList& texts, const importing::ImportOptions& options = {},
                  const importing::Selection& selection = {});
importing::PriceList pricesIn(const QByteArray& text, const importing::ImportOptions& options = {});
/// Validated, on 25 December 2026.
Scenario adopted(Scenario scenario, const Imported& data, const importing::Adoption& adoption = {},
                 const importing::Selection& selection = {});
/// What the Question that `action` throws points to.
std::optional<importing::Setting> questionOf(const std::function<void()>& action);

} // namespace rackoner::test
