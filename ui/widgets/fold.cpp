#include "ui/widgets/fold.h"

#include "ui/widgets/glyphs.h"
#include "ui/widgets/labels.h"

#include <QScrollArea>
#include <QTimer>

#include <numeric>

namespace rackoner {
namespace {

void collect(QWidget& widget, QList<QWidget*>& stops);

void collect(const QLayout& layout, QList<QWidget*>& stops)
{
    QList<int> order(layout.count());
    std::iota(order.begin(), order.end(), 0);
    // Down each column, so that Tab stays with one option's quote.
    if (const auto* grid = qobject_cast<const QGridLayout*>(&layout)) {
        std::ranges::stable_sort(order, {}, [grid](int item) {
            std::pair<int, int> columnAndRow;
            int span = 0;
            grid->getItemPosition(item, &columnAndRow.second, &columnAndRow.first, &span, &span);
            return columnAndRow;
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

} // namespace

Fold::Fold(const QString& name, const QString& heading, Builder builder)
    : m_builder(std::move(builder)), m_button(linkButton(withoutMnemonics(heading)))
{
    m_button->setObjectName(name);
    m_button->setCheckable(true);
    m_button->setIcon(iconOf(Glyph::ChevronRight, theme().accent));
    connect(m_button, &QPushButton::toggled, this, &Fold::showContent);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_button);
}

void Fold::showContent(bool open)
{
    m_button->setIcon(iconOf(open ? Glyph::ChevronDown : Glyph::ChevronRight, theme().accent));
    if (!m_content) {
        m_content = new QWidget;
        auto* rows = new QVBoxLayout(m_content);
        rows->setContentsMargins(0, 0, 0, 4);
        rows->setSpacing(6);
        m_builder(*rows);
        layout()->addWidget(m_content);
        setTabOrderFromLayout(*window());
    }
    m_content->setVisible(open);
    for (QWidget* outer = parentWidget(); open && outer && m_button->hasFocus(); outer = outer->parentWidget()) {
        // Once the layouts around it have made room.
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            QTimer::singleShot(30, this, [this, area] { area->ensureWidgetVisible(this, 0, 8); });
    }
}

void setTabOrderFromLayout(QWidget& window)
{
    QList<QWidget*> stops;
    collect(window, stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace rackoner
