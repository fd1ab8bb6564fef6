#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/scroll_page.h"

class QPushButton;
class QVBoxLayout;

namespace rackoner {

class PatternPicker;

/// The column of sliders on the left, with the few other inputs that come up in a meeting folded away.
class SliderPanel : public ScrollPage {
    Q_OBJECT

public:
    explicit SliderPanel(Workbench& bench);

protected:
    void build(QWidget& content) override;

private:
    QPushButton* makePadlock();
    QPushButton* makeMeasuredButton();
    QPushButton* makeRegulationMenu();
    QLayout* makePinHeading();
    void addRunInputs(QVBoxLayout& rows);
    void addOtherInputs(QVBoxLayout& rows);
    void addSureness(QVBoxLayout& rows);
    void refresh();

    Workbench& m_bench;
    Document& m_document;
    LiveResults& m_results;
    QPushButton* m_padlock = nullptr;
    QPushButton* m_useMeasured = nullptr;
    PatternPicker* m_patterns = nullptr;
};

} // namespace rackoner
