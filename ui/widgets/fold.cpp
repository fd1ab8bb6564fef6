#include "ui/widgets/fold.h"

#include "ui/style/glyphs.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"

#include <QScrollArea>
#include <QTimer>

#include <numeric>

namespace rackoner {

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

} // namespace rackoner
