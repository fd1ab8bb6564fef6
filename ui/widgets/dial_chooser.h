#pragma once

#include "model/scenario/dial.h"

#include <QComboBox>

namespace rackoner {

/// A list of the numbers that can vary, for adding one of them to something.
class DialChooser : public QComboBox {
    Q_OBJECT

public:
    explicit DialChooser(const Scenario& scenario);

signals:
    void chosen(const rackoner::Dial& dial);
};

} // namespace rackoner
