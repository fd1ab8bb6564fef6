#pragma once

#include "ui/pages/option_view.h"

namespace rackoner {

class StackedBars;

/// The cost stack of each option, and two offers at one sticker price.
class StackView : public OptionView {
    Q_OBJECT

public:
    StackView(Workbench& bench, OptionChooser& chooser);

protected:
    JobRunner::Job jobAbout(const Subject& subject) override;

private:
    StackedBars* m_bars;
    Table* m_stack;
    Table* m_sticker;
    OptionChooser* m_against;
    QLabel* m_key;
    bool m_isAgainstChosen = false;
};

} // namespace rackoner
