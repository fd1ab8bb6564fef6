#pragma once

#include "ui/pages/risk/parameter_dialog.h"

#include <QPointer>

namespace rackoner {

/// Adds or edits one of the user's own stresses.
class StressDialog : public ParameterDialog {
    Q_OBJECT

public:
    StressDialog(Document& document, std::optional<int> index, QWidget* parent);

protected:
    void addNew(const Parameter& parameter) override;
    void apply(Scenario& edited) const override;

private:
    struct Row {
        QString key;
        NumberBox value;
        QPointer<QWidget> widget;
    };

    void add(const OwnStress::Setting& setting);

    std::optional<int> m_index;
    OwnStress m_stress;
    QLineEdit* m_name;
    NumberBox m_demand;
    NumberBox m_after;
    std::vector<Row> m_settings;
};

} // namespace rackoner
