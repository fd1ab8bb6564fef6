#pragma once

#include "ui/pages/job_view.h"

namespace rackoner {

class Table;

/// Options against the standard stresses and the user's own.
class StressView : public JobView {
    Q_OBJECT

public:
    explicit StressView(Workbench& bench);

protected:
    JobRunner::Job jobFor(const Scenario& scenario) override;

private:
    void showOwn();

    Table* m_table;
    QLabel* m_key;
    Table* m_own;
    QPushButton* m_edit;
    QPushButton* m_remove;
    QWidget* m_ownCard = nullptr;
    int m_selected = 0;
};

} // namespace rackoner
