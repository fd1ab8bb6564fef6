#pragma once

#include "ui/inputs/input_control.h"

class QLabel;

namespace rackoner {

/// One input with its label. A brief row has its help and source in the tooltip, and a full one under the label.
class InputRow : public QWidget {
    Q_OBJECT

public:
    enum class Detail { Brief, Full };

    InputRow(Document& document, const Binding& binding, Detail detail = Detail::Brief);

    InputControl& control() { return *m_control; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    InputControl* m_control;
    QLabel* m_source = nullptr;
    /// Why a value was refused or, failing that, why it is doubtful.
    QLabel* m_warning;
    QString m_problem;
};

} // namespace rackoner
