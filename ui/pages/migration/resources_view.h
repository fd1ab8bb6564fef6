#pragma once

#include "ui/pages/option_view.h"

namespace rackoner {

/// The data that a move has to carry, and the people and equipment that it takes.
class ResourcesView : public OptionView {
    Q_OBJECT

public:
    ResourcesView(Workbench& bench, OptionChooser& chooser);

protected:
    JobRunner::Job jobAbout(const Subject& subject) override;

private:
    QPushButton* m_start;
    QLabel* m_problems;
    Table* m_transfer;
    QLabel* m_people;
    Table* m_needs;
    QWidget* m_dataCard = nullptr;
    QWidget* m_effortCard = nullptr;
};

} // namespace rackoner
