#include "ui/inputs/currency_dialog.h"

#include "model/base/text.h"
#include "model/scenario/edits/currency.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/number_dialog.h"

#include <QPushButton>

namespace rackoner {

void askToConvert(Document& document, const QString& currency, QWidget* parent)
{
    const QString before = oneLine(document.scenario().currency);
    const QString title = Text::tr("Convert to %1").arg(currency);
    auto* dialog = new NumberDialog(
        {title,
         Text::tr(
             "Every sum is converted at this rate, in pins, ranges and stresses too. You can undo it in one step."),
         Text::tr("One %1, in %2").arg(before, currency), Unit::None, inputOf<&Option::quoteRate>().valid,
         knownRateTo(document.scenario(), currency)},
        Format(currency), parent, [&document, title, currency](double rate) {
            document.edit(
                title, [&](Scenario& scenario) { convertCurrency(scenario, currency, rate); }, Document::Marking::None);
        });
    QPushButton* relabel = namedButton("relabel", Text::tr("Change only the label"));
    relabel->setAutoDefault(false);
    QObject::connect(relabel, &QPushButton::clicked, dialog, [&document, dialog, currency] {
        const Input& input = inputOf<&Scenario::currency>();
        document.enter(input.label(), {&input}, currency);
        dialog->reject();
    });
    dialog->addRow(Text::tr("Already typed in %1?").arg(currency), relabel);
    relabel->setAccessibleName({});
    dialog->open();
}

} // namespace rackoner
