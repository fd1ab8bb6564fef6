#include "ui/document/workbench.h"

#include "model/base/text.h"
#include "model/scenario/edits/pins.h"
#include "model/text/comparison.h"

namespace rackoner {

bool Workbench::tryEdit(const QString& what, const Document::Change& change, Document::Marking marking)
{
    try {
        document.edit(what, change, marking);
        return true;
    } catch (const Error& error) {
        emit editRefused(error.message());
        return false;
    }
}

void Workbench::preselect(QObject& owner, const std::function<void(const Evaluation&)>& choose)
{
    connect(
        &document, &Document::replaced, &owner, [this, choose] { results.whenCurrent(choose); }, Qt::QueuedConnection);
    results.whenCurrent(choose);
}

bool Workbench::pinNow()
{
    return tryEdit(tr("Pin what-if"), [](Scenario& scenario) {
        if (const std::optional<int> same = currentPin(scenario))
            throw Error(tr("These inputs are already pinned, as “%1”. Move a slider first.")
                            .arg(oneLine(scenario.pins[*same].name)));
        addPin(scenario, suggestedPinName(scenario));
    });
}

void Workbench::switchTo(const Pin& pin)
{
    // This copy also keeps `pin` alive, which may be the document's own.
    const Scenario left = document.scenario();
    if (haveSameInputs(left, *pin.state))
        return;
    if (tryEdit(
            tr("Switch to “%1”").arg(oneLine(pin.name)), [&](Scenario& scenario) { switchToPin(scenario, pin); },
            Document::Marking::None) &&
        !currentPin(left))
        emit unpinnedStateLeft(left);
}

} // namespace rackoner
