#include "ui/widgets/tabs.h"

#include "ui/style/text_painting.h"

#include <QPainter>

namespace rackoner {
namespace {

constexpr int tabPadding = 9;

} // namespace

Tabs::Tabs(const QString& name, const QStringList& titles)
{
    setObjectName(name);
    setExpanding(false);
    setDrawBase(false);
    setUsesScrollButtons(false);
    setCursor(Qt::PointingHandCursor);
    for (const QString& title : titles)
        addTab(title);
}

QSize Tabs::tabSizeHint(int index) const
{
    return {textWidth(TextRole::Strong, tabText(index)) + 2 * tabPadding, 30};
}

void Tabs::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (int i = 0; i < count(); ++i) {
        const bool chosen = i == currentIndex();
        const QRect box = tabRect(i);
        if (chosen && hasFocus())
            paintFocusRing(painter, box);
        painter.setPen(chosen ? theme().text : theme().muted);
        paintText(painter, box, Qt::AlignHCenter, chosen ? TextRole::Strong : TextRole::Body, tabText(i));
        if (chosen)
            painter.fillRect(box.adjusted(tabPadding, box.height() - 3, -tabPadding, 0), theme().accent);
    }
}

} // namespace rackoner
