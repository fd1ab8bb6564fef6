#include "ui/widgets/scroll_page.h"

#include "ui/widgets/card.h"
#include "ui/widgets/keyboard.h"

#include <QBoxLayout>
#include <QTimer>

namespace rackoner {
namespace {

void makePlain(QScrollArea& area)
{
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setWidgetResizable(true);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The bar is invisible until needed, and takes the place of the right margin, so that nothing shifts when it is.
    area.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

} // namespace

QScrollArea* scrolled(QWidget* content)
{
    auto* area = new QScrollArea;
    makePlain(*area);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    area->setWidget(content);
    return area;
}

QScrollArea* scrolledCards(QBoxLayout* cards)
{
    cards->setContentsMargins(cardGap, 0, 0, cardGap);
    cards->setSpacing(cardGap);
    auto* content = new QWidget;
    content->setLayout(cards);
    return scrolled(content);
}

ScrollPage::ScrollPage(const QString& name)
{
    setObjectName(name);
    makePlain(*this);
}

void ScrollPage::ensureBuilt()
{
    if (widget())
        return;
    auto* content = new QWidget(viewport());
    build(*content);
    setWidget(content);
    setTabOrderFromLayout(*window());
}

void ScrollPage::paintEvent(QPaintEvent*)
{
    if (!widget())
        QTimer::singleShot(0, this, &ScrollPage::ensureBuilt);
}

} // namespace rackoner
