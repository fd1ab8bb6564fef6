#pragma once

#include "ui/pages/option_view.h"

namespace rackoner {

/// The failure responses side by side, to apply one, and the suggested pool of spares.
class ResponsesView : public OptionView {
    Q_OBJECT

public:
    ResponsesView(Workbench& bench, OptionChooser& chooser);

protected:
    JobRunner::Job jobAbout(const Subject& subject) override;

private:
    void select(int row);

    Table* m_table;
    QPushButton* m_apply;
    QLabel* m_spares;
    QPushButton* m_useSpares;
    QLabel* m_todayNote;
    /// The first row is the option as it is.
    int m_selected = 0;
};

} // namespace rackoner
