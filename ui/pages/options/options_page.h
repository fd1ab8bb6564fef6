#pragma once

#include "ui/document/workbench.h"

#include <QWidget>

namespace rackoner {

class InputsView;
class Tabs;

/// Quotes side by side, every input, the questions for a provider, refresh policies, and the catalog.
class OptionsPage : public QWidget {
    Q_OBJECT

public:
    enum View { Quotes, Inputs, Questions, Negotiating, Refresh, Catalog };

    explicit OptionsPage(Workbench& bench);

    void reveal(const InputRef& ref);
    void showCatalog();

private:
    Tabs* m_tabs;
    InputsView* m_inputs;
};

} // namespace rackoner
