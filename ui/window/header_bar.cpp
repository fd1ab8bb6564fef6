#include "ui/window/header_bar.h"

#include "ui/style/glyphs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/value_box.h"

#include <QAction>
#include <QBoxLayout>

namespace rackoner {
namespace {

/// A click leaves the focus where it is, so that a value being typed is still there to be saved.
QPushButton* buttonFor(QAction* action, QPushButton* button)
{
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [action, button] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(toolTipOf(action->toolTip()));
        button->setAccessibleName(action->toolTip());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* glyphButton(QAction* action, Glyph glyph)
{
    QPushButton* button = linkButton({});
    button->setIcon(iconOf(glyph, theme().text));
    button->setFixedSize(26, 28);
    return buttonFor(action, button);
}

} // namespace

HeaderBar::HeaderBar(Document& document, const HeaderActions& actions, QWidget* tabs)
{
    const Input& input = inputOf<&Scenario::title>();
    auto* title = new ValueBox([&document, &input](const QString& text) {
        document.edit(input.label(), [&](Scenario& scenario) { scenario.title = text; });
    });
    title->setObjectName("title");
    title->setAccessibleName(input.label());
    title->setPlaceholderText(tr("Untitled scenario"));
    title->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    title->setFont(fontFor(TextRole::Heading));
    title->setFrame(false);
    title->setMinimumWidth(120);
    auto* save = new QPushButton(tr("Save •"));
    save->setFixedWidth(save->sizeHint().width());
    save->setText(tr("Save"));
    auto* report = new QPushButton(tr("Board report"));
    report->setDefault(true);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 12, 6);
    row->setSpacing(5);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addWidget(glyphButton(actions.showSliders, Glyph::Sidebar));
    row->addWidget(title, 1);
    row->addWidget(tabs);
    row->addSpacing(8);
    QWidget* undo = glyphButton(actions.undo, Glyph::Undo);
    QWidget* redo = glyphButton(actions.redo, Glyph::Redo);
    QWidget* start = buttonFor(actions.startNew, new QPushButton(tr("Start your own…")));
    QWidget* present = buttonFor(actions.present, new QPushButton(tr("Present")));
    for (QWidget* button : std::initializer_list<QWidget*>{undo, redo, start, buttonFor(actions.save, save), present})
        row->addWidget(button);
    present->setObjectName("presentButton");
    m_dispensable = {redo, start, undo, save, present};
    row->addWidget(buttonFor(actions.report, report));

    const auto showTitle = [&document, title] {
        title->showValue(document.scenario().title);
        title->setToolTip(toolTipOf(document.scenario().about));
    };
    showTitle();
    connect(&document, &Document::changed, this, showTitle);
    connect(&document, &Document::fileStateChanged, this,
            [&document, save] { save->setText(document.isModified() ? tr("Save •") : tr("Save")); });
}

void HeaderBar::resizeEvent(QResizeEvent*)
{
    for (QWidget* button : std::as_const(m_dispensable))
        button->show();
    for (QWidget* button : std::as_const(m_dispensable))
        button->setVisible(layout()->minimumSize().width() <= width());
}

} // namespace rackoner
