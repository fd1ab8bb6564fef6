#pragma once

#include "model/import/io/bytes.h"
#include "model/import/io/zip.h"

#include <QStringList>

namespace rackoner::importing {

/// An .xlsx workbook, whose sheets it gives as CSV: a line for each row, and dates and durations written out.
class Xlsx {
public:
    /// Passes each stream on, and may count it or stop it.
    using Watch = std::function<Bytes(Bytes, const Zip::Member&)>;

    static bool isOne(const Zip& zip);
    Xlsx(const Zip& zip, Watch watch);

    /// Those that are not hidden.
    const QStringList& sheets() const { return m_sheets; }
    /// It must not outlive the workbook.
    Bytes read(int sheet) const;

private:
    enum class Shown { Number, Date, Duration, Percent };
    class SheetText;

    Bytes part(const QString& name) const;
    void readSheetList();
    void readStyles();
    void readTexts();

    const Zip& m_zip;
    Watch m_watch;
    QStringList m_sheets;
    QStringList m_parts;
    QList<Shown> m_styles;
    QByteArrayList m_texts;
    bool m_countsFrom1904 = false;
};

} // namespace rackoner::importing
