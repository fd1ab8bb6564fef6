#include "model/storage/office_formats.h"

#include <QObject>
#include <QRegularExpression>

#include <cerrno>
#include <map>
#include <memory>
#include <poppler.h>
#include <xlsxwriter.h>

namespace rackoner {
namespace {

using Cell = Spreadsheet::Cell;
using Digits = Spreadsheet::Digits;
using Style = Spreadsheet::Style;

/// A spreadsheet reads _x0041_ as "A", unless its first underscore is written in that way too.
QString literal(QString text)
{
    static const QRegularExpression escapes(QStringLiteral("_(?=x[0-9A-Fa-f]{4}_)"));
    return text.replace(escapes, QStringLiteral("_x005F_"));
}

class XlsxWriter {
public:
    /// libxlsxwriter takes paths in UTF-8, on Windows too.
    explicit XlsxWriter(const QString& path) : m_book(workbook_new(qUtf8Printable(path))) {}

    void add(const Spreadsheet::Sheet& sheet)
    {
        lxw_worksheet* target = workbook_add_worksheet(m_book, qUtf8Printable(sheet.name));
        if (!target)
            return note(LXW_ERROR_SHEETNAME_ALREADY_USED);
        constexpr lxw_col_t lastColumn = 255;
        for (size_t i = 0; i < sheet.widths.size(); ++i) {
            const auto column = static_cast<lxw_col_t>(i);
            note(worksheet_set_column(target, column, i + 1 == sheet.widths.size() ? lastColumn : column,
                                      sheet.widths[i], nullptr));
        }
        if (sheet.frozenRows > 0)
            worksheet_freeze_panes(target, sheet.frozenRows, static_cast<lxw_col_t>(sheet.frozenColumns));
        if (sheet.tallRow >= 0)
            note(worksheet_set_row(target, sheet.tallRow, 48, nullptr));
        worksheet_set_landscape(target);
        if (sheet.fitsOnePage)
            worksheet_fit_to_pages(target, 1, 1);
        for (const Cell& cell : sheet.cells)
            write(target, cell);
    }

    QString close(const QString& title)
    {
        QByteArray utf8 = title.toUtf8();
        lxw_doc_properties properties{};
        properties.title = utf8.data();
        note(workbook_set_properties(m_book, &properties));
        const lxw_error closed = workbook_close(m_book);
        // Its own words for these do not say why.
        if (closed == LXW_ERROR_CREATING_XLSX_FILE || closed == LXW_ERROR_CREATING_TMPFILE ||
            closed == LXW_ERROR_ZIP_FILE_OPERATION)
            return qt_error_string(errno);
        note(closed);
        return m_error == LXW_NO_ERROR ? QString() : QString::fromUtf8(lxw_strerror(m_error));
    }

private:
    void note(lxw_error error) { m_error = m_error == LXW_NO_ERROR ? error : m_error; }

    void write(lxw_worksheet* target, const Cell& cell)
    {
        const auto column = static_cast<lxw_col_t>(cell.column);
        lxw_format* format = formatOf(cell.style, cell.digits, cell.span > 1);
        if (cell.span > 1) {
            // Merged cells do not grow with their text.
            constexpr double charactersInColumn = 15;
            const double lines =
                std::ceil(static_cast<double>(cell.text.toUtf8().size()) / (charactersInColumn * cell.span));
            note(worksheet_set_row(target, cell.row, LXW_DEF_ROW_HEIGHT * std::clamp(lines, 1.0, 20.0), nullptr));
            note(worksheet_merge_range(target, cell.row, column, cell.row,
                                       static_cast<lxw_col_t>(column + cell.span - 1), "", format));
        }
        if (cell.kind == Cell::Kind::TextFormula)
            note(worksheet_write_formula_str(target, cell.row, column, qUtf8Printable(cell.text), format,
                                             qUtf8Printable(literal(cell.result))));
        else if (cell.kind == Cell::Kind::Text)
            note(worksheet_write_string(target, cell.row, column, qUtf8Printable(literal(cell.text)), format));
        else if (cell.kind == Cell::Kind::Number)
            note(worksheet_write_number(target, cell.row, column, cell.value, format));
        else
            note(worksheet_write_formula_num(target, cell.row, column, qUtf8Printable(cell.text), format, cell.value));

        if (cell.style == Style::Input) {
            lxw_data_validation rule{};
            rule.validate = LXW_VALIDATION_TYPE_DECIMAL;
            rule.criteria = LXW_VALIDATION_CRITERIA_BETWEEN;
            rule.minimum_number = cell.lowest;
            rule.maximum_number = cell.highest;
            note(worksheet_data_validation_cell(target, cell.row, column, &rule));
        }
    }

