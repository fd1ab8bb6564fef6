#include "ui/widgets/scroll_page.h"

#include "ui/widgets/fold.h"

#include <QTimer>

namespace rackoner {

ScrollPage::ScrollPage(const QString& name)
{
    setObjectName(name);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The bar is invisible until needed, and takes the place of the right margin, so that nothing shifts when it is.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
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
