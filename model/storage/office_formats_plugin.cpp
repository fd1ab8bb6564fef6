#include "model/storage/office_formats.h"

#include <QFile>
#include <QObject>

#include <map>
#include <memory>
#include <poppler-document.h>
#include <poppler-embedded-file.h>
#include <xlsxwriter.h>

namespace rackoner {
namespace {

using Cell = Spreadsheet::Cell;
using Digits = Spreadsheet::Digits;
using Style = Spreadsheet::Style;

class XlsxWriter {
public:
    explicit XlsxWriter(const QString& path) : m_book(workbook_new(QFile::encodeName(path).constData())) {}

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
        for (const Cell& cell : sheet.cells)
            write(target, cell);
    }

    QString close(const QString& title)
    {
        QByteArray utf8 = title.toUtf8();
        lxw_doc_properties properties{};
        properties.title = utf8.data();
        note(workbook_set_properties(m_book, &properties));
        note(workbook_close(m_book));
        return m_error == LXW_NO_ERROR ? QString() : QString::fromUtf8(lxw_strerror(m_error));
    }

private:
    void note(lxw_error error) { m_error = m_error == LXW_NO_ERROR ? error : m_error; }

    void write(lxw_worksheet* target, const Cell& cell)
    {
        const auto column = static_cast<lxw_col_t>(cell.column);
        lxw_format* format = formatOf(cell.style, cell.digits);
        if (cell.kind == Cell::Kind::Text)
            note(worksheet_write_string(target, cell.row, column, qUtf8Printable(cell.text), format));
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

    lxw_format* formatOf(Style style, Digits digits)
    {
        lxw_format*& format = m_formats[{style, digits}];
        if (format)
            return format;
        format = workbook_add_format(m_book);
        if (digits != Digits::AsTheyAre)
            format_set_num_format(format, digits == Digits::Money   ? "#,##0.00;-#,##0.00;\"–\""
                                          : digits == Digits::Share ? "0.00%"
                                                                    : "#,##0.0000");
        if (style == Style::Title || style == Style::Heading || style == Style::Strong)
            format_set_bold(format);
        if (style == Style::Title)
            format_set_font_size(format, 15);
        if (style == Style::Note || style == Style::Settled)
            format_set_font_color(format, 0x5b667a);
        if (style == Style::Settled && digits != Digits::AsTheyAre)
            format_set_bg_color(format, 0xf3f5f9);
        if (style == Style::Heading) {
            format_set_font_color(format, LXW_COLOR_WHITE);
            format_set_bg_color(format, 0x27365c);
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
    std::map<std::pair<Style, Digits>, lxw_format*> m_formats;
};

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

    std::optional<QByteArray> attachment(const QByteArray& pdf, QByteArrayView mark) const override
    {
        poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr);
        const std::unique_ptr<poppler::document> document(
            poppler::document::load_from_raw_data(pdf.constData(), static_cast<int>(pdf.size())));
        if (!document || document->is_locked())
            return std::nullopt;
        for (const poppler::embedded_file* file : document->embedded_files()) {
            const poppler::byte_array bytes = file->data();
            if (const QByteArrayView content(bytes); content.contains(mark))
                return content.toByteArray();
        }
        return QByteArray();
    }
};

} // namespace rackoner

#include "office_formats_plugin.moc"
