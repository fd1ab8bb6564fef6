#include "ui/dialogs/catalog_check_dialog.h"

#include "model/report/doubts.h"
#include "model/scenario/format.h"
#include "model/scenario/text.h"
#include "model/storage/catalog_options.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/messages.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace rackoner {
namespace {

class CheckDialog : public FormDialog {
public:
    CheckDialog(Workbench& bench, const std::vector<PriceChange>& changes, QWidget* parent)
        : FormDialog(Text::tr("Check against the catalog"), Text::tr("Apply the ticked prices"), parent)
    {
        const Scenario& scenario = bench.document.scenario();
        const Format format(scenario.currency);
        body().addWidget(
            plainLabel(Text::tr("These prices differ from the catalog’s. Nothing else is changed."), TextRole::Body));
        QList<QCheckBox*> ticks;
        for (const PriceChange& change : changes) {
            const Unit unit = change.price.input->unit;
            const QString text = Text::tr("%1: from %2 to %3")
                                     .arg(change.price.owner().displayName(scenario),
                                          format.typed(change.inScenario, unit), format.typed(change.inCatalog, unit));
            ticks << new QCheckBox(withoutMnemonics(text));
            ticks.back()->setObjectName(QStringLiteral("accept%1").arg(change.price.index));
            ticks.back()->setChecked(!change.isUsersOwn);
            QLabel* note = plainLabel(
                change.isUsersOwn
                    ? Text::tr("You typed this price yourself. The catalog’s: %1").arg(sourceText(change.source))
                    : sourceText(change.source),
                TextRole::Small, theme().muted);
            note->setIndent(22);
            body().addWidget(ticks.back());
            body().addWidget(note);
        }
        connect(this, &QDialog::accepted, this, [&bench, changes, ticks] {
            bench.tryEdit(Text::tr("Prices from the catalog"), [&](Scenario& edited) {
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
        const std::vector<PriceChange> changes = checkAgainstCatalog(scenario, catalog);
        if (!changes.empty())
            return (new CheckDialog(bench, changes, parent))->open();
        const auto linked = std::ranges::count_if(
            scenario.options, [&](const Option& option) { return catalog.find(option.catalogId) != nullptr; });
        tell(parent, QMessageBox::Information,
             linked > 0 ? Text::tr("No price has changed.") : Text::tr("There is nothing to check."),
             Text::tr("Options with a row in the catalog: %1 of %2.").arg(linked).arg(scenario.options.size()));
    } catch (const Error& error) {
        tell(parent, QMessageBox::Warning, Text::tr("The prices cannot be compared."), error.message());
    }
}

} // namespace rackoner
