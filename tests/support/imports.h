#pragma once

#include "model/import/importer.h"
#include "model/import/measure/measurement.h"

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

} // namespace rackoner::test
