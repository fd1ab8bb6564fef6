#pragma once

#include "model/storage/spreadsheet.h"

#include <QtPlugin>

#include <optional>

namespace rackoner {

/// What takes Poppler and libxlsxwriter. They are in a plugin, since loading them would slow every start.
class OfficeFormats {
public:
    /// The programs that a PDF names: the one that made its content, and the one that wrote the file.
    struct Makers {
        QString creator;
        QString producer;
    };

    virtual ~OfficeFormats() = default;

    /// Writes an .xlsx file, and returns why it could not, or nothing.
    virtual QString writeXlsx(const Spreadsheet& book, const QString& path) const = 0;
    /// The first file attached to a PDF that contains the mark, or else the first that reaches `mostBytes`, beyond
    /// which none is unpacked. Empty if there is neither, and nothing if the PDF cannot be read. Names are no guide,
    /// since other programs change them.
    virtual std::optional<QByteArray> attachment(const QByteArray& pdf, QByteArrayView mark,
                                                 qsizetype mostBytes) const = 0;
    /// Empty if the PDF cannot be read.
    virtual Makers makersOf(const QByteArray& pdf) const = 0;
};

/// Throws Error if the plugin is missing.
const OfficeFormats& officeFormats();

} // namespace rackoner

Q_DECLARE_INTERFACE(rackoner::OfficeFormats, "rackoner.OfficeFormats/" RACKONER_VERSION)
