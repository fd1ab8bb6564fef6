#pragma once

#include "model/scenario/edits/parameter.h"

#include <QComboBox>

namespace rackoner {

/// A list of the numbers that can vary, for adding one of them to something.
class ParameterChooser : public QComboBox {
    Q_OBJECT

public:
    explicit ParameterChooser(const Scenario& scenario);

signals:
    void chosen(const rackoner::Parameter& parameter);
};

} // namespace rackoner
