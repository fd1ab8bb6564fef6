#include "ui/pdf/front_page_setting.h"

#include "model/base/text.h"
#include "ui/pdf/logo.h"
#include "ui/style/theme.h"
#include "ui/style/typesetting.h"

namespace rackoner {
namespace {

Block setMasthead(const BoardReport& report, const QImage& logo, double width)
{
    const QSizeF logoSize = logo.isNull() ? QSizeF(0, 0) : QSizeF(logo.size()).scaled(150, 52, Qt::KeepAspectRatio);
    const double room = width - (logo.isNull() ? 0 : logoSize.width() + 24);
    Block block = setText(report.kicker, {12, QFont::DemiBold, theme().accent}, room);
    block.append(setText(report.title, {report.title.size() > 90 ? 20 : 26, QFont::Bold, type::navy}, room), 3);
    block.append(setText(report.byline, type::muted(12), room), 3);
    if (!logo.isNull())
        block.drawing.addPicture({QPointF(width - logoSize.width(), 0), logoSize}, logo);
    return block;
}

Block setResolution(const FrontPage& front, double width)
{
    constexpr double padding = 20;
    const double room = width - 2 * padding;
    const QColor quiet(0xd5, 0xdd, 0xf0);
    Block words = setText(front.resolutionLabel, {11, QFont::DemiBold, quiet}, room);
    words.append(setText(front.headline, {20, QFont::Bold, Qt::white}, room), 4);
    words.append(setText(front.resolution, {12, QFont::Normal, Qt::white}, room), 6);

    Block panel;
    panel.drawing.fill({0, 0, width, words.height + 30}, type::navy);
    panel.append(std::move(words), 14, padding);
    panel.height += 16;
    return panel;
}

Block setFigures(const FrontPage& front, double width)
{
    constexpr double gap = 14;
    const double pitch = (width + gap) / countOf(front.figures);
    std::vector<Block> columns;
    Block row;
    for (const FrontPage::Figure& figure : front.figures) {
        const double room = pitch - gap - 10;
        const TextStyle large{25, QFont::Bold, type::navy};
        Block& column = columns.emplace_back(
            setText(figure.value, {widthOf(figure.value, large) > room ? 18 : 25, QFont::Bold, type::navy}, room));
        column.append(setText(figure.label, type::strong(11), room));
        column.append(setText(figure.detail, type::muted(10), room));
        row.height = std::max(row.height, column.height);
    }
    for (int i = 0; i < countOf(columns); ++i) {
        row.drawing.fill({i * pitch, 3, 2, row.height - 4}, theme().border);
        row.drawing.place(std::move(columns[i].drawing), {i * pitch + 10, 0});
    }
    return row;
}

/// With no empty lines, and no more breaks than a page can take.
QString tidied(const QString& note)
{
    constexpr int mostParagraphs = 10;
    QStringList paragraphs;
    for (const QString& line : plainText(note).split(u'\n')) {
        if (const QString text = line.simplified(); paragraphs.size() == mostParagraphs && !text.isEmpty())
            paragraphs.back() += u' ' + text;
        else if (!text.isEmpty())
            paragraphs << text;
    }
    return paragraphs.join(u'\n');
}

Block setFindings(std::vector<FrontPage::Finding> findings, const QString& authorsNote, double width)
{
    constexpr double labelWidth = 140;
    if (const QString note = tidied(authorsNote); !note.isEmpty())
        findings.push_back({Text::tr("From the author"), note});
    Block block;
    for (const FrontPage::Finding& finding : findings) {
        block.appendRule(width, theme().border, block.height > 0 ? 7 : 0);
        Block label = setText(finding.label, {12, QFont::DemiBold, type::navy}, labelWidth - 10);
        Block text = setText(finding.text, type::body(), width - labelWidth);
        text.height = std::max(text.height, label.height);
        block.drawing.place(std::move(label.drawing), {0, block.height + 6});
        block.append(std::move(text), 6, labelWidth);
    }
    return block;
}

} // namespace

Block setMasthead(const BoardReport& report, double width)
{
    return setMasthead(report, logoPicture(report.settings().logo), width);
}

Drawing setFrontPage(const BoardReport& report, const FrontPage& front, QSizeF room, std::vector<ChartSlot>& charts)
{
    constexpr double leastChart = 190;
    constexpr double mostChart = 410;
    const QImage logo = logoPicture(report.settings().logo);
    for (int percent = 100;; percent -= 4) {
        const double scale = percent / 100.0;
        const double width = room.width() / scale;
        Block page = setMasthead(report, logo, width);
        page.append(setResolution(front, width), 18);
        page.append(setFigures(front, width), 18);
        page.append(setText(front.chartTitle, type::strong(13), width), 20);
        Block lower = setFindings(front.findings, report.settings().note, width);

        const double left = room.height() / scale - page.height - lower.height - 10;
        if (left < leastChart && percent > 40)
            continue;
        const double height = std::clamp(left, leastChart, mostChart);
        charts.push_back({{ReportChart::Kind::CashSaved}, QSizeF(width, height).toSize()});
        page.drawing.place(charts.back().drawing, {0, page.height});
        page.append(std::move(lower), height + 10);
        Drawing scaled;
        scaled.place(std::move(page.drawing), {}, scale);
        return scaled;
    }
}

} // namespace rackoner
