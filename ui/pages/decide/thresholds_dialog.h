#pragma once

#include "ui/document/document.h"

#include <QDialog>

namespace rackoner {

/// Edits the decision matrix's thresholds, live and undoably. It deletes itself when closed.
class ThresholdsDialog : public QDialog {
    Q_OBJECT

public:
    ThresholdsDialog(Document& document, QWidget* parent);

    void accept() override;
};

} // namespace rackoner
