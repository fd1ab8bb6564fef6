#pragma once

#include "ui/pages/risk/parameter_dialog.h"

#include <QPointer>

namespace rackoner {

/// Edits the simulation's ranges, starting from the offered ones.
class RangesDialog : public ParameterDialog {
    Q_OBJECT

public:
    RangesDialog(Document& document, QWidget* parent);

protected:
    void addNew(const Parameter& parameter) override;
    void apply(Scenario& edited) const override;

private:
    struct Row {
        Uncertainty range;
        NumberBox low;
        NumberBox high;
        QComboBox* shape;
        QLineEdit* group;
        QPointer<QWidget> widget;
    };

    void showRanges(const QList<Uncertainty>& ranges);
    void add(const Uncertainty& range);

    std::vector<Row> m_ranges;
};

} // namespace rackoner
