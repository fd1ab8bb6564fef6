#pragma once

#include "model/start/starter.h"
#include "ui/widgets/form_dialog.h"

class QListWidget;

namespace rackoner {

class StartForm;
class Tabs;

/// A new scenario, from a few questions or from a template. Its verdict shows while the answers change.
class StartDialog : public FormDialog {
    Q_OBJECT

public:
    StartDialog(Catalog catalog, QWidget* parent);

signals:
    void created(const rackoner::Scenario& scenario);

private:
    QWidget* makeTemplates();
    void preview();

    StartForm* m_form;
    Tabs* m_tabs;
    QLabel* m_verdict;
    QLabel* m_notes;
    QListWidget* m_templates = nullptr;
    QLabel* m_about = nullptr;
    std::optional<Scenario> m_scenario;
};

} // namespace rackoner
