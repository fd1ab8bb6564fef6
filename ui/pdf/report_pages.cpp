#include "ui/pdf/report_pages.h"

#include "model/base/text.h"
#include "ui/pdf/front_page_setting.h"
#include "ui/pdf/report_charts.h"
#include "ui/pdf/table_setting.h"
#include "ui/style/theme.h"

#include <QFontMetricsF>

namespace rackoner {
namespace {

using Role = ReportText::Role;

/// The paper's parts are numbered, and its appendices have letters.
QString markOf(const BoardReport& report, int index)
{
    const auto first = std::ranges::find_if(report.parts, &ReportPart::isAppendix) - report.parts.begin();
    return index < first ? displayLocale().toString(index + 1) : QString(QChar(static_cast<int>(u'A' + index - first)));
}

QString titleOf(const ReportPart& part)
{
    return part.isAppendix ? Text::tr("Appendix: %1").arg(part.title) : part.title;
}

/// `pages` has that of each part. Its height does not depend on them.
Block setContents(const BoardReport& report, const std::vector<int>& pages, double width)
{
    constexpr double gap = 36;
    const double half = (width - gap) / 2;
    std::array<Block, 2> columns;
    for (int i = 0; i < countOf(report.parts); ++i) {
        Block line = setText(report.parts[i].title, type::body(11), half - 50);
        line.drawing.place(setText(markOf(report, i), type::muted(), 20).drawing, {-20, 0});
        line.drawing.place(
            setText(displayLocale().toString(pages[i]), type::body(11), half - 20, Qt::AlignRight).drawing, {});
        columns[report.parts[i].isAppendix ? 1 : 0].append(std::move(line), 2, 20);
    }
    Block block = setText(Text::tr("Contents"), type::strong(13), half);
    block.drawing.place(setText(Text::tr("Appendices"), type::strong(13), half).drawing, {half + gap, 0});
    block.drawing.place(std::move(columns[1].drawing), {half + gap, block.height + 2});
    columns[0].height = std::max(columns[0].height, columns[1].height);
    block.append(std::move(columns[0]), 2);
    return block;
}

Block setHeading(const QString& mark, const QString& title, double width)
{
    Block block;
    block.drawing.fill({0, 0, width, 1.5}, type::navy);
    block.drawing.place(setText(mark, {19, QFont::Bold, theme().faint}, 40).drawing, {0, 10});
    block.append(setText(title, {19, QFont::Bold, type::navy}, width - 32), 10, 32);
    return block;
}

FlowItem setWords(const ReportText& text, bool followsTable, double width)
{
    switch (text.role) {
    case Role::Lead:
        return {setText(text.text, type::body(14), width), 8, true};
    case Role::Subheading:
        return {setText(text.text, type::strong(13), width), 18, true};
    case Role::SmallPrint:
        return {setText(text.text, type::muted(), width), followsTable ? 8.0 : 2.0};
    case Role::Body:
        break;
    }
    return {setText(text.text.split(u' ', Qt::SkipEmptyParts).join(u' '), type::body(), width), 4};
}

void addPart(std::vector<FlowItem>& items, ReportPages& made, int index, QSizeF room)
{
    const ReportPart& part = made.report.parts[index];
    items.push_back({setHeading(markOf(made.report, index), titleOf(part), room.width()), 30, true});
    items.back().startsPage = part.isAppendix && index > 0 && !made.report.parts[index - 1].isAppendix;
    for (size_t i = 0; i < part.blocks.size(); ++i) {
        const ReportBlock& block = part.blocks[i];
        const bool followsTable = i > 0 && std::holds_alternative<TextTable>(part.blocks[i - 1]);
        const auto* text = std::get_if<ReportText>(&block);
        // Words stay with whatever they introduce, and small print with the table above it.
        if (followsTable ? text && text->role == Role::SmallPrint
                         : i > 0 && std::holds_alternative<ReportText>(part.blocks[i - 1]))
            items.back().keepWithNext = true;

        if (text) {
            items.push_back(setWords(*text, followsTable, room.width()));
        } else if (const auto* table = std::get_if<TextTable>(&block)) {
            std::ranges::move(setTable(*table, room.width()), std::back_inserter(items));
        } else {
            const auto& chart = std::get<ReportChart>(block);
            const int height = heightOnPaper(made.report.facts, chart);
            const double scale = std::min(1.0, room.height() * 0.8 / height);
            made.charts.push_back({chart, {static_cast<int>(room.width() / scale), height}});
            items.push_back({{{}, height * scale}, 6});
            items.back().block.drawing.place(made.charts.back().drawing, {}, scale);
        }
    }
}

Block setFooter(const BoardReport& report, int page, int pages, double width)
{
    const TextStyle style = type::muted(9);
    const QString left = page > 0 ? report.title : report.smallPrint;
    Block block;
    block.appendRule(width, theme().border);
    block.drawing.place(
        setText(Text::tr("Page %1 of %2").arg(page + 1).arg(pages), style, width, Qt::AlignRight).drawing, {0, 6});
    block.append(
        setText(QFontMetricsF(style.fontFor(left)).elidedText(left, Qt::ElideRight, width - 100), style, width), 5);
    if (page == 0 && currentLanguage() != Language::English)
        block.append(
            setText(Text::tr("This is a machine translation. The English report is the reference."), style, width));
    return block;
}

} // namespace

QPageSize paperOf(const ReportSettings& settings)
{
    return settings.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter;
}

ReportPages layOut(BoardReport report)
{
    const QPageSize paper = paperOf(report.settings());
    ReportPages made{std::move(report), paper};
    const QRectF area = QRectF({}, made.size()).marginsRemoved({60, 54, 60, 70});

    std::vector<Drawing> bodies;
    std::vector<FlowItem> items;
    if (const std::optional<FrontPage>& front = made.report.front)
        bodies.push_back(setFrontPage(made.report, *front, area.size(), made.charts));
    else
        items.push_back({setMasthead(made.report, area.width())});
    std::vector<int> starts(made.report.parts.size());
    const bool hasContents = std::ranges::any_of(made.report.parts, &ReportPart::isAppendix);
    // It is filled in once the pages are known.
    const auto contents = std::make_shared<Drawing>();
    if (hasContents) {
        items.push_back({{{}, setContents(made.report, starts, area.width()).height}});
        items.back().block.drawing.place(contents, {});
    }
    for (int i = 0; i < countOf(made.report.parts); ++i) {
        starts[i] = countOf(items);
        addPart(items, made, i, area.size());
    }
    Pagination flowed = paginate(std::move(items), area.height());
    for (int& start : starts)
        start = countOf(bodies) + flowed.pageOf[start] + 1;
    if (hasContents)
        *contents = setContents(made.report, starts, area.width()).drawing;
    std::ranges::move(flowed.pages, std::back_inserter(bodies));

    for (int i = 0; i < countOf(bodies); ++i) {
        Drawing& page = made.pages.emplace_back();
        page.place(std::move(bodies[i]), area.topLeft());
        page.place(setFooter(made.report, i, countOf(bodies), area.width()).drawing,
                   area.bottomLeft() + QPointF(0, 20));
    }
    return made;
}

} // namespace rackoner
