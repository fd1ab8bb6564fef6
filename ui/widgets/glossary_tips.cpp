#include "ui/widgets/glossary_tips.h"

#include "model/base/text.h"
#include "model/text/glossary.h"
#include "ui/widgets/labels.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QToolTip>

namespace rackoner {
namespace {

/// What stands at a place, and the tooltip that it has anyway.
struct Pointed {
    QString text = {};
    QString toolTip = {};
};

Pointed inView(const QAbstractItemView& view, QPoint place)
{
    const auto* header = qobject_cast<const QHeaderView*>(&view);
    const int section = header ? header->logicalIndexAt(place) : -1;
    const auto data = [&](Qt::ItemDataRole role) {
        return (section >= 0 ? view.model()->headerData(section, header->orientation(), role)
                             : view.indexAt(place).data(role))
            .toString();
    };
    return {data(Qt::DisplayRole), data(Qt::ToolTipRole)};
}

Pointed pointedAt(const QWidget& widget, QPoint place)
{
    if (const auto* view = qobject_cast<const QAbstractItemView*>(widget.parentWidget());
        view && view->viewport() == &widget)
        return inView(*view, place);
    Pointed made;
    for (const QWidget* outer = &widget; outer && made.toolTip.isEmpty(); outer = outer->parentWidget())
        made.toolTip = outer->toolTip();
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        made.text = label->text();
    else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        made.text = button->text();
    else if (const auto* list = qobject_cast<const QComboBox*>(&widget))
        made.text = list->currentText();
    else if (const auto* live = qobject_cast<const LiveText*>(&widget))
        made = {live->text(), live->isCutShort() ? toolTipOf(live->text()) : made.toolTip};
    return made;
}

} // namespace

GlossaryTips::GlossaryTips(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool GlossaryTips::eventFilter(QObject* watched, QEvent* event)
{
    auto* widget = event->type() == QEvent::ToolTip ? qobject_cast<QWidget*>(watched) : nullptr;
    if (!widget)
        return false;
    const auto& help = *static_cast<QHelpEvent*>(event);
    const Pointed pointed = pointedAt(*widget, help.pos());
    QStringList lines;
    for (const GlossaryEntry& entry : glossaryFor(pointed.text))
        lines << Text::tr("%1: %2", "a word and its meaning").arg(entry.word, entry.meaning);
    if (lines.isEmpty())
        return false;
    const QString meanings = toolTipOf(lines.join(u'\n'));
    QToolTip::showText(help.globalPos(), pointed.toolTip.isEmpty() ? meanings : pointed.toolTip + "<hr>" + meanings,
                       widget);
    return true;
}

} // namespace rackoner
