#include "ui/inputs/parameter_chooser.h"

namespace rackoner {

ParameterChooser::ParameterChooser(const Scenario& scenario)
{
    setObjectName("addInput");
    setPlaceholderText(tr("Add an input…"));
    setAccessibleName(placeholderText());
    setMaxVisibleItems(20);
    setFixedWidth(340);
    const std::vector<Parameter> parameters = Parameter::allAfterSigning(scenario);
    for (const Parameter& parameter : parameters)
        addItem(parameter.label(scenario));
    connect(this, &QComboBox::activated, this, [this, parameters](int index) {
        setCurrentIndex(-1);
        emit chosen(parameters[index]);
    });
}

} // namespace rackoner
