#pragma once

#include "ui/dialogs/dial_dialog.h"

#include <QPointer>

namespace rackoner {

/// Edits the simulation's ranges, starting from the offered ones.
class RangesDialog : public DialDialog {
    Q_OBJECT

public:
    RangesDialog(Document& document, QWidget* parent);

protected:
    void addNew(const Dial& dial) override;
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
