#include "ui/widgets/dial_chooser.h"

namespace rackoner {

DialChooser::DialChooser(const Scenario& scenario)
{
    setObjectName("addInput");
    setPlaceholderText(tr("Add an input…"));
    setAccessibleName(placeholderText());
    setMaxVisibleItems(20);
    setFixedWidth(340);
    const std::vector<Dial> dials = Dial::allIn(scenario);
    for (const Dial& dial : dials)
        addItem(dial.label(scenario));
    connect(this, &QComboBox::activated, this, [this, dials](int index) {
        setCurrentIndex(-1);
        emit chosen(dials[index]);
    });
}

} // namespace rackoner
