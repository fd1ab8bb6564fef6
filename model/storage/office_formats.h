#pragma once

#include "model/storage/spreadsheet.h"

#include <QtPlugin>

#include <optional>

namespace rackoner {

/// What takes Poppler and libxlsxwriter. They are in a plugin, since loading them would slow every start.
class OfficeFormats {
public:
    virtual ~OfficeFormats() = default;

    /// Writes an .xlsx file, and returns why it could not, or nothing.
    virtual QString writeXlsx(const Spreadsheet& book, const QString& path) const = 0;
    /// The first file attached to a PDF that contains the mark: empty if there is none, and nothing if the PDF cannot
    /// be read. Names are no guide, since Poppler cuts off those in UTF-16, which newer versions of Qt write.
    virtual std::optional<QByteArray> attachment(const QByteArray& pdf, QByteArrayView mark) const = 0;
};

/// Throws Error if the plugin is missing.
const OfficeFormats& officeFormats();

} // namespace rackoner

Q_DECLARE_INTERFACE(rackoner::OfficeFormats, "rackoner.OfficeFormats/" RACKONER_VERSION)
