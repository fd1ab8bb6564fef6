#include "ui/pages/header_bar.h"

#include "ui/widgets/glyphs.h"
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
    button->setFixedSize(30, 28);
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
    auto* save = new QPushButton(tr("Save •"));
    save->setFixedWidth(save->sizeHint().width());
    save->setText(tr("Save"));
    auto* report = new QPushButton(tr("Board report"));
    report->setDefault(true);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 12, 6);
    row->setSpacing(6);
    row->addWidget(glyphButton(actions.showRail, Glyph::Sidebar));
    row->addWidget(title, 1);
    row->addWidget(tabs);
    row->addSpacing(8);
    row->addWidget(glyphButton(actions.undo, Glyph::Undo));
    row->addWidget(glyphButton(actions.redo, Glyph::Redo));
    row->addWidget(buttonFor(actions.startNew, new QPushButton(tr("Start your own…"))));
    row->addWidget(buttonFor(actions.save, save));
    row->addWidget(buttonFor(actions.present, new QPushButton(tr("Present"))));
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

} // namespace rackoner
