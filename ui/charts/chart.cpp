#include "ui/charts/chart.h"

#include "ui/charts/chart_export.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/table_dialog.h"

#include <QAction>
#include <QPointer>

#include <cmath>

namespace rackoner {

Chart::Chart()
{
    auto* asTable = new QAction(tr("Show the Chart as a Table"), this);
    asTable->setObjectName("chartTable");
    connect(asTable, &QAction::triggered, this, &Chart::showTable);
    addAction(asTable);
    offerExports(*this);
    makeTabStop(*this, [this](Qt::KeyboardModifiers) { showTable(); });
}

void Chart::setHeading(const QString& title, const QString& subtitle)
{
    if (title != accessibleName())
        setAccessibleName(title);
    if (subtitle != accessibleDescription())
        setAccessibleDescription(subtitle);
}

void Chart::showTable()
{
    if (isCurrent(*this))
        openTableDialog(*window(), accessibleName(), accessibleDescription(), table(),
                        [chart = QPointer(this)](const Topic& topic) {
                            if (chart)
                                emit chart->explainRequested(topic);
                        });
}

Drawing Chart::drawing(Medium medium)
{
    return Drawing::record(size(), [&](QPaintDevice& device) { paintOn(device, medium); });
}

void Chart::paintEvent(QPaintEvent*)
{
    paintOn(*this, Medium::Screen);
}

void addHatching(QPainterPath& lines, const QRectF& box, Slant slant, double pitch)
{
    // Each line is x = offset + lean × y.
    const double lean = slant == Slant::Rising ? -1 : 1;
    const auto [leastShift, mostShift] = std::minmax({lean * box.top(), lean * box.bottom()});
    for (int i = static_cast<int>(std::ceil((box.left() - mostShift) / pitch)); i * pitch < box.right() - leastShift;
         ++i) {
        const double offset = i * pitch;
        const auto [enters, leaves] = std::minmax({(box.left() - offset) * lean, (box.right() - offset) * lean});
        const double top = std::max(box.top(), enters);
        const double bottom = std::min(box.bottom(), leaves);
        lines.moveTo(offset + lean * top, top);
        lines.lineTo(offset + lean * bottom, bottom);
    }
}

} // namespace rackoner
