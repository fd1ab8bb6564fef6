#include "ui/pages/migration/checklist_view.h"

#include "model/base/text.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/value_box.h"

#include <QCheckBox>

namespace rackoner {
namespace {

QWidget* makeItem(Document& document, const ChecklistItem& item)
{
    const QString text = Text::tr(item.text);
    const auto edit = [&document, &item](const auto& change) {
        document.edit(Text::tr("Checklist"), [&](Scenario& scenario) {
            ChecklistEntry entry = entryFor(scenario.checklist, item);
            change(entry);
            setEntry(scenario.checklist, entry);
        });
    };
    auto* tick = new QCheckBox(withoutMnemonics(text));
    tick->setObjectName(QLatin1String(item.key));
    auto* note =
        new ValueBox([edit](const QString& typed) { edit([&](ChecklistEntry& entry) { entry.note = typed; }); });
    note->setObjectName(tick->objectName() + "Note");
    note->setAccessibleName(Text::tr("Note on “%1”").arg(text));
    note->setPlaceholderText(Text::tr("Note"));
    note->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    note->setMaxLength(longestChecklistNote);
    const auto follow = [&document, &item, tick, note] {
        const ChecklistEntry entry = entryFor(document.scenario().checklist, item);
        tick->setChecked(entry.done);
        note->showValue(entry.note);
    };
    follow();
    QObject::connect(&document, &Document::changed, tick, follow);
    QObject::connect(tick, &QCheckBox::clicked, tick,
                     [edit](bool done) { edit([&](ChecklistEntry& entry) { entry.done = done; }); });
    return rowOf({{tick, 4}, {note, 3}});
}

} // namespace

QWidget* makeChecklist(Document& document)
{
    QList<QWidget*> cards;
    for (const Phase phase : allPhases) {
        QList<QWidget*> rows;
        for (const ChecklistItem& item : checklistItems()) {
            if (item.phase == phase)
                rows << makeItem(document, item);
        }
        cards << titledCard(plainLabel(labelOf(choiceOf(phase)), TextRole::Heading), new QWidget, columnOf(rows));
    }
    return pageOf(cards);
}

} // namespace rackoner
