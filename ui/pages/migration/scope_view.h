#pragma once

#include "model/analysis/migration/plan_edits.h"
#include "ui/pages/option_view.h"

namespace rackoner {

/// Moving everything, beside moving only training.
class ScopeView : public OptionView {
    Q_OBJECT

public:
    ScopeView(Workbench& bench, OptionChooser& chooser);

protected:
    JobRunner::Job jobAbout(const Subject& subject) override;

private:
    Table* m_table;
    QPushButton* m_splitOff;
    /// In the order of Scope.
    std::array<QPushButton*, 2> m_choices;
};

} // namespace rackoner
