#include "ui/widgets/layouts.h"

#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/scroll_page.h"
#include "ui/widgets/tabs.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace rackoner {

QWidget* tabbedPage(const QString& name, const QList<std::pair<QString, QWidget*>>& views,
                    const QList<QWidget*>& choosers)
{
    auto* stack = new QStackedWidget;
    QStringList titles;
    for (const auto& [title, view] : views) {
        titles << title;
        stack->addWidget(view);
    }
    auto* tabs = new Tabs(name, titles);
    QObject::connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 0, cardGap, 0);
    top->addWidget(tabs);
    top->addStretch();
    for (QWidget* chooser : choosers)
        top->addWidget(chooser);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(top);
    column->addWidget(stack, 1);
    return page;
}

QWidget* columnOf(const QList<QWidget*>& widgets)
{
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(6);
    for (QWidget* widget : widgets)
        column->addWidget(widget);
    column->addStretch(1);
    return box;
}

QWidget* rowOf(const QList<std::pair<QWidget*, int>>& widgets)
{
    auto* box = new QWidget;
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins({});
    row->setSpacing(cardGap);
    for (const auto& [widget, share] : widgets) {
        if (share > 0) {
            QSizePolicy policy = widget->sizePolicy();
            policy.setHorizontalPolicy(QSizePolicy::Ignored);
            widget->setSizePolicy(policy);
        }
        row->addWidget(widget, share);
    }
    return box;
}

QWidget* pageOf(const QList<QWidget*>& cards)
{
    auto* column = new QVBoxLayout;
    for (QWidget* card : cards)
        column->addWidget(card);
    column->addStretch(1);
    return scrolledCards(column);
}

QLabel* paragraph(const char* name, const QColor& color)
{
    QLabel* label = plainLabel({}, TextRole::Body, color, Wrap::Yes);
    label->setObjectName(QLatin1String(name));
    return label;
}

void setParagraph(QLabel& label, const QStringList& sentences, QChar between)
{
    label.setText(sentences.join(between).trimmed());
    label.setVisible(!label.text().isEmpty());
}

QPushButton* namedButton(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    return button;
}

} // namespace rackoner
