#include "ui/pdf/page_preview.h"

#include "ui/style/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace rackoner {
namespace {

constexpr int pageGap = 16;

} // namespace

void PagePreview::setPages(std::shared_ptr<const ReportPages> pages)
{
    m_pages = std::move(pages);
    fitHeight();
    update();
}

QRect PagePreview::boxOf(int page) const
{
    const int across = std::min(width() - 2 * pageGap, 960);
    const int down = static_cast<int>(across * m_pages->size().height() / m_pages->size().width());
    return {(width() - across) / 2, pageGap + page * (down + pageGap), across, down};
}

void PagePreview::fitHeight()
{
    if (m_pages)
        setMinimumHeight(boxOf(countOf(m_pages->pages)).top());
}

void PagePreview::resizeEvent(QResizeEvent*)
{
    fitHeight();
}

void PagePreview::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), theme().border);
    for (int page = 0; m_pages && page < countOf(m_pages->pages); ++page) {
        const QRect box = boxOf(page);
        if (!box.intersects(event->rect()))
            continue;
        painter.save();
        painter.fillRect(box, Qt::white);
        painter.translate(box.topLeft());
        const double scale = box.width() / m_pages->size().width();
        painter.scale(scale, scale);
        m_pages->pages[page].paint(painter);
        painter.restore();
    }
}

} // namespace rackoner
