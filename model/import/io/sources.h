#pragma once

#include "model/base/job_control.h"
#include "model/import/io/bytes.h"
#include "model/import/io/import_options.h"
#include "model/import/io/records.h"

#include <QDate>

namespace rackoner::importing {

/// One thing to read: a file, a member of an archive, or a sheet. It has either text or records.
struct DataSource {
    QString name;
    /// In UTF-8.
    Bytes text;
    Records records = {};
    /// Other sources may come before or after it.
    bool hasCompany = false;
    QDate modified = {};
};

struct SourceNotes {
    QList<Remark> remarks;
    /// Of the first workbook.
    QStringList sheets;
};

/// Unpacks files and folders, and gives each stream to `read`. What that throws gets the source's name. Throws Error
/// when it is stopped.
void forEachSource(const QStringList& paths, const ImportOptions& options, const JobControl& control,
                   SourceNotes& notes, const std::function<void(DataSource&)>& read);

} // namespace rackoner::importing
