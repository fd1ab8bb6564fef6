#include "ui/inputs/catalog_check_dialog.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/catalog/catalog_options.h"
#include "model/explain/doubts.h"
#include "model/scenario/inputs/typing.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/scroll_page.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace rackoner {
namespace {

class CheckDialog : public FormDialog {
public:
    CheckDialog(Workbench& bench, const std::vector<CatalogChange>& changes, QWidget* parent)
        : FormDialog(Text::tr("Check against the catalog"), Text::tr("Apply the ticked values"), parent)
    {
        const Scenario& scenario = bench.document.scenario();
        const Format format(scenario.currency);
        body().addWidget(
            plainLabel(Text::tr("These values differ from the catalog’s. Nothing else is changed."), TextRole::Body));
        auto* list = new QWidget;
        auto* column = new QVBoxLayout(list);
        column->setContentsMargins({});
        column->setSpacing(2);
        QList<QCheckBox*> ticks;
        for (const CatalogChange& change : changes) {
            const Input& input = *change.input.input;
            const QString text = Text::tr("%1 · %2: from %3 to %4")
                                     .arg(change.input.owner().displayName(scenario), input.label(),
                                          oneLine(valueText(scenario, change.input)),
                                          oneLine(valueText(change.inCatalog, input, format)));
            ticks << new QCheckBox(withoutMnemonics(text));
            ticks.back()->setChecked(!change.isUsersOwn);
            QLabel* note = plainLabel(
                change.isUsersOwn
                    ? Text::tr("You typed this value yourself. The catalog’s: %1").arg(sourceText(change.source))
                    : sourceText(change.source),
                TextRole::Small, theme().muted, Wrap::Yes);
            note->setContentsMargins(22, 0, 0, 8);
            column->addWidget(ticks.back());
            column->addWidget(note);
        }
        column->addStretch();
        body().addWidget(scrolled(list));
        resize(760, std::min(560, 170 + 50 * countOf(changes)));
        connect(this, &QDialog::accepted, this, [&bench, changes, ticks] {
            bench.tryEdit(Text::tr("Values from the catalog"), [&](Scenario& edited) {
                for (int i = 0; i < countOf(changes); ++i) {
                    if (ticks[i]->isChecked())
                        rackoner::accept(edited, changes[i]);
                }
            });
        });
    }
};

} // namespace

void checkScenarioAgainstCatalog(Workbench& bench, QWidget* parent)
{
    const Scenario& scenario = bench.document.scenario();
    const Catalog& catalog = bench.store.catalog();
    try {
        const std::vector<CatalogChange> changes = checkAgainstCatalog(scenario, catalog);
        if (!changes.empty())
            return (new CheckDialog(bench, changes, parent))->open();
        const auto linked = std::ranges::count_if(
            scenario.options, [&](const Option& option) { return catalog.find(option.catalogId) != nullptr; });
        tell(parent, QMessageBox::Information,
             linked > 0 ? Text::tr("Nothing has changed.") : Text::tr("There is nothing to check."),
             Text::tr("Options with a row in the catalog: %1 of %2.").arg(linked).arg(scenario.options.size()));
    } catch (const Error& error) {
        tell(parent, QMessageBox::Warning, Text::tr("The prices cannot be compared."), error.message());
    }
}

} // namespace rackoner
