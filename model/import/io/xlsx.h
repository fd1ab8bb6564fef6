#pragma once

#include "model/import/io/cell_formats.h"
#include "model/import/io/records.h"

#include <QStringList>

namespace rackoner::importing {

/// What stands in a cell whose formula has never been worked out.
constexpr std::string_view uncalculated = "=?";

/// An .xlsx workbook, whose sheets it gives as rows, with dates, durations and currencies written out.
class Xlsx {
public:
    /// Gives a part by its name, or null.
    using Parts = std::function<Bytes(const QString& name)>;

    struct Sheet {
        QString name;
        QString part;
    };

    static constexpr QLatin1String mainPart{"xl/workbook.xml"};

    explicit Xlsx(Parts parts);

    /// Those that are not hidden.
    const QList<Sheet>& sheets() const { return m_sheets; }
    /// It must not outlive the workbook. A merged cell holds for every row that it covers.
    Records read(const Sheet& sheet) const;
    /// The same without merged cells, which take a pass of their own.
    Records skim(const Sheet& sheet) const;

private:
    class Rows;

    void readSheetList();
    void readTexts();

    Parts m_parts;
    QList<Sheet> m_sheets;
    QList<CellFormat> m_formats;
    QByteArrayList m_texts;
    bool m_countsFrom1904 = false;
};

} // namespace rackoner::importing
