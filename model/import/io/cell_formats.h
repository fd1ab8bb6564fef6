#pragma once

#include "model/import/io/xml_stream.h"

namespace rackoner::importing {

/// How a workbook shows the number in a cell, as far as that says what the number is.
struct CellFormat {
    enum class Kind { Number, Date, Duration, Percent };

    Kind kind = Kind::Number;
    /// A sign or a code, or empty.
    QByteArray currency = {};

    /// As someone would type it.
    QByteArray written(const QByteArray& number, bool countsFrom1904) const;
};

/// By the number of the style.
QList<CellFormat> cellFormatsIn(XmlStream styles);

} // namespace rackoner::importing
