#pragma once

#include "model/storage/starter.h"
#include "ui/dialogs/form_dialog.h"

class QCheckBox;
class QListWidget;

namespace rackoner {

class PatternPicker;
class Tabs;

/// A new scenario, from a few questions or from a template. Its verdict shows while the answers change.
class StartDialog : public FormDialog {
    Q_OBJECT

public:
    StartDialog(Catalog catalog, QWidget* parent);

signals:
    void created(const rackoner::Scenario& scenario);

private:
    QWidget* makeQuestions();
    QWidget* makeTemplates();
    void offerGpus();
    Scenario fromAnswers();
    void preview();

    Catalog m_catalog;
    Tabs* m_tabs;
    QLabel* m_verdict;
    QLabel* m_notes;
    QComboBox* m_provider = nullptr;
    QComboBox* m_gpu = nullptr;
    QList<PriceRow> m_offers;
    QComboBox* m_size = nullptr;
    QLineEdit* m_amount = nullptr;
    QLineEdit* m_utilization = nullptr;
    PatternPicker* m_pattern = nullptr;
    double m_burstiness = StartAnswers().burstiness;
    QComboBox* m_kind = nullptr;
    QComboBox* m_compliance = nullptr;
    QComboBox* m_team = nullptr;
    QCheckBox* m_facility = nullptr;
    QListWidget* m_templates = nullptr;
    QLabel* m_about = nullptr;
    std::optional<Scenario> m_scenario;
};

} // namespace rackoner
