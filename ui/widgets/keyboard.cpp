#include "ui/widgets/keyboard.h"

#include "ui/style/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>

#include <numeric>

namespace rackoner {

namespace {

constexpr const char* byRowsProperty = "tabsAlongRows";

void collect(QWidget& widget, QList<QWidget*>& stops);

void collect(const QLayout& layout, QList<QWidget*>& stops)
{
    QList<int> order(layout.count());
    std::iota(order.begin(), order.end(), 0);
    if (const auto* grid = qobject_cast<const QGridLayout*>(&layout)) {
        std::ranges::stable_sort(order, {}, [grid, byRows = grid->property(byRowsProperty).toBool()](int item) {
            int row = 0;
            int column = 0;
            int span = 0;
            grid->getItemPosition(item, &row, &column, &span, &span);
            return byRows ? std::pair(row, column) : std::pair(column, row);
        });
    }
    for (const int i : std::as_const(order)) {
        if (QWidget* widget = layout.itemAt(i)->widget())
            collect(*widget, stops);
        else if (const QLayout* inner = layout.itemAt(i)->layout())
            collect(*inner, stops);
    }
}

void collect(QWidget& widget, QList<QWidget*>& stops)
{
    const auto* area = qobject_cast<QScrollArea*>(&widget);
    if (area && area->widget())
        collect(*area->widget(), stops);
    else if (widget.focusPolicy() & Qt::TabFocus)
        stops << &widget;
    else if (widget.layout())
        collect(*widget.layout(), stops);
}

/// Lies over its parent while that has the focus, since children may cover all of it.
class FocusRing : public QWidget {
public:
    FocusRing(QWidget& parent, std::function<void(Qt::KeyboardModifiers)> activate)
        : QWidget(&parent), m_activate(std::move(activate))
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        parent.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::FocusIn || type == QEvent::FocusOut || type == QEvent::Resize) {
            resize(parentWidget()->size());
            raise();
            setVisible(parentWidget()->hasFocus());
        }
        const auto* key = type == QEvent::KeyPress && m_activate ? static_cast<QKeyEvent*>(event) : nullptr;
        if (!key || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter && key->key() != Qt::Key_Space))
            return false;
        m_activate(key->modifiers());
        return true;
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintFocusRing(painter, rect());
    }

private:
    std::function<void(Qt::KeyboardModifiers)> m_activate;
};

} // namespace

void setTabOrderFromLayout(QWidget& window)
{
    QList<QWidget*> stops;
    collect(window, stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

void tabAlongRows(QGridLayout& grid)
{
    grid.setProperty(byRowsProperty, true);
}

void makeTabStop(QWidget& widget, const std::function<void(Qt::KeyboardModifiers)>& activate)
{
    widget.setFocusPolicy(Qt::TabFocus);
    new FocusRing(widget, activate);
}

void scrollIntoView(const QWidget& widget, QPoint place)
{
    for (QWidget* outer = widget.parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer);
            area && area->widget() && area->widget()->isAncestorOf(&widget)) {
            const QPoint inPage = widget.mapTo(area->widget(), place);
            area->ensureVisible(inPage.x(), inPage.y(), 0, 40);
        }
    }
}

void showFocusedToolTip()
{
    QWidget* target = QApplication::focusWidget();
    if (!target)
        return;
    QPoint place = target->rect().center();
    if (const auto* view = qobject_cast<QAbstractItemView*>(target)) {
        target = view->viewport();
        place = view->visualRect(view->currentIndex()).center();
    }
    QHelpEvent event(QEvent::ToolTip, place, target->mapToGlobal(place));
    QApplication::sendEvent(target, &event);
}

} // namespace rackoner