    lxw_format* formatOf(Style style, Digits digits, bool wraps)
    {
        lxw_format*& format = m_formats[{style, digits, wraps}];
        if (format)
            return format;
        format = workbook_add_format(m_book);
        if (digits != Digits::AsTheyAre)
            format_set_num_format(format, digits == Digits::Money   ? "#,##0.00;-#,##0.00;\"–\""
                                          : digits == Digits::Share ? "0.00%"
                                          : digits == Digits::Date  ? "yyyy-mm-dd"
                                                                    : "#,##0.0000");
        if (style == Style::Title || style == Style::Heading || style == Style::Strong || style == Style::Alert)
            format_set_bold(format);
        if (style == Style::Title)
            format_set_font_size(format, 15);
        if (style == Style::Note || style == Style::Settled)
            format_set_font_color(format, 0x5b667a);
        if (style == Style::Settled && digits != Digits::AsTheyAre)
            format_set_bg_color(format, 0xf3f5f9);
        if (style == Style::Alert)
            format_set_font_color(format, 0xb42318);
        if (style == Style::Heading) {
            format_set_font_color(format, LXW_COLOR_WHITE);
            format_set_bg_color(format, 0x27365c);
        }
        if (style == Style::Heading || wraps) {
            format_set_text_wrap(format);
            format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
        }
        if (style == Style::Input) {
            format_set_font_color(format, 0x0000ff);
            format_set_bg_color(format, 0xfff9e5);
        }
        return format;
    }

    lxw_workbook* m_book;
    lxw_error m_error = LXW_NO_ERROR;
    std::map<std::tuple<Style, Digits, bool>, lxw_format*> m_formats;
};

using Pdf = std::unique_ptr<PopplerDocument, void (*)(gpointer)>;

/// Null if it cannot be read. The bytes must outlive it.
Pdf openPdf(const QByteArray& pdf)
{
    const std::shared_ptr<GBytes> bytes(g_bytes_new_static(pdf.constData(), pdf.size()), g_bytes_unref);
    return {poppler_document_new_from_bytes(bytes.get(), nullptr, nullptr), g_object_unref};
}

/// Of Poppler's interfaces, only GLib's can stop part of the way.
QByteArray unpack(PopplerAttachment* file, qsizetype mostBytes)
{
    struct Sink {
        QByteArray bytes;
        qsizetype most = 0;
    } sink{{}, mostBytes};
    const auto take = [](const gchar* piece, gsize size, gpointer data, GError**) -> gboolean {
        Sink& into = *static_cast<Sink*>(data);
        into.bytes.append(piece, static_cast<qsizetype>(size));
        return into.bytes.size() < into.most;
    };
    poppler_attachment_save_to_callback(file, take, &sink, nullptr);
    return sink.bytes;
}

} // namespace

class OfficeFormatsPlugin : public QObject, public OfficeFormats {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "rackoner.OfficeFormats")
    Q_INTERFACES(rackoner::OfficeFormats)

public:
    QString writeXlsx(const Spreadsheet& book, const QString& path) const override
    {
        XlsxWriter writer(path);
        for (const Spreadsheet::Sheet& sheet : book.sheets)
            writer.add(sheet);
        return writer.close(book.title);
    }

    std::optional<QByteArray> attachment(const QByteArray& pdf, QByteArrayView mark, qsizetype mostBytes) const override
    {
        constexpr int mostOversized = 5;
        const Pdf document = openPdf(pdf);
        if (!document)
            return std::nullopt;
        const std::shared_ptr<GList> files(poppler_document_get_attachments(document.get()),
                                           [](GList* list) { g_list_free_full(list, g_object_unref); });
        QByteArray oversized;
        qsizetype bytesLeft = mostOversized * mostBytes;
        for (const GList* file = files.get(); file && bytesLeft > 0; file = file->next) {
            QByteArray content = unpack(static_cast<PopplerAttachment*>(file->data), mostBytes);
            if (content.contains(mark))
                return content;
            bytesLeft -= content.size();
            if (content.size() >= mostBytes)
                oversized = std::move(content);
        }
        return oversized;
    }

    Makers makersOf(const QByteArray& pdf) const override
    {
        const Pdf document = openPdf(pdf);
        const auto read = [&](gchar* (*field)(PopplerDocument*)) {
            return QString::fromUtf8(std::shared_ptr<gchar>(field(document.get()), g_free).get());
        };
        return document ? Makers{read(poppler_document_get_creator), read(poppler_document_get_producer)} : Makers();
    }
};

} // namespace rackoner

#include "office_formats_plugin.moc"
